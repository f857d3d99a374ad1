#pragma once

#include "core/engine/setup.h"
#include "core/trace/sheet.h"

namespace combosheet {

/// All that a phase needs. A copy taken between two phases is a checkpoint to replay from.
struct State
{
    explicit State(const Setup &from)
        : setup(std::make_shared<const Setup>(from)),
          sheet(*from.rules.game, from.cells.value_or(Board(from.rules.size))),
          skyfall(Random::forSkyfall(from.seed))
    {
    }

    const Rules &rules() const { return setup->rules; }
    const Methods &methods() const { return setup->methods; }

    std::shared_ptr<const Setup> setup;
    Sheet sheet; ///< Phases change it only through their Tracer.
    int wave = 0;
    Random skyfall;
    std::size_t queueUsed = 0; ///< How much of a typed skyfall queue has fallen.
    bool dealGaveUp = false;
    bool isHalted = false; ///< Somebody's own code has failed.
    // For somebody's whole game.
    bool clearsLastWave =
        false;                 ///< It must also show that it clears nothing where nothing matches.
    bool playsCascade = false; ///< ComboDelete comes before the first wave.
};

} // namespace combosheet
