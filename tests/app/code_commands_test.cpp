#include "core/formats/workbooks/xlsx_reader.h"
#include "core/formats/workbooks/xlsx_writer.h"
#include "core/io/safe_save.h"
#include "tests/app/running.h"
#include "tests/support/cases.h"
#include "tests/support/lab_support.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QStringEncoder>
#include <QTemporaryDir>

using namespace combosheet;
using namespace combosheet::test;

/// run, check and grade with somebody's own phases.
class CodeCommandsTest : public QObject
{
    Q_OBJECT

    static QJsonObject jsonOf(const Outcome &outcome)
    {
        return QJsonDocument::fromJson(outcome.output.toUtf8()).object();
    }

    QString saved(const QString &name, const QString &text) const
    {
        saveFile(m_folder.filePath(name), text.toUtf8());
        return m_folder.filePath(name);
    }

    static Outcome check(const QString &file, const QStringList &options = {})
    {
        const QString boards = QString::number(manyOrQuick(100));
        return runComboSheet(QStringList{"check", "--code", file, "--boards", boards} + options);
    }

    static void addSharedRows(const QStringList &names)
    {
        QTest::addColumn<QJsonObject>("item");
        for (const QString &name : names) {
            const std::optional<QJsonArray> cases = sharedCases(name);
            if (!cases)
                QSKIP("COMBOSHEET_CASES does not name a folder with the public cases");
            for (int index = 0; index < cases->size(); ++index)
                QTest::addRow("%s %d", qPrintable(name), index) << cases->at(index).toObject();
        }
    }

    static constexpr char TimesTenTwice[] = R"(Sub Combo_Wide()
    [D15:I19].Value = [D9:I13].Value
    For Each c In [D9:G13]
        If c = c.Offset(0, 1) And c = c.Offset(0, 2) Then
            For k = 0 To 2
                c.Offset(6, k) = c.Offset(6, k) * 10
            Next
        End If
    Next
    Debug.Print "done"
End Sub
)";

    QTemporaryDir m_folder;

