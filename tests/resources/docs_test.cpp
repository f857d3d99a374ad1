#include "core/lab/bulk.h"
#include "tests/app/running.h"
#include "tests/support/cases.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace combosheet::test;

/// Runs the commands in the manual's ```console blocks, and compares what they print. Also follows
/// its links.
class DocsTest : public QObject
{
    Q_OBJECT

    struct Example
    {
        QString command;
        QStringList output;
    };

    static QStringList manualFiles(const QStringList &patterns)
    {
        QStringList paths;
        QDirIterator files(sourcePath("resources/docs"), patterns, QDir::Files,
                           QDirIterator::Subdirectories);
        while (files.hasNext())
            paths << QDir::cleanPath(files.next());
        paths.sort();
        return paths;
    }

    static QStringList pages() { return manualFiles({"*.md"}) << sourcePath("README.md"); }

    /// The names that GitHub gives to a page's headings.
    static QStringList anchorsIn(const QString &path)
    {
        static const QRegularExpression punctuation(R"([^\p{L}\p{N}_ -])");
        QStringList anchors;
        bool isInBlock = false;
        for (const QString &line : QString::fromUtf8(contentsOf(path)).split('\n')) {
            if (line.startsWith("```"))
                isInBlock = !isInBlock;
            else if (!isInBlock && line.startsWith('#'))
                anchors << line.toLower().remove(punctuation).trimmed().replace(' ', '-');
        }
        return anchors;
    }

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

    void everyLinkLeadsSomewhereAndEverythingIsLinked()
    {
        const QRegularExpression localLink(R"(\]\((?!http)([^)#]*)#?([^)]*)\))");
        QStringList unlinked = manualFiles({"*.md", "*.png", "*.gif"});
        QVERIFY(unlinked.size() > 20);
        const QStringList sources = pages() << sourcePath(".github/CONTRIBUTING.md");
        for (const QString &page : sources) {
            const QString text = QString::fromUtf8(contentsOf(page));
            for (const QRegularExpressionMatch &link : localLink.globalMatch(text)) {
                const QString file = link.captured(1);
                const QString anchor = link.captured(2);
                const QString target =
                    file.isEmpty() ? page : QDir::cleanPath(QFileInfo(page).dir().filePath(file));
                QVERIFY2(QFile::exists(target)
                             && (anchor.isEmpty() || anchorsIn(target).contains(anchor)),
                         qPrintable(page + ": " + link.captured()));
                if (target != page)
                    unlinked.removeAll(target);
            }
        }
        QVERIFY2(unlinked.isEmpty(), qPrintable(unlinked.join('\n')));
    }

    void examples_data()
    {
        QTest::addColumn<QString>("path");
        for (const QString &page : pages())
            QTest::newRow(qPrintable(QFileInfo(page).fileName())) << page;
    }

    void examples()
    {
        if (!hasTool("sh"))
            QSKIP("there is no sh");
        QFETCH(QString, path);
        QVERIFY(QFile::exists(path));
        const QTemporaryDir folder;
        // The guides ask the reader to work on such a copy.
        const QString copy = QString("cp -R '%1' .").arg(sourcePath("resources/examples"));
        QCOMPARE(runShell(copy, folder.path()).exitCode, 0);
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
