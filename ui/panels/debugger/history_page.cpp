#include "core/debug/cell_history.h"
#include "core/io/tr.h"
#include "ui/drawing/theme/appearance.h"
#include "ui/drawing/widgets/controls.h"
#include "ui/drawing/widgets/item_views.h"
#include "ui/panels/debugger/inspector_dock.h"
#include "ui/session/jobs/job_bar.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace combosheet {
namespace {

class HistoryPage : public QWidget
{
public:
    HistoryPage(Playhead &playhead, Selector &selector)
        : m_playhead(playhead), m_selector(selector), m_heading(makeParagraph({}, "muted")),
          m_list(new QListWidget), m_again(makeButton(Tr::tr("Search again"), [this] { search(); }))
    {
        setObjectName("history-page");
        m_list->setObjectName("history");
        m_list->setAccessibleName(Tr::tr("Why this value?"));
        m_list->setFocusPolicy(Qt::TabFocus);
        wrapItems(*m_list);
        m_list->setSpacing(zoomed(2));
        m_list->setLayoutMode(QListView::Batched);
        m_list->setVerticalScrollMode(QListView::ScrollPerPixel);
        QBoxLayout *column = makeColumn(this, 4, 2);
        column->addWidget(m_heading);
        column->addWidget(makeJobBar(m_job, Tr::tr("Searching")));
        column->addWidget(m_again, 0, Qt::AlignLeft);
        column->addWidget(m_list, 1);

        onItemChosen(*m_list, [this](const QModelIndex &index) {
            m_playhead.seek(m_entries[index.row()].step);
        });
        connect(&selector, &Selector::selectionChanged, this, &HistoryPage::refresh);
        connect(&playhead, &Playhead::moved, this, &HistoryPage::refresh);
        connect(&m_job, &Job::cancelled, this, [this] {
            m_heading->setText(Tr::tr("The search for %1 was cancelled.").arg(cellName()));
            m_again->show();
        });
    }

protected:
    void showEvent(QShowEvent *) override { refresh(); }

private:
    void refresh()
    {
        if (!isVisible())
            return;
        const std::pair wanted(m_playhead.cursor().sharedRun(), m_selector.selection().current);
        if (std::exchange(m_shown, wanted) == wanted)
            markCause();
        else
            search();
    }

    QString cellName() const { return toQString(nameOf(m_shown.first->rules(), m_shown.second)); }

    void search()
    {
        m_heading->setText(Tr::tr("Looking for the steps that write %1.").arg(cellName()));
        m_again->hide();
        m_entries.clear();
        m_list->clear();
        m_job.start(
            [wanted = m_shown](Progress &progress) {
                return historyOf(*wanted.first, wanted.second, progress);
            },
            [this](const std::vector<CellHistoryEntry> &entries) { fill(entries); },
            std::chrono::milliseconds(10));
    }

    void fill(const std::vector<CellHistoryEntry> &entries)
    {
        m_entries = entries;
        const Sheet &sheet = m_shown.first->segments().front().checkpoint.sheet;
        const QString cell = cellName();
        m_heading->setText(
            entries.empty() ? Tr::tr("No step of this run changes %1.").arg(cell)
                            : Tr::tr("These steps write to %1. Click one to go there.").arg(cell));
        for (const CellHistoryEntry &entry : entries)
            m_list->addItem(Tr::tr("%1 → %2 at step %3, %4")
                                .arg(toQString(sheet.textOf(entry.before)),
                                     toQString(sheet.textOf(entry.after)),
                                     QString::number(entry.step), toQString(entry.phase->key))
                            + '\n' + withoutBackticks(toQString(entry.sentence)));
        markCause();
    }

    /// Selects the step that gave the cell its present value.
    void markCause()
    {
        const auto later = std::ranges::upper_bound(m_entries, m_playhead.cursor().number(), {},
                                                    &CellHistoryEntry::step);
        m_list->setCurrentRow(static_cast<int>(later - m_entries.begin()) - 1);
    }

    Playhead &m_playhead;
    Selector &m_selector;
    QLabel *m_heading;
    QListWidget *m_list;
    QPushButton *m_again;
    std::pair<std::shared_ptr<const Run>, Address> m_shown;
    std::vector<CellHistoryEntry> m_entries;
    Job m_job;
};

} // namespace

QWidget *makeHistoryPage(Playhead &playhead, Selector &selector)
{
    return new HistoryPage(playhead, selector);
}

} // namespace combosheet
