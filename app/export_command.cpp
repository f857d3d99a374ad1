#include "app/commands.h"
#include "app/console.h"
#include "app/user_code.h"
#include "core/code/own_game.h"
#include "core/document/json_document.h"
#include "core/document/moment.h"
#include "core/engine/narration.h"
#include "core/io/tr.h"
#include "core/teaching/lesson.h"
#include "ui/drawing/pictures/picture_formats.h"

#include <QFileInfo>

namespace combosheet {

namespace {

/// The options that only some formats heed.
const QStringList FormatOptions{"layers", "cells", "panels", "scale",
                                "from",   "to",    "every",  "frame-time"};

QString formatKeys(bool isOfSuite = false)
{
    QStringList keys;
    for (const Format &format : allFormats()) {
        if (format.holdsSuite || !isOfSuite)
            keys << format.key;
    }
    return keys.join(", ");
}

Format chosenFormat(const Invocation &invocation)
{
    const QString path = invocation.requiredValue("output");
    const bool isNamed = invocation.has("format");
    const QString suffix = path == "-" ? "txt" : QFileInfo(path).suffix();
    const QString wanted = (isNamed ? invocation.value("format") : suffix).toLower();
    for (const Format &format : allFormats()) {
        if (wanted.isEmpty() || (wanted != format.key && wanted != format.extension))
            continue;
        if (!format.missingPackage.isEmpty())
            fail(missingPackageMessage(format.missingPackage));
        return format;
    }
    if (isNamed)
        failChoice("--format", wanted, formatKeys());
    fail(Tr::tr("The name \"%1\" does not tell the format. Add --format with one of: %2.")
             .arg(path, formatKeys()));
}

/// An option that the format would ignore is a misunderstanding, better said than swallowed.
void checkOptionsSuit(const Format &format, const Invocation &invocation)
{
    for (const QString &option : FormatOptions) {
        if (invocation.has(option) && !format.options.contains(option))
            printNote(Tr::tr("%1 has no effect on the format %2.").arg("--" + option, format.key));
    }
    if (invocation.has("at")
        && (format.kind == Format::Kind::Slides || format.kind == Format::Kind::Tests))
        printNote(Tr::tr("%1 has no effect on the format %2.").arg("--at", format.key));
    if (invocation.has("layers") && format.options.contains("layers") && !invocation.has("at"))
        printNote(Tr::tr("At the start only the board is filled in. Add --at Count to see the "
                         "first wave's layers."));
}

ExportJob exportJobOf(const Invocation &invocation, const Reading &reading,
                      const std::shared_ptr<const Run> &run)
{
    ExportJob job{reading.workbook, run};
    if (job.run->result().ending == Ending::DealGaveUp)
        throw Error(dealGaveUpMessage(reading.setup()));
    if (invocation.has("board"))
        job.workbook = {{job.board()}}; // A lesson's pages would speak of the others.
    const auto moment = [&](const QString &option) -> std::optional<StepNumber> {
        if (!invocation.has(option))
            return std::nullopt;
        return stepOfMoment(*job.run, invocation.value(option));
    };
    job.at = moment("at");
    job.from = moment("from");
    job.to = moment("to");
    if (job.from && job.to && job.from > job.to)
        fail(Tr::tr("--from (step %1) comes after --to (step %2).").arg(*job.from).arg(*job.to));
    job.layers = invocation.has("layers");
    job.digits = invocation.isSecondOf("cells", {"letters", "digits"});
    if (invocation.has("every"))
        job.pace = parseChoice<Pace>("--every", invocation.value("every").toLower());
    job.frameTime = invocation.number("frame-time", 0.02, 600);
    job.panels = parseList(invocation.value("panels").toLower());
    job.scale = invocation.number("scale", 0.1, 16).value_or(1);
    return job;
}

/// Whether the file could be written over with this, and still hold all that it did.
bool keepsEverything(const Format &format, const ExportJob &job, const Reading &reading)
{
    if (reading.hasRemarks || reading.workbook.hasLesson()
        || (!reading.workbook.code.empty() && job.workbook.code != reading.workbook.code)
        || job.workbook.boards.size() < reading.workbook.boards.size())
        return false;
    return format.kind == Format::Kind::Document
           || (format.kind == Format::Kind::Table && !reading.isDocument
               && job.workbook.boards.size() == 1 && job.setup() == reading.setup());
}

QString noteOnOtherBoards(const Format &format, const ExportJob &job, const Reading &reading)
{
    const std::size_t written =
        format.kind == Format::Kind::Document ? job.workbook.boards.size() : 1;
    if (written == reading.workbook.boards.size())
        return {};
    return Tr::tr("The file holds only \"%1\", which is one of %2 boards. To write them all, add "
                  "--all and choose one of these formats: %3.")
        .arg(excerptOf(job.board().name), QString::number(reading.workbook.boards.size()),
             formatKeys(true));
}

void writeOut(const Format &format, const ExportJob &job, const QString &path, QStringList notes,
              Progress &progress)
{
    if (path == "-") {
        const Written written = format.write(job, progress);
        printBytes(written.bytes);
        notes << written.note;
    } else {
        const ExportedFiles files = exportToFile(format, job, path, progress);
        notes << files.note << files.olderPagesNote();
    }
    notes.removeAll(QString());
    std::ranges::for_each(notes, printNote);
}

ExitCode exportLesson(const Invocation &invocation, const Format &format, const Reading &reading)
{
    const QString path = invocation.value("output");
    refuseToReplace(invocation.onlyArgument("BOARD"), path);
    invocation.noteEachGiven(
        QStringList{"at", "code"} + FormatOptions,
        Tr::tr("%1 has no effect on a lesson. Add --board to export one run of it."));
    ProgressMeter meter;
    const auto lesson = std::make_shared<const Lesson>(
        readLesson(writeDocument(reading.workbook), meter.progress()));
    writeOut(format, {.lesson = lesson}, path, lesson->notes, meter.progress());
    return ExitCode::Done;
}

ExitCode exportAllBoards(const Invocation &invocation, const Format &format, const QString &path)
{
    if (!format.holdsSuite)
        fail(Tr::tr("The format %1 holds one board. With --all, give --format one of: %2.")
                 .arg(format.key, formatKeys(true)));
    const Reading reading = invocation.readAllBoards("BOARD");
    ExportJob job{.workbook = reading.workbook, .isOfAllBoards = true};
    // The code is not run here, so a document's Python needs no leave.
    if (invocation.has("code"))
        job.workbook.code = asDocumentHolds(codeOf(invocation));
    if (format.kind != Format::Kind::Document || !keepsEverything(format, job, reading))
        refuseToReplace(invocation.onlyArgument("BOARD"), path);
    invocation.noteEachGiven(QStringList{"at"} + FormatOptions,
                             Tr::tr("%1 has no effect with --all."));
    ProgressMeter meter;
    writeOut(format, job, path, {}, meter.progress());
    return ExitCode::Done;
}

ExitCode exportBoard(const Invocation &invocation)
{
    const Format format = chosenFormat(invocation);
    const QString path = invocation.value("output");
    refuseToReplaceCode(invocation, path);
    if (invocation.has("all"))
        return exportAllBoards(invocation, format, path);
    const Reading reading = invocation.readBoard();
    if (format.holdsLesson() && reading.workbook.hasLesson() && !invocation.has("board"))
        return exportLesson(invocation, format, reading);
    ProgressMeter meter;
    const std::vector<SourceFile> code = codeOf(invocation, reading.workbook);
    const auto [run, codeRun] = runWithCode(code, reading.setup(), meter.progress());
    ExportJob job = exportJobOf(invocation, reading, run);
    job.workbook.code =
        asDocumentHolds(kindOf(code) == CodeKind::Adapter ? codeRun->files() : code);
    if (!keepsEverything(format, job, reading))
        refuseToReplace(invocation.onlyArgument("BOARD"), path);
    checkOptionsSuit(format, invocation);
    if (path == "-" && format.hasPages && (job.from || job.to || job.pace))
        fail(Tr::tr("Numbered pictures cannot be printed. Give -o a file name."));
    writeOut(format, job, path, {noteOnOtherBoards(format, job, reading)}, meter.progress());
    return tellFaults(codeRun.get());
}

} // namespace

Command exportCommand()
{
    return {
        "export",
        "BOARD -o FILE [--format F] [--at MOMENT | --all]",
        Tr::tr(
            "Writes a board, one moment of its run, the whole run or a lesson in another format."),
        "combosheet export BGL/RRR --at Count --layers -o sheet.csv",
        QList<Option>{
            {"output", "FILE", Tr::tr("The file to write, or - to print it."), "o"},
            {"format", "F",
             Tr::tr("The format, which is one of %1 (default: the file's extension decides).")
                 .arg(formatKeys())},
            {"all",
             {},
             Tr::tr("Write every board. The format must be one of %1.").arg(formatKeys(true))},
            {"at", "MOMENT",
             Tr::tr("The moment to write: start (default), end, step:N, or PHASE[:WAVE] for just "
                    "after that phase.")},
            {"layers", {}, Tr::tr("txt, csv, tsv: the whole sheet, each layer at its address.")},
            {"cells", "letters|digits", Tr::tr("txt, csv, tsv: how the board is spelled.")},
            {"panels", "LIST", Tr::tr("Pictures: what to draw (default: board,layers,sentence).")},
            {"scale", "X", Tr::tr("png, svg, gif: the size, from 0.1 to 16 times the usual.")},
            {"from", "MOMENT", Tr::tr("html, pdf, gif, numbered png files: the first frame.")},
            {"to", "MOMENT", Tr::tr("html, pdf, gif, numbered png files: the last frame.")},
            {"every", "phase|step|group|hit",
             Tr::tr("html, pdf, gif, numbered png files: how often a frame is taken.")},
            {"frame-time", "SECONDS", Tr::tr("gif: how long each frame is shown.")},
            codeOption(),
            allowPythonOption()}
            + dialectOptions(),
        exportBoard,
        [](const Invocation &invocation) {
            const Format format = chosenFormat(invocation);
            return format.options.contains("panels") || format.kind == Format::Kind::Handout;
        }};
}

} // namespace combosheet
