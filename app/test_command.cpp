#include "app/commands.h"
#include "app/console.h"
#include "app/user_code.h"
#include "core/check/board_tester.h"
#include "core/io/tr.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace combosheet {

namespace {

struct TestedBoard
{
    const NamedBoard *board;
    BoardOutcome outcome;
    std::optional<bool> agrees;
    QStringList differences;
};

TestedBoard tested(const NamedBoard &board, BoardTester &tester, Progress &progress)
{
    const Game &game = *board.setup.rules.game;
    const BoardOutcome outcome = tester.outcomeOf(board.setup, progress);
    return {&board, outcome, outcome.agreesWith(board.expect, game),
            differencesBetween(outcome.actual, board.expect, game)};
}

QJsonObject testedBoardToJson(const TestedBoard &test)
{
    QJsonObject object{{"name", test.board->name},
                       {"agrees", test.agrees ? QJsonValue(*test.agrees) : QJsonValue()},
                       {"differences", QJsonArray::fromStringList(test.differences)}};
    for (const auto &[key, field] : ExpectedNumbers) {
        const std::optional<long long> number = test.outcome.actual.*field;
        if (number || field != &Expectation::score)
            object[key] = number ? QJsonValue(*number) : QJsonValue();
    }
    if (!test.outcome.problem.isEmpty())
        object["problem"] = test.outcome.problem;
    return object;
}

/// A name may hold line breaks, or what a terminal would obey.
QString onOneLine(QString text)
{
    std::ranges::replace_if(
        text, [](QChar each) { return each.isSpace() || each.category() == QChar::Other_Control; },
        u' ');
    return text;
}

QString lineAbout(const TestedBoard &test)
{
    const Expectation &expect = test.board->expect;
    QStringList expected{numbersOf(expect), expect.final ? Tr::tr("a final board") : QString()};
    expected.removeAll(QString());
    QStringList parts{test.board->name, test.outcome.actual.isEmpty()
                                            ? Tr::tr("no result")
                                            : numbersOf(test.outcome.actual)};
    if (!test.agrees)
        parts << Tr::tr("nothing expected");
    else
        parts << Tr::tr("expected %1").arg(expected.join(", "))
              << (*test.agrees ? Tr::tr("agrees") : Tr::tr("DIFFERS"));
    parts << test.differences.join("; ") << test.outcome.problem;
    parts.removeAll(QString());
    return onOneLine(parts.join(" | "));
}

void printTestResults(const std::vector<TestedBoard> &tests, bool isJson)
{
    if (isJson) {
        QJsonArray list;
        for (const TestedBoard &test : tests)
            list << testedBoardToJson(test);
        printJson(QJsonDocument(list));
    } else {
        for (const TestedBoard &test : tests)
            printLine(lineAbout(test));
    }
    flushOutput();
    const auto countOf = [&](std::optional<bool> agrees) {
        return std::ranges::count(tests, agrees, &TestedBoard::agrees);
    };
    if (!isJson)
        printNote(Tr::tr("Agree: %1. Differ: %2. Nothing expected: %3.")
                      .arg(countOf(true))
                      .arg(countOf(false))
                      .arg(countOf(std::nullopt)));
}

ExitCode testBoards(const Invocation &invocation)
{
    // The other boards need not suit the options when --board names one.
    const bool isOfOne = invocation.has("board");
    const Reading reading = isOfOne ? invocation.readBoard() : invocation.readAllBoards("DOCUMENT");
    // A damaged document may be read as loose rows, and must not pass for want of expectations.
    if (!reading.isDocument && !reading.isSuite && !reading.notes.isEmpty())
        fail(Tr::tr("This file has no expected results. Only a document or the workbook of a suite "
                    "can hold them."));
    std::span<const NamedBoard> boards = reading.workbook.boards;
    if (isOfOne)
        boards = boards.subspan(reading.workbook.current, 1);
    const std::vector<SourceFile> code = codeOf(invocation, reading.workbook);
    std::vector<TestedBoard> tests;
    {
        ProgressMeter meter;
        // Code that cannot be read at all is bad input, and said once.
        if (!code.empty())
            programOf(code, reading.setup().rules, meter.progress());
        BoardTester tester(code);
        for (const NamedBoard &board : boards) {
            meter.progress().report(std::ssize(tests), std::ssize(boards));
            tests.push_back(tested(board, tester, meter.progress()));
        }
    }
    printTestResults(tests, invocation.has("json"));
    const auto fails = [](const TestedBoard &test) {
        return test.agrees == false || !test.outcome.problem.isEmpty();
    };
    return std::ranges::any_of(tests, fails) ? ExitCode::Differs : ExitCode::Done;
}

} // namespace

Command testCommand()
{
    return {"test",
            "DOCUMENT [--json] [--code FILE]",
            Tr::tr("Tests whether each board of a document gives its expected result."),
            "combosheet test boards.json --code mine.bas",
            QList<Option>{{"json", {}, Tr::tr("Print the result as JSON.")},
                          {"board", "NAME", Tr::tr("Test only this board.")},
                          codeOption(),
                          allowPythonOption()}
                + dialectOptions(),
            testBoards,
            {},
            true};
}

} // namespace combosheet
