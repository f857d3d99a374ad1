// Included once for each instruction set, so Highway's toggle stands in for #pragma once.
#if defined(COMBOSHEET_WAVE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef COMBOSHEET_WAVE_INL_H
#undef COMBOSHEET_WAVE_INL_H
#else
#define COMBOSHEET_WAVE_INL_H
#endif

#include "core/lab/fast/fast_resolver.h"
#include "core/lab/fast/links-inl.h"

HWY_BEFORE_NAMESPACE();
namespace combosheet::HWY_NAMESPACE {

/// One vector's worth of boards, going through one wave together.
template<typename Lane, typename Shape>
class Wave
{
    using B = Bits<Lane, Shape>;
    using Tag = typename B::Tag;
    using Vector = typename B::Vector;
    using Cells = typename B::Cells;

public:
    static constexpr int Planes = 3;

    /// For each board, what the wave cleared. Detail::Counts may leave the sizes at 0.
    struct Cleared
    {
        HWY_INLINE Cleared() : combos(B::none()), erased(combos), largest(combos), bonus(combos) {}

        Vector combos;
        Vector erased;
        Vector largest;
        Vector bonus;
    };

    /// The boards hold only orbs that the block may hold.
    HWY_INLINE Wave(Shape shape, const BoardBlock &block)
        : m_shape(shape), m_block(block), m_planes{Cells(shape), Cells(shape), Cells(shape)},
          m_links(shape), m_matched(shape)
    {
    }

    HWY_INLINE Vector &column(int plane, int x) { return m_planes[plane][x]; }

    HWY_INLINE void closeGaps()
    {
        Cells gaps(m_shape);
        for (int x = 0; x < m_shape.columns; ++x)
            gaps[x] = emptyIn(x);
        clearAndDrop(gaps);
    }

    /// Marks what vanishes. Returns all ones for each board where something does.
    HWY_INLINE Vector match()
    {
        const auto &[ones, twos, fours] = m_planes;
        for (int x = 0; x < m_shape.columns; ++x) {
            // Garbage has all three bits set, as an empty cell has none.
            const Vector colored = m_shape.isChain
                                       ? ((ones[x] ^ twos[x]) | (twos[x] ^ fours[x])) & visible()
                                       : ones[x] | twos[x] | fours[x];
            Vector unlikeBelow = B::none();
            Vector unlikeLeft = B::none();
            for (const Cells &plane : m_planes) {
                unlikeBelow = unlikeBelow | (plane[x] ^ B::raised(plane[x]));
                unlikeLeft = unlikeLeft | (plane[x] ^ plane[x - 1]);
            }
            m_links.below[x] = B::without(colored, unlikeBelow);
            m_links.left[x] = x > 0 ? B::without(colored, unlikeLeft) : B::none();
        }
        if (m_shape.isChain)
            m_links.matchFours(m_matched);
        else
            m_links.matchRuns(m_matched);

        Vector any = B::none();
        for (int x = 0; x < m_shape.columns; ++x)
            any = any | m_matched[x];
        return B::where(any != B::none());
    }

    /// Takes away what match() marked on the boards that are `going`, and lets the rest fall.
    HWY_INLINE const Cleared &clear(Vector going, Detail detail)
    {
        if (m_shape.isChain || detail != Detail::Counts
            || !m_links.countGroups(m_matched, m_cleared.combos))
            measureGroups();

        if (m_shape.isChain && m_block.mayHold(AllBitsSet))
            addTouchingGarbage();
        if (!m_shape.isChain && m_block.mayHold(Orb::Empty)) {
            for (int x = 0; x < m_shape.columns; ++x)
                m_matched[x] = m_matched[x] | (emptyIn(x) & going);
        }
        clearAndDrop(m_matched);
        return m_cleared;
    }

private:
    /// In a game of chains, this value joins nothing, and vanishes beside what does.
    static constexpr Orb AllBitsSet = orbOf(BoardBlock::MostInThreePlanes);

    HWY_INLINE Vector visible() const
    {
        return B::each(lowestRows(m_shape.rows - m_shape.hiddenRows));
    }
    HWY_INLINE Vector emptyIn(int x) const
    {
        return holding(Orb::Empty, x, B::each(lowestRows(m_shape.rows)));
    }

    /// Those of `cells`, in column x, that hold this orb.
    HWY_INLINE Vector holding(Orb orb, int x, Vector cells) const
    {
        for (int plane = 0; plane < Planes; ++plane) {
            const Vector bits = m_planes[plane][x];
            cells = valueOf(orb) >> plane & 1 ? cells & bits : B::without(cells, bits);
        }
        return cells;
    }

    HWY_INLINE Vector countOf(int color, const Cells &among) const
    {
        Cells cells(m_shape);
        for (int x = 0; x < m_shape.columns; ++x)
            cells[x] = holding(orbOf(color), x, among[x]);
        return B::countOf(cells, m_shape);
    }

    HWY_INLINE Vector colorBonus() const
    {
        Vector weight = B::each(3);
        for (int color = 1; color <= valueOf(Orb::Purple); ++color) {
            if (!m_block.mayHold(orbOf(color)))
                continue;
            Vector cells = B::none();
            for (int x = 0; x < m_shape.columns; ++x)
                cells = cells | holding(orbOf(color), x, m_matched[x]);
            weight = weight + hn::IfThenZeroElse(cells == B::none(), weight);
        }
        // Each colour has doubled the weight: 3 for two colours, then 6, 12 and 24.
        return hn::IfThenElseZero(weight > B::each(6), hn::ShiftRight<2>(weight));
    }

