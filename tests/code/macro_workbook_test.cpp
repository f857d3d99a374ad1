#include "core/code/files/macro_workbook.h"
#include "core/code/files/vba_project.h"
#include "core/formats/workbooks/zip_archive.h"
#include "core/io/input_limits.h"
#include "core/model/text.h"
#include "tests/support/cases.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QLibrary>
#include <QTest>

using namespace combosheet;
using namespace combosheet::test;

class MacroWorkbookTest : public QObject
{
    Q_OBJECT

    static QByteArray workbook(const QString &name = "pad_workbook.xlsm")
    {
        QFile file(sourcePath("tests/fixtures/code/" + name));
        return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
    }

    static QByteArray project() { return ZipArchive(workbook()).open(VbaProjectPath)->readAll(); }

    /// Empty if the bytes are read. Any exception but Error fails the test.
    static QString refusal(const QByteArray &bytes,
                           decltype(&readVbaProject) read = readMacroWorkbook)
    {
        try {
            read(bytes);
            return {};
        } catch (const Error &error) {
            return error.what();
        }
    }

private slots:
    void readsEveryModuleAsTheEditorShowsIt()
    {
        const std::vector<SourceFile> modules = readMacroWorkbook(workbook());
        QCOMPARE(std::ssize(modules), 2);
        QVERIFY(modules[0].name == "Module1");
        QVERIFY(modules[0].text.starts_with(
            "Option Explicit\n\n' 横に3つ以上並んだドロップを10倍にする\n"
            "Sub Combo_Wide()\n    Dim "));
        QVERIFY(modules[0].text.ends_with("End Sub\n"));
        QVERIFY(modules[0].attributes.starts_with("Attribute VB_Name = \"Module1\""));
        QVERIFY(modules[1].name == "判定");
        // The first is only in Microsoft's Shift JIS, and the second ends in a backslash's byte.
        QVERIFY(modules[1].text.find("' ①表の") != std::string::npos);
    }

    void saysWhyAWorkbookIsRefused()
    {
        QVERIFY(refusal(workbook().replace("vbaProject", "vbaNothing")).contains("no macros"));
        QVERIFY(refusal(QByteArray(MaxWorkbookBytes + 1, 'P')).contains("20 MiB"));
        QVERIFY(refusal(project()).contains("password"));
        QVERIFY(refusal(workbook("huge_module.xlsm")).contains("Module1 is over 256 KiB"));
    }

    void aTruncatedWorkbookIsRefused()
    {
        const QByteArray whole = workbook();
        for (qsizetype size = 1; size < whole.size(); size += 37)
            QVERIFY(refusal(whole.first(size)).contains("damaged"));
    }

    void aCorruptedWorkbookIsRefusedOrReadUnchanged()
    {
        const QByteArray whole = workbook();
        const std::string code = readMacroWorkbook(whole)[0].text;
        for (qsizetype at = 0; at < whole.size(); at += 3) {
            QByteArray changed = whole;
            changed[at] = static_cast<char>(changed[at] ^ 1);
            QVERIFY(!refusal(changed).isEmpty() || readMacroWorkbook(changed)[0].text == code);
        }
    }

    /// Inside the zip there is no checksum, so some changes go unseen. None may crash.
    void aDamagedProjectIsSurvived()
    {
        if (QLibrary::resolve("ntdll", "wine_get_version"))
            QSKIP("Wine's own reader of compound files can loop for ever on a damaged directory");
        const QByteArray whole = project();
        int refused = 0;
        for (qsizetype at = 0; at < whole.size(); ++at) {
            QByteArray changed = whole;
            changed[at] = static_cast<char>(~changed[at]);
            refused += !refusal(changed, readVbaProject).isEmpty();
            refusal(whole.first(at), readVbaProject);
        }
        QVERIFY(refused > 100);
    }

    void aCopyMayOverlapItsOwnResult()
    {
        const QByteArray packed = QByteArray::fromHex("01 04b0 04 6162 0310");
        QCOMPARE(decompressVba(packed, 100).value(), "abababab");
    }

    void aChunkMayBeStoredAsItIs()
    {
        const QByteArray plain(4096, 'x');
        QCOMPARE(decompressVba("\x01\xff\x3f" + plain, 5000).value(), plain);
    }

    void badCompressionIsRefused()
    {
        // No signature, half a header, a short chunk, half a token, a copy from before the start,
        // and a chunk that grows past 4,096 bytes.
        for (const char *hex : {"00", "01 04", "01 04b0 00", "01 02b0 02 61 00",
                                "01 03b0 02 61 0010", "01 03b0 02 61 ff0f"})
            QVERIFY2(!decompressVba(QByteArray::fromHex(hex), 10000), hex);
    }
};

COMBOSHEET_SUITE(MacroWorkbookTest)
#include "macro_workbook_test.moc"
