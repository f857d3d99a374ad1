#include "core/engine/engine.h"
#include "core/io/safe_save.h"
#include "tests/app/running.h"
#include "tests/support/cases.h"
#include "tests/support/lab_support.h"

#include <QTemporaryDir>

using namespace combosheet;
using namespace combosheet::test;

/// The swap games, through the real program.
class SwapCommandsTest : public QObject
{
    Q_OBJECT

    static QByteArray exampleOf(const QString &game)
    {
        return contentsOf(sourcePath("resources/examples/code/" + game + ".py"));
    }

    static Outcome checkCode(const QByteArray &code, const QStringList &options)
    {
        const QTemporaryDir folder;
        saveFile(folder.filePath("mine.py"), code);
        return runComboSheet(
            QStringList{"check", "--code", folder.filePath("mine.py"), "--boards", "10"} + options);
    }

private slots:
    void findCountsSwaps()
    {
        const QStringList rules{"--rules", "match3"};
        const Outcome found = runComboSheet(
            QStringList{"find", "--size", "5x5", "--where", "swaps == 1 and combos == 0"} + rules);
        QCOMPARE(found.exitCode, 0);
        int standing = 0;
        for (const Cell cell : readingOrder({5, 5})) {
            for (const Cell other : {cell.right(), cell.below()}) {
                if (!Size{5, 5}.contains(other))
                    continue;
                Setup setup =
                    Setup::typed(Match3, fromLetters(found.output.trimmed().toStdString(), Match3));
                setup.move = {cell, other};
                standing += resolve(setup).combos() > 0;
            }
        }
        QCOMPARE(standing, 1);
    }

