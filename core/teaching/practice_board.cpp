#include "core/teaching/practice_board.h"

#include "core/engine/engine.h"

namespace combosheet {
namespace {

/// Full, or under gravity a low and ragged heap that can be worked by hand.
Board randomPracticeBoard(const Rules &rules, Random &random)
{
    Board board(rules.size);
    for (int column = 0; column < rules.size.columns; ++column) {
        const int height = rules.game->hasGravity ? 2 + random.below(3) : rules.size.rows;
        for (int row = std::max(rules.hiddenRows, rules.size.rows - height); row < rules.size.rows;
             ++row)
            board[{row, column}] = random.color(rules.colors);
    }
    return board;
}

constexpr int FullInterest = 4;

/// A point each for a combo, the right number of them, a fall, and the right shapes.
int interestOf(const Setup &setup, Difficulty difficulty)
{
    const Result result = resolve(setup, 1);
    if (result.waves.empty())
        return 0;
    const Sheet &sheet = result.waves.front().sheet;
    const bool anythingFalls = std::ranges::any_of(readingOrder(sheet.size()), [&](Cell cell) {
        return result.final[cell] != Orb::Empty && result.final[cell] != sheet.orbAt(cell);
    });
    const bool everyMaskMarks =
        std::ranges::all_of(setup.rules.game->layers, [&](const Layer *layer) {
            return !layer->isMask() || std::ranges::any_of(sheet[layer].values(), isMatched);
        });
    const int beyondLeast = result.largest() - setup.rules.minGroup;
    if (difficulty == Difficulty::Easy)
        return 1 + (result.combos() == 1) + anythingFalls + (beyondLeast == 0);
    if (difficulty == Difficulty::Hard)
        return 1 + (result.combos() >= 3) + anythingFalls + (everyMaskMarks && beyondLeast >= 2);
    return 1 + (result.combos() >= 2) + anythingFalls + everyMaskMarks;
}

} // namespace

Setup practiceSetup(Setup like, Seed seed, Difficulty difficulty)
{
    const int mostTries = difficulty == Difficulty::Hard ? 5000 : 500;
    like.seed = seed;
    like.move.clear();
    like.rules.skyfall = Skyfall::Off;
    like.rules.queue.clear();

    Random random = Random::forDeal(seed);
    Setup best = like;
    int bestInterest = -1;
    for (int tries = 0; tries < mostTries && bestInterest < FullInterest; ++tries) {
        like.cells = randomPracticeBoard(like.rules, random);
        if (const int interest = interestOf(like, difficulty); interest > bestInterest) {
            best = like;
            bestInterest = interest;
        }
    }
    return best;
}

} // namespace combosheet
