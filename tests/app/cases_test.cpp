#include "core/formats/workbooks/xlsx_reader.h"
#include "tests/app/running.h"
#include "tests/support/cases.h"
#include "tests/support/lab_support.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTest>

using namespace combosheet::test;

/// Every case file, through the real program.
class CasesTest : public QObject
{
    Q_OBJECT

    static QJsonArray fixture(const QString &name)
    {
        return QJsonDocument::fromJson(contentsOf(sourcePath("tests/fixtures/" + name))).array();
    }

    static QStringList optionsOf(const QJsonValue &item)
    {
        return item["options"].toVariant().toStringList();
    }

    static void addRows(const QJsonArray &cases, int stride = 1)
    {
        QTest::addColumn<QJsonValue>("item");
        QVERIFY(!cases.isEmpty());
        for (int index = 0; index < cases.size(); index += stride)
            QTest::addRow("%d", index + 1) << cases[index];
    }

    static void addSharedRows(const QString &name)
    {
        const std::optional<QJsonArray> cases = combosheet::test::sharedCases(name);
        if (!cases)
            QSKIP("COMBOSHEET_CASES does not name a folder with the public cases");
        // Each case starts the program, which is slow under a sanitizer.
        const int count = static_cast<int>(cases->size());
        addRows(*cases, std::max(1, count / std::max(20, manyOrQuick(count))));
    }

    static void compareFields(const QJsonObject &result, const QJsonObject &expected)
    {
        for (const QString &key : expected.keys()) {
            if (key == "first_wave") {
                QCOMPARE(result["waves"][0]["groups"].toArray().size(), expected[key].toInt());
            } else if (key == "multiplier") {
                compareFields(result[key].toObject(), expected[key].toObject());
            } else {
                QCOMPARE(result[key], expected[key]);
            }
        }
    }

    /// A puyo case that names no grouping must come out alike with every method that is right.
    static void checkRun()
    {
        QFETCH(QJsonValue, item);
        const QStringList options = optionsOf(item);
        QList<QStringList> variations{{}};
        if (options.contains("puyo") && !options.contains("--grouping")) {
            variations.clear();
            for (const char *method : {"queue", "sweep", "robot", "union-find"})
                variations.append(QStringList{"--grouping", method});
        }
        for (const QStringList &variation : variations) {
            const Outcome outcome = runComboSheet(
                QStringList{"run", item.toObject().value("board").toString(), "--json"} + options
                + variation);
            QVERIFY2(outcome.exitCode == 0, qPrintable(outcome.errors));
            compareFields(QJsonDocument::fromJson(outcome.output.toUtf8()).object(),
                          item.toObject().value("expect").toObject());
        }
    }

    /// The rows of an exported text, less a puyo field's empty top rows.
    static QString boardIn(const QString &text)
    {
        QString board = text.trimmed().split('\n').mid(1).join('/');
        if (text.contains("rules=puyo"))
            board.remove(QRegularExpression(R"(^(\.+/)+)"));
        return board;
    }

    static void checkReading(const QString &input)
    {
        QFETCH(const QJsonValue, item);
        const Outcome outcome =
            runComboSheet(QStringList{"export", input, "-o", "-"} + optionsOf(item),
                          item["text"].toString().toUtf8());
        QCOMPARE(boardIn(outcome.output), item["board"].toString());
        QCOMPARE(outcome.exitCode, item["board"].isString() ? 0 : 2);
        for (const char *key : {"refusal_names", "note_names"})
            QVERIFY2(outcome.errors.contains(item[key].toString()), qPrintable(outcome.errors));
    }

private slots:
    void worked_data() { addRows(fixture("worked.json")); }
    void worked() { checkRun(); }
    void pitfalls_data() { addRows(fixture("pitfalls.json")); }
    void pitfalls() { checkRun(); }
    void games_data() { addRows(fixture("games.json")); }
    void games() { checkRun(); }
    void publicPad_data() { addSharedRows("public-pad.json"); }
    void publicPad() { checkRun(); }
    void publicPuyo_data() { addSharedRows("public-puyo.json"); }
    void publicPuyo() { checkRun(); }

    void deals_data() { addRows(fixture("deals.json")); }
    void deals()
    {
        QFETCH(const QJsonValue, item);
        QCOMPARE(runComboSheet(QStringList("deal") + optionsOf(item)).output,
                 item["expect"].toString() + '\n');
    }

    void reader_data() { addRows(fixture("reader.json")); }
    void reader() { checkReading("-"); }
    void found_data() { addRows(fixture("found.json")); }
    void found() { checkReading("-"); }

    void workbooks_data() { addRows(fixture("workbooks/workbooks.json")); }
    void workbooks()
    {
        if (!combosheet::xlsxReaderMissingPackage().isEmpty())
            QSKIP("built without libzip");
        QFETCH(const QJsonValue, item);
        checkReading(sourcePath("tests/fixtures/workbooks/" + item["file"].toString()));
    }

    void links_data() { addSharedRows("links.json"); }
    void links()
    {
        QFETCH(const QJsonValue, item);
        const QString text = runComboSheet({"export", item["link"].toString(), "-o", "-"}).output;
        QVERIFY(text.contains("rules=" + item["rules"].toString()));
        QCOMPARE(boardIn(text), item["board"].toString());
    }
};

COMBOSHEET_SUITE(CasesTest)
#include "cases_test.moc"
