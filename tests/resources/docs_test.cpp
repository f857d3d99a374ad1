#include "core/lab/bulk.h"
#include "tests/app/running.h"
#include "tests/support/cases.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace combosheet::test;

/// Runs the commands in the manual's ```console blocks, and compares what they print.
class DocsTest : public QObject
{
    Q_OBJECT

    struct Example
    {
        QString command;
        QStringList output;
    };

    static QList<Example> examplesIn(const QString &page)
    {
        QList<Example> examples;
        bool isInBlock = false;
        for (const QString &line : page.split('\n')) {
            if (line.startsWith("```"))
                isInBlock = line == "```console";
            else if (isInBlock && line.startsWith("$ "))
                examples.append({line.sliced(2)});
            else if (isInBlock && !examples.isEmpty() && examples.last().command.endsWith('\\'))
                examples.last().command += '\n' + line;
            else if (isInBlock && !examples.isEmpty())
                examples.last().output << line;
        }
        return examples;
    }

    /// A line of "..." stands for any lines. Space at the ends of lines does not count.
    static bool matches(const QString &printed, const QStringList &shown)
    {
        static const QRegularExpression lineEnd(R"([ \t\r]*\n)");
        QString pattern;
        for (const QString &line : shown)
            pattern +=
                line == "..."
                    ? R"((.*\n)*?)"
                    : QRegularExpression::escape(QString(line + '\n').replace(lineEnd, "\n"));
        return QString(printed)
            .replace(lineEnd, "\n")
            .contains(QRegularExpression(QRegularExpression::anchoredPattern(pattern)));
    }

private slots:
    void comparesOutput()
    {
        QVERIFY(matches("a\nb\nc\n", {"a", "...", "c"}));
        QVERIFY(!matches("a\nb\nc\n", {"a", "c"}));
        QVERIFY(!matches("a\n", {}));
    }

    void examples_data()
    {
        QTest::addColumn<QString>("path");
        QTest::newRow("README.md") << sourcePath("README.md");
        for (const QFileInfo &page : QDir(sourcePath("resources/docs")).entryInfoList({"*.md"}))
            QTest::newRow(qPrintable(page.fileName())) << page.filePath();
    }

    void examples()
    {
        if (!hasTool("sh"))
            QSKIP("there is no sh");
        QFETCH(QString, path);
        QVERIFY(QFile::exists(path));
        const QTemporaryDir folder;
        QList<Example> examples = examplesIn(QString::fromUtf8(contentsOf(path)));
        // The plain engine would take minutes over these, and find would run out of time.
        const auto leftOut = examples.removeIf([](const Example &example) {
            static const QRegularExpression bulk("^combosheet (find|stats) ");
            return !combosheet::isFast({}) && example.command.contains(bulk);
        });
        for (const Example &example : examples) {
            const QString printed = runShell("exec 2>&1\n" + example.command, folder.path()).output;
            if (printed.contains("was built without"))
                QSKIP("the rest of this page needs an optional library");
            QVERIFY2(matches(printed, example.output),
                     qPrintable("$ " + example.command + '\n' + printed));
        }
        if (leftOut > 0)
            QSKIP("the find and stats examples need the fast engine; the others passed");
    }
};

COMBOSHEET_SUITE(DocsTest)
#include "docs_test.moc"
