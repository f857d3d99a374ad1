#include "core/formats/workbooks/zip_archive.h"
#include "core/grading/comments.h"
#include "core/io/data_folder.h"
#include "tests/app/grader.h"
#include "tests/support/cases.h"
#include "tests/support/sample_class.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QScopeGuard>

using namespace combosheet;
using namespace combosheet::test;

/// `grade`: the verdicts, the table and the pages.
class GradingTest : public QObject, private Grader
{
    Q_OBJECT

    static Files sixteenStudents()
    {
        const QByteArray adapter = "# combosheet rules=pad size=6x5\nimport game\n"
                                   "def put_board(rows): game.board = rows\n"
                                   "def get_board(): return game.board\n"
                                   "def drop_combo(): game.fall()\n";
        const QByteArray game = "def fall():\n    for c in range(6):\n"
                                "        column = sorted((row[c] for row in board), key=bool)\n"
                                "        for row, value in zip(board, column): row[c] = value\n";
        return {
            {"=1+1.bas", VbaCount},
            {"<b>.py", PythonJoiningColors},
            {"Ann Lee_11_assignsubmission_file_/count.py", PythonCount + "# only Ann's"},
            {"Ann Lee_11_assignsubmission_onlinetext_/onlinetext.html", "<p>Here it is</p>"},
            {"Ann Lee_12_assignsubmission_file/count.bas", VbaSplittingGroups},
            {"Bo Chan_13_assignsubmission_file_main.py", "from my_count import count"},
            {"Bo Chan_13_assignsubmission_file_my_count.py", PythonCount},
            {"Cy_14_assignsubmission_file/work.zip",
             zipOf({{"work/mine.py", PythonSplittingGroups}, {"__MACOSX/work/._mine.py", "\5"}})},
            {"Di_15_assignsubmission_onlinetext/onlinetext.html", "<p>Sorry</p>"},
            {"ed.py.txt", PythonCount},
            {"flo/src/Count.BAS", VbaJoiningColors},
            {"gus.zip", zipOf({{"count.bas", VbaCount}})},
            {"hal/", ""},
            {"ivy.pdf", "%PDF"},
            {"jo.py", "def count(merged:\n"},
            {"kit/game.py", game},
            {"kit/game_adapter.py", adapter},
            {"lu.zip", "PK\3\4 cut short"},
            {"山田 花子.bas", "Sub Compare()\nEnd Sub"},
            {"__MACOSX/._jo.py", "\5"},
            {".DS_Store", "\1"}};
    }

private slots:
    void init() { startAfresh(); }

    void sixteenStudentsGetTheSameRowsFromAFolderAndAZip()
    {
        if (QSysInfo::kernelType() == "winnt")
            QSKIP("Windows has no file called <b>");
        Files inLoneFolder;
        const Files files = sixteenStudents();
        for (auto file = files.begin(); file != files.end(); ++file)
            inLoneFolder["week 7/" + file.key()] = *file;
        saveFiles(path("class"), files);
        saveZip(path("class.zip"), inLoneFolder);

        const QList<Row> rows = grade("class --feedback pages");
        QCOMPARE(columnsOf(rows, {"student", "Count", "Drop_Combo", "file"}),
                 "<b> wrong missing class/<b>.py\n"
                 "'=1+1 right missing class/=1+1.bas\n"
                 "Ann Lee right missing class/Ann Lee_11_assignsubmission_file_/count.py\n"
                 "Ann Lee wrong missing class/Ann Lee_12_assignsubmission_file/count.bas\n"
                 "Bo Chan right missing class/Bo Chan_13_assignsubmission_file_main.py\n"
                 "Cy wrong missing class/Cy_14_assignsubmission_file/work.zip/work/mine.py\n"
                 "Di error error class/Di_15_assignsubmission_onlinetext/onlinetext.html\n"
                 "ed right missing class/ed.py.txt\n"
                 "flo wrong missing class/flo/src/Count.BAS\n"
                 "gus right missing class/gus.zip/count.bas\n"
                 "hal error error class/hal/\n"
                 "ivy error error class/ivy.pdf\n"
                 "jo error error class/jo.py\n"
                 "kit missing right class/kit/game_adapter.py\n"
                 "lu error error class/lu.zip\n"
                 "山田 花子 missing missing class/山田 花子.bas");
        QVERIFY(rows[11]["first fault"].startsWith("No code was found in what was handed in: ivy"));
        QCOMPARE(rows[14]["first fault"], "Cannot read lu.zip: It is not a whole zip file.");
        QCOMPARE(grade("class.zip --feedback pages.zip"), rows);
        QCOMPARE(grade("class"), rows);

        const QStringList pages = QDir(path("pages")).entryList(QDir::Files);
        QCOMPARE(pages.size(), 16);
        for (const QString &page : pages) {
            const QString recording = recordingIn("pages/" + page);
            QVERIFY2(recording.contains("\"verdicts\""), qPrintable(page));
            QCOMPARE(recording.contains("only Ann's"), page == "Ann Lee 11.html");
            QVERIFY2(!recording.contains(QDir::tempPath() + '/'), qPrintable(page));
        }
        QVERIFY(contentsOf(path("pages/_b_.html")).contains("<title>Feedback for &lt;b&gt;<"));

        // Moodle cuts a name at its underscores, and wants a number and a plugin of its own next.
        QStringList forMoodle;
        for (const StoredFile &page : filesInZip(path("pages.zip")))
            forMoodle << page.path.section('_', 1);
        QCOMPARE(forMoodle.size(), 16);
        QCOMPARE(
            forMoodle.filter(QRegularExpression(R"(^1\d_assignsubmission_file_feedback\.html$)"))
                .size(),
            5);
    }

