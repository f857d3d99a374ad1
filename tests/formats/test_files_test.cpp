#include "core/code/examples/listing.h"
#include "core/code/languages/languages.h"
#include "core/code/vba/vba.h"
#include "core/io/safe_save.h"
#include "core/io/tr.h"
#include "tests/app/running.h"
#include "tests/code/recording_host.h"
#include "tests/formats/exporting.h"
#include "tests/support/cases.h"
#include "tests/support/sample_suite.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTest>

using namespace combosheet;
using namespace combosheet::test;

/// The exported tests under their real runners, with a right solver and with a wrong one.
class TestFilesTest : public QObject
{
    Q_OBJECT

    static QByteArray suiteAs(const QString &key, const Workbook &workbook = sampleSuite())
    {
        return exportedAs(key, {.workbook = workbook, .isOfAllBoards = true});
    }

    static QStringList testNames()
    {
        QStringList names;
        for (const NamedBoard &board : sampleSuite().boards)
            names << (names.contains(board.name) ? board.name + " (2)" : board.name);
        return names;
    }

    void prepare(const QString &key, const QString &testFile, const QString &solver) const
    {
        saveFile(m_folder.filePath(testFile), suiteAs(key));
        saveFile(m_folder.filePath(QString(solver).remove(".in")),
                 contentsOf(sourcePath("tests/fixtures/solvers/" + solver)));
    }

    /// `passed` and `failed` are how the runner counts, and `spelling` how it prints a name.
    void runWithBothSolvers(const QString &command, const QString &passed, const QString &failed,
                            const std::function<QString(QString)> &spelling = std::identity()) const
    {
        const Outcome right = runShell(command, m_folder.path());
        QVERIFY2(right.exitCode == 0, qPrintable(right.output + right.errors));
        QVERIFY2(right.output.contains(passed.arg(7)), qPrintable(right.output));
        for (const QString &name : testNames())
            QVERIFY2(right.output.contains(spelling(name)), qPrintable(name + '\n' + right.output));

        const Outcome wrong = runShell("SLIP=1 " + command, m_folder.path());
        QCOMPARE(wrong.exitCode, 1);
        QVERIFY2(wrong.output.contains(failed.arg(2)), qPrintable(wrong.output));
    }

    /// The solver gives the right combos and a wrong number of cells, and no more.
    void verifyWhatIsCompared(const QString &key, const QString &testFile,
                              const QString &command) const
    {
        const auto passes = [&](const Expectation &expect) {
            saveFile(m_folder.filePath(testFile),
                     suiteAs(key, {{{.name = "Row", .setup = padSetup("RRR"), .expect = expect}}}));
            return runShell(command, m_folder.path()).exitCode == 0;
        };
        QVERIFY(passes({.combos = 1, .chains = 9}));
        QVERIFY(!passes({.combos = 2}));
        QVERIFY(!passes({.chains = 1})); // They share no field, so the right result counts.
    }

    static QString phasesInVba(const Game &game, const QString &part = {}, const QString &slip = {})
    {
        QString text = toQString(wholeExampleOf(game.defaultRules, vbaLanguage())->text);
        return part.isEmpty() ? text : text.replace(part, slip);
    }

    /// Its Count never goes down, so it splits an arch, though the same cells are cleared.
    static QString wrongPhasesInVba()
    {
        return phasesInVba(Pad, "Paint(r + 1, c, marked, label)", "0")
            .replace("MIN_GROUP As Long = 3", "MIN_GROUP As Long = 1");
    }

