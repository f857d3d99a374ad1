#include "core/io/tr.h"
#include "ui/drawing/theme/appearance.h"
#include "ui/drawing/widgets/controls.h"
#include "ui/panels/sheet/board_card.h"
#include "ui/session/editing/tab_edits.h"

#include <QMenu>
#include <QTabBar>
#include <QToolButton>

namespace combosheet {

namespace {

class BoardTabs : public QTabBar
{
public:
    BoardTabs(Document &document, QMenu &contextMenu) : m_document(document)
    {
        setObjectName("board-tabs");
        setAccessibleName(Tr::tr("Boards"));
        setExpanding(false);
        setRole(this, "quiet");
        setContextMenuPolicy(Qt::CustomContextMenu);
        followDocument();

        connect(&document, &Document::changed, this, &BoardTabs::followDocument);
        connect(this, &QTabBar::currentChanged, this,
                [this](int tab) { m_document.setCurrentBoard(m_first + tab); });
        connect(this, &QTabBar::tabBarDoubleClicked, this,
                [this] { renameBoard(m_document, window()); });
        connect(this, &QWidget::customContextMenuRequested, this,
                [this, &contextMenu](QPoint position) {
                    if (const int tab = tabAt(position); tab >= 0)
                        m_document.setCurrentBoard(m_first + tab);
                    contextMenu.exec(mapToGlobal(position));
                });
    }

    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

protected:
    QSize minimumTabSizeHint(int index) const override { return tabSizeHint(index); }

private:
    // Qt measures every tab whenever one changes, so a long document has tabs only near its current
    // board. They move on when that comes to their end.
    void followDocument()
    {
        constexpr int MostTabs = 50;
        const QSignalBlocker blocker(this);
        const Workbook &workbook = m_document.workbook();
        const int boards = static_cast<int>(workbook.boards.size());
        const int tabs = std::min(boards, MostTabs);
        if (workbook.current <= m_first || workbook.current >= m_first + tabs - 1)
            m_first = workbook.current - tabs / 2;
        m_first = std::clamp(m_first, 0, boards - tabs);

        while (count() > tabs)
            removeTab(count() - 1);
        for (int tab = 0; tab < tabs; ++tab) {
            const QString name = workbook.boards[m_first + tab].name.simplified();
            const QString label =
                literal(fontMetrics().elidedText(name, Qt::ElideMiddle, zoomed(140)));
            if (tab == count())
                addTab(label);
            else if (tabText(tab) != label)
                setTabText(tab, label);
        }
        setCurrentIndex(workbook.current - m_first);
        updateGeometry();
    }

    Document &m_document;
    int m_first = 0; ///< The board of the first tab.
};

} // namespace

QWidget *makeBoardTabs(Document &document, QMenu &contextMenu)
{
    auto *add = new QToolButton;
    add->setObjectName("add-board");
    add->setText("+");
    add->setToolTip(Tr::tr("Add board"));
    add->setAccessibleName(add->toolTip());
    setRole(add, "quiet");
    QObject::connect(add, &QToolButton::clicked, add, [&document] { addEmptyBoard(document); });

    auto *tabs = new QWidget;
    layOut(makeRow(tabs, 0, 0), {new BoardTabs(document, contextMenu), add, Spacer});
    return tabs;
}

} // namespace combosheet