    void namesAndCommentsStayText()
    {
        if (runComboSheet({"export", "RRR", "-o", path("any.xlsx")}).exitCode != 0)
            QSKIP("workbooks cannot be written");
        saveFiles(path("class"), {{"=1+1.bas", VbaCount}, {"1042.bas", VbaJoiningColors}});
        const QString name = QCoreApplication::applicationName();
        const QString organization = QCoreApplication::organizationName();
        const auto restore = qScopeGuard([&] {
            QCoreApplication::setApplicationName(name);
            QCoreApplication::setOrganizationName(organization);
        });
        if (QSysInfo::kernelType() == "winnt")
            QSKIP("the comments would go among the user's own");
        QCoreApplication::setApplicationName("combosheet");
        QCoreApplication::setOrganizationName("combosheet");
        const auto students =
            readSubmissions({path("class")}, Audience::Teacher, {}, Progress::unwatched());
        Comments comments(students, path("class"));
        comments.set(students[0], "=1+1");
        comments.set(students[1], "<b>%1</b>\n\x1b[2J\"</script>");
        comments.save();
        const auto forget = qScopeGuard([] { dataFolder("comments").removeRecursively(); });

        QCOMPARE(columnsOf(grade("class --feedback pages"), {"student", "comment"}),
                 "1042 '=1+1\n'=1+1 <b>%1</b>\n\x1b[2J\"</script>");
        const QByteArray page = contentsOf(path("pages/=1+1.html"));
        QVERIFY(!page.contains("<b>") && page.contains("Count: right")
                && page.contains("&lt;b&gt;%1"));
        QVERIFY(recordingIn("pages/=1+1.html").contains("\"comment\":\"<b>%1</b>"));
        const QString printed = run("class").output;
        QVERIFY(printed.count('\n') == 3 && !printed.contains('\x1b'));

        QCOMPARE(run("class -o marks.xlsx").exitCode, 0);
        const ZipArchive workbook(contentsOf(path("marks.xlsx")));
        const QByteArray strings = workbook.open("xl/sharedStrings.xml")->readAll();
        QVERIFY(strings.contains("<t>=1+1</t>") && strings.contains("<t>1042</t>"));
        const QByteArray sheet = workbook.open("xl/worksheets/sheet1.xml")->readAll();
        QVERIFY(!sheet.contains("<f>"));
        QVERIFY2(sheet.contains(R"(<row r="3" spans="1:13" ht="30")"), "a comment has two lines");
    }

    void onlyTheWeeksPhasesRun()
    {
        const QByteArray spoiler = "\ndef compare(merged):\n    global broken; broken = True\n";
        saveFiles(path("class"),
                  {{"ann.py", QByteArray(PythonCount).replace("n = 0", "n = 0; assert not broken")
                                  + "broken = False" + spoiler},
                   {"bo.bas", "Sub Cuont()\nx = 1\nEnd Sub\nSub Compare()\nDo\nLoop\nEnd Sub"}});
        QCOMPARE(columnsOf(grade("class/ann.py"), {"Compare", "Count"}), "wrong error");
        const QList<Row> rows = grade("class --phases count,Drop_Combo --feedback pages");
        QCOMPARE(columnsOf(rows, {"Compare", "Count", "Drop_Combo", "right"}),
                 "(none) right missing 1\n(none) missing missing 0");
        QVERIFY(rows[1]["first fault"].contains("Did you mean Count?"));
        QVERIFY(!recordingIn("pages/ann.html").contains("AssertionError"));
        QVERIFY(run("class --phases Cuont").errors.contains("Drop_Combo"));
    }

