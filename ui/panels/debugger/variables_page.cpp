#include "core/io/tr.h"
#include "ui/drawing/theme/appearance.h"
#include "ui/panels/debugger/inspector_dock.h"
#include "ui/panels/debugger/variables_panel.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>

namespace combosheet {
namespace {

/// A row for each of the user's expressions, and an empty one for the next.
class Watches : public QWidget
{
public:
    Watches(Playhead &playhead, QStringList &expressions)
        : m_playhead(playhead), m_expressions(expressions)
    {
        makeColumn(this, 0, 2)->setContentsMargins(zoomed(8), zoomed(2), zoomed(8), 0);
        for (const QString &expression : expressions + QStringList(QString()))
            addRow(expression);
        connect(&playhead, &Playhead::moved, this, &Watches::showValues);
        showValues();
    }

private:
    struct Row
    {
        QWidget *widget;
        QLineEdit *expression;
        QLabel *value;
    };

    void addRow(const QString &expression)
    {
        const Row row{new QWidget, new QLineEdit(expression), makeParagraph()};
        row.expression->setPlaceholderText(Tr::tr("Watch a value, such as r + 1"));
        row.expression->setAccessibleName(Tr::tr("Watch"));
        row.expression->setFont(codeFont(zoomed(13)));
        layOut(makeRow(row.widget), {{row.expression, 1}, {row.value, 1}});
        layout()->addWidget(row.widget);
        m_rows << row;
        connect(row.expression, &QLineEdit::editingFinished, this, &Watches::takeRows);
    }

    void takeRows()
    {
        m_expressions.clear();
        for (const Row &row : std::exchange(m_rows, {})) {
            if (row.expression->text().trimmed().isEmpty()) {
                row.expression->disconnect(this);
                row.widget->hide();
                row.widget->deleteLater();
            } else {
                m_rows << row;
                m_expressions << row.expression->text().trimmed();
            }
        }
        addRow({});
        showValues();
    }

    void showValues()
    {
        for (qsizetype index = 0; index < m_rows.size(); ++index) {
            const Row &row = m_rows[index];
            const bool isNew = index == m_expressions.size();
            row.expression->setObjectName(isNew ? "watch-new" : QString("watch-%1").arg(index));
            row.value->setObjectName(QString("watch-value-%1").arg(index));
            try {
                row.value->setText(
                    isNew ? QString()
                          : "= "
                                + toQString(valueOfWatch(m_expressions[index].toStdString(),
                                                         m_playhead.cursor())));
                setRole(row.value, "");
            } catch (const Error &error) {
                row.value->setText(error.what());
                setRole(row.value, "muted");
            }
        }
    }

    Playhead &m_playhead;
    QStringList &m_expressions;
    QList<Row> m_rows;
};

} // namespace

QWidget *makeVariablesPage(Playhead &playhead, Display &display, QStringList *watches)
{
    auto *contents = new QWidget;
    QBoxLayout *column = makeColumn(contents, 0, 0);
    column->addWidget(new VariablesPanel(playhead, display));
    if (watches)
        column->addWidget(new Watches(playhead, *watches));
    column->addStretch();

    QScrollArea *page = makeScroller(contents, Qt::TabFocus);
    page->setObjectName("variables-page");
    page->setBackgroundRole(QPalette::Base);
    return page;
}

} // namespace combosheet
