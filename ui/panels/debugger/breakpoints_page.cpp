#include "core/io/tr.h"
#include "ui/drawing/widgets/item_views.h"
#include "ui/panels/debugger/breakpoint_edits.h"
#include "ui/panels/debugger/inspector_dock.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace combosheet {
namespace {

class BreakpointsPage : public QWidget
{
public:
    BreakpointsPage(Playhead &playhead, Selector &selector)
        : m_playhead(playhead), m_document(playhead.document()), m_list(new QListWidget),
          m_hint(makeParagraph(Tr::tr("Click beside a line of code, or right-click a cell or "
                                      "a phase. The run then stops there."),
                               "muted")),
          m_edit(makeButton(Tr::tr("Edit…"), [this] { editCurrent(); })),
          m_remove(makeButton(Tr::tr("Remove"), [this] { removeCurrent(); }))
    {
        m_list->setObjectName("breakpoints");
        m_list->setAccessibleName(Tr::tr("Breakpoints"));
        wrapItems(*m_list);
        m_hint->setAlignment(Qt::AlignTop);
        QPushButton *add = makeButton(Tr::tr("Add…"), [this, &selector] {
            editBreakpoint(m_playhead, {selector.selection().current}, window());
        });
        QBoxLayout *buttons = layOut(makeRow(), {add, m_edit, m_remove, Spacer});
        layOut(makeColumn(this, 4), {{m_hint, 1}, {m_list, 1}, buttons});

        connect(m_list, &QListWidget::activated, this, &BreakpointsPage::editCurrent);
        connect(m_list, &QListWidget::itemChanged, this, [this](const QListWidgetItem *item) {
            m_document.editBoard(Tr::tr("Change breakpoints"), [&](NamedBoard &board) {
                board.breakpoints[m_list->row(item)].isEnabled = item->checkState() == Qt::Checked;
            });
        });
        connect(&m_document, &Document::changed, this, &BreakpointsPage::refresh);
        refresh();
    }

private:
    void refresh()
    {
        const QSignalBlocker blocker(m_list);
        const std::vector<Breakpoint> &breakpoints = m_document.board().breakpoints;
        while (m_list->count() > std::ssize(breakpoints))
            delete m_list->takeItem(m_list->count() - 1);
        for (int row = 0; row < std::ssize(breakpoints); ++row) {
            QListWidgetItem *item =
                row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
            item->setText(describe(breakpoints[row], m_document.setup()));
            item->setCheckState(breakpoints[row].isEnabled ? Qt::Checked : Qt::Unchecked);
        }
        if (!m_list->currentItem())
            m_list->setCurrentRow(0);
        m_hint->setVisible(breakpoints.empty());
        m_list->setVisible(!breakpoints.empty());
        m_edit->setEnabled(!breakpoints.empty());
        m_remove->setEnabled(!breakpoints.empty());
    }

    void editCurrent()
    {
        editBreakpoint(m_playhead, m_document.board().breakpoints[m_list->currentRow()], window());
    }

    void removeCurrent()
    {
        m_document.editBoard(Tr::tr("Change breakpoints"), [this](NamedBoard &board) {
            board.breakpoints.erase(board.breakpoints.begin() + m_list->currentRow());
        });
    }

    Playhead &m_playhead;
    Document &m_document;
    QListWidget *m_list;
    QLabel *m_hint;
    QPushButton *m_edit;
    QPushButton *m_remove;
};

} // namespace

QWidget *makeBreakpointsPage(Playhead &playhead, Selector &selector)
{
    return new BreakpointsPage(playhead, selector);
}

} // namespace combosheet
