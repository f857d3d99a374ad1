#pragma once

#include "core/document/settings.h"
#include "core/lab/fast/board_block.h"

namespace combosheet {

/// Reads lines of one shape that leave nothing to guess, and so need not go through the full
/// reader: the game's capital letters in one of its usual sizes, as `deal` and `find` print them.
class CleanLines
{
public:
    /// For lines of this length, with or without slashes. Nothing if no such line is clean.
    static std::optional<CleanLines> ofLength(std::size_t length, const Settings &settings);

    /// What every board of these lines is resolved under.
    const Setup &setup() const { return m_setup; }
    /// Writes the line's board straight into the planes. False if the line is not clean after all.
    bool read(std::string_view line, BoardBlock &block, int index) const;

private:
    CleanLines(const Setup &setup, bool hasSlashes);

    Setup m_setup;
    bool m_hasSlashes;
    /// For each byte, its orb's bit of each plane, 16 bits apart, so that one shift makes room in
    /// every lane of a column. Above those is one bit that tells the orb.
    std::array<std::uint64_t, 256> m_bitsOfByte;
};

} // namespace combosheet