private slots:
    void aDocumentRunsItsOwnVbaUnasked()
    {
        const QString document = m_folder.filePath("with-code.json");
        const QString board = "RRRRBG/BGLDHB/GLDHBG/LDHBGL/DHBGLD";
        runComboSheet(
            {"export", board, "--code", saved("slip.bas", TimesTenTwice), "-o", document});
        const Outcome outcome = runComboSheet({"run", document, "--json"});
        QCOMPARE(outcome.exitCode, 1);
        QCOMPARE(jsonOf(outcome)["code"].toObject()["mistakes"].toArray().at(0)["cell"], "E15");
        QCOMPARE(check(document).exitCode, 1);
        // Other code would take the place of the document's.
        const QString other = saved("other.bas", "Sub Count()\nEnd Sub");
        QCOMPARE(runComboSheet({"export", document, "--code", other, "-o", document}).exitCode, 2);
    }

    void aDocumentKeepsTheKindOfAModule()
    {
        const QString document = saved("class.json", R"({"version": 2, "boards": [{"cells": "RRR"}],
            "code": [{"name": "Queue", "text": "Sub Count()\nx = 1 / 0\nEnd Sub",
                      "attributes": ["Attribute VB_Base = \u00220{FCFB3D2A}\u0022"]}]})");
        const QString copy = m_folder.filePath("copy.json");
        QCOMPARE(runComboSheet({"export", document, "-o", copy}).exitCode, 0);
        QCOMPARE(QJsonValue(jsonOf(check(copy, {"--json"})))["phases"]["Count"]["verdict"],
                 "missing");
    }

    void aDocumentsPythonWaitsForAgreement()
    {
        if (!isPythonInstalled())
            QSKIP("there is no Python");
        const QString witness = m_folder.filePath("it-ran");
        const QString document =
            saved("python.json", QString(R"({"version": 2, "boards": [{"cells": "RRR"}],
                "code": [{"name": "a.py", "text": "open('%1', 'w') and 0"}]})")
                                     .arg(witness));
        for (const QStringList &command :
             {QStringList{"run", document}, QStringList{"export", document, "-o", "-"}}) {
            const Outcome refused = runComboSheet(command);
            QCOMPARE(refused.exitCode, 2);
            QVERIFY(refused.errors.contains("--allow-python") && refused.output.isEmpty());
            QVERIFY(!QFile::exists(witness));
            QCOMPARE(runComboSheet(command + QStringList("--allow-python")).exitCode, 0);
            QVERIFY(QFile::remove(witness));
        }
    }

    void rightProgramsPass_data()
    {
        QTest::addColumn<QString>("file");
        for (const char *folder : {"resources/examples/code", "tests/fixtures/code"}) {
            for (const QFileInfo &file : QDir(sourcePath(folder)).entryInfoList({"*.bas", "*.py"}))
                QTest::newRow(qPrintable(file.fileName())) << file.filePath();
        }
    }

    void rightProgramsPass()
    {
        QFETCH(QString, file);
        if (file.endsWith(".py") && !isPythonInstalled())
            QSKIP("there is no Python");
        const Outcome outcome =
            check(file, {"--rules", QFileInfo(file).baseName().section('_', 0, 0)});
        QVERIFY2(outcome.exitCode == 0, qPrintable(outcome.output + outcome.errors));
    }

    void runNamesTheCellAndItsLine()
    {
        const Outcome outcome =
            runComboSheet({"run", "DDBRHH/GLDGBH/DLHGBB/LLLLBR/BHRGRH", "--json", "--code",
                           saved("twice.bas", TimesTenTwice)});
        QCOMPARE(outcome.exitCode, 1);
        const QJsonObject code = jsonOf(outcome)["code"].toObject();
        QCOMPARE(code["output"].toArray().first(), QJsonValue("done"));
        QVERIFY(code["error"].isNull());
        const QJsonValue mistake = code["mistakes"][0];
        QCOMPARE(mistake["cell"], "E18");
        QCOMPARE(mistake["expected"], 40);
        QCOMPARE(mistake["actual"], 400);
        QCOMPARE(mistake["line"], 6);
    }

    void checkSavesABoardThatFailsAgain()
    {
        const QString file = saved("twice.bas", TimesTenTwice);
        const QString failing = m_folder.filePath("failing.json");
        const Outcome outcome = check(file, {"--json", "--save", failing});
        QCOMPARE(outcome.exitCode, 1);
        const QJsonValue phases = jsonOf(outcome)["phases"];
        QCOMPARE(phases["Combo_Wide"]["verdict"], "wrong");
        QCOMPARE(phases["Count"]["verdict"], "missing");
        const Outcome again = runComboSheet({"run", failing, "--code", file, "--json"});
        QCOMPARE(QJsonValue(jsonOf(again))["code"]["mistakes"][0]["cell"],
                 phases["Combo_Wide"]["cell"]);
        QCOMPARE(QJsonValue(jsonOf(again))["waves"][0]["groups"].toArray().size(), 1);
    }

    void aWorkbooksModulesAreOneProgram()
    {
        const Outcome outcome = check(sourcePath("tests/fixtures/code/pad_workbook.xlsm"));
        if (outcome.errors.contains("was built without"))
            QSKIP("this needs optional libraries");
        QVERIFY2(outcome.exitCode == 0, qPrintable(outcome.output + outcome.errors));
    }

    void unusableCodeIsRefused()
    {
        const QString file = saved("twice.bas", TimesTenTwice);
        QCOMPARE(check(saved("none.bas", "Sub Combo_Wide()\n' later\nEnd Sub")).exitCode, 1);
        QCOMPARE(check(m_folder.filePath("absent.bas")).exitCode, 2);
        QCOMPARE(check(saved("huge.bas", QString(300'000, ' '))).exitCode, 2);
        QCOMPARE(check(file, {"--save", file}).exitCode, 2);
        QCOMPARE(runComboSheet({"export", "RRR", "--code", file, "-o", file}).exitCode, 2);
        QCOMPARE(contentsOf(file), TimesTenTwice);
    }

    void gradeGivesEveryFileItsRow()
    {
        QVERIFY(QDir(m_folder.path()).mkdir("class"));
        saved("class/=a.bas", TimesTenTwice);
        saved("class/b.bas", "Sub Compare()\nDo\nLoop\nEnd Sub");
        saved("class/c.py", "def (");
        saved("class/d.bas", contentsOf(sourcePath("resources/examples/code/pad.bas")));
        const QString folder = m_folder.filePath("class");
        const Outcome outcome = runComboSheet(
            {"grade", "=a.bas", "b.bas", "c.py", ".", "--boards", "5", "-o", "marks.csv"}, {},
            folder);
        QVERIFY2(outcome.exitCode == 0, qPrintable(outcome.errors));
        const QStringList rows = QString(contentsOf(folder + "/marks.csv")).split("\r\n");
        QCOMPARE(rows.size(), 9);
        QVERIFY(rows[0].endsWith(",Drop_Combo,Color_Reset,right,first fault,student,comment"));
        QVERIFY(rows[1].startsWith("'=a.bas,missing,wrong,missing,")
                && rows[1].contains("Board: "));
        QVERIFY(rows[2].contains(",error,missing,") && rows[2].contains("1,000,000 steps"));
        QVERIFY(rows[3].startsWith("c.py,error,error,"));
        QVERIFY(rows[7].endsWith("right,right,8,,d,"));
    }

    void aDocumentsCodeIsReadAsNotepadSavesIt()
    {
        const QString json = R"({"version": 2, "boards": [{"cells": "RRR"}],
            "code": [{"name": "数える.bas", "text": "Sub Count()\nx = 1 / 0\nEnd Sub"}]})";
        const QString document = m_folder.filePath("unicode.json");
        saveFile(document,
                 QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(json));
        const Outcome outcome = check(document);
        QVERIFY2(outcome.exitCode == 1, qPrintable(outcome.errors));
        QVERIFY(outcome.output.contains("数える.bas"));
    }

    void aSuffixIsReadInAnyCase()
    {
        if (!isPythonInstalled())
            QSKIP("there is no Python");
        const QString python = contentsOf(sourcePath("resources/examples/code/pad.py"));
        QCOMPARE(runComboSheet({"run", "RRR", "--code", saved("mine.Py", python)}).exitCode, 0);
    }

    void aWorkbookOfBoardsGivesCases()
    {
        if (!xlsxWriterMissingPackage().isEmpty() || !xlsxReaderMissingPackage().isEmpty())
            QSKIP("built without workbooks");
        const QString boards = saved("boards.json", R"({"boards": [
            {"name": "Three", "cells": "RRRBGL"},
            {"name": "Four", "cells": "RRRRBG/BGLDHB/GLDHBG/LDHBGL/DHBGLD"}]})");
        const QString workbook = m_folder.filePath("boards.xlsx");
        QCOMPARE(runComboSheet({"export", boards, "--all", "-o", workbook}).exitCode, 0);
        const auto checkOn = [&](const QString &cases) {
            return check(saved("slip.bas", TimesTenTwice), {"--cases", cases});
        };
        const Outcome outcome = checkOn(workbook);
        QVERIFY2(outcome.exitCode == 1, qPrintable(outcome.errors));
        QCOMPARE(outcome.output, checkOn(boards).output);
    }

    void optionsNarrowTheBoardsOfACheck()
    {
        const QString noGarbage = saved(
            "plain.bas",
            "Sub Count_Delete()\nFor r = 9 To 8 + ROWS_DOWN\nFor c = 4 To 9\n"
            "If Cells(r + 3 * (ROWS_DOWN + 1), c) > 0 Then Cells(r, c) = 0\nNext c, r\nEnd Sub");
        const auto withRows = [&](int rows) {
            return saved("rows.bas",
                         QString("Const ROWS_DOWN = %1\n").arg(rows) + contentsOf(noGarbage));
        };
        QCOMPARE(check(withRows(13), {"--rules", "puyo"}).exitCode, 1);
        QVERIFY(
            check(withRows(13), {"--rules", "puyo", "--no-garbage"})
                .output.contains(" boards of 6x13, with up to four colours. Boards with garbage"));
        QVERIFY(check(withRows(12), {"--judge", "baekjoon-11559"})
                    .output.contains(" boards of 6x12, with up to five colours."));

        const QString marksHoles =
            saved("holes.bas",
                  "Sub Compare()\nFor Each c In [D27:I31]\nc.Value = IIf(c.Offset(-18) = 0, 10, "
                  "WorksheetFunction.Max(c.Offset(-6), c.Offset(-12)))\nNext\nEnd Sub");
        QVERIFY(check(marksHoles).output.contains("--skyfall on leaves such boards out"));
        QCOMPARE(check(marksHoles, {"--skyfall", "on"}).exitCode, 0);
    }

    void casesWithNoBoardAreRefused()
    {
        const Outcome outcome =
            check(saved("slip.bas", TimesTenTwice), {"--cases", saved("none.txt", "\n")});
        QCOMPARE(outcome.exitCode, 2);
        QVERIFY(outcome.errors.contains("none.txt: There is no board"));
    }

    void gradesColumnsLineUpUnderJapaneseNames()
    {
        saved("山田.bas", TimesTenTwice);
        saved("ﾔﾏﾀ.bas", TimesTenTwice);
        const QStringList rows =
            runComboSheet({"grade", "山田.bas", "ﾔﾏﾀ.bas", "--boards", "1"}, {}, m_folder.path())
                .output.split('\n');
        QVERIFY(rows.at(0).startsWith("file     Color_First"));
        QVERIFY(rows.at(1).startsWith("山田.bas missing"));
        QVERIFY(rows.at(2).startsWith("ﾔﾏﾀ.bas  missing"));
    }

    void sharedFaults_data() { addSharedRows({"code/faults.json"}); }
    void sharedFaults()
    {
        QFETCH(QJsonObject, item);
        const QString name = item["file"].toString();
        if (name.endsWith(".py") && !isPythonInstalled())
            QSKIP("there is no Python");
        QString text = contentsOf(qEnvironmentVariable("COMBOSHEET_CASES") + "/code/" + name);
        text.replace("\r\n", "\n").replace(item["replace"].toString(), item["with"].toString());
        const QJsonObject phases =
            jsonOf(check(saved(name, text), {"--json"}))["phases"].toObject();
        QCOMPARE(phases.size(), 8);
        for (const QString &phase : phases.keys()) {
            const bool fails = item["fails"].toArray().contains(phase);
            QCOMPARE(phases[phase]["verdict"], fails ? item["verdict"].toString() : "right");
        }
    }

    void sharedVerdicts_data() { addSharedRows({"verdicts/verdicts.json"}); }
    void sharedVerdicts()
    {
        QFETCH(QJsonObject, item);
        const QString name = item["file"].toString();
        if (name.endsWith(".py") && !isPythonInstalled())
            QSKIP("there is no Python");
        const Outcome outcome =
            check(qEnvironmentVariable("COMBOSHEET_CASES") + "/verdicts/" + name,
                  item["options"].toVariant().toStringList());
        const QString report = outcome.output + outcome.errors;
        QVERIFY2(outcome.exitCode == (item["verdict"] == "wrong"), qPrintable(report));
        QVERIFY(report.contains(QRegularExpression(item["says"].toString())));
        QVERIFY(!item.contains("never_says") || !report.contains(item["never_says"].toString()));
    }

    void sharedVba_data()
    {
        addSharedRows({"code/vba.json", "code/vba-values.json", "code/vba-refused.json"});
    }
    void sharedVba()
    {
        QFETCH(QJsonObject, item);
        const QString text = item["before"].toString() + "\nSub Combo_Wide()\n"
                             + item["body"].toString() + "\nEnd Sub\n";
        const QJsonValue code = jsonOf(runComboSheet(
            {"run", Pad.exampleBoard.data(), "--json", "--code", saved("case.bas", text)}))["code"];
        if (item.contains("refused")) // A module that cannot be parsed has no run at all.
            QVERIFY(code.isUndefined() || code["error"].isObject());
        if (item.contains("error"))
            QCOMPARE(code["error"]["number"].toInt(), item["error"].toInt());
        const QJsonArray expected = item["output"].toArray();
        for (int line = 0; line < expected.size(); ++line)
            QCOMPARE(code["output"][line].toString().trimmed(), expected[line].toString());
    }
};

COMBOSHEET_SUITE(CodeCommandsTest)
#include "code_commands_test.moc"
