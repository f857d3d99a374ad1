// A chain's score, as the real game has it.
#include "core/games/puyo/puyo.h"

#include <set>

namespace combosheet {
namespace {

constexpr int PointsPerGarbage = 70;

int chainPower(int link)
{
    return link <= 3 ? 8 * (link - 1) : 32 * (link - 3);
}

int groupBonus(int members)
{
    if (members <= 4)
        return 0;
    return members <= 10 ? members - 3 : 10;
}

long long scoreOf(std::span<const Wave> waves)
{
    long long score = 0;
    int link = 0;
    for (const Wave &wave : waves)
        score += linkScoreOf(++link, wave.combos).points();
    return score;
}

ScoreReport chainReport(const Setup &, std::span<const Wave> waves,
                        const std::optional<Board> &last)
{
    const long long score = scoreOf(waves);
    ScoreReport report{.total =
                           Text::tr("10 × cleared × (chain power + colour bonus + group bonus)")()};
    for (const Wave &wave : waves) {
        const LinkScore link =
            linkScoreOf(static_cast<int>(report.formulas.size()) + 1, wave.combos);
        const int sum = link.power + link.colorBonus + link.groupBonus;
        const Text formula = sum == link.factor() ? Text::tr("10 × %1 × (%2 + %3 + %4) = %5")
                                                  : Text::tr("10 × %1 × (%2 + %3 + %4 → %6) = %5");
        report.formulas.push_back(formula(link.cleared, link.power, link.colorBonus,
                                          link.groupBonus, link.points(), link.factor()));
    }
    report.items.push_back({Orb::Empty, Text::tr("Chain %1, score %2")(std::ssize(waves), score),
                            Text::tr("The multiplier of each chain is kept between 1 and 999")()});
    report.items.push_back({Garbage, Text::tr("%1 sent")(score / PointsPerGarbage),
                            Text::tr("Every %1 points send one garbage puyo")(PointsPerGarbage)});
    if (last && !waves.empty() && *last == Board(last->size()))
        report.items.push_back(
            {Orb::Empty, Text::tr("All clear!")(), Text::tr("The board is empty at the end")()});
    return report;
}

std::vector<std::string> closingLines(const Setup &setup, const Result &result)
{
    const long long score = scoreOf(result.waves);
    std::vector lines{Text::tr("Score: %1  Garbage sent: %2")(score, score / PointsPerGarbage)};
    if (result.chains() > 0 && result.final == Board(setup.rules.size))
        lines.push_back(Text::tr("All clear.")());
    return lines;
}

} // namespace

const Scorer ChainScorer{.points = scoreOf, .report = chainReport, .closingLines = closingLines};

int LinkScore::factor() const
{
    return std::clamp(power + colorBonus + groupBonus, 1, 999);
}

LinkScore linkScoreOf(int link, std::span<const Combo> combos)
{
    constexpr int bonusByColors[] = {0, 0, 3, 6, 12, 24};
    LinkScore score{.cleared = 0, .power = chainPower(link), .colorBonus = 0, .groupBonus = 0};
    std::set<Orb> colors;
    for (const Combo &combo : combos) {
        score.cleared += combo.size;
        score.groupBonus += groupBonus(combo.size);
        colors.insert(combo.color);
    }
    score.colorBonus = bonusByColors[std::min(colors.size(), std::size(bonusByColors) - 1)];
    return score;
}

} // namespace combosheet
