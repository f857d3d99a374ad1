#pragma once

#include "core/check/check_request.h"
#include "core/lab/test_boards.h"

// The boards that a program is given, within what the request allows.
namespace combosheet {

/// One of the user's boards as the program gets it, or the reason why it does not.
std::variant<Setup, Text> userBoardToTry(const CheckRequest &request, const Setup &own);
std::vector<TrickyBoard> trickyBoardsToTry(const CheckRequest &request);
/// Where a judge leaves them open, these also vary in height and in the smallest group.
Setup randomBoardToTry(const CheckRequest &request, long long number);
/// A few of the tricky and random boards, from the plainest on.
std::vector<Setup> sampleBoardsToTry(const CheckRequest &request);

/// With quiet colours in place of every orb that is never dealt.
Setup withoutGarbage(Setup setup);

} // namespace combosheet
