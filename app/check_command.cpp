#include "app/commands.h"
#include "app/console.h"
#include "app/user_code.h"
#include "core/check/check.h"
#include "core/document/json_document.h"
#include "core/io/safe_save.h"
#include "core/io/tr.h"

#include <QJsonDocument>

namespace combosheet {

namespace {

/// A program plays one game: the one that is named, or else the first that the boards have and
/// the question suits.
void keepOneGame(CheckRequest &request, Settings &settings)
{
    std::vector<UserBoard> &cases = request.userBoards;
    const auto gameOfCase = [](const UserBoard &own) { return own.setup.rules.game; };
    const auto rank = [&](const UserBoard &own) {
        return std::pair(!canAsk(request.question, own.setup.rules),
                         std::ranges::find(games(), gameOfCase(own)));
    };
    if (!settings.has("rules"))
        settings.set("rules", toQString(gameOfCase(std::ranges::min(cases, {}, rank))->key));
    if (const auto others = std::erase_if(
            cases, [&](const UserBoard &own) { return gameOfCase(own) != &settings.game(); }))
        printNote(Tr::tr("Some boards were skipped (%2), because their game is not %1. Use --rules "
                         "to choose the game.")
                      .arg(toQString(settings.game().key))
                      .arg(others));
    for (UserBoard &own : cases)
        own.setup = settings.appliedTo(own.setup);
    const auto hasSkyfall = [](const UserBoard &own) {
        return own.setup.rules.skyfall != Skyfall::Off;
    };
    if (!settings.has("skyfall") && std::ranges::any_of(cases, hasSkyfall))
        printNote(Tr::tr("The boards are tried without their refill, because the program is not "
                         "told which pieces would fall."));
}

CheckRequest checkRequestOf(const Invocation &invocation)
{
    CheckRequest request{.program = {invocation.arguments()}, .threads = threadsOf(invocation)};
    if (request.program.command.isEmpty())
        fail(Tr::tr("Name the program to check after --, as in: %1").arg(checkCommand().example));
    request.program.timeoutSeconds =
        invocation.number("timeout", 0.01, 1e6).value_or(request.program.timeoutSeconds);
    if (const auto waves = invocation.integer("waves", 1, 1000))
        request.maxWaves = static_cast<int>(*waves);
    if (const auto boards = invocation.integer("boards", 0, 1'000'000'000))
        request.randomBoards = static_cast<int>(*boards);

    Settings settings = invocation.settings();
    if (const OnlineJudge *judge = invocation.judge()) {
        request = underJudge(*judge, request, settings);
        settings.set("rules", toQString(request.setup.rules.game->key));
    }
    readDialect(invocation, request);
    if (invocation.has("cases")) {
        request.userBoards = casesIn(invocation.value("cases"), settings);
        keepOneGame(request, settings);
    }
    if (!invocation.has("judge"))
        request.setup = settings.dealtSetup();
    return request;
}

ExitCode checkUserPhases(const Invocation &invocation)
{
    invocation.expectNoArguments();
    CodeCheckRequest request = codeCheckRequestOf(invocation, invocation.settings());
    const Rules &rules = request.setup.rules;
    ProgressMeter meter;
    request.program = programOf(codeOf(invocation), rules, meter.progress());
    QStringList idle{"timeout", "threads"};
    if (request.program->kind() != CodeKind::Script)
        idle = QStringList{"expect", "input", "header", "footer"} + idle;
    invocation.noteEachGiven(idle, Tr::tr("%1 has no effect with --code."));
    spareWhatItNeverMeets(request, !invocation.has("skyfall"));
    const CodeCheckResult result = checkCode(request, meter.progress());
    for (const std::string &note : result.notes)
        printNote(toQString(note));
    if (invocation.has("json"))
        printJson(QJsonDocument(codeCheckToJson(result, *request.program, rules)));
    else
        printBytes(reportOf(result, *request.program).toUtf8());
    if (invocation.has("save") && result.firstFailure())
        saveFile(invocation.value("save"), writeDocument(failingBoardsOf(result)));
    return result.passes() ? ExitCode::Done : ExitCode::Differs;
}

ExitCode checkUserProgram(const Invocation &invocation)
{
    for (const QString &input : invocation.arguments() + QStringList(invocation.value("cases")))
        refuseToReplace(input, invocation.value("save"));
    refuseToReplaceCode(invocation, invocation.value("save"));
    if (invocation.has("code"))
        return checkUserPhases(invocation);
    if (invocation.has("json"))
        fail(Tr::tr("--json needs --code."));
    const CheckRequest request = checkRequestOf(invocation);
    ProgressMeter meter;
    const CheckResult result = checkProgram(request, meter.progress());
    printBytes(reportOf(request, result).toUtf8());
    if (!result.failure)
        return ExitCode::Done;

    if (invocation.has("save")) {
        saveFile(invocation.value("save"), writeDocument({{failingBoardOf(request, result)}}));
        printNote(Tr::tr("Saved. To step through it: combosheet %1").arg(invocation.value("save")));
    }
    return ExitCode::Differs;
}

} // namespace

Command checkCommand()
{
    const CheckRequest usual;
    return {"check",
            "[OPTIONS] --code FILE | [OPTIONS] -- COMMAND...",
            Tr::tr("Compares your program's answers with ComboSheet's. If it gets a board wrong, "
                   "you are shown a small board with the same mistake."),
            "combosheet check --expect combos --waves 1 --save failing.json -- python3 mine.py",
            QList<Option>{codeOption(),
                          {"json", {}, Tr::tr("With --code, print the verdicts as JSON.")},
                          {"timeout", "S",
                           Tr::tr("Seconds allowed for one board (default: %1).")
                               .arg(usual.program.timeoutSeconds)},
                          {"save", "FILE", Tr::tr("Save the failing board as a document.")},
                          threadsOption()}
                + dialectOptions(false) + boardOptions(),
            checkUserProgram};
}

} // namespace combosheet
