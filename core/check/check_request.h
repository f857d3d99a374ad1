#pragma once

#include "core/check/answers.h"
#include "core/check/external_program.h"

namespace combosheet {

struct UserBoard
{
    Setup setup;
    std::string name; ///< Without one, it is known by its place in the list.
};

/// What an online judge promises of its boards, besides that nothing is afloat.
struct JudgePromise
{
    bool fixesHeight = true;
    bool fixesMinGroup = true;
};

struct CheckRequest
{
    ExternalProgram program;
    Setup setup; ///< The rules, methods and seed to check against. Its cells play no part.
    Question question = Question::Combos;
    Spelling spelling = Spelling::Digits;
    Letters letters; ///< The program's own for 1, 2, 3..., if it has any.
    QString header;  ///< A line before the board, with {rows}, {cols} and {min} to fill in.
    QString footer;
    bool allowsGarbage = true;
    std::optional<JudgePromise> promise; ///< With one, the user's boards have to keep it too.
    std::optional<int> maxWaves;
    /// Tried first, each under its own rules but with the methods, skyfall and seed of `setup`.
    std::vector<UserBoard> userBoards;
    int randomBoards = 500;
    int threads = 0; ///< How many random boards are tried at once; 0 for one a core.
};

} // namespace combosheet
