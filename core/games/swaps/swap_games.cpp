#include "core/games/swaps/swap_games.h"

namespace combosheet {

static std::vector<OrbKind> nineColors()
{
    return {
        {Orb::Empty, '.', Text::tr("empty"), "空", Symbol::None, 0xffffff},
        {Orb::Red, 'R', Text::tr("red"), "赤 🔴", Symbol::Triangle, 0xe5484d},
        {Orb::Blue, 'B', Text::tr("blue"), "青 🔵", Symbol::Drop, 0x2f86eb},
        {Orb::Green, 'G', Text::tr("green"), "緑 🟢", Symbol::Leaf, 0x2fa05a},
        {Orb::Yellow, 'Y', Text::tr("yellow"), "黄 🟡", Symbol::Star, 0xf0b90b},
        {Orb::Purple, 'P', Text::tr("purple"), "紫 🟣", Symbol::Moon, 0x8e4ec6},
        {orbOf(6), 'O', Text::tr("orange"), "オレンジ 橙 🟠", Symbol::Square, 0xf07818},
        {orbOf(7), 'W', Text::tr("white"), "白 ⚪", Symbol::Ring, 0xdfe3ea},
        {orbOf(8), 'C', Text::tr("cyan"), "水色 シアン", Symbol::Bolt, 0x14b8c8},
        {orbOf(9), 'M', Text::tr("magenta"), "マゼンタ pink ピンク 桃", Symbol::Heart, 0xe048b8},
    };
}

Game swapGame(const Game *self, const SwapRules &own)
{
    std::vector<const Layer *> layers{&BoardLayer, &CountLayer};
    layers.insert(layers.begin() + 1, own.masks.begin(), own.masks.end());
    std::vector<const Phase *> phases{&SwapColorFirst, &SwapOrbs, &PadCountDelete, &DropCombo,
                                      &ColorReset};
    phases.insert(phases.begin() + 2, own.finding.begin(), own.finding.end());

    return {
        .key = own.key,
        .title = own.title,
        .rule = own.rule,
        .defaultRules = {.game = self,
                         .size = {8, 8},
                         .colors = own.colors,
                         .minGroup = own.minGroup},
        .presetSizes = {{6, 6}, {8, 8}, {9, 9}},
        .colors = {2, 9},
        .minGroup = {3, 9},
        .hiddenRows = {0, 0},
        .orbs = nineColors(),
        .layers = layers,
        .phases = phases,
        .move = &Swap,
        .scorer = &WaveScorer,
        .makesCombo = isInPattern,
        .matchLayer = own.masks.back(),
        .whyLeftOut = whyUnmatched,
        .joinsAtCorners = own.joinsAtCorners,
        .isRefilled = true,
        .exampleName = own.title,
        .exampleBoard = own.exampleBoard,
        .sampleConditions = {{Text::tr("Only one swap"), "swaps == 1 and combos == 0"},
                             {Text::tr("No swap left"), "swaps == 0 and combos == 0"},
                             {Text::tr("A long chain"), "chains >= 5"}},
        .borrowsExamplesFrom = own.borrowsExamplesFrom,
        .trickyShapes = own.trickyShapes,
        .smallestMatch = own.smallestMatch,
    };
}

} // namespace combosheet
