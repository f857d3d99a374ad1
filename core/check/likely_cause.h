#pragma once

#include "core/check/online_judge.h"

namespace combosheet {

/// Why a program that is right may fail: it was written for other input, or for less of the game.
struct LikelyCause
{
    enum class Kind {
        OtherSpelling,
        OneWave,
        NoGarbage,
        HiddenRowsCount,  ///< It takes them for rows like any other.
        HiddenRowsUnread, ///< It reads only the rows in sight.
        OtherJudge,
    };

    Kind kind;
    QString finding; ///< A sentence.
    QString options; ///< Those that make the check suit the program: "--waves 1".
    Spelling spelling = Spelling::Digits; ///< Of OtherSpelling.
    const OnlineJudge *judge = nullptr;   ///< Of OtherJudge.

    bool isMisreading() const { return kind == Kind::OtherSpelling || kind == Kind::OtherJudge; }
};

/// A cause under which the program gets this board right, and does no worse on a few others.
std::optional<LikelyCause> likelyCauseOf(const CheckRequest &request, const Setup &failing,
                                         Progress &progress);
/// For a program that fails on most boards: a judge whose boards it gets right.
std::optional<LikelyCause> judgeThatSuits(const CheckRequest &request, Progress &progress);

/// The board as it is sent under such a cause.
Setup boardUnder(LikelyCause::Kind kind, Setup setup);

} // namespace combosheet
