#include "core/document/expectation.h"

#include "core/engine/scorer.h"
#include "core/io/parsing.h"
#include "core/io/tr.h"
#include "core/model/letters.h"

namespace combosheet {
namespace {

QString letterOrNumberOf(Orb orb, const Game &game)
{
    const OrbKind *kind = game.kindOf(orb);
    return kind ? QString(QChar::fromLatin1(kind->letter)) : QString::number(valueOf(orb));
}

/// Empty if they are the same.
QString differenceInFinal(const Board &actual, const Board &expected, const Game &game)
{
    if (actual == expected)
        return {};
    if (actual.size() != expected.size())
        return Tr::tr("%1: %2, expected %3")
            .arg("final", toQString(nameOf(actual.size())), toQString(nameOf(expected.size())));
    std::vector<Cell> cells = readingOrder(actual.size());
    std::erase_if(cells, [&](Cell cell) { return actual[cell] == expected[cell]; });
    const Cell first = cells.front();
    const QString difference =
        Tr::tr("final: %1 holds \"%2\", expected \"%3\"")
            .arg(toQString(nameOf(first)), letterOrNumberOf(actual[first], game),
                 letterOrNumberOf(expected[first], game));
    return cells.size() == 1
               ? difference
               : Tr::tr("%1 (%2 cells differ)").arg(difference, QString::number(cells.size()));
}

} // namespace

long long ExpectedNumber::parsed(const QString &text) const
{
    constexpr long long Most = 999'999'999'999'999; // A spreadsheet keeps 15 digits.
    return parseInteger(key, text, 0, Most);
}

Expectation expectationFrom(const Result &result, const Setup &setup)
{
    const Totals totals = totalsOf(result.waves, setup.rules);
    return {totals.combos, totals.chains, totals.erased,
            hasScore(setup.rules) ? std::optional(totals.score) : std::nullopt, result.final};
}

QStringList differencesBetween(const Expectation &actual, const Expectation &expected,
                               const Game &game)
{
    QStringList differences;
    for (const auto &[key, field] : ExpectedNumbers) {
        const std::optional<long long> given = actual.*field;
        const std::optional<long long> wanted = expected.*field;
        if (given && wanted && given != wanted)
            differences << Tr::tr("%1: %2, expected %3").arg(key).arg(*given).arg(*wanted);
    }
    if (expected.score && !game.scorer->points)
        differences << Tr::tr("score: this game has none, expected %1").arg(*expected.score);
    if (actual.final && expected.final)
        differences << differenceInFinal(
            *actual.final, finalAtSize(*expected.final, actual.final->size(), game), game);
    differences.removeAll(QString());
    return differences;
}

QString numbersOf(const Expectation &expectation)
{
    QStringList parts;
    for (const auto &[key, field] : ExpectedNumbers) {
        if (const std::optional<long long> number = expectation.*field)
            parts << QString("%1 %2").arg(key).arg(*number);
    }
    return parts.join(", ");
}

Board finalAtSize(const Board &final, Size size, const Game &game)
{
    return game.hasGravity ? withTopRowsFitted(final, size).value_or(final) : final;
}

} // namespace combosheet
