#pragma once

#include "core/engine/result.h"

#include <QAbstractItemDelegate>

namespace combosheet {

/// One row of the Combos panel.
struct WaveRow
{
    QString title;
    GameId game = GameId::Pad;
    std::vector<Combo> combos;
    QString aside; ///< The wave's formula, or how far it has got.
    bool isCurrent = false;
};

/// Paints the WaveRow in an item's Qt::UserRole, as briefly as its width demands.
class WaveDelegate : public QAbstractItemDelegate
{
public:
    using QAbstractItemDelegate::QAbstractItemDelegate;

    static int rowHeight();

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const override
    {
        return {0, rowHeight()};
    }
};

} // namespace combosheet

Q_DECLARE_METATYPE(combosheet::WaveRow)
