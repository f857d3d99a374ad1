#include "app/commands.h"
#include "app/console.h"
#include "core/io/tr.h"
#include "core/model/letters.h"

namespace combosheet {

namespace {

ExitCode dealBoards(const Invocation &invocation)
{
    invocation.expectNoArguments();
    const long long count = invocation.integer("count", 1, 1LL << 32).value_or(1);
    Setup setup = invocation.settings().dealtSetup();
    ProgressMeter meter;
    for (long long dealt = 0; dealt < count; ++dealt, ++setup.seed) {
        meter.progress().report(dealt, count);
        printLine(toQString(toLetters(startingBoard(setup), *setup.rules.game)));
    }
    return ExitCode::Done;
}

} // namespace

Command dealCommand()
{
    return {
        "deal",
        "[--method M] [--count N]",
        Tr::tr("Deals random boards, and prints one on each line."),
        "combosheet deal --method avoid --seed 7 --count 3",
        {{"count", "N", Tr::tr("How many boards to deal. Each uses the next seed (default: 1).")}},
        dealBoards};
}

} // namespace combosheet
