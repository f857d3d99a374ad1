#include "core/code/examples/skeleton.h"

#include "core/code/verdict.h"
#include "core/engine/swaps.h"
#include "core/io/tr.h"

namespace combosheet {
namespace {

QStringList dealingTask(const Rules &rules)
{
    return {
        Tr::tr("It is called only when a new board is dealt. Use random colours from 1 to %1.")
            .arg(rules.colors),
        rules.game->hasGravity ? Tr::tr(
            "It is correct when the board is not empty, nothing floats, and nothing would vanish.")
        : hasSwaps(*rules.game)
            ? Tr::tr("It is correct when the board is full, nothing would vanish, and at least one "
                     "swap would make a match.")
            : Tr::tr("It is correct when the board is full, and nothing would vanish.")};
}

QStringList maskTask(const Phase *phase)
{
    return {std::ranges::all_of(phase->reads, &Layer::isMask)
                ? Tr::tr("Mark every cell that is marked in any of the masks.")
                : toQString(phase->instruction()),
            Tr::tr("To mark a cell, write the board's value times 10. Any other cell may hold the "
                   "board's value or 0, or stay empty.")};
}

/// Which cells make a group.
QStringList groupingRules(const Rules &rules)
{
    const Game &game = *rules.game;
    QStringList sentences{
        game.joinsAtCorners
            ? Tr::tr("Cells of one colour that share a side or a corner are in one group.")
            : Tr::tr("Cells of one colour that share a side are in one group.")};
    if (game.matchLayer->isMask())
        return sentences << Tr::tr("Only the cells that are marked in %1 take part.")
                                .arg(toQString(game.matchLayer->title()));
    if (rules.hiddenRows > 0)
        sentences << Tr::tr("The hidden rows at the top (%1) take no part.").arg(rules.hiddenRows);
    for (const OrbKind &kind : std::span(game.orbs).subspan(1)) {
        const Sheet sheet(game, Board(rules.size, kind.orb));
        if (!game.whyLeftOut(sheet, {rules.size.rows - 1, 0}, rules).isEmpty())
            sentences << Tr::tr("The value %1 (%2) takes no part.")
                             .arg(valueOf(kind.orb))
                             .arg(toQString(kind.name()));
    }
    return sentences;
}

QStringList groupingTask(const Phase *phase, const Rules &rules)
{
    QStringList sentences{toQString(phase->instruction())};
    if (phase == groupingPhaseOf(*rules.game))
        sentences << groupingRules(rules);
    if (phase->role == Role::Count)
        sentences << Tr::tr("A group is cleared when it has %1 or more cells.").arg(rules.minGroup);
    for (const Layer *layer : layersFilledBy(phase, *rules.game)) {
        if (layer->holds == Layer::Holds::Sizes)
            sentences
                << Tr::tr("Write each cell's group size in %1.").arg(toQString(layer->title()));
    }
    return sentences << Tr::tr("Give each group its own number, in all of its cells. Other cells "
                               "hold 0, or stay empty.");
}

/// What vanishes with a combo differs between games, and only their pseudocode tells.
QStringList clearingTask(const Phase *phase, const Rules &rules)
{
    QString steps;
    for (const Line *line : phase->script ? phase->script({rules}) : Script()) {
        if (!steps.isEmpty())
            steps += steps.endsWith(':') ? " " : "; ";
        steps += toQString(line->code());
    }
    return {Tr::tr("The built-in phase takes these steps: %1.").arg(steps),
            Tr::tr("Yours is correct when it empties the same cells.")};
}

QStringList taskSentences(const Phase *phase, const Rules &rules)
{
    if (phase->role == Role::Deal)
        return dealingTask(rules);
    if (phase->role == Role::Clear)
        return clearingTask(phase, rules);
    if (phase->role == Role::Drop)
        return {Tr::tr("Move everything straight down. It is correct when nothing has a gap "
                       "beneath it, and each column keeps its order.")};
    if (phase->role == Role::Refill)
        return {Tr::tr("It is called only when the refill is random. Give every gap a random "
                       "colour from 1 to %1, and leave the other cells as they are.")
                    .arg(rules.colors)};
    if (phase->writes->isMask())
        return maskTask(phase);
    if (phase->writes->holds == Layer::Holds::Groups)
        return groupingTask(phase, rules);
    return {toQString(phase->instruction()),
            Tr::tr("It is correct when it writes the same values as the built-in phase.")};
}

} // namespace

Assignment assignmentOf(const Phase *phase, const Rules &rules)
{
    const Game &game = *rules.game;
    const Phase *grouping = groupingPhaseOf(game);
    const bool deals = phase->role == Role::Deal;
    const bool counts = phase->role == Role::Count;
    Assignment assignment{.reads = layersReadBy(phase, game),
                          .writes = layersFilledBy(phase, game),
                          .task = taskSentences(phase, rules).join(' ').trimmed()};
    if (phase->writes == &BoardLayer)
        assignment.writes = {&BoardLayer};

    if (deals || phase->role == Role::Refill)
        assignment.settings << "colors";
    if (deals || counts)
        assignment.settings << "min_group";
    if (game.hiddenRows.most > 0 && (phase == grouping || phase->role == Role::Clear))
        assignment.settings << "hidden_rows";
    return assignment;
}

} // namespace combosheet
