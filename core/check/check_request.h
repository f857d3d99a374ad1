#pragma once

#include "core/check/answers.h"
#include "core/check/external_program.h"
#include "core/lab/test_boards.h"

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

// The boards that a program is given, within what the request allows.

/// One of the user's boards as the program gets it, or the reason why it does not.
std::variant<Setup, Text> userBoardToTry(const CheckRequest &request, const Setup &own);
std::vector<TrickyBoard> trickyBoardsToTry(const Rules &rules, bool allowsGarbage);
/// Where a judge leaves them open, these also vary in height and in the smallest group.
Setup randomBoardToTry(const CheckRequest &request, long long number);
/// A few of the tricky and random boards, from the plainest on.
std::vector<Setup> sampleBoardsToTry(const CheckRequest &request);

/// "900 boards of 6x5, with up to six colours"
QString boardsInWords(int count, const Rules &rules, bool variesInHeight = false);

bool holdsGarbage(const Board &board, const Game &game);
/// With quiet colours in place of every orb that is never dealt.
Setup withoutGarbage(Setup setup);

} // namespace combosheet
