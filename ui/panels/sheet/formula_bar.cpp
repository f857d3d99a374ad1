#include "ui/panels/sheet/formula_bar.h"

#include "core/io/tr.h"
#include "ui/drawing/theme/appearance.h"
#include "ui/drawing/widgets/controls.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>

namespace combosheet {

FormulaBar::FormulaBar(BoardEditor &editor, Selector &selector, Display &display, Notices &notices)
    : m_editor(editor), m_selector(selector), m_display(display), m_notices(notices),
      m_name(new QLineEdit), m_content(new QLineEdit)
{
    m_name->setObjectName("name-box");
    m_name->setAccessibleName(Tr::tr("Name box"));
    m_name->setAlignment(Qt::AlignCenter);
    m_content->setObjectName("formula-bar");
    m_content->setAccessibleName(Tr::tr("Formula bar"));
    m_content->setToolTip(Tr::tr("Type a colour, or rows such as RRR/BGL, and press Enter"));
    QBoxLayout *row = makeRow(this);
    for (QLineEdit *field : {m_name, m_content}) {
        row->addWidget(field);
        field->installEventFilter(this);
    }

    connect(&display, &Display::snapshotChanged, this, &FormulaBar::refresh);
    connect(&selector, &Selector::selectionChanged, this, &FormulaBar::refresh);
    connect(m_name, &QLineEdit::returnPressed, this, &FormulaBar::goToName);
    connect(m_content, &QLineEdit::returnPressed, this, [this] {
        if (enterContent())
            emit finished();
    });
    refresh();
}

bool FormulaBar::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::FocusIn && !m_content->isModified()) {
        // Queued, or the click that gave the focus would undo it.
        QMetaObject::invokeMethod(watched, "selectAll", Qt::QueuedConnection);
    } else if (event->type() == QEvent::FocusOut) {
        const Qt::FocusReason reason = static_cast<QFocusEvent *>(event)->reason();
        if (reason != Qt::PopupFocusReason && reason != Qt::ActiveWindowFocusReason
            && isVisible()) {
            if (watched == m_content)
                enterContent();
            refresh();
        }
    } else if (event->type() == FinishTyping && watched == m_content) {
        event->setAccepted(enterContent());
    } else if (event->type() == QEvent::KeyPress
               && static_cast<QKeyEvent *>(event)->key() == Qt::Key_Escape) {
        m_content->setModified(false);
        emit finished();
    }
    return false;
}

bool FormulaBar::enterContent()
{
    if (!m_content->isModified())
        return true;
    const Cell first = m_selector.selection().current.cell;
    const std::optional<Size> block = m_editor.enter(m_content->text());
    if (!block)
        return false;
    m_content->setModified(false);
    const int rows = m_display.snapshot()->rules().size.rows;
    m_selector.select(
        Selection::of({&BoardLayer, {std::min(first.row + block->rows, rows - 1), first.column}}));
    return true;
}

void FormulaBar::refresh()
{
    const Snapshot &snapshot = *m_display.snapshot();
    const Selection &selection = m_selector.selection();
    m_name->setText(nameOf(selection, snapshot.rules()));
    m_name->setToolTip(m_name->text());
    m_name->setCursorPosition(0);
    m_name->setFixedWidth(
        std::clamp(m_name->fontMetrics().horizontalAdvance(m_name->text()) + zoomed(22), zoomed(78),
                   zoomed(180)));
    if (m_content->isModified())
        return;
    m_content->setText(toQString(snapshot.sheet().textOf(snapshot.sheet()[selection.current]))
                       + "   " + snapshot.remarksOn(selection.current).join(" · "));
    m_content->setCursorPosition(0);
}

void FormulaBar::goToName()
{
    const Rules &rules = m_display.snapshot()->rules();
    const std::optional<Selection> named =
        selectionNamed(m_name->text(), rules, m_selector.selection().current.layer);
    if (!named) {
        m_notices.tellError(Tr::tr("\"%1\" is no cell or range of one layer. The board is %2.")
                                .arg(m_name->text(), toQString(rangeOf(rules, &BoardLayer))));
        return;
    }
    m_selector.select(*named);
    m_selector.reveal();
    emit finished();
}

} // namespace combosheet
