#pragma once

#include "core/model/board.h"

namespace combosheet {

using Seed = std::uint32_t;

/// SplitMix64. The standard distributions differ between platforms; a seed's boards must not.
class Random
{
public:
    constexpr explicit Random(std::uint64_t state = 0) : m_state(state) {}
    static constexpr Random forDeal(Seed seed) { return Random(seed); }
    static constexpr Random forSkyfall(Seed seed) { return Random(~std::uint64_t{seed}); }

    constexpr std::uint64_t next()
    {
        std::uint64_t mixed = m_state += 0x9e3779b97f4a7c15;
        mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
        mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
        return mixed ^ (mixed >> 31);
    }
    constexpr int below(int limit)
    {
        return static_cast<int>(next() % static_cast<std::uint64_t>(limit));
    }
    constexpr Orb color(int colors) { return orbOf(1 + below(colors)); }

private:
    std::uint64_t m_state;
};

} // namespace combosheet
