#pragma once

#include "core/model/address.h"

#include <QList>
#include <QRect>

namespace combosheet {

/// The selected positions, which every layer shows, and the layer that they were selected in.
struct Selection
{
    Address current;
    QList<QRect> ranges{QRect(0, 0, 1, 1)}; ///< x is the column, y the row.

    static Selection of(Address address)
    {
        return {address, {QRect(address.cell.column, address.cell.row, 1, 1)}};
    }

    QRect bounds() const
    {
        QRect all;
        for (const QRect &range : ranges)
            all |= range;
        return all;
    }

    bool contains(Cell cell) const
    {
        return std::ranges::any_of(
            ranges, [&](const QRect &range) { return range.contains(cell.column, cell.row); });
    }

    bool isOneCell() const { return bounds().size() == QSize(1, 1); }
    bool operator==(const Selection &) const = default;
};

} // namespace combosheet
