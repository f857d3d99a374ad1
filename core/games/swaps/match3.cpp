// The usual match-3: rows and columns of three, found just as in Puzzle & Dragons.

#include "core/games/swaps/swap_games.h"

namespace combosheet {

const Game Match3 = swapGame(
    &Match3,
    {
        .key = "match3",
        .title = Text::tr("Match 3"),
        .rule = Text::tr("Three or more in a row or column vanish."),
        .masks = {&HorizontalLayer, &VerticalLayer, &MergedLayer},
        .finding = {&ComboWide, &ComboHeight, &Compare, &PadCount},
        .exampleBoard = "ORYGGPOO/BGPORBPR/YYWBPGBY/BYPOROPY/OPPPYYWP/RYPYOBPR/WYYOBRWO/PGGGBWPP",
        .borrowsExamplesFrom = {"pad"},
    });

} // namespace combosheet
