#pragma once

#include "core/engine/result.h"

#include <QStringList>

namespace combosheet {

/// What a board should give, or what it gave. Whatever is left out is not compared.
struct Expectation
{
    std::optional<long long> combos;
    std::optional<long long> chains;
    std::optional<long long> erased;
    std::optional<long long> score;
    std::optional<Board> final;

    bool isEmpty() const { return *this == Expectation(); }
    bool operator==(const Expectation &) const = default;
};

/// One of an expectation's numbers, under the key that files and programs know it by.
struct ExpectedNumber
{
    const char *key;
    std::optional<long long> Expectation::*field;

    /// Throws Error unless the text is a count.
    long long parsed(const QString &text) const;
};

inline constexpr std::array<ExpectedNumber, 4> ExpectedNumbers{{{"combos", &Expectation::combos},
                                                                {"chains", &Expectation::chains},
                                                                {"erased", &Expectation::erased},
                                                                {"score", &Expectation::score}}};

/// With every field that the game has.
Expectation expectationFrom(const Result &result, const Setup &setup);
/// "combos: 1, expected 2", for each field that differs.
QStringList differencesBetween(const Expectation &actual, const Expectation &expected,
                               const Game &game);
/// "combos 4, chains 2, erased 14". The final board is left out.
QString numbersOf(const Expectation &expectation);
/// Under gravity a final board may leave out empty top rows, or have too many. This mends that.
Board finalAtSize(const Board &final, Size size, const Game &game);

} // namespace combosheet
