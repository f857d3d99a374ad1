#pragma once

#include "core/model/game.h"

#include <QHash>
#include <QMetaType>

namespace combosheet {

/// All that it takes to paint one cell.
struct CellLook
{
    enum class Face : std::uint8_t {
        Blank,
        Orb,
        Number,      ///< The workbook's plain value.
        FaintNumber, ///< An unmatched mask cell.
        Matched,     ///< A matched mask cell, in its orb's full colour.
        Label,       ///< A group's number or size, on a tint of its colour.
    };

    enum Mark : std::uint16_t {
        Read = 1,
        Written = 2,
        Wrong = 4,
        Right = 8,
        Watched = 16, ///< It has a breakpoint.
        Hidden = 32,  ///< In a hidden row.
        Selected = 64,
        Current = 128,
        Differs = 256,   ///< From another method's result.
        Discussed = 512, ///< By a lesson's page.
    };

    Face face = Face::Blank;
    Orb orb = Orb::Empty;
    Symbol symbol = Symbol::None;
    std::uint32_t color = 0; ///< The orb's.
    int number = 0;
    std::uint8_t joins = 0; ///< Bit i: it is drawn joined to Cell::neighbours()[i].
    std::uint16_t marks = 0;
    QString text; ///< Shown instead of the number, where code has written something else.

    bool has(Mark mark) const { return marks & mark; }
    void add(Mark mark) { marks |= mark; }

    /// Equal for looks that paint alike.
    quint64 key() const
    {
        const quint64 shape = quint64(face) | quint64(orb) << 4 | quint64(symbol) << 8
                              | quint64(joins) << 12 | quint64(marks) << 16
                              | quint64(quint32(text.isEmpty() ? number : qHash(text))) << 32;
        return shape ^ (color * 0x9e3779b97f4a7c15); // Spread over all the bits.
    }
};

inline CellLook orbLook(Orb orb, const Game &game)
{
    if (orb == Orb::Empty)
        return {};
    const OrbKind &kind = *game.kindOf(orb);
    return {.face = CellLook::Face::Orb, .orb = orb, .symbol = kind.symbol, .color = kind.color};
}

} // namespace combosheet

Q_DECLARE_METATYPE(combosheet::CellLook)
