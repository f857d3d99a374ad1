// Says what is wrong with a cell, in terms of the board and not of the numbers on a layer.
#include "core/code/clues.h"

#include "core/code/verdict.h"

namespace combosheet {
namespace {

std::string colorAt(Cell cell, const WrongOutcome &outcome)
{
    return outcome.rules.game->kindOf(outcome.right.orbAt(cell))->name();
}

/// The two cells nearest each other for which the test holds. The first is among `firsts`.
std::optional<std::pair<Cell, Cell>> nearestPair(const std::vector<Cell> &firsts, Size size,
                                                 const auto &isPair)
{
    std::optional<std::pair<Cell, Cell>> best;
    for (const Cell first : firsts) {
        for (const Cell second : readingOrder(size)) {
            if (isPair(first, second)
                && (!best || stepsBetween(first, second) < stepsBetween(best->first, best->second)))
                best = {first, second};
        }
    }
    return best;
}

Description describeWrongGroup(const WrongOutcome &outcome, Address address)
{
    const Grid<int> &right = outcome.right[address.layer];
    const Grid<int> &given = outcome.after[address.layer];
    const auto numberAt = [&](Cell cell) { return shownIn(outcome.after, {address.layer, cell}); };
    std::vector<Cell> part = readingOrder(right.size());
    std::erase_if(part, [&](Cell cell) {
        return right[cell] != right[address.cell] || given[cell] != given[address.cell];
    });

    const auto joined = nearestPair(part, right.size(), [&](Cell one, Cell other) {
        return given[one] != 0 && given[one] == given[other] && right[other] != 0
               && right[one] != right[other];
    });
    if (joined) {
        const auto [first, second] = std::minmax(joined->first, joined->second);
        const bool areOfTwoColors = outcome.right.orbAt(first) != outcome.right.orbAt(second);
        const Text sentence =
            areOfTwoColors
                ? Text::tr("%1 is %2 and %3 is %4, but both got the number %5.")
                : Text::tr("%1 and %3 are both %2, but they are in two groups that are not "
                           "connected. Both got the number %5.");
        return {sentence(nameOf(first), colorAt(first, outcome), nameOf(second),
                         colorAt(second, outcome), numberAt(first)),
                joined,
                areOfTwoColors ? Text::tr("joins two colours") : Text::tr("joins two groups")};
    }

    const auto split = nearestPair(part, right.size(), [&](Cell one, Cell other) {
        return right[one] == right[other] && given[one] != given[other] && given[other] != 0;
    });
    if (!split)
        return {Text::tr("The group of %1 needs a number, but %2 in %3 is empty.")(
                    nameOf(address.cell), nameOf(outcome.rules, address), address.layer->title()),
                {},
                Text::tr("misses a group")};
    const auto [first, second] = std::minmax(split->first, split->second);
    const Text sentence =
        given[address.cell] == 0
            ? Text::tr("%1 and %2 are in one group of %3, but only %6 got a number.")
        : touches(first, second) ? Text::tr("%1 and %2 touch and are both %3, but got %4 and %5.")
                                 : Text::tr("%1 and %2 are in one group of %3, but got %4 and %5.");
    return {sentence(nameOf(first), nameOf(second), colorAt(first, outcome), numberAt(first),
                     numberAt(second), nameOf(split->second)),
            split,
            given[address.cell] == 0 ? Text::tr("misses part of a group")
                                     : Text::tr("splits a group")};
}

/// Whether the cell's group is numbered as it would be if only shared sides joined it.
bool isCutAtCorner(const WrongOutcome &outcome, Address address)
{
    const Grid<int> &right = outcome.right[address.layer];
    const Grid<int> &given = outcome.after[address.layer];
    bool isCut = false;
    for (const Cell cell : readingOrder(right.size())) {
        for (const Cell way : outcome.rules.game->waysToJoin()) {
            if (right[cell] != right[address.cell] || right.value(cell + way) != right[cell])
                continue;
            const bool sharesSide = stepsBetween({}, way) == 1;
            if (sharesSide && given[cell] != given[cell + way])
                return false;
            isCut |= !sharesSide && (given[cell] == 0 || given[cell] != given[cell + way]);
        }
    }
    return isCut;
}

/// Why a cell is in no group.
std::string whyUngrouped(Cell cell, const WrongOutcome &outcome)
{
    if (outcome.right.orbAt(cell) == Orb::Empty)
        return Text::tr("%1 is empty, so it is in no group.")(nameOf(cell));
    const Text reason = outcome.rules.game->whyLeftOut(outcome.right, cell, outcome.rules);
    if (!reason.isEmpty())
        return reason(nameOf(cell), colorAt(cell, outcome));
    return Text::tr("The group of %1 has fewer than %2 cells, so it stays.")(
        nameOf(cell), outcome.rules.minGroup);
}

} // namespace

Text gistOf(const WrongOutcome &outcome)
{
    const Address address = outcome.wrong.cells.front();
    const int expected = outcome.right[address];
    const int given = outcome.after[address];
    if (outcome.phase->isRandom())
        return Text::tr("deals wrongly");
    if (address.layer != outcome.phase->writes && !outcome.wrong.rule.isEmpty())
        return Text::tr("changes another layer");
    if (address.layer->holds == Layer::Holds::Groups)
        return expected == 0 ? Text::tr("numbers too many cells")
                             : describeWrongGroup(outcome, address).gist;
    if (address.layer->isMask() && isMatched(expected) != isMatched(given))
        return isMatched(expected) ? Text::tr("misses a match") : Text::tr("marks too many cells");
    if (outcome.phase->role == Role::Clear && (expected == 0 || given == 0))
        return expected == 0 ? Text::tr("clears too little") : Text::tr("clears too much");
    return outcome.phase->role == Role::Drop ? Text::tr("drops wrongly")
                                             : Text::tr("writes a wrong value");
}

Description describeWrongCell(const WrongOutcome &outcome)
{
    const WrongCells &wrong = outcome.wrong;
    const Address address = wrong.cells.front();
    const std::string name = nameOf(outcome.rules, address);
    const int expected = wrong.expected.value_or(0);
    const auto say = [&](Text sentence) {
        return sentence(name, shownIn(outcome.after, address),
                        expected == 0 ? Text::tr("nothing")() : outcome.after.textOf(expected));
    };
    if (!wrong.rule.isEmpty())
        return {say(wrong.rule)};

    const std::string difference = say(Text::tr("%1 holds %2, but it should hold %3."));
    if (address.layer->holds == Layer::Holds::Groups) {
        if (expected == 0)
            return {difference + ' ' + whyUngrouped(address.cell, outcome)};
        Description description = describeWrongGroup(outcome, address);
        if (isCutAtCorner(outcome, address))
            description.sentence +=
                ' '
                + Text::tr("In this game, cells that touch at a corner are in one group too.")();
        return description;
    }
    const Text whyUnmarked = address.layer->whyUnmarked;
    if (!isMatched(outcome.after[address]) || ValueTexts::isCode(outcome.after[address])
        || isMatched(expected) || whyUnmarked.isEmpty())
        return {difference};
    return {whyUnmarked(name, nameOf(address.cell))};
}

} // namespace combosheet
