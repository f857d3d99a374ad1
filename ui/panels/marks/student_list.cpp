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
enum StudentColumn { NameColumn, GistColumn, RankColumn };

} // namespace

StudentList::StudentList(MarkedClass &marked) : m_class(marked)
{
    setObjectName("students");
    setRole(this, "roomy");
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setHeaderLabels({Tr::tr("Student"), Tr::tr("Result"), {}});
    headerItem()->setTextAlignment(GistColumn, Qt::AlignRight | Qt::AlignVCenter);
    hideColumn(RankColumn);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    header()->setSectionResizeMode(GistColumn, QHeaderView::ResizeToContents);
    header()->setSectionsMovable(false);
    header()->setSectionsClickable(true);
    connect(header(), &QHeaderView::sectionClicked, this,
            [this](int column) { sortByFault(column == GistColumn); });
    connect(&marked, &MarkedClass::listed, this, &StudentList::fill);
    connect(&marked, &MarkedClass::changed, this, [this](std::size_t student) {
        describe(student);
        sort();
    });
}

std::optional<std::size_t> StudentList::currentStudent() const
{
    const auto found = std::ranges::find(m_items, currentItem());
    return found == m_items.end() ? std::nullopt
                                  : std::optional<std::size_t>(found - m_items.begin());
}

void StudentList::move(int rows)
{
    if (QTreeWidgetItem *next = topLevelItem(indexOfTopLevelItem(currentItem()) + rows))
        setCurrentItem(next);
}

void StudentList::sortByFault(bool isByFault)
{
    m_isSortedByFault = isByFault;
    sort();
    scrollToItem(currentItem());
}

void StudentList::fill()
{
    m_items.clear();
    clear();
    for (std::size_t student = 0; student < m_class.marks().size(); ++student) {
        m_items.push_back(new QTreeWidgetItem(this));
        describe(student);
    }
    sort();
    setCurrentItem(topLevelItem(0));
}

void StudentList::describe(std::size_t student)
{
    using enum Marks::Outcome;
    if (student >= m_items.size())
        return;
    const Marks &marks = m_class.marks()[student];
    const Submission &submission = marks.submission;
    const bool hasNamesake = std::ranges::any_of(m_class.marks(), [&](const Marks &other) {
        return &other != &marks && other.submission.student == submission.student;
    });
    const QString name = hasNamesake ? submission.key : submission.student;
    const Theme &theme = currentTheme();
    const auto [sign, color] = marks.outcome == Right        ? std::pair("✓ ", theme.good)
                               : marks.outcome == Wrong      ? std::pair("✕ ", theme.bad)
                               : marks.outcome <= Unfinished ? std::pair("! ", theme.bad)
                                                             : std::pair("", theme.mutedText);
    QTreeWidgetItem &item = *m_items[student];
    item.setText(NameColumn, marks.comment.isEmpty() ? name : name + " ✎");
    item.setToolTip(NameColumn,
                    Qt::convertFromPlainText(QDir::toNativeSeparators(submission.file)));
    item.setText(GistColumn, marks.outcome == Waiting ? "…" : sign + marks.gist);
    item.setForeground(GistColumn, color);
    item.setTextAlignment(GistColumn, Qt::AlignRight | Qt::AlignVCenter);
}

void StudentList::sort()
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
    for (int rank = 0; const std::size_t student : order)
        m_items[student]->setData(RankColumn, Qt::DisplayRole, rank++);
    sortItems(RankColumn, Qt::AscendingOrder);
    headerItem()->setText(NameColumn, Tr::tr("Student") + (m_isSortedByFault ? "" : " ▾"));
    headerItem()->setText(GistColumn, Tr::tr("Result") + (m_isSortedByFault ? " ▾" : ""));
    const int wanted = sizeHintForColumn(NameColumn) + sizeHintForColumn(GistColumn) + zoomed(24);
    setFixedWidth(std::clamp(wanted, zoomed(276), zoomed(400)));
}

} // namespace combosheet
