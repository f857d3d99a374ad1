#pragma once

#include "core/formats/format.h"

namespace combosheet {

/// A board as somebody else's solver gets it, with nothing left to deal, to move or to draw.
struct TestCase
{
    QString name;       ///< No other case has the same.
    Setup setup;        ///< Typed cells, correct methods, and any skyfall as a queue.
    Result right;       ///< What that setup gives.
    Expectation stored; ///< Only what the board itself expects.
    Expectation expect; ///< Each field as the board stores it, or else from `right`.

    const Game &game() const { return *setup.rules.game; }
    bool expectsWhatIsRight() const { return expect == expectationFrom(right, setup); }
};

/// Throws Error, naming the board, if one cannot be dealt.
std::vector<TestCase> testCasesOf(std::span<const NamedBoard> boards, Progress &progress);

/// Names the boards on which a right solver would fail, if there are any.
QString noteOnWrongExpectations(const ExportJob &job);

/// The fixed text of a test file, from resources/templates.
QString testTemplate(const QString &name);

/// "123", "456": a digit a cell.
QStringList digitRowsOf(const Board &board);
QString digitsOf(const std::vector<Orb> &orbs);
/// "pad: 0 empty, 1 fire, 2 water..."
QString legendOf(const Game &game);

} // namespace combosheet