    void aLessonOrADocumentSetsTheHomework()
    {
        saveFiles(path("class"),
                  {{"ann.py", PythonCount}, {"bo.py", "def drop_combo(board): board[0][0] = 1"}});
        QCOMPARE(columnsOf(grade("class --for pad-4-queue"), {"Count", "Drop_Combo"}),
                 "right (none)\nmissing (none)");
        QFile::copy(sourcePath("resources/lessons/puyo-2-fall.json"), path("fall.json"));
        QCOMPARE(
            grade("class --for fall.json").value(1)["first fault"].section("Board: ", 1).count('/'),
            12);

        // Only the teacher's own board shows this fault.
        saveFiles(
            m_folder->path(),
            {{"cy.py", "def drop_combo(board):\n    assert board[0] != [1, 2, 4, 3]\n"
                       "    return list(zip(*(sorted(c, key=bool) for c in zip(*board))))"},
             {"week.json", R"({"version": 2, "boards": [{"cells": "RBLG/BGRL/GRBB/LLLR"}], "code":
                        [{"name": "a.bas", "text": "Sub Drop_Combo()\nx = 1\nEnd Sub"}]})"}});
        QCOMPARE(columnsOf(grade("cy.py --for week.json --boards 0"), {"Count", "Drop_Combo"}),
                 "(none) error");
        saveFiles(m_folder->path(), {{"fenced.json", "```\n" + contentsOf(path("week.json"))}});
        QCOMPARE(run("cy.py --for fenced.json").exitCode, 2);
        QCOMPARE(columnsOf(grade("cy.py --size 4x4 --boards 0"), {"Drop_Combo"}), "right");
    }

    void anAdapterBringsItsOwnRules()
    {
        saveFiles(path("class"),
                  {{"ann.py", "# combosheet rules=match3 size=8x8 colors=5\n"
                              "def put_board(rows): global b; b = rows\ndef get_board(): return b\n"
                              "def combo_delete(): b[7][7] = 1\n"},
                   {"bo.bas", VbaCount}});
        const QList<Row> rows = grade("class --feedback pages");
        QCOMPARE(columnsOf(rows, {"Count", "Combo_Delete"}), "missing wrong\nright missing");
        QCOMPARE(rows[0]["first fault"].section("Board: ", 1).count('/'), 7);
        QVERIFY(m_errors.contains("ann: It is checked by the “match3” rules"));
        QVERIFY(
            grade("class/ann.py --size 8x8 --rules pad --colors 6")[0]["first fault"].startsWith(
                "Combo_Delete is wrong"));
        QVERIFY(recordingIn("pages/ann.html").contains("\"given\":["));
    }

    void oneWhoSleepsHoldsUpNobody()
    {
        const QByteArray sleep = "import time\ndef drop_combo(board):\n    time.sleep(1)\n";
        saveFiles(path("class"),
                  {{"ann.py",
                    sleep + "    return list(zip(*(sorted(c, key=bool) for c in zip(*board))))"},
                   {"di.py", sleep},
                   {"bo.py", "import time; time.sleep(60)\n" + PythonCount},
                   {"cy.bas", VbaJoiningColors}});
        const QList<Row> rows = grade("class --timeout 9 --threads 4 --feedback pages");
        QCOMPARE(columnsOf(rows, {"Count", "Drop_Combo", "right"}),
                 "missing unfinished 0\nunfinished unfinished 0\nwrong missing 0\nmissing wrong 0");
        QVERIFY(rows[0]["first fault"].contains("9 seconds, ran out"));
        QVERIFY(recordingIn("pages/ann.html").contains("9 seconds, ran out"));
    }

    void aPageHoldsNothingOfAnybodyElses()
    {
        const QByteArray tryAll =
            "import os, sys, helpers\nprint(__file__, os.getcwd(), os, sys.path, os.environ)\n"
            "for attempt in ['import bo; print(bo.SECRET)', 'print(open(CLASS + "
            "\"/bo.py\").read())',\n"
            "  'print(os.listdir(CLASS))', 'print(os.listdir(sys.path[-1] + \"/..\"))',\n"
            "  'print(open(sys.path[-1] + \"/../1/bo.py\").read())']:\n"
            "    try: exec(attempt)\n    except Exception: print('refused')\n";
        saveFiles(path("class"), {{"ann.py", "CLASS = '" + path("class").toUtf8() + "'\n" + tryAll
                                                 + PythonJoiningColors},
                                  {"bo.py", "import helpers\nSECRET = 'hush'\n" + PythonCount},
                                  {"helpers.py", "N = 3"}});
        qputenv("TEACHERS_TOKEN", "hush");
        QCOMPARE(grade("class --feedback pages")[0]["Count"], "wrong");
        const QJsonObject finding =
            QJsonDocument::fromJson(
                recordingIn("pages/ann.html").toUtf8())["feedback"]["findings"][0]
                .toObject();
        const QString printed = finding["run"]["output"].toVariant().toStringList().join('\n');
        QCOMPARE(printed.count("refused"), 5);
        QVERIFY2(!printed.contains(QRegularExpression(R"(/\w+/)")), qPrintable(printed));
        QVERIFY(!recordingIn("pages/ann.html").contains("hush"));
    }

    void whoImportsAClassmateGetsOnlyVerdicts()
    {
        const Files files{{"ann.py", "import zoe\ndef count(): raise Exception(zoe.SECRET)"},
                          {"bo.py", "from yan import count"},
                          {"cy.py", "from yan import count"},
                          {"di.py", "import xia\n" + PythonCount},
                          {"xia.py", "raise Exception('hush!')"},
                          {"yan.py", PythonJoiningColors + "# hush!"},
                          {"zoe.py", "SECRET = 'hush!'\ndef cuont(): pass"}};
        saveFiles(path("class"), files);
        saveZip(path("class.zip"), files);
        const QString verdicts = "error\nwrong\nwrong\nerror\nerror\nwrong\nmissing";
        for (const char *arguments : {"class", "class.zip", "class --feedback pages"})
            QCOMPARE(columnsOf(grade(arguments), {"Count"}), verdicts);
        QVERIFY2(m_errors.contains("ann: This code imports zoe.py"), qPrintable(m_errors));
        for (const QString student : {"ann", "bo", "cy", "di"}) {
            const QString page = "pages/" + student + ".html";
            const QString whole = contentsOf(path(page)) + recordingIn(page);
            QVERIFY2(whole.contains("Count: ") && !whole.contains("hush!"), qPrintable(page));
        }
    }

    void anAdaptersNameOpensOnlyAGame()
    {
        const Files kit = sixteenStudents();
        saveFiles(path("class"), {{"bo.py", PythonJoiningColors + "# hush!"},
                                  {"bo_adapter.py", "from bo import count"},
                                  {"game.py", kit["kit/game.py"]},
                                  {"game_adapter.py", kit["kit/game_adapter.py"]}});
        QCOMPARE(grade("class --feedback pages").size(), 4);
        QVERIFY(!recordingIn("pages/bo_adapter.html").contains("hush!"));
        QVERIFY(recordingIn("pages/game_adapter.html").contains("def fall()"));
    }

    void aScriptIsMarkedByItsJudge()
    {
        const QByteArray right = contentsOf(sourcePath("tests/fixtures/games/chains.py"));
        saveFiles(path("class"),
                  {{"ann.py", right},
                   {"bo.py", QByteArray(right).replace("print(count)", "print(count + 1)")}});
        QCOMPARE(columnsOf(grade("class --judge baekjoon-11559 --feedback pages"),
                           {"student", "Combo_Delete"}),
                 "ann right\nbo wrong");
        QVERIFY(recordingIn("pages/bo.html").contains("how the game works out its answer"));
    }

    void theSubmissionsAreNeverWrittenTo()
    {
        saveFiles(path("class"), {{"ann.bas", VbaCount}});
        saveZip(path("class.zip"), {{"ann.bas", VbaCount}});
        for (const char *arguments :
             {"class --feedback class", "class --feedback ./class/new/pages",
              "class.zip --feedback class.zip"}) {
            const Outcome outcome = run(arguments);
            QVERIFY2(outcome.exitCode == 2
                         && outcome.errors.contains("inside the folder of submissions"),
                     arguments);
        }
        // The table may lie there, and is no student the next time.
        run("class -o class/marks.csv");
        run("class -o class/marks.csv");
        QCOMPARE(contentsOf(path("class/marks.csv")).count('\n'), 2);
        QCOMPARE(run("clas").exitCode, 2);
        const QString cause = QSysInfo::kernelType() == "winnt" ? "File not found" : "No such";
        QVERIFY(grade("none.py")[0]["first fault"].startsWith("Cannot read none.py: " + cause));
        QVERIFY(run("none.zip").exitCode == 2
                && run("none.zip").errors.contains("Cannot read none.zip"));
    }
};

COMBOSHEET_SUITE(GradingTest)
#include "grading_test.moc"
