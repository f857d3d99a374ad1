#pragma once

#include "core/model/setup.h"
#include "core/trace/sheet.h"

#include <memory>

namespace combosheet {

/// All that a phase needs. A copy taken between two phases is a checkpoint to replay from.
struct State
{
    explicit State(const Setup &from);

    const Rules &rules() const { return setup->rules; }
    const Methods &methods() const { return setup->methods; }

    std::shared_ptr<const Setup> setup;
    Sheet sheet; ///< Phases change it only through their Tracer.
    int wave = 0;
    Random skyfall;
    std::size_t queueUsed = 0; ///< How much of a typed skyfall queue has fallen.
    bool dealGaveUp = false;
};

} // namespace combosheet
