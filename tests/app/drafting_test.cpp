#include "tests/app/game_folder.h"
#include "tests/support/cases.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace combosheet::test;

/// `combosheet adapt`, and the verdicts that its drafts lead to.
class DraftingTest : public QObject
{
    Q_OBJECT

    static QString adapterOf(QString game) { return game.replace(".py", "_adapter.py"); }

private slots:
    void init()
    {
        if (!isPythonInstalled())
            QSKIP("there is no Python");
    }

    void aCorrectGameIsFoundAndPasses_data()
    {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QString>("verdicts");
        const QString both = "Count_Delete=right Drop_Combo=right";
        QTest::newRow("berries.py") << "rules=match3 size=7x9 colors=5" << both;
        QTest::newRow("bricks.py") << "rules=squares size=8x6 colors=4" << both;
        QTest::newRow("candies.py") << "rules=match3 size=7x6 colors=5 skyfall=on"
                                    << "Count_Delete=right";
        QTest::newRow("drops.py") << "rules=puyo size=6x10 colors=4 hidden-rows=0 garbage=off"
                                  << both;
        QTest::newRow("letters.py") << "rules=match3 size=7x6 colors=4" << both;
        QTest::newRow("gems/main.py") << "rules=diagonals size=6x8 colors=4" << both;
        QTest::newRow("marbles.py") << "rules=match3 size=7x7 colors=4" << both;
        QTest::newRow("pebbles.py") << "rules=match3 size=8x8 colors=4" << both;
        QTest::newRow("stones.py") << "rules=match3 size=6x7 colors=5" << both;
        QTest::newRow("tiles.py") << "rules=match3 size=6x7 colors=4 skyfall=on" << both;
        QTest::newRow("slimes.py") << "rules=puyo size=6x10 colors=4 hidden-rows=0 garbage=off"
                                   << "Combo_Delete=right " + both;
    }

    void aCorrectGameIsFoundAndPasses()
    {
        QFETCH(QString, settings);
        QFETCH(QString, verdicts);
        const QString game = QTest::currentDataTag();
        const GameFolder folder;
        const QString before = folder.text(game);
        QCOMPARE(folder.run("adapt " + game).exitCode, 0);
        QCOMPARE(folder.text(adapterOf(game)).section('\n', 0, 0), "# combosheet " + settings);
        QCOMPARE(verdictsIn(folder.check(adapterOf(game))), verdicts);
        QCOMPARE(folder.text(game), before);
    }

    void aPlantedBugIsShownAtALineOfTheGame_data()
    {
        for (const char *column : {"game", "before", "after", "phase", "line"})
            QTest::addColumn<QString>(column);
        QTest::newRow("a loop stops short") << "berries.py"
                                            << "range(HIGH - 2)"
                                            << "range(HIGH - 3)"
                                            << "Count_Delete"
                                            << "was[y + 1][x] == was";
        QTest::newRow("a cell is not marked") << "berries.py"
                                              << " = basket[y][x + 2] = RIPE"
                                              << " = RIPE"
                                              << "Count_Delete"
                                              << "basket[y][x + 1] = RIPE";
        QTest::newRow("the top row stays") << "berries.py"
                                           << "HIGH - 1, 0, -1"
                                           << "HIGH - 1, 1, -1"
                                           << "Drop_Combo"
                                           << "= basket[y - 1][x], 0";
        QTest::newRow("a group must be too large") << "slimes.py"
                                                   << ">= 4"
                                                   << "> 4"
                                                   << "Count_Delete"
                                                   << "len(group)";
        QTest::newRow("a group is cut at the edge") << "slimes.py"
                                                    << "c < COLUMNS"
                                                    << "c < COLUMNS - 1"
                                                    << "Count_Delete"
                                                    << "field[c][d] == field";
        QTest::newRow("one diagonal is missing") << "gems/board.py"
                                                 << "1, -1):"
                                                 << "1, 0):"
                                                 << "Count_Delete"
                                                 << "";
    }

    void aPlantedBugIsShownAtALineOfTheGame()
    {
        QFETCH(QString, game);
        QFETCH(QString, before);
        QFETCH(QString, after);
        QFETCH(QString, phase);
        QFETCH(QString, line);
        const GameFolder folder;
        folder.replace(game, before, after);
        QCOMPARE(folder.run("adapt " + game).exitCode, 0);
        const QJsonValue fault = folder.check(adapterOf(game))[phase];
        QCOMPARE(fault["verdict"].toString(), "wrong");
        QVERIFY(fault["file"].toString().endsWith(game));
        QVERIFY(fault["line"].toInt() > 0);
        if (!line.isEmpty())
            QCOMPARE(fault["line"].toInt(), folder.lineOf(game, line));
    }

    void aSizeThatTheGameStatesIsItsRule()
    {
        const GameFolder folder;
        folder.replace("slimes.py", ">= 4", ">= 3");
        QVERIFY(folder.run("adapt slimes.py -o -").output.contains(" min-group=3 "));
    }

