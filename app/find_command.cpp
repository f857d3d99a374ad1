#include "app/commands.h"
#include "app/console.h"
#include "core/debug/condition.h"
#include "core/io/tr.h"
#include "core/lab/find.h"
#include "core/model/letters.h"

namespace combosheet {

namespace {

ExitCode printFoundBoards(const Invocation &invocation)
{
    invocation.expectNoArguments();
    FindRequest request{.setup = invocation.settings().dealtSetup(),
                        .condition = invocation.requiredValue("where").toStdString(),
                        .threads = threadsOf(invocation)};
    request.count = static_cast<int>(invocation.integer("count", 1, 1'000'000).value_or(1));
    request.seconds = invocation.number("seconds", 0.01, 1e6).value_or(request.seconds);

    const Rules &rules = request.setup.rules;
    if (Condition(request.condition, rules, Condition::Scope::Find).mentions(Quantity::Wrong)
        && !canMisgroup(request.setup)) {
        printNote(Tr::tr("This grouping method is never wrong. Try --grouping two-pass, or "
                         "--grouping sweep --passes 3."));
    }

    ProgressMeter meter;
    const FindResult result = findBoards(request, meter.progress(), [&](const FoundBoard &found) {
        printLine(toQString(toLetters(found.board, *rules.game)));
        flushOutput();
    });
    if (std::ssize(result.boards) == request.count)
        return ExitCode::Done;
    printError(Tr::tr("In %3 s the search found only %1 of %2. Allow more time with --seconds, or "
                      "use an easier condition.")
                   .arg(result.boards.size())
                   .arg(request.count)
                   .arg(request.seconds));
    return ExitCode::Differs;
}

} // namespace

Command findCommand()
{
    return {"find",
            "--where CONDITION [--count N] [--seconds S]",
            Tr::tr("Finds different boards that meet a condition, and prints one on each line."),
            "combosheet find --where 'combos >= 7 and chains >= 3' --count 5",
            {{"where", "CONDITION",
              Tr::tr("A condition, such as \"combos >= 3 and D13 == fire\". You can compare "
                     "combos, waves, cleared, score, largest, swaps and cells, or use the word "
                     "wrong. Join the parts with and, or, not and brackets.")},
             {"count", "N", Tr::tr("How many boards (default: 1).")},
             {"seconds", "S",
              Tr::tr("How many seconds to search before giving up (default: %1).")
                  .arg(FindRequest().seconds)},
             threadsOption()},
            printFoundBoards};
}

} // namespace combosheet
