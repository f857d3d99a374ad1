#pragma once

#include "core/check/check_request.h"
#include "core/document/settings.h"

namespace combosheet {

/// A well-known problem, for which people already have programs. None has garbage or hidden rows.
struct OnlineJudge
{
    std::string_view key;
    Text title;
    const char *game;
    const char *size;
    JudgePromise promise;
    Spelling spelling;
    Question question;
    const char *header = "";
    const char *inputFile = "";
    const char *outputFile = "";
};

const std::vector<const OnlineJudge *> &onlineJudges();
Settings settingsOf(const OnlineJudge &judge);

/// The request as this judge would make it, but for the `chosen` settings, which are stronger.
CheckRequest underJudge(const OnlineJudge &judge, CheckRequest request,
                        const Settings &chosen = {});

} // namespace combosheet
