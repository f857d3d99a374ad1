#include "core/check/board_tester.h"
#include "core/code/examples/listing.h"
#include "core/code/languages/languages.h"
#include "core/document/json_document.h"
#include "tests/support/sample_suite.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace combosheet;
using namespace combosheet::test;

/// What a board is expected to give: in the document, and against our phases or somebody's own.
class BoardTesterTest : public QObject
{
    Q_OBJECT

    static NamedBoard boardWith(const QByteArray &fields, QStringList *notes = nullptr)
    {
        return readDocument(R"({"boards": [{)" + fields + "}]}", notes).boards.front();
    }

    static QString refusalOf(const QByteArray &expect)
    {
        try {
            boardWith(R"("expect": )" + expect);
        } catch (const Error &error) {
            return error.what();
        }
        return {};
    }

    static QStringList differencesOn(const NamedBoard &board)
    {
        return differencesBetween(expectationFrom(resolve(board.setup), board.setup), board.expect,
                                  *board.setup.rules.game);
    }

private slots:
    void expectationsAreSaved()
    {
        Workbook workbook = sampleSuite();
        workbook.boards.back().expect.final = Board({2, 2}, Poison); // Of another game.
        const QByteArray json = writeDocument(workbook);
        QVERIFY(readDocument(json) == workbook);
        QVERIFY(!toJson(workbook.boards[1]).contains("expect"));
    }

    void aFinalBoardHasSeveralSpellings()
    {
        for (const QByteArray rows : {R"(["..", "RB"])", R"("../12")", "[[0, 0], [1, 2]]"})
            QVERIFY(boardWith(R"("expect": {"final": )" + rows + '}').expect
                    == Expectation{.final = fromLetters("../RB", Pad)});
    }

    void mistakesAreNamed()
    {
        QVERIFY(refusalOf("4").contains(R"("expect" must hold fields)"));
        QVERIFY(refusalOf(R"({"combos": 1.5})").contains(R"(combos is "1.5")"));
        QVERIFY(refusalOf(R"({"final": ["RX"]})").contains(R"("final": E9)"));
        QVERIFY(refusalOf(R"({"final": [[1, 2], [1]]})").contains("Row 2 has 1 cells"));
        QVERIFY(refusalOf(R"({"final": [[10]]})").contains("from 0 to 9"));
        QStringList notes;
        boardWith(R"("expect": {"combo": 1})", &notes);
        QVERIFY(notes.value(0).endsWith(R"(known key is "combos".)"));
    }

    void onlyWhatIsExpectedIsCompared()
    {
        QCOMPARE(differencesOn(boardWith(R"("cells": "BGL/RRR", "expect": {"erased": 3})")), {});
        QCOMPARE(
            differencesOn(boardWith(
                R"("cells": "BGL/RRR", "expect": {"combos": 2, "score": 5, "final": ".../BRL"})")),
            QStringList({"combos: 1, expected 2", "score: this game has none, expected 5",
                         R"(final: E10 holds "G", expected "R")"}));
        QCOMPARE(
            differencesOn(boardWith(
                R"("rules": "puyo", "cells": "B...../RRRR..", "expect": {"final": "B....."})")),
            {});
    }

    void rightCodeAgreesWhateverItDeals()
    {
        BoardTester tester({*wholeExampleOf(Pad.defaultRules, vbaLanguage())});
        const Workbook workbook = sampleSuite();
        for (const int index : {0, 1, 2, 4}) {
            const Setup &setup = workbook.boards[index].setup;
            const BoardOutcome outcome = tester.outcomeOf(setup, Progress::unwatched());
            QCOMPARE(outcome.problem, "");
            QVERIFY(outcome.actual == expectationFrom(resolve(setup), setup));
            QVERIFY(!outcome.agreesWith({}, Pad).has_value());
        }
    }

    void codeThatClearsNothingHasNoResult()
    {
        BoardTester tester({SourceFile{"mine.bas", "Sub Count_Delete()\nx = 1\nEnd Sub\n"}});
        const BoardOutcome outcome = tester.outcomeOf(padSetup(), Progress::unwatched());
        QVERIFY(outcome.problem.startsWith("Count_Delete is wrong in wave 1"));
        QVERIFY(outcome.agreesWith({.combos = 4}, Pad) == false);
    }

    void codeThatKeepsHittingALimitIsGivenUp()
    {
        BoardTester tester(
            {SourceFile{"mine.bas", "Sub Wave_Start()\nIf [D9] = 7 Then Wave_Start\nEnd Sub\n"}});
        const auto problemOn = [&](std::string_view letters) {
            return tester.outcomeOf(padSetup(letters), Progress::unwatched()).problem;
        };
        QVERIFY(problemOn("JRB").contains("Wave_Start stopped"));
        QCOMPARE(problemOn("RRR"), "");
        QVERIFY(problemOn("JRB").contains("Wave_Start stopped"));
        QVERIFY(problemOn("JRB").contains("Wave_Start stopped"));
        QVERIFY(problemOn("JRB").startsWith("This was not run"));
    }
};

COMBOSHEET_SUITE(BoardTesterTest)
#include "board_tester_test.moc"
