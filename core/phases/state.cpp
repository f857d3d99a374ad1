#include "core/phases/state.h"

namespace combosheet {

State::State(const Setup &from)
    : setup(std::make_shared<const Setup>(from)),
      sheet(gameOf(from.rules), from.cells.value_or(Board(from.rules.size))),
      skyfall(Random::forSkyfall(from.seed))
{
}

} // namespace combosheet
