#include "app/commands.h"
#include "app/console.h"
#include "app/user_code.h"
#include "core/engine/narration.h"
#include "core/engine/scorer.h"
#include "core/engine/swaps.h"
#include "core/formats/results/run_json.h"
#include "core/formats/text/text_writer.h"
#include "core/io/safe_save.h"
#include "core/io/tr.h"

#include <QJsonDocument>

namespace combosheet {

namespace {

void writeTrace(const Run &run, const QString &path, Progress &progress)
{
    std::optional<SafeFile> file;
    if (path != "-")
        file.emplace(path);
    std::string text;
    const auto flush = [&] {
        const auto bytes = QByteArray::fromRawData(text.data(), std::ssize(text));
        file ? file->write(bytes) : printBytes(bytes);
        text.clear();
    };
    const auto writeStep = [&](StepNumber number, const Segment &segment, const Step &step,
                               const Sheet &sheet) {
        constexpr std::size_t ChunkSize = 1 << 16;
        progress.report(number, run.stepCount());
        appendTraceLine(text, number, segment, step, sheet, run.rules());
        if (text.size() >= ChunkSize)
            flush();
    };
    run.replay(0, run.stepCount(), writeStep, progress);
    flush();
    if (file)
        file->commit();
}

/// Side by side, as many as fit in a terminal.
void printLayers(const Sheet &sheet, const Rules &rules, const std::vector<const Layer *> &layers)
{
    constexpr int LineWidth = 80;
    const int blockWidth = std::max(3 * rules.size.columns + 6, 22);
    const int abreast = std::max(1, LineWidth / blockWidth);
    QStringList lines;
    for (int index = 0; index < std::ssize(layers); ++index) {
        const QStringList block = layerLines(sheet, rules, layers[index]);
        lines.resize(block.size());
        for (int row = 0; row < block.size(); ++row)
            lines[row] = lines[row].leftJustified(index % abreast * blockWidth) + block[row];
        if ((index + 1) % abreast == 0 || index + 1 == std::ssize(layers))
            printLine(std::exchange(lines, {}).join('\n') + '\n');
    }
}

void printTotals(const Result &result, const Setup &setup)
{
    const Game &game = *setup.rules.game;
    // These are the names of released fields, and so not the window's words.
    printLine(Tr::tr("Combos: %1  Chains: %2  Erased: %3")
                  .arg(result.combos())
                  .arg(result.chains())
                  .arg(result.erased()));
    for (const std::string &line : game.scorer->closingLines(setup, result))
        printLine(toQString(line));
    if (result.ending == Ending::WaveLimit)
        printLine(Tr::tr("Stopped at the limit of %1 waves.").arg(SkyfallWaveLimit));
}

void printResult(const Result &result, const Setup &setup)
{
    const Game &game = *setup.rules.game;
    int number = 0;
    for (const Wave &wave : result.waves) {
        QStringList groups;
        for (const Combo &combo : wave.combos)
            groups << toQString(game.kindOf(combo.color)->name()) + ' '
                          + QString::number(combo.size);
        printLine(Tr::tr("Wave %1: %2").arg(++number).arg(groups.join(", ")));
        printLayers(wave.sheet, setup.rules, game.layers);
    }
    printLine(Tr::tr("At the end"));
    printLayers(Sheet(game, result.final), setup.rules, {&BoardLayer});
    printTotals(result, setup);
}

ExitCode runBoard(const Invocation &invocation)
{
    refuseToReplace(invocation.onlyArgument("BOARD"), invocation.value("trace"));
    refuseToReplaceCode(invocation, invocation.value("trace"));
    const Reading reading = invocation.readBoard();
    const Setup &setup = reading.setup();
    const std::vector<SourceFile> sources = codeOf(invocation, reading.workbook);
    ProgressMeter meter;
    std::shared_ptr<const Run> run;
    std::shared_ptr<const CodeRun> code;
    if (!sources.empty() || invocation.has("trace"))
        std::tie(run, code) = runWithCode(sources, setup, meter.progress());
    const Result result = run ? run->result() : resolve(setup, {}, meter.progress());
    if (result.ending == Ending::DealGaveUp)
        throw Error(dealGaveUpMessage(setup));
    if (const std::string reason = whyTakenBack(result.start, setup.move, setup.rules);
        !reason.empty())
        printNote(toQString(reason));
    if (!code && canMisgroup(setup) && groupsWrongly(setup))
        printNote(Tr::tr("The `%1` method splits a group in the first wave, so the result counts "
                         "its parts separately.")
                      .arg(toQString(setup.methods.grouping)));
    if (invocation.has("trace"))
        writeTrace(*run, invocation.value("trace"), meter.progress());
    if (invocation.has("json")) {
        QJsonObject object = resultToJson(result, setup);
        if (code)
            object["code"] = codeRunToJson(*code, setup.rules);
        printJson(QJsonDocument(object));
    } else if (invocation.value("trace") != "-") {
        for (const std::string &line : code ? code->output() : std::vector<std::string>())
            printLine(toQString(line));
        printResult(result, setup);
    }
    flushOutput();
    return tellFaults(code.get());
}

} // namespace

Command runCommand()
{
    return {"run",
            "BOARD [--json] [--trace FILE] [--code FILE]",
            Tr::tr("Runs a board to its end, and prints the layers of each wave and the totals."),
            "combosheet run BGL/RRR --json",
            QList<Option>{
                {"json", {}, Tr::tr("Print the result as JSON.")},
                {"trace", "FILE", Tr::tr("Write every step as JSON Lines. Give - to print them.")},
                codeOption(),
                allowPythonOption()}
                + dialectOptions(),
            runBoard};
}

} // namespace combosheet