    void refusals_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("words");
        QTest::newRow("no deal") << "deal --rules match3 --size 2x2"
                                 << "allow no 2x2 deal";
        QTest::newRow("nothing to find") << "find --rules squares --size 9x1 --where swaps==1"
                                         << "allow no 9x1 deal";
        QTest::newRow("no swaps") << "find --where swaps==1"
                                  << "this game has no “swaps”";
        QTest::newRow("no corners") << "run RRR --rules diagonals --grouping sweep"
                                    << "queue, robot, union-find";
        QTest::newRow("too many colours") << "deal --colors 7"
                                          << "2 to 6";
        QTest::newRow("no game named") << "run RBW/CMO"
                                       << "--rules match3, --rules diagonals, --rules squares";
        QTest::newRow("another game named") << "run RBW --rules puyo"
                                            << "--rules match3";
        QTest::newRow("no such layer") << "check --rules match3 --expect diagonal -- true"
                                       << "diagonal";
    }

    void refusals()
    {
        QFETCH(QString, command);
        QFETCH(QString, words);
        const Outcome outcome = runComboSheet(command.split(' '));
        QCOMPARE(outcome.exitCode, 2);
        QVERIFY2(outcome.errors.contains(words), qPrintable(outcome.errors));
    }

    void aSwapThatIsTakenBackSaysWhy()
    {
        const auto noteOn = [](const QString &move) {
            return runComboSheet({"run", "RRBR/GBGY", "--rules", "match3", "--move", move}).errors;
        };
        QVERIFY(noteOn("D9-E9").contains("D9 and E9 are both red"));
        QVERIFY(noteOn("D10-E10").contains("neither D10 nor E10 is in a match"));
        QCOMPARE(noteOn("F9-G9"), "");
    }

    void readings_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("board");
        const QByteArray eight = QByteArray("RBGPMRBG\n").repeated(8);
        QTest::newRow("8x8 is still pad") << eight << ""
                                          << "rules=pad size=8x8";
        QTest::newRow("a title of the new letters") << QByteArray("ROW\nRRRBB\nGGLLD\n") << ""
                                                    << "rules=pad size=5x2";
        QTest::newRow("names") << QByteArray("orange,White,cyan,magenta\n") << "match3"
                               << "\nOWCM\n";
        QTest::newRow("Japanese") << QByteArray("赤オレンジ白水色\n青緑マゼンタ黄\n") << "squares"
                                  << "\nROWC\nBGMY\n";
        QTest::newRow("one line") << QByteArray("12345678").repeated(8) << "diagonals"
                                  << "size=8x8";
    }

    void readings()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, rules);
        QFETCH(QString, board);
        const Outcome outcome =
            runComboSheet(QStringList{"export", "-", "-o", "-"}
                              + (rules.isEmpty() ? QStringList() : QStringList{"--rules", rules}),
                          text);
        QVERIFY2(outcome.output.contains(board), qPrintable(outcome.output + outcome.errors));
    }

    void theExamplesAreRight_data()
    {
        QTest::addColumn<QString>("game");
        for (const char *game : {"match3", "diagonals", "squares"})
            QTest::newRow(game) << game;
    }

    void theExamplesAreRight()
    {
        if (!isPythonInstalled())
            QSKIP("there is no Python");
        QFETCH(QString, game);
        for (const char *colors : {"2", "9"}) {
            const Outcome outcome =
                checkCode(exampleOf(game), {"--rules", game, "--colors", colors, "--size", "6x5"});
            QVERIFY2(outcome.exitCode == 0 && !outcome.output.contains("not written"),
                     qPrintable(outcome.output + outcome.errors));
        }
    }

    // Its first and last cells must be alike, and that is no fault of the deal's.
    void aDealOfOneShortRowIsRandomEnough()
    {
        if (!isPythonInstalled())
            QSKIP("there is no Python");
        const Outcome outcome =
            checkCode(exampleOf("match3"), {"--rules", "match3", "--size", "4x1"});
        QVERIFY2(outcome.exitCode == 0, qPrintable(outcome.output));
    }

    void slips_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QByteArray>("right");
        QTest::addColumn<QByteArray>("wrong");
        QTest::addColumn<QString>("words");
        const auto add = [](const char *game, const char *right, const char *wrong,
                            const char *words) {
            QTest::newRow(words) << game << QByteArray(right) << QByteArray(wrong) << words;
        };
        add("diagonals", "diagonal, [DOWN_RIGHT, DOWN_LEFT]", "diagonal, [DOWN_RIGHT]",
            "Combo_Diagonal is wrong");
        add("diagonals", "diagonal, [DOWN_RIGHT, DOWN_LEFT]",
            "diagonal, [DOWN_RIGHT, DOWN_LEFT, DOWN]", "is not in a diagonal of three");
        add("diagonals", "for right in (-1, 0, 1)]", "for right in (-1, 0, 1) if not down * right]",
            "touch at a corner");
        add("squares", "== board[r][column] == board[r][c]", "== board[r][column]",
            "is not in a 2×2 square");
        add("match3", "if has_swap(board):", "if True:", "no swap on it makes a match");
    }

    void slips()
    {
        if (!isPythonInstalled())
            QSKIP("there is no Python");
        QFETCH(QString, game);
        QFETCH(QByteArray, right);
        QFETCH(QByteArray, wrong);
        QFETCH(QString, words);
        QVERIFY(exampleOf(game).contains(right));
        const Outcome outcome =
            checkCode(exampleOf(game).replace(right, wrong), {"--rules", game, "--size", "4x4"});
        QCOMPARE(outcome.exitCode, 1);
        QVERIFY2(outcome.output.simplified().contains(words), qPrintable(outcome.output));
    }

    void codeForAnotherGameIsPointedOut()
    {
        if (!isPythonInstalled())
            QSKIP("there is no Python");
        const Outcome outcome = checkCode("def combo_square(board):\n    board[0][0] += 0\n", {});
        QVERIFY2(outcome.errors.contains("Combo_Square is a phase of the game squares"),
                 qPrintable(outcome.errors));
    }
};

COMBOSHEET_SUITE(SwapCommandsTest)
#include "swap_commands_test.moc"
