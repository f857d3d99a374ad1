#include "core/check/phase_answers.h"

#include "core/io/tr.h"

#include <QRegularExpression>

namespace combosheet {

namespace {

/// A line that names a phase, and the lines up to the next such.
struct PrintedBlock
{
    const Phase *phase;
    bool endsWithName;
    std::string body;
};

std::optional<PrintedBlock> blockOpenedBy(const QString &line, const Game &game)
{
    static const QRegularExpression gap(R"(\W+)");
    const QStringList words = line.split(gap, Qt::SkipEmptyParts);
    for (const QString &word : words) {
        for (const Phase *phase : wavePhasesOf(game)) {
            if (isSameKey(phase->key, word.toStdString()))
                return PrintedBlock{phase, word == words.last()};
        }
    }
    return std::nullopt;
}

/// The layer as the phase leaves it. A phase that this wave does not reach changes nothing.
const Grid<int> &gridLeftBy(const Run &run, PhaseOfWave place)
{
    const StepNumber end = run.stepAt({place.wave, place.phase->key, Position::PhaseEnd});
    return run.sheetAfter(run.segmentOf(end))[place.phase->writes];
}

} // namespace

PrintedPhases readPhases(std::string_view output, const Rules &rules, const Letters &letters)
{
    std::vector<PrintedBlock> blocks;
    for (const QString &line : toQString(withoutTerminalCodes(output)).split('\n')) {
        if (const std::optional<PrintedBlock> block = blockOpenedBy(line, *rules.game))
            blocks.push_back(*block);
        else if (!blocks.empty())
            blocks.back().body += line.toStdString() + '\n';
    }
    PrintedPhases printed;
    for (const PrintedBlock &block : blocks) {
        const auto grid =
            readGrid(block.body, block.phase->writes, rules, letters, ReadFrom::Start);
        // With no grid after it, "count = 3" is only a debugging line.
        if (grid || block.endsWithName)
            printed[block.phase].push_back(grid);
    }
    return printed;
}

std::optional<WrongPhase> firstWrongPhase(const Run &run, const PrintedPhases &printed,
                                          std::optional<int> maxWaves)
{
    // Once a wave finds nothing, any further ones look the same, and a program may print them.
    int waves = run.lastWave();
    if (run.result().ending == Ending::NothingMatches) {
        for (const auto &[phase, grids] : printed)
            waves = std::max(waves, static_cast<int>(grids.size()));
    }
    for (int wave = 1; wave <= std::min(waves, maxWaves.value_or(waves)); ++wave) {
        for (const Phase *phase : wavePhasesOf(run.game())) {
            const auto found = printed.find(phase);
            if (found == printed.end())
                continue;
            const bool isPrinted = wave <= std::ssize(found->second);
            if (!isPrinted && wave > run.result().chains())
                continue;
            const WrongPhase suspect{{wave, phase},
                                     gridLeftBy(run, {wave, phase}),
                                     isPrinted ? found->second[wave - 1] : std::nullopt};
            if (!suspect.actual
                || !differingCells(run.game(), phase->writes, suspect.expected, *suspect.actual)
                        .empty())
                return suspect;
        }
    }
    return std::nullopt;
}

Position momentOfWriting(const Run &run, PhaseOfWave place, Cell cell)
{
    Position moment{place.wave, place.phase->key, Position::PhaseEnd};
    const Segment *segment = run.find(place.phase, place.wave);
    if (!segment)
        return moment;
    const Address address{place.phase->writes, cell};
    run.replay(segment->begin, segment->end(),
               [&](StepNumber number, const Segment &, const Step &step, const Sheet &) {
                   if (std::ranges::count(step.writes, address, &CellWrite::address) > 0)
                       moment = run.positionOf(number);
               });
    return moment;
}

} // namespace combosheet
