#include "core/games/pad/pad.h"

namespace combosheet {

static bool isInRunOfThree(const Board &board, Cell cell, const Rules &)
{
    const auto stretch = [&](Cell (Cell::*next)() const) {
        int length = 0;
        for (Cell at = (cell.*next)(); board.value(at) == board[cell]; at = (at.*next)())
            ++length;
        return length;
    };
    return stretch(&Cell::left) + stretch(&Cell::right) >= 2
           || stretch(&Cell::above) + stretch(&Cell::below) >= 2;
}

static Text whyUnmatched(const Sheet &sheet, Cell cell, const Rules &rules)
{
    return isMatched(sheet[{rules.game->matchLayer, cell}])
               ? Text()
               : Text::tr("%1 is %2 but is not matched, so it joins nothing.");
}

static void asInTheWorkbook(Rules &rules, Methods &methods)
{
    methods.grouping = "two-pass";
    rules.skyfall = Skyfall::Random;
    rules.queue.clear();
}

const Game Pad{
    .key = "pad",
    .title = Text::tr("Puzzle & Dragons"),
    .defaultRules = {.game = &Pad, .size = {6, 5}, .colors = 6, .minGroup = 3},
    .presetSizes = {{5, 4}, {6, 5}, {7, 6}},
    .colors = {2, 6},
    .minGroup = {3, 9},
    .hiddenRows = {0, 0},
    .asPublished = asInTheWorkbook,
    .orbs =
        {
            {Orb::Empty, '.', Text::tr("empty"), "空", Symbol::None, 0xffffff},
            {Orb::Red, 'R', Text::tr("fire"), "火", Symbol::Triangle, 0xe5484d},
            {Orb::Blue, 'B', Text::tr("water"), "水", Symbol::Drop, 0x2f86eb},
            {Orb::Green, 'G', Text::tr("wood"), "木", Symbol::Leaf, 0x2fa05a},
            {Orb::Yellow, 'L', Text::tr("light"), "光", Symbol::Star, 0xf0b90b},
            {Orb::Purple, 'D', Text::tr("dark"), "闇", Symbol::Moon, 0x8e4ec6},
            {Orb::Pink, 'H', Text::tr("heal"), "回復", Symbol::Heart, 0xee7fb8},
            {Orb::Jammer, 'J', Text::tr("jammer"), "お邪魔", Symbol::Cross, 0x7d8799, NotDealt},
            {Orb::Poison, 'P', Text::tr("poison"), "毒", Symbol::Ring, 0x5b3f8f, NotDealt},
            {Orb::Mortal, 'M', Text::tr("mortal"), "猛毒", Symbol::Skull, 0x44403c, NotDealt},
        },
    .layers = {&BoardLayer, &HorizontalLayer, &VerticalLayer, &MergedLayer, &CountLayer},
    .phases = {&PadColorFirst, &MoveOrb, &ComboWide, &ComboHeight, &Compare, &PadCount,
               &PadCountDelete, &DropCombo, &ColorReset},
    .scorer = &AttackScorer,
    .fastRules = FastRules::Runs,
    .makesCombo = isInRunOfThree,
    .matchLayer = &MergedLayer,
    .whyLeftOut = whyUnmatched,
    .isRefilled = true,
    .exampleName = Text::tr("Example"),
    .exampleBoard = "DDBRHH/GLDGBH/DLHGBB/LLLBBR/BHRRRH",
};

} // namespace combosheet