    /// The verdicts, and then the red cells.
    static QStringList checkAllInOurVba(const Workbook &workbook, const QString &phases,
                                        std::vector<SourceFile> modules = {})
    {
        const SourceFile report{"report.bas", R"(Sub Report()
            CheckAll
            For Each c In [L8:L30]
                If c.Value <> "" Then Debug.Print Replace(c.Value, vbLf, "<LF>")
            Next
            For Each c In [D9:I63]
                If c.Interior.Color = vbRed Then Debug.Print c.Address(False, False)
            Next
        End Sub)"};
        const SourceFile tests{"tests.bas",
                               suiteAs("vba-tests", workbook).replace("\r", "").toStdString()};
        const Setup &setup = workbook.boards[workbook.current].setup;
        modules.insert(modules.end(), {tests, {"mine.bas", phases.toStdString()}, report});
        const auto program = readVba(modules, setup.rules);
        RecordingHost host(setup);
        host.records = false;
        program->start(1, Progress::unwatched())->call("Report", nullptr, host);
        QStringList lines;
        for (const std::string &line : host.output)
            lines << toQString(line).replace("<LF>", "\n");
        return lines;
    }

    static void verifyVbaVerdicts(const QStringList &right, const QStringList &wrong)
    {
        QStringList verdicts{"Wrong: 0 of 6"}; // The field is left out.
        for (const QString &name : testNames().first(6))
            verdicts << "ok: " + name;
        QCOMPARE(right, verdicts);
        verdicts[0] = "Wrong: 1 of 6";
        verdicts[4] = "WRONG: =1+1 (wave 1, Count, D36)";
        QCOMPARE(wrong, verdicts << "D36");
    }

    QTemporaryDir m_folder;

private slots:
    void casesHoldWhatChanceAndTheMoveDid()
    {
        Workbook workbook = sampleSuite();
        workbook.boards[5].expect.combos = 9;
        const QJsonDocument cases = QJsonDocument::fromJson(suiteAs("cases", workbook));
        QCOMPARE(cases[1]["skyfall"], QJsonArray({1, 1, 1, 2, 3, 4, 5}));
        QCOMPARE(cases[2]["skyfall"].toArray().size(), cases[2]["expect"]["erased"].toInt());
        QCOMPARE(cases[3]["expect"]["combos"].toInt(), resolve(padSetup(ArchBoard)).combos());
        QCOMPARE(cases[4]["board"][1][2].toInt(),
                 valueOf(startingBoard(workbook.boards[4].setup)[{0, 0}]));
        QCOMPARE(cases[5]["expect"]["combos"].toInt(), 9);
        QCOMPARE(cases[5]["expect"]["waves"].toArray().size(), 1);
        QCOMPARE(cases[6]["rules"].toString(), "puyo");
    }

    void pytest()
    {
        const QString python = pythonWith("pytest");
        if (python.isEmpty())
            QSKIP("pytest is not installed");
        prepare("pytest", "test_boards.py", "solver.py");
        const QString command = python + " -B -m pytest -v test_boards.py";
        runWithBothSolvers(command, "%1 passed", "%1 failed");
        saveFile(m_folder.filePath("solver.py"), "def resolve(*_): return {'combo': 1}\n");
        QVERIFY(runShell(command, m_folder.path()).output.contains("7 failed"));
        saveFile(m_folder.filePath("solver.py"),
                 "def resolve(*_): return {'combos': 1, 'erased': 0}\n");
        verifyWhatIsCompared("pytest", "test_boards.py", command);
    }

    void nodeTest()
    {
        if (runShell("node -e 'require(\"node:test\")'", m_folder.path()).exitCode != 0)
            QSKIP("Node.js 18 or later is not installed");
        prepare("node-test", "boards.test.js", "solver.js");
        // Versions of Node.js differ in how they escape the rest of a name.
        const auto start = [](const QString &name) {
            return name.section(QRegularExpression(R"([\\\n])"), 0, 0);
        };
        runWithBothSolvers("node --test boards.test.js", "pass %1", "fail %1", start);
        saveFile(m_folder.filePath("solver.js"),
                 "exports.resolve = () => ({combos: 1, erased: 0});");
        verifyWhatIsCompared("node-test", "boards.test.js", "node --test boards.test.js");
    }

