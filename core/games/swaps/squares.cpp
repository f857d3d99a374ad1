// A swap game in which lines count for nothing: a match is a 2x2 block of one colour.

#include "core/games/swaps/swap_games.h"
#include "core/model/letters.h"

namespace combosheet {

namespace {

constexpr Cell Block[] = {{0, 0}, {0, 1}, {1, 0}, {1, 1}};
constexpr Cell BlockFromFloor[] = {{0, 0}, {0, 1}, {-1, 0}, {-1, 1}};
constexpr Pattern SquarePatterns[] = {Block};

constexpr Layer SquaresLayer{
    .slot = 2,
    .key = "squares",
    .title = Text::tr("Squares"),
    .holds = Layer::Holds::Mask,
    .remark = Text::tr("in a square"),
    .patterns = SquarePatterns,
    .whyUnmarked = Text::tr("%1 is marked, but %2 is not in a 2×2 square of one colour."),
};

constexpr Line Copy{"square.copy", 0, Text::tr("copy the board to Squares"),
                    Text::tr("The board's values are copied to the Squares mask, from %1 on. "
                             "Nothing is marked yet.")};
constexpr Line Visit{"square.visit", 0, Text::tr("for each top left of a 2×2 block:"),
                     Text::tr("%1 is %2. Look at the block from there to %3."),
                     Text::tr("%1 is empty, so no square starts there.")};
constexpr Line IsAlike{"square.alike", 1, Text::tr("if the other 3 are equal:"),
                       Text::tr("All four cells from %1 to %2 are %3: that is a match."),
                       Text::tr("%2 is %3, and %1 is %4, so this block is no match.")};
constexpr Line Mark{
    "square.mark", 2, Text::tr("mark all four: value × 10"),
    Text::tr("These four pieces are all %5, so %1 to %2 are marked: %3 becomes %4.")};

// Nothing is cleared here, so squares that overlap are all found.
void markSquares(State &state, Tracer &trace)
{
    const Size size = state.rules().size;
    copyBoardToMask(&SquaresLayer, Copy, size, trace);
    for (const Cell first : readingOrder(size)) {
        const Cell last = first.below().right();
        if (!size.contains(last))
            continue;
        const Orb color = trace.readOrb(first);
        trace.set(Variable::Cell, first);
        if (!trace.test(Visit, color != Orb::Empty, first, color, last))
            continue;

        if (const std::optional<Cell> odd = findOddOneOut(Block, first, trace)) {
            trace.test(IsAlike, false, first, *odd, state.sheet.orbAt(*odd), color);
            continue;
        }
        trace.step(IsAlike, first, last, color);
        markPattern(&SquaresLayer, Block, first, color, trace);
        trace.endGroup().step(Mark, Address{&SquaresLayer, first}, Address{&SquaresLayer, last},
                              valueOf(color), valueOf(color) * MatchFactor, color);
    }
}

std::string summary(const Run &run, const Segment &segment)
{
    const long long matched = matchedCellsAfter(run, segment);
    return matched == 0 ? Text::tr("Combo_Square found no 2×2 square of one colour, so nothing in "
                                   "Squares is marked.")()
                        : Text::tr("Combo_Square found %1 pieces in 2×2 squares. It marked them in "
                                   "Squares by multiplying them by 10.")(matched);
}

const Phase ComboSquare{
    .key = "Combo_Square",
    .purpose = Text::tr("find 2x2 squares"),
    .writes = &SquaresLayer,
    .run = markSquares,
    .script =
        [](const Setup &) {
            return Script{&Copy, &Visit, &IsAlike, &Mark};
        },
    .summary = summary,
    .task = Task::MarkCells,
    .instruction = Text::tr("Mark every cell that is in a 2x2 square of one colour."),
    .judge = judgeMask,
};

const Phase CountSquares = countPhase(SquaresLayer);

/// A check turns and mirrors each of these into all four corners.
std::vector<TrickyBoard> trickySquares(const Rules &rules)
{
    std::vector<TrickyBoard> shapes;
    const auto add = [&](std::string_view letters, Text trap) {
        shapes.push_back({fromLetters(letters, *rules.game), trap});
    };
    for (const char *letters :
         {"RR./RRR/.RR", ".RR/RRR/RR.", "RRR/RRR/RR.", "RRR/RRR/RRR", "RRRR/RRRR"})
        add(letters, Text::tr("squares that overlap"));
    add("RR../RRRR/..RR", Text::tr("squares that share one side of a cell"));
    add("RR./RRR", Text::tr("a square with one more beside it"));
    add("RR.RR/RRRRR", Text::tr("two squares with a cell between them"));
    add("RRBB/RRBB", Text::tr("two colours that vanish together"));

    Board wrapping({rules.size.columns, 2});
    for (const int row : {0, 1})
        wrapping[{row, 0}] = wrapping[{row, rules.size.columns - 1}] = Orb::Red;
    shapes.push_back({wrapping, Text::tr("cells that meet only if a line wraps round the edge")});
    return shapes;
}

} // namespace

const Game Squares = swapGame(
    &Squares,
    {
        .key = "squares",
        .title = Text::tr("Squares"),
        .rule = Text::tr("A 2x2 block of one colour vanishes."),
        .colors = 4,
        .minGroup = 4,
        .masks = {&SquaresLayer},
        .finding = {&ComboSquare, &CountSquares},
        .exampleBoard = "YGGBBRRR/RRYRYRYR/YRYGGGRR/RGYYRYYB/RYYYGGYY/RYYGRGGB/GRBBRYRY/YYBBYGBR",
        .borrowsExamplesFrom = {"match3", "pad"},
        .trickyShapes = trickySquares,
        .smallestMatch = BlockFromFloor,
    });

} // namespace combosheet
