#include "core/code/files/code_files.h"
#include "core/code/vba/vba.h"
#include "core/io/tr.h"
#include "tests/code/recording_host.h"
#include "tests/support/cases.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QRegularExpression>
#include <QTest>

using namespace combosheet;
using namespace combosheet::test;

class VbaTest : public QObject
{
    Q_OBJECT

    static std::unique_ptr<Program> read(const std::string &source)
    {
        return readVba({{"Module1.bas", source}}, padSetup().rules);
    }

    static QStringList printedBy(const RecordingHost &host)
    {
        QStringList lines;
        for (const std::string &line : host.output)
            lines << QString::fromStdString(line).simplified();
        return lines;
    }

    static QString outcomeOfAll(const std::vector<SourceFile> &modules)
    {
        RecordingHost host;
        return outcomeOf(*readVba(modules, padSetup().rules), host);
    }

    /// What Combo_Wide prints, with "|" between the lines, and then how it fails.
    static QString outcomeOf(Program &program, RecordingHost &host)
    {
        try {
            program.start(1, Progress::unwatched())->call("Combo_Wide", nullptr, host);
        } catch (const CodeError &error) {
            const std::string cause = error.number
                                          ? "error " + std::to_string(*error.number)
                                          : "refused at " + std::to_string(error.place.line);
            host.print(error.isLimit ? "limit" : cause);
        }
        return printedBy(host).join('|');
    }

    static QString outcomeOf(const std::string &body)
    {
        RecordingHost host;
        return outcomeOf(*read("Sub Combo_Wide()\n" + body + "\nEnd Sub"), host);
    }

    /// A random expression of Longs, and its value. Nothing if it overflows or divides by zero.
    static std::pair<std::string, std::optional<long long>> randomSum(Random &random, int depth)
    {
        if (depth == 0) {
            const int number = random.below(2001) - 1000;
            return {"(" + std::to_string(number) + "&)", number};
        }
        const auto [leftText, left] = randomSum(random, random.below(depth));
        const auto [rightText, right] = randomSum(random, depth - 1);
        const char *const signs[] = {" + ", " - ", " * ", " And ", " Xor ", " \\ ", " Mod "};
        const int choice = random.below(7);
        const std::string text = "(" + leftText + signs[choice] + rightText + ")";
        if (!left || !right || (choice >= 5 && *right == 0))
            return {text, std::nullopt};
        const long long a = *left;
        const long long b = *right;
        const long long results[] = {a + b, a - b,         a * b,        a & b,
                                     a ^ b, b ? a / b : 0, b ? a % b : 0};
        const long long result = results[choice];
        return {text, result == static_cast<int>(result) ? std::optional(result) : std::nullopt};
    }

private slots:
    void programs_data()
    {
        QTest::addColumn<QString>("path");
        const QDir folder(sourcePath("tests/code/vba"));
        for (const QString &topic : folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            for (const QFileInfo &file : QDir(folder.filePath(topic)).entryInfoList({"*.bas"}))
                QTest::newRow(qPrintable(topic + '/' + file.baseName())) << file.filePath();
        }
    }

    /// tests/code/vba/README.md explains the comments.
    void programs()
    {
        QFETCH(QString, path);
        const QString source = toQString(readSources(path).front().text);
        RecordingHost host;
        std::optional<CodeError> error;
        const auto program = read(source.toStdString());
        try {
            program->start(1, Progress::unwatched())->call("Combo_Wide", nullptr, host);
        } catch (const CodeError &thrown) {
            error = thrown;
        }

        static const QRegularExpression comment("' expect ?([a-z ]*):? ?(.*)$");
        QStringList lines;
        bool expectsError = false;
        for (int number = 0; const QString &line : source.split('\n')) {
            ++number;
            const QRegularExpressionMatch match = comment.match(line);
            const QString kind = match.captured(1);
            const QString detail = match.captured(2);
            if (match.hasMatch() && kind.isEmpty())
                lines << detail;
            if (kind.isEmpty())
                continue;
            expectsError = true;
            QVERIFY2(error, "it ran to its end");
            const QString message = error->what();
            const bool isOfKind =
                kind == "compile error"
                    ? !program->syntaxErrors().empty() && message.contains(detail)
                : kind == "error"
                    ? program->syntaxErrors().empty() && error->number == detail.toInt()
                : kind == "limit" ? error->isLimit
                                  : kind == "unsupported" && message.contains("cannot run");
            QVERIFY2(isOfKind, error->what());
            QCOMPARE(error->place.line, number);
        }
        QVERIFY2(expectsError || !lines.isEmpty(), "it expects nothing");
        QVERIFY2(expectsError || !error, error ? error->what() : "");
        QCOMPARE(printedBy(host), lines);
    }

