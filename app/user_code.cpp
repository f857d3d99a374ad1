#include "app/user_code.h"

#include "app/console.h"
#include "core/check/online_judge.h"
#include "core/check/script_dialect.h"
#include "core/code/files/agreement.h"
#include "core/code/files/code_files.h"
#include "core/code/files/programs.h"
#include "core/code/own_game.h"
#include "core/formats/text/alphabet.h"
#include "core/io/tr.h"

namespace combosheet {

Option codeOption()
{
    return {"code", "FILE",
            Tr::tr("A .bas, .xlsm or .py file with your own phases, or with an adapter for your "
                   "game. Repeat the option for several modules. Python code can do anything that "
                   "you can do on this computer.")};
}

Option allowPythonOption()
{
    return {
        "allow-python",
        {},
        Tr::tr(
            "Run the Python in a document. It can do anything that you can do on this computer.")};
}

QList<Option> dialectOptions(bool withJudge)
{
    const QList<Option> options{
        {"expect", "WHAT",
         Tr::tr("What the program prints: %1 (default: combos).")
             .arg(toQString(keysOf(allQuestions())))},
        {"input", "SPELLING",
         Tr::tr("How the board is spelt on the program's standard input: %1 (default: digits).")
             .arg(toQString(allKeys<Spelling>()))},
        {"header", "TEXT",
         Tr::tr("A line to send before the board. {rows}, {cols} and {min} are replaced by their "
                "values.")},
        {"footer", "TEXT", Tr::tr("A line to send after the board. It can use the same names.")},
    };
    return withJudge ? options + QList{judgeOption()} : options;
}

void readDialect(const Invocation &invocation, CheckRequest &request)
{
    if (invocation.has("expect"))
        request.question = *parseKey("--expect", invocation.value("expect"), allQuestions());
    for (const QString &symbol : charactersOf(invocation.value("letters"))) {
        request.letters.push_back(symbol.toStdString());
        request.spelling = isPacked(request.spelling) ? Spelling::PackedLetters : Spelling::Letters;
    }
    if (invocation.has("input"))
        request.spelling = parseChoice<Spelling>("--input", invocation.value("input"));
    if (invocation.has("header"))
        request.header = invocation.value("header");
    if (invocation.has("footer"))
        request.footer = invocation.value("footer");
    if (invocation.has("no-garbage"))
        request.allowsGarbage = false;
}

std::shared_ptr<const Dialect> dialectOf(const Invocation &invocation)
{
    if (!invocation.has("judge") && !invocation.has("input"))
        return nullptr;
    const OnlineJudge *judge = invocation.judge();
    CheckRequest request = judge ? underJudge(*judge, {}) : CheckRequest();
    readDialect(invocation, request);
    if (const auto waves = invocation.integer("waves", 1, SkyfallWaveLimit))
        request.maxWaves = static_cast<int>(*waves);
    return dialectOf(request,
                     judge ? judge->title() : "--input " + std::string(keyOf(request.spelling)));
}

std::vector<SourceFile> codeOf(const Invocation &invocation, const Workbook &workbook)
{
    if (invocation.has("code")) {
        QStringList notes;
        const std::vector<SourceFile> files = readSources(invocation.values("code"), &notes);
        std::ranges::for_each(notes, printNote);
        return asScript(files, dialectOf(invocation));
    }
    if (!mayRun(workbook.code) && !invocation.has("allow-python"))
        fail(Tr::tr("This document holds Python, which can do anything that you can do on this "
                    "computer. Read the code first, and then add --allow-python."));
    return asScript(workbook.code, dialectOf(invocation));
}

std::shared_ptr<Program> programOf(const std::vector<SourceFile> &code, const Rules &rules,
                                   Progress &progress)
{
    std::shared_ptr<Program> program = readProgram(code, rules, progress);
    for (const std::string &note : program->notesOnLoading())
        printNote(toQString(note));
    std::ranges::for_each(notesOn(*program, *rules.game), printNote);
    return program;
}

void refuseToReplaceCode(const Invocation &invocation, const QString &output)
{
    for (const QString &file : invocation.values("code"))
        refuseToReplace(file, output);
}

std::pair<std::shared_ptr<const Run>, std::shared_ptr<const CodeRun>>
runWithCode(const std::vector<SourceFile> &code, const Setup &setup, Progress &progress)
{
    if (code.empty())
        return {std::make_shared<const Run>(setup, progress), nullptr};
    return CodeRun::record(programOf(code, setup.rules, progress), setup, progress);
}

ExitCode tellFaults(const CodeRun *code)
{
    if (!code)
        return ExitCode::Done;
    for (const std::string &note : code->notes())
        printNote(toQString(note));
    // A slip shows again in wave after wave, and once is enough to say it.
    std::set<std::pair<std::string_view, bool>> told;
    for (const Fault &fault : code->faults()) {
        if (told.emplace(fault.procedure, fault.wrong.has_value()).second)
            printError(toQString(fault.sentence));
    }
    return told.empty() ? ExitCode::Done : ExitCode::Differs;
}

CodeCheckRequest codeCheckRequestOf(const Invocation &invocation, const Settings &settings)
{
    CodeCheckRequest request{.setup = settings.dealtSetup()};
    const Rules &rules = request.setup.rules;
    request.allowsGarbage = !invocation.has("no-garbage") && !invocation.has("judge");
    request.allowsHoles = rules.skyfall != Skyfall::Random && !invocation.has("judge");
    if (!settings.has("skyfall") && rules.game->isRefilled)
        request.setup.rules.skyfall = Skyfall::Random;
    if (const auto waves = invocation.integer("waves", 1, SkyfallWaveLimit))
        request.maxWaves = static_cast<int>(*waves);
    request.randomBoards = static_cast<int>(
        invocation.integer("boards", 0, 1'000'000'000).value_or(request.randomBoards));
    if (!invocation.has("cases"))
        return request;

    // VBA has the sheet's addresses written into it.
    const std::vector<UserBoard> cases = casesIn(invocation.value("cases"), settings);
    for (const UserBoard &given : cases) {
        if (given.setup.rules.game == rules.game && given.setup.rules.size == rules.size)
            request.userBoards.push_back(startingBoard(given.setup));
    }
    if (const std::size_t others = cases.size() - request.userBoards.size())
        printNote(Tr::tr("Some boards were skipped (%1), because they have another game or size. "
                         "Use --rules and --size to choose them.")
                      .arg(others));
    if (const std::size_t others = std::erase_if(request.userBoards, [&](const Board &board) {
            return !request.allowsGarbage && holdsGarbage(board, *rules.game);
        }))
        printNote(Tr::tr("Some boards were skipped (%1), because they hold garbage.").arg(others));
    return request;
}

} // namespace combosheet
