#include "app/commands.h"
#include "app/console.h"
#include "core/io/safe_save.h"
#include "core/io/tr.h"
#include "ui/drawing/pictures/worksheet.h"

#include <QFileInfo>

namespace combosheet {

static WorksheetPlan worksheetOf(const Invocation &invocation)
{
    WorksheetPlan worksheet{.like = invocation.settings().dealtSetup()};
    worksheet.count = static_cast<int>(
        invocation.integer("count", 1, MostWorksheetBoards).value_or(worksheet.count));
    worksheet.asked = parseList(invocation.value("layers").toLower());
    if (invocation.has("level"))
        worksheet.difficulty =
            invocation.isSecondOf("level", {"easy", "hard"}) ? Difficulty::Hard : Difficulty::Easy;
    if (!invocation.has("cases"))
        return worksheet;

    for (const UserBoard &own : casesIn(invocation.value("cases"), invocation.settings())) {
        if (own.setup.cells || !own.name.empty())
            worksheet.userBoards.push_back({.name = toQString(own.name), .setup = own.setup});
    }
    if (worksheet.userBoards.empty())
        fail(Tr::tr("%1 holds no board.").arg(invocation.value("cases")));
    if (invocation.has("count") && std::ssize(worksheet.userBoards) > worksheet.count)
        worksheet.userBoards.resize(worksheet.count);
    if (invocation.has("level"))
        printNote(Tr::tr("--level has no effect on your own boards."));
    return worksheet;
}

static ExitCode writeWorksheet(const Invocation &invocation)
{
    invocation.expectNoArguments();
    const QString path = invocation.requiredValue("output");
    const QString keyPath = invocation.value("key");
    for (const QString &output : {path, keyPath})
        refuseToReplace(invocation.value("cases"), output);
    if (invocation.has("key")
        && QFileInfo(keyPath).absoluteFilePath() == QFileInfo(path).absoluteFilePath())
        fail(Tr::tr("--key must name another file than -o."));
    const WorksheetPlan worksheet = worksheetOf(invocation);
    ProgressMeter meter;
    const auto write = [&](const QString &output, WorksheetPlan::Part part) {
        const QByteArray pdf = worksheetPdf(worksheet, part, meter.progress());
        output == "-" ? printBytes(pdf) : saveFile(output, pdf);
    };
    write(path, invocation.has("key") ? WorksheetPlan::Part::Tasks : WorksheetPlan::Part::Both);
    if (invocation.has("key"))
        write(keyPath, WorksheetPlan::Part::Key);
    return ExitCode::Done;
}

Command worksheetCommand()
{
    return {
        "worksheet",
        "[--count N] -o FILE",
        Tr::tr("Writes a PDF of boards with blank layers to fill in, and its answer key."),
        "combosheet worksheet --count 6 --seed 7 -o worksheet.pdf",
        {{"count", "N", Tr::tr("How many boards to make. Each uses the next seed (default: 4).")},
         {"level", "easy|hard",
          Tr::tr("An easy board has one plain combo. A hard one has three or more, and one of them "
                 "is large.")},
         {"cases", "FILE",
          Tr::tr(
              "Use your own boards, from a document or from a file with one board on each line.")},
         {"layers", "LIST",
          Tr::tr("The grids to fill in. Name the layers, and add fall for the board after the fall "
                 "(default: all).")},
         {"key", "FILE", Tr::tr("Write the answer key to a PDF of its own.")},
         {"output", "FILE", Tr::tr("The PDF to write, or - to print it."), "o"}},
        writeWorksheet,
        [](const Invocation &) { return true; }};
}

} // namespace combosheet