    void deepNestingIsALimit() { QCOMPARE(outcomeOf("x = " + std::string(50000, '(')), "limit"); }

    void wholeNumbersAgreeWithCpp()
    {
        Random random(7);
        for (int round = 0; round < 500; ++round) {
            const auto [text, value] = randomSum(random, 5);
            const QString outcome = outcomeOf("Debug.Print " + text);
            QVERIFY2(value ? outcome == QString::number(*value) : outcome.startsWith("error"),
                     text.c_str());
        }
    }

    void eachStatementIsAStepAtItsDepth()
    {
        RecordingHost host;
        outcomeOf(*read("Sub Combo_Wide()\nDim q(3)\nFor i = 1 To 2\nS q\nNext\nEnd Sub\n"
                        "Sub S(a)\na(3) = \"x\"\nEnd Sub"),
                  host);
        QCOMPARE(host.lines, (std::vector{3, 4, 8, 5, 4, 8, 5}));
        QCOMPARE(host.depths, (std::vector{0, 0, 1, 0, 0, 1, 0}));
        QCOMPARE(host.variables["a(3)"], "\"x\"");
    }

    void onlyWrittenProceduresWithoutArgumentsArePhases()
    {
        const auto program =
            read("Sub A()\n' Later.\nEnd Sub\nSub B(n)\nn = 1\nEnd Sub\nSub C()\nIf\nEnd Sub");
        QVERIFY(!program->has("A") && !program->has("B") && program->has("c"));
        QVERIFY(toQString(program->noteOn("B")).contains("needs arguments"));
        QVERIFY_THROWS_EXCEPTION(CodeError, read("x = 1"));
    }

    void modulesSharePublicNames()
    {
        const SourceFile shows{"B.bas", "Public n\nSub Show()\nMsgBox n\nEnd Sub"};
        QCOMPARE(outcomeOfAll({{"A.bas", "Sub Combo_Wide()\nn = 2: B.Show\nEnd Sub"}, shows}), "2");
        QCOMPARE(outcomeOfAll({{"A.bas", "Sub Combo_Wide()\nB.Shw\nEnd Sub"}, shows}),
                 "refused at 2");
        QCOMPARE(outcomeOfAll(
                     {{"A.bas", "Sub Combo_Wide()\nShow\nEnd Sub"}, shows, {"C.bas", shows.text}}),
                 "refused at 2");
    }

    void aPropertyWithoutGetHidesTheNamesOfOtherModules()
    {
        const SourceFile own{"A.bas", "Property Let Piece(n)\nMsgBox n\nEnd Property\n"
                                      "Sub Combo_Wide()\nPiece = 7\nEnd Sub"};
        for (const char *other : {"Enum State\nPiece\nEnd Enum", "Public Const Piece = 1",
                                  "Public Piece", "Sub Piece()\nEnd Sub"})
            QCOMPARE(outcomeOfAll({own, {"B.bas", other}}), "7");
    }

