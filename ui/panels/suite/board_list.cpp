#include "core/io/tr.h"
#include "ui/drawing/theme/appearance.h"
#include "ui/drawing/widgets/controls.h"
#include "ui/panels/suite/board_list_model.h"
#include "ui/panels/suite/suite_panels.h"
#include "ui/session/editing/tab_edits.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QFrame>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSortFilterProxyModel>
#include <QStyledItemDelegate>
#include <QToolButton>
#include <QTreeView>

namespace combosheet {

namespace {

class BoardList : public QFrame
{
public:
    BoardList(Document &document, const SuiteResults &results, Exports &exports, Notices &notices,
              Commands &commands)
        : m_document(document), m_results(results), m_exports(exports), m_notices(notices),
          m_filtered(new QSortFilterProxyModel(this)), m_rows(new Rows(*this)),
          m_summary(makeLabel({}, "muted")),
          m_export(makeMenuButton([this](QMenu &menu) { fillExportMenu(menu); }))
    {
        setRole(this, "card");
        setRole(m_export, "");
        m_export->setObjectName("export-boards");
        m_summary->setObjectName("suite-summary");
        m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_filtered->setSourceModel(new BoardListModel(document, results, notices, this));
        m_filtered->setFilterKeyColumn(BoardListModel::Name);
        m_filtered->setFilterCaseSensitivity(Qt::CaseInsensitive);
        m_rows->setModel(m_filtered);
        QHeaderView *header = m_rows->header();
        header->setStretchLastSection(false);
        header->setMinimumSectionSize(1);
        header->setSectionsMovable(false);
        header->setSectionResizeMode(QHeaderView::Fixed);
        header->setSectionResizeMode(BoardListModel::Name, QHeaderView::Stretch);
        header->resizeSection(BoardListModel::Picture,
                              BoardListModel::pictureSize().width() + zoomed(8));
        header->resizeSection(BoardListModel::Result, zoomed(76));
        header->resizeSection(BoardListModel::Expected, zoomed(76));
        header->resizeSection(BoardListModel::Verdict, zoomed(24));

        auto *filter = new QLineEdit;
        filter->setObjectName("board-filter");
        filter->setPlaceholderText(Tr::tr("Filter by name"));
        filter->setAccessibleName(filter->placeholderText());
        filter->setClearButtonEnabled(true);
        QBoxLayout *heading = layOut(makeRow(), {makeLabel(Tr::tr("Suite"), "title"),
                                                 {m_summary, 1},
                                                 makeCommandButton(commands["board-add"])});
        QBoxLayout *footer = layOut(makeRow(), {{filter, 1}, m_export});
        layOut(makeColumn(this, 7, 5), {heading, {m_rows, 1}, footer});

        connect(filter, &QLineEdit::textChanged, this, [this](const QString &text) {
            const QScopedValueRollback following(m_isFollowing, true);
            m_filtered->setFilterFixedString(text.trimmed());
            followDocument();
        });
        const QItemSelectionModel *selection = m_rows->selectionModel();
        connect(selection, &QItemSelectionModel::currentRowChanged, this,
                [this](const QModelIndex &row) {
                    if (!m_isFollowing && m_rows->hasFocus())
                        m_document.setCurrentBoard(m_filtered->mapToSource(row).row());
                });
        connect(selection, &QItemSelectionModel::selectionChanged, this, &BoardList::sumUp);
        connect(m_rows, &QTreeView::doubleClicked, this, [&commands](const QModelIndex &cell) {
            if (cell.column() == BoardListModel::Expected)
                commands["expect-edit"]->trigger();
        });
        connect(m_rows, &QWidget::customContextMenuRequested, this,
                [this, &commands](QPoint position) { showMenu(position, commands); });
        connect(&document, &Document::changed, this, &BoardList::followDocument);
        connect(&results, &SuiteResults::changed, this, &BoardList::sumUp);
        followDocument();
    }

    /// Their places in the document, in order.
    QList<int> selectedBoards() const
    {
        QList<int> indexes;
        for (const QItemSelectionRange &range : m_rows->selectionModel()->selection()) {
            for (int row = range.top(); row <= range.bottom(); ++row)
                indexes << m_filtered->mapToSource(m_filtered->index(row, 0)).row();
        }
        std::ranges::sort(indexes);
        return indexes;
    }

private:
    class Rows : public QTreeView
    {
    public:
        explicit Rows(BoardList &list) : m_list(list)
        {
            setObjectName("board-list");
            setAccessibleName(Tr::tr("Boards"));
            setRootIsDecorated(false);
            setUniformRowHeights(true);
            setAllColumnsShowFocus(true);
            setWordWrap(true);
            setIconSize(BoardListModel::pictureSize());
            setItemDelegate(new Delegate(this));
            setSelectionMode(ExtendedSelection);
            setEditTriggers(DoubleClicked);
            setDragDropMode(DragDrop);
            setVerticalScrollMode(ScrollPerPixel);
            setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
            setContextMenuPolicy(Qt::CustomContextMenu);
        }

