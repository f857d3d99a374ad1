#include "ui/drawing/widgets/item_views.h"

#include "ui/drawing/theme/appearance.h"

#include <QHeaderView>
#include <QListView>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTextLayout>
#include <QTreeWidget>
#include <QtMath>

namespace combosheet {

namespace {

/// Qt breaks an item's lines in one way to measure it and in another to paint it, and cuts the text
/// short where the two disagree. This leaves only the background and the tick to the style.
class WrappingDelegate : public QStyledItemDelegate
{
public:
    explicit WrappingDelegate(QListView &view) : QStyledItemDelegate(&view), m_view(view) {}

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        QStyleOptionViewItem item = option;
        initStyleOption(&item, index);
        // A list offers some width other than the one that it will paint in.
        item.rect = {0, 0, m_view.viewport()->width() - 2 * m_view.spacing(), m_view.height()};
        QTextLayout text(item.text, item.font);
        return {0, breakLines(text, textRectOf(item).width()) + zoomed(4)};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        QStyleOptionViewItem item = option;
        initStyleOption(&item, index);
        const QRect room = textRectOf(item);
        QTextLayout text(std::exchange(item.text, {}), item.font);
        const int height = breakLines(text, room.width());

        m_view.style()->drawControl(QStyle::CE_ItemViewItem, &item, painter, &m_view);
        painter->save();
        painter->setPen(item.palette.color(QPalette::Text));
        text.draw(painter, QPoint(room.left(), room.top() + (room.height() - height) / 2));
        painter->restore();
    }

private:
    QRect textRectOf(const QStyleOptionViewItem &item) const
    {
        QRect rect = item.rect;
        if (item.features & QStyleOptionViewItem::HasCheckIndicator) {
            const QRect tick = m_view.style()->subElementRect(QStyle::SE_ItemViewItemCheckIndicator,
                                                              &item, &m_view);
            rect.setLeft(tick.right() + zoomed(4));
        }
        return rect.adjusted(zoomed(3), 0, -zoomed(3), 0);
    }

    /// Returns the height of them all.
    static int breakLines(QTextLayout &text, int width)
    {
        QTextOption wrapping;
        wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        text.setTextOption(wrapping);

        double height = 0;
        text.beginLayout();
        for (QTextLine line = text.createLine(); line.isValid(); line = text.createLine()) {
            line.setLineWidth(width);
            line.setPosition({0, height});
            height += line.height();
        }
        text.endLayout();
        return qCeil(height);
    }

    const QListView &m_view;
};

} // namespace

void wrapItems(QListView &list)
{
    list.setItemDelegate(new WrappingDelegate(list));
    list.setWordWrap(true); // So that a new width has the items measured again.
    list.setResizeMode(QListView::Adjust);
    list.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

QTreeWidget *makeRowList(const char *role)
{
    auto *list = new QTreeWidget;
    list->setProperty("role", role);
    list->setColumnCount(3);
    list->setHeaderHidden(true);
    list->setRootIsDecorated(false);
    list->setFocusPolicy(Qt::TabFocus);
    list->header()->setStretchLastSection(false);
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list->header()->setSectionResizeMode(1, QHeaderView::Stretch);
    return list;
}

void onItemChosen(QAbstractItemView &view, const std::function<void(const QModelIndex &)> &choose)
{
    QObject::connect(&view, &QAbstractItemView::clicked, &view, choose);
    QObject::connect(&view, &QAbstractItemView::activated, &view, choose);
}

} // namespace combosheet
