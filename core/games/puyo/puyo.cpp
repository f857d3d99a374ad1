#include "core/games/puyo/puyo.h"

#include "core/model/letters.h"

namespace combosheet {

static bool isInVanishingGroup(const Board &board, Cell cell, const Rules &rules)
{
    const auto inSight = [&](Cell at) {
        return at.row < rules.hiddenRows ? Orb::Empty : board.value(at);
    };
    return membersUpTo(rules.minGroup, cell, board[cell], inSight) >= rules.minGroup;
}

static Text whyNotJoining(const Sheet &sheet, Cell cell, const Rules &rules)
{
    if (cell.row < rules.hiddenRows)
        return Text::tr("%1 is in a hidden row, so it joins no group.");
    return sheet.orbAt(cell) == Garbage ? Text::tr("%1 is garbage, so it joins no group.") : Text();
}

static std::vector<TrickyBoard> shapesWithGarbage(const Rules &)
{
    const Text beside = Text::tr("garbage beside a group, and further off");
    return {{fromLetters("OO../OOO./RRRR", Puyo), beside},
            {fromLetters("OO/OO", Puyo), Text::tr("garbage, which makes no group")},
            {fromLetters("O/R/R/R/R", Puyo), beside}};
}

static void asInTheBlog(Rules &rules, Methods &methods)
{
    methods.grouping = "sweep";
    methods.passes = 16;
    rules.hiddenRows = 0;
}

const Game Puyo{
    .key = "puyo",
    .title = Text::tr("Puyo Puyo"),
    .rule = Text::tr("A large enough group of any shape vanishes, with the garbage beside it."),
    .defaultRules = {.game = &Puyo, .size = {6, 13}, .colors = 4, .minGroup = 4, .hiddenRows = 1},
    .defaultMethods = {.grouping = "sweep"},
    .presetSizes = {{6, 13}},
    .colors = {2, 5},
    .minGroup = {2, 9},
    .hiddenRows = {0, 2},
    .asPublished = asInTheBlog,
    .orbs =
        {
            {Orb::Empty, '.', Text::tr("empty"), "空", Symbol::None, 0xffffff},
            {Orb::Red, 'R', Text::tr("red"), "赤 🔴", Symbol::Triangle, 0xe5484d},
            {Orb::Blue, 'B', Text::tr("blue"), "青 🔵", Symbol::Drop, 0x2f86eb},
            {Orb::Green, 'G', Text::tr("green"), "緑 🟢", Symbol::Leaf, 0x2fa05a},
            {Orb::Yellow, 'Y', Text::tr("yellow"), "黄 🟡", Symbol::Star, 0xf0b90b},
            {Orb::Purple, 'P', Text::tr("purple"), "紫 🟣", Symbol::Moon, 0x8e4ec6},
            {Garbage, 'O', Text::tr("garbage"), "おじゃま お邪魔 邪魔 邪 お ⚪", Symbol::Cross,
             0x7d8799, NotDealt, JoinsNothing},
        },
    .layers = {&BoardLayer, &GroupLayer, &MembersLayer, &CountLayer},
    .phases = {&PuyoColorFirst, &Group, &PuyoCount, &PuyoCountDelete, &DropCombo, &ColorReset},
    .scorer = &ChainScorer,
    .fastRules = FastRules::Chains,
    .makesCombo = isInVanishingGroup,
    .matchLayer = &BoardLayer,
    .whyLeftOut = whyNotJoining,
    .hasGravity = true,
    .speaksOfChains = true,
    .joinsPieces = true,
    .isReadUnnamed = true,
    .exampleName = Text::tr("Chain"),
    .exampleBoard = ".BG.../RRBG.O/RBGY.P/RBGYYO",
    .sampleConditions = {{Text::tr("A long chain"), "chains >= 10"},
                         {Text::tr("A high score"), "score >= 50000"},
                         {Text::tr("Several groups at once"), "combos >= 4 and chains == 1"}},
    .trickyShapes = shapesWithGarbage,
};

} // namespace combosheet