    protected:
        void keyPressEvent(QKeyEvent *event) override
        {
            if (event->key() == Qt::Key_Delete)
                deleteBoards(m_list.m_document, m_list.selectedBoards());
            else if (event->key() == Qt::Key_F2)
                edit(currentIndex().siblingAtColumn(BoardListModel::Name));
            else
                QTreeView::keyPressEvent(event);
        }

        // The document moves the boards, so Qt is told that nothing is left for it to do.
        void dropEvent(QDropEvent *event) override
        {
            const QPoint position = event->position().toPoint();
            const QModelIndex under = indexAt(position);
            const int before = under.isValid()
                                   ? m_list.m_filtered->mapToSource(under).row()
                                         + (position.y() > visualRect(under).center().y())
                                   : std::numeric_limits<int>::max();
            stopAutoScroll();
            setState(NoState);
            if (event->source() != this)
                return event->ignore();
            event->setDropAction(Qt::CopyAction);
            event->accept();
            const QList<int> moving = m_list.selectedBoards();
            clearSelection();
            moveBoards(m_list.m_document, moving, before);
            m_list.followDocument();
        }

    private:
        struct Delegate : QStyledItemDelegate
        {
            using QStyledItemDelegate::QStyledItemDelegate;
            QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const override
            {
                return BoardListModel::pictureSize().grownBy(QMargins() + zoomed(3));
            }
            // A result that comes in must not take back what has been typed of a name.
            void setEditorData(QWidget *editor, const QModelIndex &index) const override
            {
                if (!editor->property("modified").toBool())
                    QStyledItemDelegate::setEditorData(editor, index);
            }
        };

        BoardList &m_list;
    };

    void fillExportMenu(QMenu &menu)
    {
        for (ExportPurpose &purpose : exportPurposes()) {
            std::erase_if(purpose.formats, [](const Format &format) { return !format.holdsSuite; });
            if (!purpose.formats.empty())
                menu.addAction(purpose.title + "…", this, [this, purpose] {
                    m_notices.attempt([&] { m_exports.exportFor(purpose, selectedBoards()); });
                });
        }
    }

    void showMenu(QPoint position, Commands &commands)
    {
        QMenu menu(this);
        menu.addActions(commands["boards-menu"]->menu()->actions());
        menu.addSeparator();
        menu.addAction(Tr::tr("Delete the selected boards"),
                       [this] { deleteBoards(m_document, selectedBoards()); });
        menu.exec(m_rows->viewport()->mapToGlobal(position));
    }

    void followDocument()
    {
        const QScopedValueRollback following(m_isFollowing, true);
        const QModelIndex current = m_filtered->mapFromSource(
            m_filtered->sourceModel()->index(m_document.workbook().current, BoardListModel::Name));
        if (current.row() != m_rows->currentIndex().row()
            || !m_rows->selectionModel()->hasSelection())
            m_rows->selectionModel()->setCurrentIndex(current, QItemSelectionModel::ClearAndSelect
                                                                   | QItemSelectionModel::Rows);
        sumUp();
    }

    void sumUp()
    {
        int agreeing = 0;
        int differing = 0;
        for (const NamedBoard &board : m_document.workbook().boards) {
            if (const std::optional<bool> agrees = m_results.agrees(board))
                ++(*agrees ? agreeing : differing);
        }
        m_summary->setText(differing > 0
                               ? Tr::tr("%1 as expected, %2 not").arg(agreeing).arg(differing)
                           : agreeing > 0 ? Tr::tr("%1 as expected").arg(agreeing)
                                          : QString());
        const qsizetype selected = selectedBoards().size();
        m_export->setText(withMenuArrow(selected > 1 ? Tr::tr("Export these %1").arg(selected)
                                                     : Tr::tr("Export all")));
    }

    Document &m_document;
    const SuiteResults &m_results;
    Exports &m_exports;
    Notices &m_notices;
    QSortFilterProxyModel *m_filtered;
    QTreeView *m_rows;
    QLabel *m_summary;
    QToolButton *m_export;
    bool m_isFollowing = false;
};

} // namespace

QWidget *makeBoardList(Document &document, const SuiteResults &results, Exports &exports,
                       Notices &notices, Commands &commands)
{
    return new BoardList(document, results, exports, notices, commands);
}

} // namespace combosheet
