// One more game, in one file: a swap game where three orbs match if they make an L.

#include "core/games/swaps/swap_games.h"
#include "tests/games/additions.h"

namespace combosheet::test {

namespace {

constexpr Cell Bends[][3] = {{{0, 0}, {0, 1}, {1, 0}},
                             {{0, 0}, {0, 1}, {1, 1}},
                             {{0, 0}, {1, 0}, {1, 1}},
                             {{0, 0}, {1, 0}, {1, -1}}};
constexpr Pattern BendPatterns[] = {Bends[0], Bends[1], Bends[2], Bends[3]};

constexpr Layer BendsLayer{
    .slot = 2,
    .key = "l-shapes",
    .title = Text::verbatim("L shapes"),
    .holds = Layer::Holds::Mask,
    .patterns = BendPatterns,
};

constexpr Line Copy{"bend.copy", 0, Text::verbatim("copy the board to L shapes"),
                    Text::verbatim("Nothing is marked yet.")};
constexpr Line IsBend{"bend.alike", 0, Text::verbatim("for each L of one colour:"),
                      Text::verbatim("An L of %2 orbs begins at %1."),
                      Text::verbatim("This L from %1 is no match.")};
constexpr Line Mark{"bend.mark", 1, Text::verbatim("mark all three"),
                    Text::verbatim("%1, %2 and %3 are marked.")};

void markBends(State &state, Tracer &trace)
{
    copyBoardToMask(&BendsLayer, Copy, state.rules().size, trace);
    for (const Cell first : readingOrder(state.rules().size)) {
        trace.set(Variable::Cell, first);
        const Orb color = state.sheet.orbAt(first);
        for (const Pattern bend : BendPatterns) {
            const bool isAlike = color != Orb::Empty && !findOddOneOut(bend, first, trace);
            if (trace.test(IsBend, isAlike, first, color)) {
                markPattern(&BendsLayer, bend, first, color, trace);
                trace.endGroup().step(Mark, first, first + bend[1], first + bend[2]);
            }
        }
    }
}

const Phase ComboBend{
    .key = "Combo_Bend",
    .purpose = Text::verbatim("find bends"),
    .writes = &BendsLayer,
    .run = markBends,
    .script =
        [](const Setup &) {
            return Script{&Copy, &IsBend, &Mark};
        },
    .summary =
        [](const Run &run, const Segment &segment) {
            return Text::verbatim("%1 orbs are in bends.")(matchedCellsAfter(run, segment));
        },
    .task = Task::MarkCells,
    .instruction = Text::verbatim("Mark every cell that is in an L of three."),
    .judge = judgeMask,
};

const Phase CountBends = countPhase(BendsLayer);

} // namespace

const Game *bendsGame()
{
    static const Game game = swapGame(&game, {.key = "bends",
                                              .title = Text::verbatim("Bends"),
                                              .masks = {&BendsLayer},
                                              .finding = {&ComboBend, &CountBends},
                                              .exampleBoard = "RRG/RYB/BGY"});
    return &game;
}

} // namespace combosheet::test
