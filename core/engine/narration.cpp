#include "core/engine/narration.h"

#include "core/engine/faults.h"
#include "core/model/letters.h"

namespace combosheet {

std::string summaryOf(const Run &run, const Segment &segment, CodeOwner owner)
{
    if (const Fault *fault = faultIn(run, segment))
        return fault->sentence;
    if (!run.isUserCode(segment.phase))
        return segment.phase->summary(run, segment);
    const bool failsElsewhere = standingOf(segment.phase, run).mark == Standing::Mark::Different;
    if (owner == CodeOwner::Student)
        return (failsElsewhere
                    ? Text::tr("Their %1 is correct here, but not every time that it runs.")
                    : Text::tr("Their %1 is correct on this board."))(segment.phase->key);
    return (failsElsewhere ? Text::tr("Your %1 is correct here, but not every time that it runs.")
                           : Text::tr("Your %1 is correct on this board."))(segment.phase->key);
}

long long matchedCellsAfter(const Run &run, const Segment &segment)
{
    return std::ranges::count_if(run.sheetAfter(segment)[segment.phase->writes].values(),
                                 isMatched);
}

std::string sentenceAt(const Cursor &cursor, CodeOwner owner)
{
    if (!cursor.step() && cursor.segment().phase->role == Role::Move)
        return Text::tr(
            "This is the starting board. The player's move, along the arrow, comes first.")();
    if (!cursor.step()) {
        return cursor.run().setup().isDealt()
                   ? Text::tr("The board is empty. Color_First is about to deal it.")()
                   : Text::tr("This is the starting board. %1 runs first.")(
                       cursor.segment().phase->key);
    }
    return cursor.atPhaseEnd() ? summaryOf(cursor.run(), cursor.segment(), owner)
                               : sentenceOf(*cursor.step(), cursor.sheet(), cursor.run().rules());
}

std::string captionAt(const Cursor &cursor)
{
    const Segment &segment = cursor.segment();
    if (!cursor.step())
        return Text::tr("Start")();
    if (segment.wave == 0)
        return Text::tr("%1 · step %2 of %3")(segment.phase->key, cursor.number(),
                                              cursor.run().stepCount());
    const Text caption = cursor.run().game().wording(Text::tr("Wave %1 · %2 · step %3 of %4"),
                                                     Text::tr("Chain %1 · %2 · step %3 of %4"));
    return caption(segment.wave, segment.phase->key, cursor.number(), cursor.run().stepCount());
}

std::string dealGaveUpMessage(const Setup &setup)
{
    return Text::tr("Color_First gave up. After 10,000 scans it had found no %1 board in %2 "
                    "colours without a combo. Use more colours or a smaller board.")(
        nameOf(setup.rules.size), setup.rules.colors);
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

} // namespace combosheet
