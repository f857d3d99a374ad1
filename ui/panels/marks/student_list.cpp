#include "core/io/tr.h"
#include "ui/drawing/theme/appearance.h"
#include "ui/drawing/widgets/controls.h"
#include "ui/panels/marks/marks_panels.h"

#include <QCollator>
#include <QHeaderView>
#include <QTextDocument>

#include <numeric>

namespace combosheet {

namespace {

// The last is hidden, and holds the place of each row.
enum StudentColumn { NameColumn, CommentColumn, GistColumn, RankColumn };

void showResult(QTreeWidgetItem &item, const Marks &marks, int alike)
{
    using enum Marks::Outcome;
    const Theme &theme = currentTheme();
    const auto [sign, color] = marks.outcome == Right        ? std::pair("✓ ", theme.good)
                               : marks.outcome <= Unfinished ? std::pair("✕ ", theme.bad)
                                                             : std::pair("", theme.mutedText);
    const QString count = alike > 1 ? QString(" (%1)").arg(alike) : QString();
    item.setText(CommentColumn, marks.comment.isEmpty() ? "" : "✎");
    item.setText(GistColumn, marks.outcome == Waiting ? "…" : sign + marks.gist + count);
    item.setForeground(GistColumn, color);
}

} // namespace

StudentList::StudentList(MarkedClass &marked) : m_class(marked)
{
    setObjectName("students");
    setRole(this, "roomy");
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setHeaderLabels({{}, {}, {}, {}});
    headerItem()->setTextAlignment(GistColumn, Qt::AlignRight | Qt::AlignVCenter);
    hideColumn(RankColumn);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(0);
    header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    header()->setSectionResizeMode(CommentColumn, QHeaderView::Fixed);
    header()->resizeSection(CommentColumn, zoomed(28));
    header()->setSectionResizeMode(GistColumn, QHeaderView::ResizeToContents);
    header()->setSectionsMovable(false);
    header()->setSectionsClickable(true);
    connect(header(), &QHeaderView::sectionClicked, this,
            [this](int column) { sortByFault(column == GistColumn); });
    connect(&marked, &MarkedClass::listed, this, &StudentList::fill);
    connect(&marked, &MarkedClass::changed, this, &StudentList::refresh);
    refresh();
}

std::optional<std::size_t> StudentList::currentStudent() const
{
    const auto found = std::ranges::find(m_items, currentItem());
    return found == m_items.end() ? std::nullopt
                                  : std::optional<std::size_t>(found - m_items.begin());
}

QString StudentList::currentName() const
{
    return currentItem() ? currentItem()->text(NameColumn) : QString();
}

void StudentList::move(int rows)
{
    if (QTreeWidgetItem *next = topLevelItem(indexOfTopLevelItem(currentItem()) + rows))
        setCurrentItem(next);
}

void StudentList::sortByFault(bool isByFault)
{
    m_isSortedByFault = isByFault;
    refresh();
    scrollToItem(currentItem());
}

void StudentList::fill()
{
    m_items.clear();
    clear();
    QHash<QString, int> namesakes;
    for (const Marks &marks : m_class.marks())
        ++namesakes[marks.submission.student];
    for (const Marks &marks : m_class.marks()) {
        const Submission &submission = marks.submission;
        QTreeWidgetItem *item = m_items.emplace_back(new QTreeWidgetItem(this));
        item->setText(NameColumn,
                      namesakes[submission.student] > 1 ? submission.key : submission.student);
        item->setToolTip(NameColumn,
                         Qt::convertFromPlainText(QDir::toNativeSeparators(submission.file)));
        item->setTextAlignment(GistColumn, Qt::AlignRight | Qt::AlignVCenter);
    }
    refresh();
    setCurrentItem(topLevelItem(0));
}

void StudentList::refresh()
{
    const std::vector<Marks> &marks = m_class.marks();
    QHash<QString, int> counts;
    for (const Marks &one : marks)
        ++counts[one.gist];
    std::vector<std::size_t> order(m_items.size());
    std::iota(order.begin(), order.end(), 0);
    QCollator collator;
    collator.setNumericMode(true);
    collator.setCaseSensitivity(Qt::CaseInsensitive);
    std::ranges::stable_sort(
        order, collator, [&](std::size_t student) { return marks[student].submission.student; });
    if (m_isSortedByFault) {
        std::ranges::stable_sort(order, {}, [&](std::size_t student) {
            const Marks &one = marks[student];
            return std::tuple(one.outcome >= Marks::Outcome::Right, -counts[one.gist], one.outcome,
                              one.gist);
        });
    }
    for (int rank = 0; const std::size_t student : order) {
        const Marks &one = marks[student];
        showResult(*m_items[student], one, m_isSortedByFault ? counts[one.gist] : 0);
        m_items[student]->setData(RankColumn, Qt::DisplayRole, rank++);
    }
    sortItems(RankColumn, Qt::AscendingOrder);
    headerItem()->setText(NameColumn, Tr::tr("Student") + (m_isSortedByFault ? "" : " ▾"));
    headerItem()->setText(GistColumn, Tr::tr("Result") + (m_isSortedByFault ? " ▾" : ""));
    // A long name is cut short, and a fault never is.
    setFixedWidth(std::max(zoomed(320), sizeHintForColumn(GistColumn) + zoomed(150)));
}

} // namespace combosheet
