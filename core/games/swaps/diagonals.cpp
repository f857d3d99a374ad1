// Match-3 as in Columns: a diagonal of three matches too, and combos join at their corners.

#include "core/games/swaps/swap_games.h"
#include "core/model/letters.h"

namespace combosheet {

namespace {

constexpr Cell DownRight[] = {{0, 0}, {1, 1}, {2, 2}};
constexpr Cell DownLeft[] = {{0, 0}, {1, -1}, {2, -2}};
constexpr Pattern DiagonalPatterns[] = {DownRight, DownLeft};

constexpr Layer DiagonalLayer{
    .slot = 5,
    .key = "diagonal",
    .title = Text::tr("Diagonal"),
    .holds = Layer::Holds::Mask,
    .remark = Text::tr("in a diagonal run"),
    .patterns = DiagonalPatterns,
    .whyUnmarked = Text::tr("%1 is marked, but %2 is not in a diagonal of three."),
};

// Combo_Diagonal. A longer diagonal needs no counting: it is several threes that overlap.

constexpr Line Copy{"diagonal.copy", 0, Text::tr("copy the board to Diagonal"),
                    Text::tr("The board's values are copied to the Diagonal mask, from %1 on. "
                             "Nothing is marked yet.")};
constexpr Line Visit{"diagonal.visit", 0, Text::tr("for each cell with 2 rows below:"),
                     Text::tr("%1 is %2. Could it be the top of a diagonal?"),
                     Text::tr("%1 is empty, so no diagonal starts there.")};
constexpr Text IsWhole = Text::tr("%1, %2 and %3 are all %4: that is a match.");
constexpr Line IsRightAlike{
    "diagonal.right", 1, Text::tr("if the 2 down-right are equal:"), IsWhole,
    Text::tr("Going down and to the right from %1, %2 is %3 and not %4, so that is no match.")};
constexpr Line IsLeftAlike{
    "diagonal.left", 1, Text::tr("if the 2 down-left are equal:"), IsWhole,
    Text::tr("Going down and to the left from %1, %2 is %3 and not %4, so that is no match.")};
constexpr Text NoRoomRight =
    Text::tr("%1 is too near the right edge for a diagonal to go down that way.");
constexpr Text NoRoomLeft =
    Text::tr("%1 is too near the left edge for a diagonal to go down that way.");
constexpr Line MarkRight{
    "diagonal.mark-right", 2, Text::tr("mark all three: value × 10"),
    Text::tr("These three pieces are all %6, so %1, %2 and %3 are marked: %4 becomes %5.")};
constexpr Line MarkLeft{"diagonal.mark-left", 2, MarkRight.code, MarkRight.sentence};

void tryDiagonal(Pattern pattern, Cell top, const Line &test, const Line &mark, const Sheet &sheet,
                 Tracer &trace)
{
    const Orb color = sheet.orbAt(top);
    const Cell middle = top + pattern[1];
    const Cell bottom = top + pattern[2];
    if (!sheet.size().contains(bottom)) {
        trace.explain(test, false, bottom.column < 0 ? NoRoomLeft : NoRoomRight, top);
    } else if (const std::optional<Cell> odd = findOddOneOut(pattern, top, trace)) {
        trace.test(test, false, top, *odd, sheet.orbAt(*odd), color);
    } else {
        trace.step(test, top, middle, bottom, color);
        markPattern(&DiagonalLayer, pattern, top, color, trace);
        trace.endGroup().step(mark, Address{&DiagonalLayer, top}, Address{&DiagonalLayer, middle},
                              Address{&DiagonalLayer, bottom}, valueOf(color),
                              valueOf(color) * MatchFactor, color);
    }
}

void markDiagonals(State &state, Tracer &trace)
{
    const Size size = state.rules().size;
    copyBoardToMask(&DiagonalLayer, Copy, size, trace);
    for (const Cell top : readingOrder(size)) {
        if (!size.contains(top.below().below()))
            break;
        const Orb color = trace.readOrb(top);
        trace.set(Variable::Cell, top);
        if (trace.test(Visit, color != Orb::Empty, top, color)) {
            tryDiagonal(DownRight, top, IsRightAlike, MarkRight, state.sheet, trace);
            tryDiagonal(DownLeft, top, IsLeftAlike, MarkLeft, state.sheet, trace);
        }
    }
}

std::string diagonalSummary(const Run &run, const Segment &segment)
{
    const long long matched = matchedCellsAfter(run, segment);
    return matched == 0
               ? Text::tr("Combo_Diagonal found no diagonal of three, so nothing in "
                          "Diagonal is marked.")()
               : Text::tr("Combo_Diagonal found %1 pieces in diagonals of three or more. It marked "
                          "them in Diagonal by multiplying them by 10.")(matched);
}

const Phase ComboDiagonal{
    .key = "Combo_Diagonal",
    .purpose = Text::tr("find diagonals"),
    .writes = &DiagonalLayer,
    .run = markDiagonals,
    .script =
        [](const Setup &) {
            return Script{&Copy, &Visit, &IsRightAlike, &MarkRight, &IsLeftAlike, &MarkLeft};
        },
    .summary = diagonalSummary,
    .task = Task::MarkCells,
    .instruction =
        Text::tr("Mark every cell that is in a diagonal of three or more, whichever way it leans."),
    .judge = judgeMask,
};

// Compare, with one more mask to look at.

constexpr MergingLines Merging{
    .visit = {"compare.visit", 0, Text::tr("for each cell in reading order:"),
              Text::tr("Look up %1 in the three masks: %2, %3 and %4.")},
    .isMarked =
        {"compare.marked", 1, Text::tr("if any mask marks it:"),
         Text::tr(
             "%1 has %2 in Horizontal, %3 in Vertical and %4 in Diagonal. One mark is enough."),
         Text::tr("%1 has %2 in Horizontal, %3 in Vertical and %4 in Diagonal: none is marked.")},
};

void compare(State &state, Tracer &trace)
{
    mergeMasks(Merging, state, trace, &HorizontalLayer, &VerticalLayer, &DiagonalLayer);
}

std::string compareSummary(const Run &run, const Segment &segment)
{
    const long long matched = matchedCellsAfter(run, segment);
    return matched == 0
               ? Text::tr("Compare merged the three masks. None marks anything.")()
               : Text::tr(
                   "Compare merged the three masks. %1 pieces are marked in at least one of them.")(
                   matched);
}

const Phase CompareThree{
    .key = "Compare",
    .purpose = Text::tr("merge masks"),
    .reads = {&HorizontalLayer, &VerticalLayer, &DiagonalLayer},
    .writes = &MergedLayer,
    .run = compare,
    .script = [](const Setup &) { return Merging.script(); },
    .summary = compareSummary,
    .task = Task::MarkCells,
    .instruction = Text::tr("Mark every cell that will be matched in Merged."),
    .judge = judgeMask,
};

const Phase CountThroughCorners = [] {
    Phase count = countPhase(MergedLayer);
    count.instruction =
        Text::tr("Number the combos 1, 2, 3... Go along the bottom row from the left, then along "
                 "the row above, and so on. Cells that touch at a corner join too.");
    return count;
}();

/// A check turns and mirrors each of these into all four corners.
std::vector<TrickyBoard> trickyDiagonals(const Rules &rules)
{
    const int columns = rules.size.columns;
    // From the top row down to the right. What leaves by the right edge comes back on the left.
    const auto diagonalFrom = [&](int column, int length) {
        Board board({columns, length});
        for (int row = 0; row < length; ++row)
            board[{row, (column + row) % columns}] = Orb::Red;
        return board;
    };
    std::vector<TrickyBoard> shapes;
    for (int column = 0; column < columns; ++column) {
        const bool isInCorner = column == 0 || column == columns - 3;
        shapes.push_back({diagonalFrom(column, 3),
                          column > columns - 3
                              ? Text::tr("cells that meet only if a line wraps round the edge")
                          : isInCorner ? Text::tr("a diagonal in a corner")
                                       : Text::tr("a diagonal at the edge")});
    }
    for (const int length : {4, std::min(columns, rules.size.rows)})
        shapes.push_back({diagonalFrom(0, length), Text::tr("a long diagonal")});

    const auto add = [&](std::string_view letters, Text trap) {
        shapes.push_back({fromLetters(letters, *rules.game), trap});
    };
    add("R.R/.R./R.R", Text::tr("two diagonals that cross"));
    add("R..B/.RB./.BR.", Text::tr("two diagonals that cross"));
    add("R...R/.R.R./..R..", Text::tr("two diagonals that make a V"));
    add("R.R/.R.", Text::tr("a bend of three"));
    add(".R../R.R./.R.R/..R.", Text::tr("diagonals side by side"));
    add("..B/..R/..R/..R/.B./B..", Text::tr("a fall that sets off another wave"));
    return shapes;
}

} // namespace

const Game Diagonals = swapGame(
    &Diagonals,
    {
        .key = "diagonals",
        .title = Text::tr("Diagonals"),
        .rule = Text::tr(
            "Three or more in a row, column or diagonal vanish. Combos join at corners too."),
        .masks = {&HorizontalLayer, &VerticalLayer, &DiagonalLayer, &MergedLayer},
        .finding = {&ComboWide, &ComboHeight, &ComboDiagonal, &CompareThree, &CountThroughCorners},
        .joinsAtCorners = true,
        .exampleBoard = "YRBWBRYY/GGBRYOBP/GPPYGGPY/YWGGYWWP/PPPWPORP/PBWGPROP/GYWRWOOP/YGYPOBWY",
        .borrowsExamplesFrom = {"match3", "pad"},
        .trickyShapes = trickyDiagonals,
    });

} // namespace combosheet
