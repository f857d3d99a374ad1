#include "core/engine/narration.h"

#include "core/engine/scoring.h"
#include "core/model/letters.h"

#include <algorithm>

namespace combosheet {
namespace {

long long matchedCells(const Grid<int> &mask)
{
    return std::ranges::count_if(mask.values(), isMatched);
}

long long emptyCells(const Sheet &sheet)
{
    return std::ranges::count(sheet[Layer::Board].values(), 0);
}

std::string dealSummary(const Run &run)
{
    const Setup &setup = run.setup();
    if (run.result().ending == Ending::DealGaveUp)
        return dealGaveUpMessage(setup);
    if (!vanishingCells(run.result().start, run.rules()).empty())
        return Text::tr("Color_First dealt seed %1, but the method %2 left a combo on the board.")(
            setup.seed, keyOf(setup.methods.deal));
    return Text::tr(
        "Color_First dealt seed %1. Nothing on it matches yet: change a cell to make a combo.")(
        setup.seed);
}

std::string groupSummary(const Sheet &sheet)
{
    std::vector<int> numbers = sheet[Layer::Group].values();
    std::erase(numbers, 0);
    if (numbers.empty())
        return Text::tr("Group found no coloured puyo in sight.")();
    std::ranges::sort(numbers);
    const auto groups = std::unique(numbers.begin(), numbers.end()) - numbers.begin();
    return Text::tr(
        "Group numbered the connected puyos of each colour. Groups: %1; the largest has %2.")(
        groups, std::ranges::max(sheet[Layer::Members].values()));
}

std::string countSummary(const Run &run, const Segment &segment)
{
    const Result &result = run.result();
    if (segment.wave > result.chains()) {
        if (result.waves.empty())
            return Text::tr(
                "Count found no group big enough to vanish, so the run ends with no combo.")();
        return Text::tr("Count found nothing more to clear, so the run ends. Combos: %1; waves "
                        "that cleared: %2.")(result.combos(), result.chains());
    }
    const std::vector<Combo> &combos = result.waves[segment.wave - 1].combos;
    if (combos.size() == 1)
        return Text::tr("Count found one combo: %1.")(listOf(combos, run.game()));
    return Text::tr("Count numbered %1 combos from the floor up: %2.")(std::ssize(combos),
                                                                       listOf(combos, run.game()));
}

std::string deleteSummary(const Run &run, const Segment &segment)
{
    const Wave &wave = run.result().waves[segment.wave - 1];
    if (run.game().scoring == Scoring::Chain)
        return Text::tr("Count_Delete cleared %1 at once. Link %2 of the chain scores %3.")(
            listOf(wave.combos, run.game()), segment.wave,
            linkScoreOf(segment.wave, wave.combos).points());
    return Text::tr("Count_Delete cleared %1 orbs, a combo at a time, and tallied them: %2.")(
        wave.erased(), listOf(wave.combos, run.game()));
}

std::string dropSummary(const Segment &segment)
{
    // Each fall empties one cell and fills another.
    const long long fallen = segment.work.writes / 2;
    if (fallen == 0)
        return Text::tr("Drop_Combo moved nothing: no gap had anything above it.")();
    if (segment.wave == 0)
        return Text::tr(
            "Floating pieces settle before the first wave: Drop_Combo moved %1 of them.")(fallen);
    return Text::tr(
        "Drop_Combo closed the gaps by moving %1 of the pieces down. Each column keeps its order.")(
        fallen);
}

std::string refillSummary(const Run &run, const Segment &segment, const Sheet &after)
{
    if (segment.end() == run.stepCount())
        return Text::tr("The run stops here, after %1 waves: random skyfall could go on for ever.")(
            segment.wave);
    if (run.rules().skyfall == Skyfall::Off)
        return Text::tr("Skyfall is off, so Color_Reset leaves the empty cells empty.")();
    if (emptyCells(after) > 0)
        return Text::tr(
            "Color_Reset filled %1 of the gaps. The typed queue is spent, so the rest stay empty.")(
            segment.work.writes);
    return Text::tr(
        "Color_Reset filled every gap (%1). What fell in may match, so a new wave follows.")(
        segment.work.writes);
}

} // namespace

std::string summaryOf(const Run &run, const Segment &segment)
{
    const Sheet &after = run.sheetAfter(segment);
    const long long matched = matchedCells(after[layerWrittenBy(segment.phase)]);
    switch (segment.phase) {
    case Phase::ColorFirst:
        return dealSummary(run);
    case Phase::Move:
        return Text::tr("The held orb went from %1 to %2, swapping with each orb on its way.")(
            nameOf(run.setup().move.front()), nameOf(run.setup().move.back()));
    case Phase::ComboWide:
        return matched == 0 ? Text::tr(
                   "Combo_Wide found no row of three, so nothing in Horizontal is marked.")()
                            : Text::tr("Combo_Wide found %1 orbs in rows of three or more, and "
                                       "marked them × 10 in Horizontal.")(matched);
    case Phase::ComboHeight:
        return matched == 0 ? Text::tr(
                   "Combo_Height found no column of three, so nothing in Vertical is marked.")()
                            : Text::tr("Combo_Height found %1 orbs in columns of three or more, "
                                       "and marked them × 10 in Vertical.")(matched);
    case Phase::Compare:
        return matched == 0
                   ? Text::tr("Compare merged the two masks. Neither marks anything.")()
                   : Text::tr("Compare merged the two masks: %1 orbs are marked in one or both.")(
                       matched);
    case Phase::Group:
        return groupSummary(after);
    case Phase::Count:
        return countSummary(run, segment);
    case Phase::CountDelete:
        return deleteSummary(run, segment);
    case Phase::DropCombo:
        return dropSummary(segment);
    case Phase::ColorReset:
        break;
    }
    return refillSummary(run, segment, after);
}

std::string sentenceAt(const Cursor &cursor)
{
    if (!cursor.step()) {
        return cursor.run().setup().isDealt()
                   ? Text::tr("The board is empty. Color_First is about to deal it.")()
                   : Text::tr("This is the starting board. %1 runs first.")(
                       keyOf(cursor.segment().phase));
    }
    return cursor.atPhaseEnd() ? summaryOf(cursor.run(), cursor.segment())
                               : sentenceOf(*cursor.step(), cursor.run().rules());
}

std::string captionAt(const Cursor &cursor)
{
    const Segment &segment = cursor.segment();
    if (!cursor.step())
        return Text::tr("Start")();
    if (segment.wave == 0)
        return Text::tr("%1 · step %2 of %3")(keyOf(segment.phase), cursor.number(),
                                              cursor.run().stepCount());
    return Text::tr("Wave %1 · %2 · step %3 of %4")(segment.wave, keyOf(segment.phase),
                                                    cursor.number(), cursor.run().stepCount());
}

std::string dealGaveUpMessage(const Setup &setup)
{
    return Text::tr("Color_First gave up: 10,000 scans found no %1 board in %2 colours without a "
                    "combo. Use more colours or a smaller board.")(nameOf(setup.rules.size),
                                                                   setup.rules.colors);
}

std::string listOf(std::span<const Combo> combos, const Game &game)
{
    constexpr std::size_t MostListed = 5;
    std::string list;
    for (const Combo &combo : combos.first(std::min(combos.size(), MostListed)))
        list += (list.empty() ? "" : ", ") + game.kindOf(combo.color)->name() + " × "
                + std::to_string(combo.size);
    return combos.size() > MostListed
               ? Text::tr("%1 and %2 more")(list, static_cast<int>(combos.size() - MostListed))
               : list;
}

Layer layerWrittenBy(Phase phase)
{
    switch (phase) {
    case Phase::ComboWide:
        return Layer::Horizontal;
    case Phase::ComboHeight:
        return Layer::Vertical;
    case Phase::Compare:
        return Layer::Merged;
    case Phase::Group:
        return Layer::Group;
    case Phase::Count:
        return Layer::Count;
    default:
        return Layer::Board;
    }
}

} // namespace combosheet
