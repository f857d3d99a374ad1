#include "core/formats/catalog/writers.h"

#include "core/document/json_document.h"
#include "core/formats/links/links.h"
#include "core/formats/test_code/test_case.h"
#include "core/formats/test_code/test_code.h"
#include "core/formats/text/text_writer.h"
#include "core/formats/workbooks/xlsx_writer.h"
#include "core/io/tr.h"

namespace combosheet {

namespace {

QByteArray writeDocumentAt(const ExportJob &job)
{
    Workbook workbook = job.workbook;
    if (job.at && job.run)
        workbook.boards[workbook.current].position = job.run->positionOf(*job.at);
    return writeDocument(workbook);
}

Format quickFormat(const QString &key, const QString &extension, const QString &title,
                   Format::Kind kind, const std::function<QByteArray(const ExportJob &)> &write)
{
    Format format{key, extension, title, kind};
    format.write = [write](const ExportJob &job, Progress &) { return write(job); };
    if (kind == Format::Kind::Table)
        format.options = {"layers", "cells"};
    if (kind == Format::Kind::Code)
        format.write = withNote(format.write, noteOnFlawedLiterals);
    format.holdsSuite = kind == Format::Kind::Document;
    return format;
}

QString noteOnLongNotes(const ExportJob &job)
{
    QStringList names;
    for (const NamedBoard &board : job.workbook.boards) {
        if ((job.isOfAllBoards || &board == &job.board()) && board.notes.size() > LongestExcelText)
            names << excerptOf(board.name);
    }
    return names.isEmpty() ? QString()
                           : Tr::tr("A cell of Excel holds %L1 characters, so the notes of these "
                                    "boards were cut short: %2.")
                                 .arg(LongestExcelText)
                                 .arg(names.join(", "));
}

Format xlsxFormat()
{
    const auto write = [](const ExportJob &job, Progress &progress) {
        return job.isOfAllBoards ? writeXlsxSuite(job.workbook.boards, progress)
                                 : writeXlsx(job, progress);
    };
    return {.key = "xlsx",
            .extension = "xlsx",
            .title = Tr::tr("Excel workbook"),
            .kind = Format::Kind::Workbook,
            .missingPackage = xlsxWriterMissingPackage(),
            .write = withNote(withNote(write, noteOnUnusedCode), noteOnLongNotes),
            .holdsSuite = true};
}

Format testFormat(const QString &key, const QString &fileName, const QString &title,
                  QByteArray (*write)(const ExportJob &, Progress &),
                  QString (*noteOn)(const ExportJob &) = noteOnWrongExpectations)
{
    return {.key = key,
            .extension = fileName.section('.', -1),
            .title = title,
            .kind = Format::Kind::Tests,
            .write = withNote(write, noteOn),
            .holdsSuite = true,
            .fileName = fileName.section('.', 0, -2)};
}

} // namespace

Format::Writer withNote(const Format::Writer &write,
                        const std::function<QString(const ExportJob &)> &noteOn)
{
    return [write, noteOn](const ExportJob &job, Progress &progress) {
        const QString note = noteOn(job);
        const Written written = write(job, progress);
        return Written(written.bytes, (written.note + ' ' + note).trimmed());
    };
}

QString noteOnUnusedCode(const ExportJob &job)
{
    if (!job.isOfAllBoards || job.workbook.code.empty())
        return {};
    return Tr::tr("The results in this file are those of the built-in phases, and your code is not "
                  "in it.");
}

std::vector<Format> coreFormats()
{
    using Kind = Format::Kind;
    std::vector<Format> formats{
        quickFormat("json", "json", Tr::tr("ComboSheet document"), Kind::Document, writeDocumentAt),
        quickFormat("txt", "txt", Tr::tr("Plain text"), Kind::Table, writeTxt),
        quickFormat("csv", "csv", Tr::tr("Comma-separated values"), Kind::Table, writeCsv),
        quickFormat("tsv", "tsv", Tr::tr("Tab-separated values"), Kind::Table, writeTsv),
        xlsxFormat(),
        quickFormat("cpp", "cpp", Tr::tr("C++ literals"), Kind::Code, writeCppLiterals),
        quickFormat("python", "py", Tr::tr("Python literals"), Kind::Code, writePythonLiterals),
        quickFormat("vba", "bas", Tr::tr("VBA literals"), Kind::Code, writeVbaLiterals),
        // An extension chooses the first format that has it, so these come after the literals.
        testFormat("pytest", "test_%1.py", Tr::tr("Tests for pytest"), writePytest),
        testFormat("gtest", "%1_test.cpp", Tr::tr("Tests for GoogleTest"), writeGoogleTest),
        testFormat("node-test", "%1.test.js", Tr::tr("Tests for Node.js"), writeNodeTest),
        testFormat("vba-tests", "%1.bas", Tr::tr("Tests for VBA"), writeVbaTests, noteOnVbaTests),
        testFormat("cases", "%1.json", Tr::tr("Test cases as JSON"), writeCases),
    };
    for (const LinkSite &site : linkSites()) {
        const auto write = [&site](const ExportJob &job) {
            return writeLink(site, job.setup()).toUtf8() + '\n';
        };
        formats.push_back(
            quickFormat(site.key, {}, Tr::tr("%1 link").arg(site.name), Kind::Link, write));
        formats.back().game = site.game;
        if (site.noteOn)
            formats.back().write = withNote(formats.back().write, [&site](const ExportJob &job) {
                return site.noteOn(job.setup());
            });
    }
    return formats;
}

} // namespace combosheet
