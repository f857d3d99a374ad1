#include "app/console.h"
#include "app/lab/board_lines.h"
#include "app/lab/lab_commands.h"
#include "core/check/check.h"
#include "core/formats/json_document.h"
#include "core/formats/safe_save.h"
#include "core/formats/tr.h"

#include <QFileInfo>

namespace combosheet {

namespace {

std::vector<OwnBoard> casesByLine(const QString &path, const Settings &settings)
{
    std::vector<OwnBoard> cases;
    QStringList notes;
    BoardLines input(path, settings);
    for (auto lines = input.next(); !lines.empty(); lines = input.next()) {
        for (const BoardLine &line : lines) {
            try {
                if (const std::optional<Setup> setup = line.read(notes))
                    cases.push_back({*setup});
            } catch (const Error &error) {
                fail(path + ": " + line.placed(error.what()));
            }
        }
    }
    if (cases.empty())
        fail(Tr::tr("%1 holds no board.").arg(path));
    std::ranges::for_each(notes, printNote);
    return cases;
}

std::vector<OwnBoard> casesIn(const QString &path, const Settings &settings)
{
    QFile file(path);
    const bool isDocument =
        QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && file.peek(16).contains('{');
    if (!isDocument)
        return casesByLine(path, settings);

    const Reading reading = readFile(path, settings);
    if (settings.board)
        return {{reading.setup(), settings.board->toStdString()}};
    std::vector<OwnBoard> cases;
    for (const NamedBoard &board : reading.workbook.boards)
        cases.push_back({settings.appliedTo(board.setup), board.name.toStdString()});
    return cases;
}

CheckRequest checkRequestOf(const Invocation &invocation)
{
    CheckRequest request{.program = {invocation.arguments()}, .threads = threadsOf(invocation)};
    if (request.program.command.isEmpty())
        fail(Tr::tr("Name the program to check after --, as in: %1").arg(checkCommand().example));
    request.program.timeoutSeconds =
        invocation.number("timeout", 0.01, 1e6).value_or(request.program.timeoutSeconds);
    if (invocation.has("expect"))
        request.question = parseChoice<Question>("--expect", invocation.value("expect"));
    if (invocation.has("input"))
        request.spelling = parseChoice<Spelling>("--input", invocation.value("input"));
    if (const auto waves = invocation.integer("waves", 1, 1000))
        request.maxWaves = static_cast<int>(*waves);
    if (const auto boards = invocation.integer("boards", 0, 1'000'000'000))
        request.randomBoards = static_cast<int>(*boards);

    Settings settings = invocation.settings();
    if (invocation.has("cases")) {
        request.ownBoards = casesIn(invocation.value("cases"), settings);
        // A program plays one game, and its author's boards say which.
        settings.game = settings.game.value_or(request.ownBoards.front().setup.rules.game);
    }
    request.setup = settings.dealtSetup();
    return request;
}

ExitCode checkOwnProgram(const Invocation &invocation)
{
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
    return {
        "check",
        "[OPTIONS] -- COMMAND...",
        Tr::tr(
            "Tests your own program against the engine, and shrinks a board that it gets wrong."),
        "combosheet check --expect combos --waves 1 --save failing.json -- python3 mine.py",
        {{"expect", "WHAT",
          Tr::tr("What the program prints: %1 (default: combos).")
              .arg(toQString(allKeys<Question>()))},
         {"waves", "N", Tr::tr("Expect the answer after at most this many waves.")},
         {"cases", "FILE", Tr::tr("Your own boards, to try first: a document, or a board a line.")},
         {"boards", "N", Tr::tr("How many random boards (default: %1).").arg(usual.randomBoards)},
         {"input", "digits|letters",
          Tr::tr("How the board is spelt on the program's standard input (default: digits).")},
         {"timeout", "S",
          Tr::tr("Seconds allowed for one board (default: %1).").arg(usual.program.timeoutSeconds)},
         {"save", "FILE", Tr::tr("Save the failing board as a document.")},
         threadsOption()},
        checkOwnProgram};
}

} // namespace combosheet