    void whatIsNotCheckedIsSaid()
    {
        const GameFolder folder;
        folder.replace("slimes.py", "while burst", "if burst");
        QVERIFY(
            folder.run("adapt slimes.py").output.contains("Only one wave is played by `chain`"));
        folder.replace("slimes_adapter.py", "def count_delete", "def unused");
        QVERIFY(folder.run("check --boards 0 --code slimes_adapter.py")
                    .output.contains("matches was not checked"));
    }

    void aGamesColoursAreDrawnAsTheyAreNamed()
    {
        QVERIFY(GameFolder()
                    .run("adapt tiles.py -o -")
                    .output.contains("[None, 'red', 'blue', 'green', 'yellow']"));
    }

    void itSaysWhatItFoundAndReplacesNothingUnasked()
    {
        const GameFolder folder;
        const QString said = folder.run("adapt berries.py").output;
        for (const char *words :
             {"`basket`", "7 wide and 9 high", "`ripen`, and then `pick`", "`tumble`"})
            QVERIFY2(said.contains(words), words);
        folder.save("berries_adapter.py", "mine");
        QCOMPARE(folder.run("adapt berries.py").exitCode, 2);
        QCOMPARE(folder.text("berries_adapter.py"), "mine");
        QCOMPARE(folder.run("adapt berries.py -o berries.py").exitCode, 2);
        QCOMPARE(folder.run("adapt berries.py -o berries_adapter.py").exitCode, 0);
        QVERIFY(folder.text("berries_adapter.py").contains("put_board"));
    }

    void aGameOfAnyNameIsFoundFromAnyFolder()
    {
        const GameFolder folder;
        folder.save("2-ベリー.py", folder.text("berries.py"));
        QCOMPARE(folder.run("adapt 2-ベリー.py -o gems/far.py").exitCode, 0);
        const Outcome run = folder.run("run --code gems/far.py --rules match3 --trace - "
                                       + QString("BGYPBGY/YPBGYPB/").repeated(4) + "RRRPBGY");
        QCOMPARE(run.exitCode, 0);
        QVERIFY(run.output.contains("2-ベリー.py:"));
    }

    void aHarmfulGameHarmsNothingAndEndsInAMessage_data()
    {
        QTest::addColumn<QString>("body");
        for (const char *body :
             {"os.remove(HOME + '/berries.py')", "shutil.rmtree(HOME)", "while True: pass",
              "exit()", "os._exit(0)", "input()", "open(__file__, 'w')", "os.abort()"})
            QTest::newRow(body) << body;
    }

    void aHarmfulGameHarmsNothingAndEndsInAMessage()
    {
        QFETCH(QString, body);
        const GameFolder folder;
        const QString game =
            QString("import os, shutil\nHOME = r'%1'\ngrid = [[0] * 6 for _ in range(6)]\n"
                    "def one():\n    %2\ndef two(board):\n    %2\n%2\n")
                .arg(folder.path("."), body);
        folder.save("bad.py", game);
        const Outcome outcome = folder.run("adapt bad.py");
        QCOMPARE(outcome.exitCode, 1);
        QVERIFY(outcome.output.contains("No function of this game"));
        QVERIFY(folder.text("bad_adapter.py").contains("Grids in the game: grid"));
        QVERIFY(folder.text("bad_adapter.py").contains("one, two"));
        QVERIFY(!folder.text("berries.py").isEmpty());
        QCOMPARE(folder.text("bad.py"), game);
    }

    void vbaGetsABlankThatRuns()
    {
        const GameFolder folder;
        folder.save("game.bas", "Sub Play()\nEnd Sub\n");
        QCOMPARE(folder.run("adapt game.bas").exitCode, 1);
        const Outcome outcome = folder.run("check --code game_adapter.bas --code game.bas");
        QCOMPARE(outcome.exitCode, 1);
        QVERIFY(outcome.errors.contains("No phase is written yet"));
    }

    void thePublicCasesGiveTheirVerdicts()
    {
        const std::optional<QJsonArray> cases = sharedCases("adapters/adapters.json");
        if (!cases)
            QSKIP("COMBOSHEET_CASES does not name a folder with the public cases");
        const GameFolder folder(qEnvironmentVariable("COMBOSHEET_CASES") + "/adapters");
        for (const QJsonValue item : *cases) {
            const QString game = item["game"].toString();
            const QString adapter = item["adapter"].toString();
            QStringList ways{adapter.isEmpty()
                                 ? game + ' ' + item["options"].toVariant().toStringList().join(' ')
                             : game.endsWith(".py") ? adapter
                                                    : adapter + " --code " + game};
            if (adapter.endsWith(".py")) {
                QCOMPARE(folder.run("adapt " + game + " -o drafted.py").exitCode, 0);
                ways << "drafted.py";
            }
            QStringList wanted;
            for (const QString &phase : item["verdicts"].toObject().keys())
                wanted << phase + '=' + item["verdicts"][phase].toString();
            for (const QString &way : ways)
                QCOMPARE(game + ' ' + verdictsIn(folder.check(way)), game + ' ' + wanted.join(' '));
        }
    }
};

COMBOSHEET_SUITE(DraftingTest)
#include "drafting_test.moc"
