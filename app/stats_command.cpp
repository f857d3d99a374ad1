#include "app/commands.h"
#include "app/console.h"
#include "core/io/tr.h"
#include "core/lab/bulk.h"
#include "core/lab/stats.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace combosheet {

namespace {

void printStatsAsJson(const StatsRequest &request, const StatsResult &result)
{
    QJsonArray histogram;
    for (const long long boards : result.histogram)
        histogram << boards;
    QJsonObject object{{"boards", result.boards},
                       {"mean_combos", result.meanCombos()},
                       {"mean_chains", result.meanChains()},
                       {"histogram", histogram}};
    if (hasScore(request.setup.rules))
        object["mean_score"] = result.meanScore();
    if (request.checksGrouping)
        object["wrong_rate"] = result.wrongRate();
    if (request.isDealt)
        object["combo_rate"] = result.comboRate();
    printJson(QJsonDocument(object));
}

void printStatsAsText(const StatsRequest &request, const StatsResult &result)
{
    const auto percent = [](double share) { return QString::number(100 * share, 'f', 3) + '%'; };
    printLine(Tr::tr("Boards: %1").arg(result.boards));
    printLine(Tr::tr("Mean combos: %1").arg(result.meanCombos(), 0, 'f', 4));
    printLine(Tr::tr("Mean chains: %1").arg(result.meanChains(), 0, 'f', 4));
    if (hasScore(request.setup.rules))
        printLine(Tr::tr("Mean score: %1").arg(result.meanScore(), 0, 'f', 1));
    if (request.checksGrouping)
        printLine(Tr::tr("Grouped wrongly: %1").arg(percent(result.wrongRate())));
    if (request.isDealt)
        printLine(Tr::tr("Deals that hold a combo: %1").arg(percent(result.comboRate())));

    constexpr int LongestBar = 40;
    const long long most = std::ranges::max(result.histogram);
    const int width = static_cast<int>(QString::number(most).size());
    printLine('\n' + Tr::tr("Boards by combos:"));
    for (int combos = 0; combos < std::ssize(result.histogram); ++combos) {
        const long long boards = result.histogram[combos];
        const QString bar(LongestBar * boards / most, '#');
        printLine(QString("%1  %2 %3")
                      .arg(combos, 3)
                      .arg(boards, width)
                      .arg(percent(result.perBoard(boards)), 8)
                  + (bar.isEmpty() ? bar : "  " + bar));
    }
}

ExitCode printStats(const Invocation &invocation)
{
    invocation.expectNoArguments();
    invocation.requiredValue("boards");
    const Settings &settings = invocation.settings();
    const StatsRequest request{.setup = settings.dealtSetup(),
                               .boards = *invocation.integer("boards", 1, StatsRequest::MaxBoards),
                               .threads = threadsOf(invocation),
                               .isDealt = settings.has("method"),
                               .checksGrouping =
                                   settings.has("grouping") || settings.has("passes")};
    if (instructionSets().empty())
        printNote(toQString(resolverDescription()));

    ProgressMeter meter;
    const StatsResult result = gatherStats(request, meter.progress());
    (invocation.has("json") ? printStatsAsJson : printStatsAsText)(request, result);
    return ExitCode::Done;
}

} // namespace

Command statsCommand()
{
    return {
        "stats",
        "--boards N [--threads T] [--json]",
        Tr::tr("Runs many random boards, and sums up their results."),
        "combosheet stats --boards 100000 --colors 3 --grouping two-pass",
        {{"boards", "N", Tr::tr("How many boards.")},
         {"grouping", "M", Tr::tr("Also count how often this grouping method is wrong.")},
         {"method", "M", Tr::tr("Deal the boards this way, and count those left with a combo.")},
         threadsOption(),
         {"json", {}, Tr::tr("Print JSON.")}},
        printStats};
}

} // namespace combosheet
