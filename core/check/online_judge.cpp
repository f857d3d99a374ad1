#include "core/check/online_judge.h"

namespace combosheet {

const std::vector<const OnlineJudge *> &onlineJudges()
{
    static constexpr OnlineJudge baekjoon{.key = "baekjoon-11559",
                                          .title = Text::verbatim("Baekjoon 11559"),
                                          .game = "puyo",
                                          .size = "6x12",
                                          .promise = {},
                                          .spelling = Spelling::PackedLetters,
                                          .question = Question::Chains};
    static constexpr OnlineJudge usaco{.key = "usaco-mooyo",
                                       .title = Text::verbatim("USACO Mooyo Mooyo"),
                                       .game = "puyo",
                                       .size = "10x12",
                                       .promise = {.fixesHeight = false, .fixesMinGroup = false},
                                       .spelling = Spelling::PackedDigits,
                                       .question = Question::Final,
                                       .header = "{rows} {min}",
                                       .inputFile = "mooyomooyo.in",
                                       .outputFile = "mooyomooyo.out"};
    static const std::vector<const OnlineJudge *> all{&baekjoon, &usaco};
    return all;
}

Settings settingsOf(const OnlineJudge &judge)
{
    return Settings()
        .with("rules", judge.game)
        .with("size", judge.size)
        .with("colors", "5")
        .with("hidden-rows", "0");
}

CheckRequest underJudge(const OnlineJudge &judge, CheckRequest request, const Settings &chosen)
{
    request.setup = settingsOf(judge).overriddenBy(chosen).dealtSetup();
    request.promise = {.fixesHeight = judge.promise.fixesHeight || chosen.has("size"),
                       .fixesMinGroup = judge.promise.fixesMinGroup || chosen.has("min-group")};
    request.allowsGarbage = false;
    request.spelling = judge.spelling;
    request.question = judge.question;
    request.header = judge.header;
    request.footer.clear();
    request.program.inputFile = judge.inputFile;
    request.program.outputFile = judge.outputFile;
    return request;
}

} // namespace combosheet
