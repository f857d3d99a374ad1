#include "core/code/verdict.h"

#include "core/engine/engine.h"
#include "core/engine/swaps.h"

namespace combosheet {
namespace {

std::optional<WrongCells> wrongAmong(const Layer *layer, const std::vector<Cell> &cells, Text rule)
{
    if (cells.empty())
        return std::nullopt;
    WrongCells wrong{.rule = rule};
    for (const Cell cell : cells)
        wrong.cells.push_back({layer, cell});
    return wrong;
}

std::optional<WrongCells> wrongOnBoard(Size size, Text rule, const auto &isWrong)
{
    std::vector<Cell> cells = readingOrder(size);
    std::erase_if(cells, [&](Cell cell) { return !isWrong(cell); });
    return wrongAmong(&BoardLayer, cells, rule);
}

std::optional<WrongCells> wrongIn(const Layer *layer, Judge judge, const Sheet &right,
                                  const Sheet &after, Text rule = {})
{
    std::optional<WrongCells> wrong =
        wrongAmong(layer, judge(right[layer], after[layer]).culprits, rule);
    if (wrong)
        wrong->expected = right[wrong->cells.front()];
    return wrong;
}

constexpr Text NotDealt = Text::tr("%1 holds %2, which is not a colour that is dealt.");

bool isDealtColor(int value, const Rules &rules)
{
    return value >= 1 && value <= rules.colors;
}

std::optional<WrongCells> judgeDeal(const Rules &rules, const Sheet &after)
{
    const Grid<int> &board = after[&BoardLayer];
    const bool mayHaveGaps = rules.game->hasGravity && board != Grid<int>(rules.size);
    const auto isNotDealt = [&](Cell cell) {
        return !isDealtColor(board[cell], rules) && !(mayHaveGaps && board[cell] == 0);
    };
    const auto isAfloat = [&](Cell cell) {
        return board[cell] != 0 && board.contains(cell.below()) && board[cell.below()] == 0;
    };
    if (auto wrong = wrongOnBoard(rules.size, NotDealt, isNotDealt))
        return wrong;
    if (auto wrong = wrongOnBoard(rules.size, Text::tr("%1 has nothing beneath it."), isAfloat))
        return wrong;
    if (auto wrong = wrongAmong(&BoardLayer, vanishingCells(after.board(), rules),
                                Text::tr("The dealt board already holds a combo, at %1.")))
        return wrong;
    if (!hasSwaps(*rules.game) || countSwaps(after.board(), rules) > 0 || !hasRoomToSwap(rules))
        return std::nullopt;
    return wrongAmong(&BoardLayer, {rules.size.cellAt(rules.size.area() - 1)},
                      Text::tr("The dealt board cannot be played: no swap on it makes a match. "
                               "Deal again when that happens."));
}

std::optional<WrongCells> judgeRefill(const Rules &rules, const Sheet &before, const Sheet &after)
{
    const Grid<int> &was = before[&BoardLayer];
    const Grid<int> &is = after[&BoardLayer];
    const auto hasChanged = [&](Cell cell) { return was[cell] != 0 && is[cell] != was[cell]; };
    if (auto wrong = wrongOnBoard(rules.size, {}, hasChanged)) {
        wrong->expected = before[wrong->cells.front()];
        return wrong;
    }
    return wrongOnBoard(rules.size, NotDealt, [&](Cell cell) {
        return was[cell] == 0 && !isDealtColor(is[cell], rules);
    });
}

} // namespace

std::vector<const Layer *> layersReadBy(const Phase *phase, const Game &game)
{
    const Phase *grouping = groupingPhaseOf(game);
    std::vector<const Layer *> layers;
    for (const Layer *layer : game.layers) {
        const bool holdsItsGroups =
            phase->role == Role::Count && phase != grouping && layer == grouping->writes;
        const bool isRead = layer == &BoardLayer || std::ranges::count(phase->reads, layer) > 0;
        if (phase->role != Role::Deal && (isRead || holdsItsGroups))
            layers.push_back(layer);
    }
    return layers;
}

std::vector<const Layer *> layersFilledBy(const Phase *phase, const Game &game)
{
    std::vector<const Layer *> layers = game.layers;
    std::erase_if(layers, [&](const Layer *layer) {
        const bool holdsItsSizes =
            layer->holds == Layer::Holds::Sizes && phase == groupingPhaseOf(game);
        return layer == &BoardLayer || (layer != phase->writes && !holdsItsSizes);
    });
    return layers;
}

Sheet rightSheetAfter(const Phase *phase, State before)
{
    const Rules &rules = before.rules();
    const Setup sound{rules, rules.game->defaultMethods, before.setup->seed};
    before.setup = std::make_shared<const Setup>(sound);
    for (const Layer *layer : layersFilledBy(phase, *sound.rules.game)) {
        for (const Cell cell : readingOrder(sound.rules.size))
            before.sheet.set({layer, cell}, 0);
    }
    Tracer trace(before.sheet, Progress::unwatched());
    runBuiltIn(phase, before, trace);
    return before.sheet;
}

std::optional<WrongCells> judgePhase(const Phase *phase, const Rules &rules, const Sheet &before,
                                     const Sheet &right, const Sheet &after)
{
    if (phase->role == Role::Deal)
        return judgeDeal(rules, after);
    if (phase->role == Role::Refill)
        return judgeRefill(rules, before, after);

    for (const Layer *layer : rules.game->layers) {
        if (layer == phase->writes)
            break;
        if (auto wrong = wrongIn(layer, judgeValues, before, after,
                                 Text::tr("%1 was changed to %2, but this phase must leave it as "
                                          "it was: %3.")))
            return wrong;
    }
    if (auto wrong = wrongIn(phase->writes, phase->judge, right, after))
        return wrong;
    for (const Layer *layer : layersFilledBy(phase, *rules.game)) {
        if (layer != phase->writes)
            return wrongIn(layer, judgeValues, right, after);
    }
    return std::nullopt;
}

std::string shownIn(const Sheet &sheet, Address address)
{
    return sheet[address] == 0 ? Text::tr("nothing")() : sheet.textOf(sheet[address]);
}

std::string whyUnreadable(const Sheet &sheet, const Rules &rules, bool isCounted)
{
    for (const Cell cell : readingOrder(rules.size)) {
        const Address onBoard{&BoardLayer, cell};
        const Address inCount{&CountLayer, cell};
        if (ValueTexts::isCode(sheet[onBoard]))
            return Text::tr("The run cannot go on: %1 holds %2, which is no colour of this game.")(
                nameOf(cell), shownIn(sheet, onBoard));
        if (isCounted && sheet[inCount] != 0 && sheet[onBoard] == 0)
            return Text::tr("The run cannot go on: %1 puts the empty cell %2 in a combo.")(
                nameOf(rules, inCount), nameOf(cell));
    }
    return {};
}

} // namespace combosheet
