#include "core/debug/variables.h"
#include "core/io/tr.h"
#include "ui/drawing/theme/appearance.h"
#include "ui/panels/debugger/inspector_dock.h"

#include <QPlainTextEdit>
#include <QScrollBar>

namespace combosheet {
namespace {

/// Lines of text about the moment, worked out only while they can be seen.
class MomentText : public QPlainTextEdit
{
public:
    using Teller = QStringList (*)(const Cursor &);

    MomentText(Playhead &playhead, const QString &name, const QString &placeholder, Teller tell)
        : m_playhead(playhead), m_tell(tell)
    {
        setObjectName(name);
        setRole(this, "bare");
        setMinimumHeight(zoomed(84));
        setReadOnly(true);
        setFocusPolicy(Qt::ClickFocus);
        setFont(codeFont(zoomed(13)));
        setViewportMargins(zoomed(5), 0, 0, 0);
        setPlaceholderText(placeholder);
        connect(&playhead, &Playhead::moved, this, &MomentText::refresh);
    }

protected:
    void showEvent(QShowEvent *event) override
    {
        QPlainTextEdit::showEvent(event);
        refresh();
    }

private:
    void refresh()
    {
        if (!isVisible())
            return;
        setPlainText(m_tell(m_playhead.cursor()).join('\n'));
        verticalScrollBar()->setValue(verticalScrollBar()->maximum());
    }

    Playhead &m_playhead;
    Teller m_tell;
};

QStringList callsInWords(const Cursor &cursor)
{
    constexpr qsizetype DeepestIndent = 8;
    QStringList lines;
    for (const ShownCall &call : callsAt(cursor)) {
        QStringList values;
        for (const ShownVariable &variable : call.variables) {
            if (!variable.table)
                values << toQString(variable.name + '=' + variable.text);
        }
        lines << QString(std::min(lines.size(), DeepestIndent), ' ')
                     + toQString(call.procedure + " (" + call.lineId + ")  ") + values.join(", ");
    }
    return lines;
}

QStringList latestOutput(const Cursor &cursor)
{
    constexpr std::size_t MostLines = 1000;
    const std::vector<std::string> output = outputAt(cursor);
    QStringList lines(output.size() > MostLines ? 1 : 0, "…");
    for (const std::string &line : std::span(output).last(std::min(output.size(), MostLines)))
        lines << toQString(line);
    return lines;
}

} // namespace

QWidget *makeCallsPage(Playhead &playhead)
{
    return new MomentText(playhead, "calls",
                          Tr::tr("While your code runs, this shows which function called which."),
                          callsInWords);
}

QWidget *makeOutputPage(Playhead &playhead)
{
    return new MomentText(playhead, "output", Tr::tr("Nothing has been printed up to this step."),
                          latestOutput);
}

} // namespace combosheet