    /// Finds the size of every group. A colour with too few cells for two groups is one group.
    /// Any other has its first group flooded and set aside, all colours at once, until that holds.
    HWY_INLINE void measureGroups()
    {
        const int colors = valueOf(m_shape.isChain ? Orb::Purple : AllBitsSet);
        const Vector oneGroupAtMost = B::each(m_shape.isChain ? 2 * 5 - 1 : 2 * 3 - 1);
        m_cleared.erased = B::countOf(m_matched, m_shape);
        // Groups of just four earn no bonus, so it is enough to know how many cells they have.
        Cells rest = m_matched;
        if (m_shape.isChain)
            m_links.matchFives(rest);

        Vector remaining[valueOf(AllBitsSet) + 1];
        Vector inFours = m_cleared.erased;
        Vector most = B::none();
        for (int color = 1; color <= colors; ++color) {
            if (!m_block.mayHold(orbOf(color)))
                continue;
            remaining[color] = countOf(color, rest);
            inFours = inFours - remaining[color];
            most = hn::Max(most, remaining[color]);
        }
        m_cleared.combos = hn::ShiftRight<2>(inFours);
        m_cleared.largest = hn::Min(inFours, B::each(4));
        m_cleared.bonus = m_shape.isChain ? colorBonus() : B::none();

        while (!hn::AllFalse(Tag(), most > oneGroupAtMost)) {
            Cells groups(m_shape);
            for (int x = 0; x < m_shape.columns; ++x)
                groups[x] = B::none();
            for (int color = 1; color <= colors; ++color) {
                if (m_block.mayHold(orbOf(color)))
                    addFirstCell(color, rest, B::where(remaining[color] > oneGroupAtMost), groups);
            }
            m_links.flood(groups);

            most = B::none();
            for (int color = 1; color <= colors; ++color) {
                if (!m_block.mayHold(orbOf(color)))
                    continue;
                const Vector size = countOf(color, groups);
                addGroup(size);
                remaining[color] = remaining[color] - size;
                most = hn::Max(most, remaining[color]);
            }
            for (int x = 0; x < m_shape.columns; ++x)
                rest[x] = B::without(rest[x], groups[x]);
        }
        for (int color = 1; color <= colors; ++color) {
            if (m_block.mayHold(orbOf(color)))
                addGroup(remaining[color]);
        }
    }

    /// On each `wanting` board, adds the lowest of the leftmost cells of this colour to `seeds`.
    HWY_INLINE void addFirstCell(int color, const Cells &among, Vector wanting, Cells &seeds) const
    {
        for (int x = 0; x < m_shape.columns; ++x) {
            const Vector cells = holding(orbOf(color), x, among[x]);
            seeds[x] = seeds[x] | (B::lowestOf(cells) & wanting);
            wanting = wanting & B::where(cells == B::none());
        }
    }

    /// A size of 0 stands for no group.
    HWY_INLINE void addGroup(Vector size)
    {
        m_cleared.combos = m_cleared.combos + hn::Min(size, B::each(1));
        m_cleared.largest = hn::Max(m_cleared.largest, size);
        if (m_shape.isChain) {
            const Vector usual = hn::IfThenElseZero(size > B::each(4), size - B::each(3));
            m_cleared.bonus =
                m_cleared.bonus + hn::IfThenElse(size > B::each(10), B::each(10), usual);
        }
    }

    HWY_INLINE void addTouchingGarbage()
    {
        const Cells popped = m_matched;
        for (int x = 0; x < m_shape.columns; ++x) {
            const Vector touching =
                B::raised(popped[x]) | B::lowered(popped[x]) | popped[x - 1] | popped[x + 1];
            m_matched[x] = popped[x] | holding(AllBitsSet, x, touching & visible());
        }
    }

    /// Every orb falls by the number of holes beneath it, one binary digit of that number at a
    /// time ("compress", in Warren's Hacker's Delight).
    HWY_INLINE void clearAndDrop(Cells &holes)
    {
        for (int x = 0; x < m_shape.columns; ++x) {
            for (Cells &plane : m_planes)
                plane[x] = B::without(plane[x], holes[x]);
        }
        dropBy<1>(holes);
    }

    template<int Distance>
    HWY_INLINE void dropBy(Cells &holes)
    {
        Vector holesLeft = B::none();
        for (int x = 0; x < m_shape.columns; ++x) {
            const Vector falling = oddBeneath<1>(holes[x]);
            for (Cells &plane : m_planes) {
                const Vector orbs = plane[x] & falling;
                plane[x] = (plane[x] ^ orbs) | hn::ShiftRight<Distance>(orbs);
            }
            // Keeping every second hole halves the numbers, which brings up their next digit.
            holes[x] = B::without(holes[x], falling);
            holesLeft = holesLeft | holes[x];
        }
        if constexpr (2 * Distance < LaneBits) {
            if (2 * Distance < m_shape.rows && (Distance < 2 || !B::isNone(holesLeft)))
                dropBy<2 * Distance>(holes);
        }
    }

    /// The cells with an odd number of holes at or beneath them.
    template<int Reach>
    HWY_INLINE Vector oddBeneath(Vector holes) const
    {
        if constexpr (Reach < LaneBits) {
            if (Reach < m_shape.rows)
                return oddBeneath<2 * Reach>(holes ^ hn::ShiftLeft<Reach>(holes));
        }
        return holes;
    }

    static constexpr int LaneBits = 8 * sizeof(Lane);

    Shape m_shape;
    const BoardBlock &m_block;
    Cells m_planes[Planes];
    Links<Lane, Shape> m_links;
    Cells m_matched;
    Cleared m_cleared;
};

} // namespace combosheet::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
