#include "core/engine/run.h"
#include "core/io/safe_save.h"
#include "tests/app/exported.h"
#include "tests/app/running.h"
#include "tests/support/boards.h"
#include "tests/support/cases.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

using namespace combosheet;
using namespace combosheet::test;

class CommandLineTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;

    Outcome shell(const QString &script) const { return runShell(script, m_folder->path()); }
    QStringList files() const { return QDir(m_folder->path()).entryList(QDir::Files); }

    static void expectRefusal(const Outcome &outcome, const QString &cause)
    {
        QVERIFY2(outcome.errors.contains(cause), qPrintable(outcome.errors));
        QCOMPARE(outcome.exitCode, 2);
        QCOMPARE(outcome.output, QString());
    }

    void expectOldFileWhole(const QString &script, const QString &cause)
    {
        saveFile(m_folder->filePath("old.json"), "precious");
        expectRefusal(shell(script), cause);
        QCOMPARE(contentsOf(m_folder->filePath("old.json")), "precious");
        QCOMPARE(files(), QStringList("old.json"));
    }

private slots:
    void initTestCase()
    {
        if (!hasTool("sh"))
            QSKIP("there is no sh");
    }

    void init() { m_folder = std::make_unique<QTemporaryDir>(); }

    void everyCommandHasHelpWithAnExample()
    {
        const QString overview = runComboSheet({"--help"}).output;
        for (const QString command : {"run", "deal", "export", "worksheet"}) {
            QVERIFY(overview.contains("\n  " + command));
            const Outcome help = runComboSheet({command, "--help"});
            QCOMPARE(help.exitCode, 0);
            QCOMPARE(shell(help.output.section("Example:\n", 1)).exitCode, 0);
        }
        QVERIFY(runComboSheet({"--version"}).output.startsWith("ComboSheet 1."));
    }

    void refuses_data()
    {
        QTest::addColumn<QString>("cause");
        // The row's name is the command line.
        QTest::newRow("RRR") << "no display";
        QTest::newRow("rnu RRR") << "\"rnu\" is not a command";
        QTest::newRow("--seed 1 deal") << "must come before";
        QTest::newRow("run") << "BOARD is missing";
        QTest::newRow("run RRR BBB") << "\"BBB\" follows";
        QTest::newRow("run RRR --jsno") << "jsno";
        QTest::newRow("run missing.csv") << "Cannot read missing.csv";
        QTest::newRow("run ./") << "Cannot read";
        QTest::newRow("run RRR --seed 4294967296") << "0 to 4294967295";
        QTest::newRow("run RRR --grouping best") << "union-find";
        QTest::newRow("run RRR --skyfall maybe") << "skyfall is \"maybe\"";
        QTest::newRow("run RRR --hidden-rows 1") << "hidden-rows";
        QTest::newRow("run RRR --board Other") << "no board named";
        QTest::newRow("run RRR --trace nowhere/t.jsonl") << "Cannot write nowhere";
        QTest::newRow("deal --size 31x5") << "30x30";
        QTest::newRow("deal --count 0") << "--count";
        QTest::newRow("deal --method distinct --colors 3") << "at least 4";
        QTest::newRow("export RRR") << "--output is missing";
        QTest::newRow("export RRR -o board.doc") << "--format";
        QTest::newRow("export RRR -o - --at Count:9") << "wave";
        QTest::newRow("export RRR -o - --at Group") << "no Group";
        QTest::newRow("export RRR -o - --at soon") << "not a moment";
        QTest::newRow("export RRR/RRR/R.R -o - --format dawnglare") << "E11";
    }

    void refuses()
    {
        QFETCH(QString, cause);
        expectRefusal(shell(QString("combosheet ") + QTest::currentDataTag()), cause);
        QCOMPARE(files(), QStringList());
    }

    void refusesLimitsWithLittleMemory_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("cause");
        QTest::newRow("endless text") << "yes RRR"
                                      << "1 MiB";
        QTest::newRow("endless workbook") << R"((printf 'PK\003\004'; yes))"
                                          << "20 MiB";
        QTest::newRow("tall") << "yes R | head -n 500000"
                              << "30x30";
        QTest::newRow("wide") << R"(yes R | head -n 1000000 | tr -d '\n')"
                              << "30x30";
        QTest::newRow("wide, over bare rows")
            << R"((yes R | head -n 200000 | tr '\n' ,; yes , | head -n 200000; echo R,R))"
            << "width";
        QTest::newRow("deep") << R"(yes '{"a":' | head -n 65)"
                              << "64 deep";
    }

    void refusesLimitsWithLittleMemory()
    {
        QFETCH(QString, source);
        QFETCH(QString, cause);
        // AddressSanitizer cannot start under the limit, as it reserves terabytes of addresses.
        QString limit = "ulimit -v 1000000; ";
        if (shell(limit + "combosheet --version").errors.contains("AddressSanitizer"))
            limit.clear();
        expectRefusal(shell(limit + source + " | combosheet run -"), cause);
    }

    void dealWrapsItsSeed()
    {
        QCOMPARE(shell("combosheet deal --seed 4294967295 --count 2 | tail -n 1").output,
                 runComboSheet({"deal", "--seed", "0"}).output);
    }

    void traceRebuildsTheSheet()
    {
        const Setup setup = padSetup();
        const QString letters = QString::fromStdString(toLetters(*setup.cells, *setup.rules.game));
        QCOMPARE(shell("combosheet run " + letters + " --trace steps.jsonl").exitCode, 0);
        Sheet sheet(*setup.rules.game, *setup.cells);
        StepNumber number = 0;
        for (const QByteArray &line :
             contentsOf(m_folder->filePath("steps.jsonl")).trimmed().split('\n')) {
            const QJsonObject step = QJsonDocument::fromJson(line).object();
            QCOMPARE(step["step"].toInteger(), ++number);
            QVERIFY(!step["sentence"].toString().isEmpty());
            for (const QJsonValue write : step["writes"].toArray()) {
                const Address address =
                    addressNamed(setup.rules, write["cell"].toString().toStdString()).value();
                QCOMPARE(sheet[address], write["before"].toInt());
                sheet.set(address, write["after"].toInt());
            }
        }
        QCOMPARE(number, Run(setup).stepCount());
        QVERIFY(sheet.board() == resolve(setup).final);
    }

    void picksABoardOfADocument()
    {
        const QString document = sourcePath("tests/fixtures/version1.json");
        QVERIFY(runComboSheet({"export", document, "-o", "-"}).output.contains("DDBRHH"));
        QVERIFY(runComboSheet({"export", document, "-o", "-", "--board", "連鎖", "--seed", "9"})
                    .output.contains("rules=puyo size=6x4 seed=9"));
    }

    void exportsAMoment()
    {
        const auto boardAt = [](const QString &moment) {
            const Outcome outcome = runComboSheet({"export", "BGL/RRR", "-o", "-", "--at", moment});
            return outcome.output.section('\n', 1).simplified();
        };
        QCOMPARE(boardAt("step:0"), "BGL RRR");
        QCOMPARE(boardAt("count_delete"), "BGL ...");
        QCOMPARE(boardAt("Combo_Wide:2"), "... BGL");
        QCOMPARE(boardAt("end"), "... BGL");
    }

    void drawsWithNoDisplay()
    {
        const Outcome outcome =
            shell("combosheet export BGL/RRR -o one.png && combosheet export BGL/RRR -o run.pdf && "
                  "combosheet export BGL/RRR -o frame.png --from Compare --to Count");
        QCOMPARE(outcome.errors, QString());
        QCOMPARE(files(), QStringList({"frame-001.png", "frame-002.png", "one.png", "run.pdf"}));
        QCOMPARE(piecesIn(QImage(m_folder->filePath("one.png")), Pad), "RBGL");
        if (!hasTool("pdftotext"))
            QSKIP("there is no pdftotext");
        const QStringList pages = pagesOfPdf(m_folder->filePath("run.pdf"));
        QVERIFY2(pages.at(1).contains("Combo_Wide") && pages.at(1).contains("10 10 10"),
                 qPrintable(pages.at(1)));
    }

    void cppLiteralsCompileAndRun()
    {
        if (!hasTool("c++"))
            QSKIP("there is no c++");
        saveFile(m_folder->filePath("main.cpp"), R"(#include "board.cpp"
            int main() { return 10 * expectedErased + board[1][0] + expectedFinal[1][2]; })");
        QCOMPARE(
            shell("combosheet export BGL/RRR -o board.cpp && c++ main.cpp -o a && ./a").exitCode,
            35);
    }

    void pythonLiteralsRunWithTheMovePlayed()
    {
        if (!hasTool("python3"))
            QSKIP("there is no python3");
        QCOMPARE(shell("combosheet export RGL/BRR --move D9-D10 -o b.py && python3 -c 'import b; "
                       "print(b.board, b.expected_combos, b.expected_final)'")
                     .output,
                 "[[2, 3, 4], [1, 1, 1]] 1 [[0, 0, 0], [2, 3, 4]]\n");
    }

    void failedOutputIsAnError()
    {
        if (!QFile::exists("/dev/full"))
            QSKIP("there is no /dev/full");
        expectRefusal(shell("combosheet run RRR >/dev/full"), "standard output");
    }

    void refusedWriteLeavesTheOldFile()
    {
        expectOldFileWhole("trap '' XFSZ; ulimit -f 0; combosheet export RRR -o old.json",
                           "Cannot write old.json");
    }

    void fullDiskLeavesTheOldFile()
    {
        // A disk of two pages, which only this shell can see.
        const QString onSmallDisk = "unshare -rm sh -c 'mount -t tmpfs -o size=8k none disk && %1'";
        if (shell("mkdir disk && " + onSmallDisk.arg("true")).exitCode != 0)
            QSKIP("a private disk cannot be mounted here");
        const Outcome outcome = shell(onSmallDisk.arg(
            "cd disk; echo precious >old.json; yes >filler; combosheet export RRR -o old.json; "
            "echo $?; ls; cat old.json"));
        QVERIFY2(outcome.errors.contains("Cannot write old.json: No space"),
                 qPrintable(outcome.errors));
        QCOMPARE(outcome.output, "2\nfiller\nold.json\nprecious\n");
    }

    void readOnlyFolderLeavesTheOldFile()
    {
        // Root writes anywhere, unless it gives that right up.
        const bool isRoot = shell("id -u").output == "0\n";
        const QString asUser = isRoot ? "setpriv --bounding-set=-dac_override " : "";
        if (shell(asUser + "true").exitCode != 0)
            QSKIP("root cannot give up its rights here");
        expectOldFileWhole(
            "chmod a-w .; " + asUser
                + "combosheet export RRR -o old.json; code=$?; chmod u+w .; exit $code",
            "Permission denied");
    }

    void anInputIsNotReplacedByLess_data()
    {
        QTest::addColumn<QString>("file");
        QTest::newRow("check --cases d.json --save d.json -- echo 0") << "d.json";
        QTest::newRow("check --save ./b.txt -- cat b.txt") << "b.txt";
        QTest::newRow("run d.json --trace d.json") << "d.json";
        QTest::newRow("run - --trace d.json <d.json") << "d.json";
        QTest::newRow("export d.json --board Dealt -o \"$PWD/d.json\"") << "d.json";
        QTest::newRow("export d.json --format txt -o link.json") << "d.json";
        QTest::newRow("export link.json --format txt -o folder/../d.json") << "d.json";
        QTest::newRow("export l.json -o l.json") << "l.json";
        QTest::newRow("export b.txt --at end -o b.txt") << "b.txt";
        QTest::newRow("export remarks.txt -o remarks.txt") << "remarks.txt";
        QTest::newRow("export my.xlsx -o my.xlsx") << "my.xlsx";
    }

    void anInputIsNotReplacedByLess()
    {
        QFETCH(QString, file);
        QFile::copy(sourcePath("tests/fixtures/version1.json"), m_folder->filePath("d.json"));
        QFile::copy(sourcePath("resources/lessons/pad-extra-1-arch.json"),
                    m_folder->filePath("l.json"));
        shell("mkdir folder; ln -s d.json link.json; echo BGL/RRR >b.txt; "
              "printf '# mine\\nRRR' >remarks.txt");
        if (file == "my.xlsx"
            && shell("combosheet export RRR -o my.xlsx && combosheet run my.xlsx").exitCode != 0)
            QSKIP("built without libzip or libxlsxwriter");
        const QByteArray before = contentsOf(m_folder->filePath(file));
        expectRefusal(shell(QString("combosheet ") + QTest::currentDataTag()), "also the input");
        QCOMPARE(contentsOf(m_folder->filePath(file)), before);
    }

    void anInputIsRewrittenIfNothingIsLost()
    {
        const Outcome outcome = shell(
            "echo bgl/rrr >b.txt && combosheet export b.txt -o b.txt && combosheet export b.txt -o "
            "d.json && combosheet export d.json --seed 9 -o d.json && combosheet export d.json -o "
            "-");
        QCOMPARE(outcome.output, "# combosheet rules=pad size=3x2 seed=9 skyfall=off\nBGL\nRRR\n");
    }

    void noDescendantOutlivesACheck_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("exitCode");
        const QString program = " -- sh -c 'sleep 600 & echo $! >pid; wait' >/dev/null";
        QTest::newRow("timeout") << "combosheet check --timeout 2" + program << "1";
        QTest::newRow("SIGTERM")
            << "combosheet check --timeout 600" + program
                   + " & until [ -s pid ]; do sleep 0.05; done; kill $!; wait $!"
            << "143";
    }

    void noDescendantOutlivesACheck()
    {
        QFETCH(QString, script);
        QTEST(shell(script + "; echo $?").output.trimmed(), "exitCode");
        // An orphan that has ended may be a zombie until someone collects it.
        QTRY_COMPARE(shell("grep -s '^State:.[RSD]' /proc/$(cat pid)/status").output, QString());
    }

    void terminatedExportLeavesNoFolder()
    {
        const Outcome outcome = shell(R"(
            combosheet export DDBRHH/GLDGBH/DLHGBB/LLLBBR/BHRRRH --every step -o s.png &
            until ls .combosheet-*/0 >/dev/null 2>&1; do sleep 0.05; done
            kill $!; wait $!; echo $?; ls -A)");
        QCOMPARE(outcome.output, "143\n");
    }

    void olderPicturesAmongTheNewAreNamed()
    {
        const Outcome outcome =
            shell("touch s-099.png; combosheet export RRR -o s.png --to Compare");
        QVERIFY2(outcome.errors.contains("s-099.png"), qPrintable(outcome.errors));
    }

    void theWindowRefusesABrokenLesson()
    {
        expectRefusal(shell(R"(echo '{"boards": [{}], "lesson": {}}' >l.json
                               QT_QPA_PLATFORM=offscreen combosheet l.json)"),
                      "title");
    }

    void aTerminatedWindowKeepsUnsavedWork()
    {
        const Outcome outcome = shell(R"(
            export QT_QPA_PLATFORM=offscreen XDG_DATA_HOME=$PWD/data
            combosheet export RRR -o d.json; combosheet d.json --seed 9 &
            until ls data/*/*/recovery/*.json >/dev/null 2>&1; do sleep 0.05; done
            kill $!; wait $!; echo $?; ls data/*/*/recovery | grep -c .)");
        QCOMPARE(outcome.output, "143\n1\n"); // The copy, and no lock.
    }

    void interruptLeavesNoFile()
    {
        // The shell starts a watcher, then becomes the program. A first step in the trace's
        // temporary file shows that the work has begun. Libraries are opened too, so the pattern
        // must be one that none of them holds.
        const Outcome outcome = shell(R"(
            board=$(combosheet deal --size 30x30 --colors 2 --method once)
            (while kill -0 $$ && ! grep -qs -D skip '"step":1,' t.jsonl.* /proc/$$/fd/*; do
                sleep 0.05
            done; kill -INT $$) >/dev/null 2>&1 &
            exec combosheet run $board --colors 2 --skyfall on --trace t.jsonl)");
        QCOMPARE(outcome.exitCode, 130);
        QCOMPARE(files(), QStringList());
    }
};

COMBOSHEET_SUITE(CommandLineTest)
#include "command_line_test.moc"