    void googleTest()
    {
        if (runShell("echo '#include <gtest/gtest_prod.h>' | g++ -E -x c++ -", {}).exitCode != 0)
            QSKIP("g++ or GoogleTest is not installed");
        prepare("gtest", "boards_test.cpp", "solver.h.in");
        const Outcome built =
            runShell("g++ -std=c++17 -Wall -Wextra -Werror boards_test.cpp -lgtest "
                     "-lgtest_main -pthread",
                     m_folder.path());
        QVERIFY2(built.exitCode == 0, qPrintable(built.errors));
        runWithBothSolvers("./a.out", "PASSED  ] %1 tests", "%1 FAILED TESTS");
        saveFile(m_folder.filePath("solver.h"),
                 "suite::Result resolve(suite::Board, std::vector<int>, suite::Rules) { return {1, "
                 "{}, 0, {}, {}}; }");
        verifyWhatIsCompared(
            "gtest", "boards_test.cpp",
            "g++ -std=c++17 boards_test.cpp -lgtest -lgtest_main -pthread && ./a.out");
    }

    void vbaInOurInterpreter()
    {
        Workbook workbook = sampleSuite();
        verifyVbaVerdicts(checkAllInOurVba(workbook, phasesInVba(Pad)),
                          checkAllInOurVba(workbook, wrongPhasesInVba()));

        workbook.current = 6;
        QCOMPARE(checkAllInOurVba(workbook, phasesInVba(Puyo)).first(), "Wrong: 0 of 1");
        const QString stopping = phasesInVba(Puyo, "Sub Count()", "Sub Count()\nErr.Raise 9");
        QVERIFY(checkAllInOurVba(workbook, stopping).value(1).contains("(error 9,"));
        (*workbook.boards[6].expect.final)[{0, 1}] = Orb::Red;
        QCOMPARE(checkAllInOurVba(workbook, phasesInVba(Puyo)).mid(2), {"E9"});
    }

    void vbaTestsKnowThatCornersJoin()
    {
        const Setup setup = Setup::typed(Diagonals, fromLetters("RRRBGY/BGYRRR", Diagonals));
        const auto verdictWithCountOf = [&](const Game &game) {
            std::vector<SourceFile> modules;
            for (const Phase *phase : wavePhasesOf(Diagonals)) {
                // The same sheet, but perhaps another game's idea of neighbours.
                Game mixed = Diagonals;
                mixed.key = phase->role == Role::Count ? game.key : Diagonals.key;
                Setup borrowed = setup;
                borrowed.rules.game = &mixed;
                modules.push_back(exampleOf(phase, borrowed, vbaLanguage()).value());
            }
            return checkAllInOurVba({{{.name = "Corner", .setup = setup}}}, {}, modules).join('\n');
        };
        QVERIFY(verdictWithCountOf(Diagonals).contains("Wrong: 0 of 1"));
        QVERIFY(verdictWithCountOf(Match3).contains("Count"));
    }

    void vbaInLibreOffice()
    {
        const QString python = hasTool("soffice") ? pythonWith("uno") : QString();
        if (python.isEmpty())
            QSKIP("LibreOffice or python3-uno is not installed");
        saveFile(m_folder.filePath("tests.bas"), suiteAs("vba-tests"));
        saveFile(m_folder.filePath("right.bas"), phasesInVba(Pad).toUtf8());
        saveFile(m_folder.filePath("wrong.bas"), wrongPhasesInVba().toUtf8());
        const Outcome outcome =
            runShell(QString("%1 -B '%2' check tests.bas right.bas wrong.bas")
                         .arg(python, sourcePath("tests/code/suite_in_libreoffice.py")),
                     m_folder.path());
        QVERIFY2(outcome.exitCode == 0, qPrintable(outcome.errors));
        const QJsonDocument runs = QJsonDocument::fromJson(outcome.output.toUtf8());
        verifyVbaVerdicts(runs[0].toVariant().toStringList(), runs[1].toVariant().toStringList());
    }
};

COMBOSHEET_SUITE(TestFilesTest)
#include "test_files_test.moc"