    void aMistakeStopsOnlyThePhasesThatUseItsModule()
    {
        const SourceFile alone{"A.bas", "Sub Combo_Wide()\nMsgBox 1\nEnd Sub"};
        const SourceFile calling{"A.bas", "Sub Combo_Wide()\nHelp\nEnd Sub"};
        const SourceFile misspelt{"B.bas", "Sub Help()\nEnd Sub\nSub Other()\nHlep\nEnd Sub"};
        const SourceFile unreadable{"B.bas", "x = 1\nSub Help()\nEnd Sub"};
        QCOMPARE(outcomeOfAll({alone, misspelt}), "1");
        QCOMPARE(outcomeOfAll({calling, misspelt}), "refused at 4");
        QCOMPARE(outcomeOfAll({alone, unreadable}), "1");
        QVERIFY_THROWS_EXCEPTION(CodeError, outcomeOfAll({calling, unreadable}));
        QVERIFY_THROWS_EXCEPTION(CodeError,
                                 outcomeOfAll({alone, {"B.bas", "Sbu Count()\nEnd Sub"}}));
        // The phase that has the mistake is blamed for it, and no other.
        QCOMPARE(outcomeOfAll({{"A.bas", alone.text + "\nSub Count()\nHlep\nEnd Sub"}}), "1");
    }

    void aModuleKnowsItsKind()
    {
        const std::string sub = "Sub Count()\nx = 1\nEnd Sub";
        const auto hasCount = [](const SourceFile &module) {
            return readVba({module}, padSetup().rules)->has("Count");
        };
        QVERIFY(!hasCount({"Dictionary", "Property Get Count()\nCount = 1\nEnd Property"}));
        QVERIFY(!hasCount({"Queue", sub, "Attribute VB_Base = \"0{FCFB3D2A-A0FA}\""}));
        QVERIFY(!hasCount({"Queue.bas", "VERSION 1.0 CLASS\nBEGIN\nMultiUse = -1\nEND\n" + sub}));
        QVERIFY(!hasCount({"Queue.cls", sub}));
        QVERIFY(hasCount({"Sheet1", sub, "Attribute VB_Base = \"0{00020820-0000}\""}));
    }

    void aSheetsModuleMeansItsOwnCells()
    {
        const std::string sheet = "Attribute VB_Base = \"0{00020820-0000}\"";
        const SourceFile score{"Score", "Sub Add()\nCells(9, 4) = 99\nEnd Sub", sheet};
        const SourceFile helper{"Module1", "Function Corner()\nCorner = [D9]\nEnd Function"};
        const std::string phase = "Sub Combo_Wide()\nScore.Add\n"
                                  "Debug.Print Cells(9, 4); Me.[D9]; Corner; Score.[D9]\nEnd Sub";
        QCOMPARE(outcomeOfAll({{"Game", phase, sheet}, score, helper}), "5 5 5 99");
        // A document of an earlier release did not keep the attributes.
        QCOMPARE(outcomeOfAll({{"Game", "Sub Combo_Wide()\nMsgBox Me.[D9]\nEnd Sub"}}), "5");
    }

    void aWorkbooksLibrariesAndFormsMayKnowAnyName()
    {
        const std::string code = "Option Explicit\nSub Combo_Wide()\nDim r As Recordset\n"
                                 "If False Then Debug.Print adOpenStatic\nMsgBox 1\nEnd Sub";
        QCOMPARE(outcomeOfAll({{"A", code, "Attribute Reference = \"stdole\""}}), "refused at 3");
        QCOMPARE(outcomeOfAll({{"A", code, "Attribute Reference = \"ADODB\""}}), "1");
        const SourceFile user{"A.bas", "Option Explicit\nSub Combo_Wide()\nIf False Then "
                                       "Scores.Label.Caption = 1\nMsgBox 1\nEnd Sub"};
        QCOMPARE(outcomeOfAll({user}), "refused at 3");
        QCOMPARE(outcomeOfAll({user, {"Scores.frm", ""}}), "1");
    }
};

COMBOSHEET_SUITE(VbaTest)
#include "vba_test.moc"
