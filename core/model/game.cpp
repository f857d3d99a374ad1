#include "core/model/game.h"

#include <algorithm>

namespace combosheet {

template<>
std::span<const Choice<Layer>> choices()
{
    static constexpr Choice<Layer> all[] = {
        {Layer::Board, "board", Text::tr("Board")},
        {Layer::Horizontal, "horizontal", Text::tr("Horizontal")},
        {Layer::Vertical, "vertical", Text::tr("Vertical")},
        {Layer::Merged, "merged", Text::tr("Merged")},
        {Layer::Group, "group", Text::tr("Group")},
        {Layer::Members, "members", Text::tr("Members")},
        {Layer::Count, "count", Text::tr("Count")},
    };
    return all;
}

template<>
std::span<const Choice<Phase>> choices()
{
    static constexpr Choice<Phase> all[] = {
        {Phase::ColorFirst, "Color_First", Text::tr("deal a board")},
        {Phase::Move, "Move", Text::tr("drag an orb")},
        {Phase::ComboWide, "Combo_Wide", Text::tr("find rows")},
        {Phase::ComboHeight, "Combo_Height", Text::tr("find columns")},
        {Phase::Compare, "Compare", Text::tr("merge masks")},
        {Phase::Group, "Group", Text::tr("find groups")},
        {Phase::Count, "Count", Text::tr("number combos")},
        {Phase::CountDelete, "Count_Delete", Text::tr("clear and tally")},
        {Phase::DropCombo, "Drop_Combo", Text::tr("let them fall")},
        {Phase::ColorReset, "Color_Reset", Text::tr("refill")},
    };
    return all;
}

static Game puzzleAndDragons()
{
    return {
        .id = GameId::Pad,
        .title = choiceOf(GameId::Pad).summary,
        .defaultRules = {},
        .defaultMethods = {},
        .presetSizes = {{5, 4}, {6, 5}, {7, 6}},
        .colors = {2, 6},
        .minGroup = {3, 9},
        .hiddenRows = {0, 0},
        .deals = {Deal::Once, Deal::Avoid, Deal::Flag, Deal::Distinct},
        .orbs =
            {
                {Orb::Empty, '.', Text::tr("empty"), "空", Symbol::None},
                {Orb::Red, 'R', Text::tr("fire"), "火", Symbol::Triangle},
                {Orb::Blue, 'B', Text::tr("water"), "水", Symbol::Drop},
                {Orb::Green, 'G', Text::tr("wood"), "木", Symbol::Leaf},
                {Orb::Yellow, 'L', Text::tr("light"), "光", Symbol::Star},
                {Orb::Purple, 'D', Text::tr("dark"), "闇", Symbol::Moon},
                {Orb::Pink, 'H', Text::tr("heal"), "回復", Symbol::Heart},
                {Orb::Jammer, 'J', Text::tr("jammer"), "お邪魔", Symbol::Cross},
                {Orb::Poison, 'P', Text::tr("poison"), "毒", Symbol::Ring},
                {Orb::Mortal, 'M', Text::tr("mortal"), "猛毒", Symbol::Skull},
            },
        .layers = {Layer::Board, Layer::Horizontal, Layer::Vertical, Layer::Merged, Layer::Count},
        .wavePhases = {Phase::ComboWide, Phase::ComboHeight, Phase::Compare, Phase::Count,
                       Phase::CountDelete, Phase::DropCombo, Phase::ColorReset},
        .groupingPhase = Phase::Count,
        .groupingLayer = Layer::Count,
        .scoring = Scoring::Attack,
        .hasMove = true,
        .hasGravity = false,
        .isRefilled = true,
        .joinsPieces = false,
        .exampleBoard = "DDBRHH/GLDGBH/DLHGBB/LLLBBR/BHRRRH",
    };
}

static Game puyoPuyo()
{
    return {
        .id = GameId::Puyo,
        .title = choiceOf(GameId::Puyo).summary,
        .defaultRules =
            {.game = GameId::Puyo, .size = {6, 13}, .colors = 4, .minGroup = 4, .hiddenRows = 1},
        .defaultMethods = {.grouping = Grouping::Sweep},
        .presetSizes = {{6, 13}},
        .colors = {2, 5},
        .minGroup = {2, 9},
        .hiddenRows = {0, 2},
        .deals = {Deal::Flag},
        .orbs =
            {
                {Orb::Empty, '.', Text::tr("empty"), "空", Symbol::None},
                {Orb::Red, 'R', Text::tr("red"), "赤", Symbol::Triangle},
                {Orb::Blue, 'B', Text::tr("blue"), "青", Symbol::Drop},
                {Orb::Green, 'G', Text::tr("green"), "緑", Symbol::Leaf},
                {Orb::Yellow, 'Y', Text::tr("yellow"), "黄", Symbol::Star},
                {Orb::Purple, 'P', Text::tr("purple"), "紫", Symbol::Moon},
                {Orb::Garbage, 'O', Text::tr("garbage"), "おじゃま", Symbol::Cross},
            },
        .layers = {Layer::Board, Layer::Group, Layer::Members, Layer::Count},
        .wavePhases = {Phase::Group, Phase::Count, Phase::CountDelete, Phase::DropCombo,
                       Phase::ColorReset},
        .groupingPhase = Phase::Group,
        .groupingLayer = Layer::Group,
        .scoring = Scoring::Chain,
        .hasMove = false,
        .hasGravity = true,
        .isRefilled = false,
        .joinsPieces = true,
        .exampleBoard = ".BG.../RRBG.O/RBGY.P/RBGYYO",
    };
}

const Game &gameOf(GameId id)
{
    static const Game games[] = {puzzleAndDragons(), puyoPuyo()};
    return games[static_cast<int>(id)];
}

bool Game::has(Layer layer) const
{
    return std::ranges::find(layers, layer) != layers.end();
}

const OrbKind *Game::kindOf(Orb orb) const
{
    const auto found = std::ranges::find(orbs, orb, &OrbKind::orb);
    return found == orbs.end() ? nullptr : &*found;
}

std::optional<Orb> Game::orbFor(char character) const
{
    for (const OrbKind &kind : orbs) {
        if (isSameKey({&kind.letter, 1}, {&character, 1}) || character - '0' == valueOf(kind.orb))
            return kind.orb;
    }
    return std::nullopt;
}

std::string Game::allLetters() const
{
    std::string letters;
    for (const OrbKind &kind : orbs) {
        if (kind.orb != Orb::Empty)
            letters += {kind.letter, ' '};
    }
    letters.pop_back();
    return letters;
}

} // namespace combosheet
