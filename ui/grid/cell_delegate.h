#pragma once

#include <QAbstractItemDelegate>
#include <QHash>
#include <QPixmap>

namespace combosheet {

/// Paints a cell from its LookRole alone. Each look is drawn once and then copied, which is
/// what keeps five 30x30 grids quick.
class CellDelegate : public QAbstractItemDelegate
{
public:
    using QAbstractItemDelegate::QAbstractItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const override { return {}; }

private:
    mutable QHash<quint64, QPixmap> m_images;
    mutable QSize m_imageSize;
};

} // namespace combosheet
