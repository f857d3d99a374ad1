#pragma once

#include "core/engine/scorer.h"
#include "core/games/common/common.h"

// The Puyo Puyo remake. Each name here has a file of its own.
namespace combosheet {

extern const Game Puyo;

constexpr Orb Garbage = orbOf(7);

inline constexpr Layer GroupLayer{2, "group", Text::tr("Group"), Layer::Holds::Groups,
                                  Text::tr("group %1")};
inline constexpr Layer MembersLayer{3, "members", Text::tr("Members"), Layer::Holds::Sizes,
                                    Text::tr("size %1")};

extern const Phase PuyoColorFirst, Group, PuyoCount, PuyoCountDelete;
extern const Scorer ChainScorer;

/// The terms of one link's score.
struct LinkScore
{
    int cleared;
    int power;
    int colorBonus;
    int groupBonus;

    int factor() const;
    long long points() const { return 10LL * cleared * factor(); }
};

/// Links are counted from 1.
LinkScore linkScoreOf(int link, std::span<const Combo> combos);

/// The size of a cell's group, counted no further than it takes to vanish.
int membersUpTo(int enough, Cell cell, Orb color, const auto &readOrb)
{
    std::vector<Cell> group;
    group.reserve(enough + 3);
    group.push_back(cell);
    for (std::size_t next = 0; next < group.size() && std::ssize(group) < enough; ++next) {
        for (const Cell neighbour : group[next].neighbours()) {
            if (std::ranges::count(group, neighbour) == 0 && readOrb(neighbour) == color)
                group.push_back(neighbour);
        }
    }
    return static_cast<int>(group.size());
}

} // namespace combosheet
