#include "core/code/sheet_host.h"

#include <QLocale>

#include <cmath>
#include <utility>

namespace combosheet {
namespace {

constexpr long long MaxRunSteps = 5'000'000;
constexpr long long MaxKeptItems = 12'000'000; ///< Reads, writes and changes: 300 MB or so.

[[noreturn]] void failAtLimit(SourcePlace place, const std::string &why)
{
    throw CodeError::atLimit(place, why);
}

std::string_view lineOf(std::string_view text, int number)
{
    for (; number > 1 && !text.empty(); --number)
        text.remove_prefix(std::min(text.find('\n'), text.size() - 1) + 1);
    return text.substr(0, text.find('\n'));
}

} // namespace

CodeError endlessLoopAt(SourcePlace place, long long steps)
{
    const std::string digits = QLocale(QLocale::English).toString(steps).toStdString();
    return CodeError::atLimit(place, Text::tr("It is still running after %1 steps. Can the loop "
                                              "that repeats this line ever end?")(digits));
}

std::string textOf(const CellValue &value)
{
    if (const auto *number = std::get_if<double>(&value)) {
        std::array<char, 32> digits{};
        const auto written = std::to_chars(digits.data(), digits.data() + digits.size(), *number,
                                           std::chars_format::general, 15);
        return {digits.data(), written.ptr};
    }
    if (const auto *truth = std::get_if<bool>(&value))
        return *truth ? "TRUE" : "FALSE";
    const auto *text = std::get_if<std::string>(&value);
    return text ? *text : std::string();
}

SheetHost::SheetHost(const std::vector<SourceFile> &files, const Rules &rules,
                     long long stepsToRecord, const Progress &progress)
    : m_files(files), m_rules(rules), m_stepsToRecord(stepsToRecord), m_progress(progress)
{
}

void SheetHost::beginPhase(const Phase *phase, const Sheet &sheet, Tracer &trace)
{
    m_phase = phase;
    m_sheet = &sheet;
    m_trace = &trace;
    m_variables.beginPhase(sheet, trace);
    m_clues = {.isComplete = isRecording()};
    m_stepWrites.clear();
    m_stepReads.clear();
    m_readsSinceSkip.clear();
    m_stepWrap.clear();
    m_linesOfCalls.clear();
    m_hasMissedSteps = false;
    m_phaseSteps = 0;
}

void SheetHost::endFailedStep(SourcePlace place)
{
    if (isRecording() && place.line > 0)
        m_trace->atDepth(std::max(0, m_variables.depth())).test(showLine(place), false);
}

void SheetHost::forgetWritesTo(const Layer *layer)
{
    std::erase_if(m_exactValues, [&](const auto &entry) { return entry.first.layer == layer; });
}

Script SheetHost::linesRunIn(const Phase *phase) const
{
    Script script;
    if (const auto found = m_linesShown.find(phase); found != m_linesShown.end()) {
        for (const auto &[place, line] : found->second)
            script.push_back(line);
    }
    return script;
}

CellValue SheetHost::read(Address address)
{
    ++m_keptItems;
    m_trace->read(address);
    if (isRecording())
        m_stepReads.push_back(address);
    return peek(address);
}

CellValue SheetHost::peek(Address address) const
{
    const int stored = (*m_sheet)[address];
    if (stored != 0 && !ValueTexts::isCode(stored))
        return static_cast<double>(stored);
    const auto exact = m_exactValues.find(address);
    return exact == m_exactValues.end() ? CellValue() : exact->second;
}

int SheetHost::storedValueOf(const CellValue &value, const Layer *layer)
{
    if (const auto *number = std::get_if<double>(&value)) {
        if (*number == std::trunc(*number) && std::abs(*number) <= ValueTexts::LargestNumber) {
            // The board holds only orbs, so that nothing takes 40 for one.
            const int whole = static_cast<int>(*number);
            if (layer != &BoardLayer
                || (whole >= 0 && whole < MatchFactor && m_rules.game->kindOf(orbOf(whole))))
                return whole;
        }
    }
    const std::string text = textOf(value);
    if (text.empty() || value == CellValue(false))
        return 0;
    if (const auto *number = std::get_if<double>(&value))
        return m_texts->codeOf({UserValue::Kind::Number, text, *number});
    return value == CellValue(true) ? m_texts->codeOf({UserValue::Kind::Truth, text, 1})
                                    : m_texts->codeOf(text);
}

void SheetHost::write(Address address, const CellValue &value)
{
    const int stored = storedValueOf(value, address.layer);
    if (stored == 0 || ValueTexts::isCode(stored))
        m_exactValues[address] = value;
    ++m_keptItems;
    m_stepWrites.emplace_back(address, (*m_sheet)[address]);
    m_trace->write(address, stored);
}

void SheetHost::offer(const ReturnedGrids &returned)
{
    const Layer *layer = returned.layer;
    const auto withGrid = [&](const std::vector<CellValue> &grid) {
        Sheet sheet = *m_sheet;
        for (const Cell cell : readingOrder(m_rules.size))
            sheet.set({layer, cell}, storedValueOf(grid[m_rules.size.indexOf(cell)], layer));
        return sheet;
    };
    const auto wrongWith = [&](const std::vector<CellValue> &grid) {
        return m_judge(withGrid(grid));
    };
    const auto isOnLayer = [&](const auto &write) { return write.first.layer == layer; };
    const bool isUntouched = std::ranges::none_of(m_clues.lastWrites, isOnLayer)
                             && std::ranges::none_of(m_stepWrites, isOnLayer);
    if (returned.grids.empty()) {
        if (isUntouched && m_judge(*m_sheet) > 0)
            throw CodeError(returned.place, returned.misfit);
        m_clues.misfit = returned.misfit;
        return;
    }

    // If neither is right, the one that is nearer is the likelier to be meant.
    const std::vector<CellValue> &best = *std::ranges::min_element(returned.grids, {}, wrongWith);
    if (returned.couldWriteInPlace) {
        const std::size_t wrongInPlace = m_judge(*m_sheet);
        if ((!isUntouched || wrongInPlace == 0) && wrongWith(best) > wrongInPlace)
            return;
    }
    const Sheet wanted = withGrid(best);
    for (const Cell cell : readingOrder(m_rules.size)) {
        if (wanted[{layer, cell}] != (*m_sheet)[{layer, cell}])
            write({layer, cell}, best[m_rules.size.indexOf(cell)]);
    }
}

void SheetHost::noteScratchWrite(std::string_view name, const CellValue &value)
{
    constexpr std::size_t MostKept = 1000;
    if (m_clues.scratchWrites.size() < MostKept)
        m_clues.scratchWrites.push_back({{}, std::string(name), value});
}

void SheetHost::noteIdleWrite(Address address)
{
    m_stepWrites.emplace_back(address, (*m_sheet)[address]);
}

void SheetHost::noteSkip(SourcePlace place, bool holds)
{
    m_clues.skips.push_back({{place, m_trace->work().steps}, holds});
    m_readsSinceSkip.clear();
}

void SheetHost::print(std::string_view line)
{
    if (isOutputCutOff())
        return;
    m_outputBytes += line.size() + 1;
    m_output.push_back(isOutputCutOff() ? Text::tr("(The output is cut off here, after 1 MB.)")()
                                        : std::string(line));
    if (isRecording())
        m_variables.notePrinted(m_output.back(), static_cast<int>(m_output.size()));
}

void SheetHost::noteVariable(Variable::Kind kind, std::string_view name, int value, Mention mention)
{
    if (kind == Variable::Kind::WrappedIndex)
        m_stepWrap = m_texts->textOf(value);
    m_variables.note(kind, name, value, mention);
}

void SheetHost::endStep(SourcePlace place, int depth)
{
    if (isRecording()) {
        m_trace->atDepth(depth).step(showLine(place));
        noteVisit(place, depth);
    }
    keepClues(place);
    // An endless loop begins at the first line of the outermost call that goes on taking steps.
    if (m_phaseSteps <= MaxPhaseSteps / 2 || std::pair(depth, place) < m_outermostLine)
        m_outermostLine = {depth, place};
    try {
        holdToLimits(1, m_outermostLine.second);
    } catch (const CodeError &) {
        m_variables.returnTo(depth); // A call that this line has just begun never starts.
        throw;
    }
}

void SheetHost::noteVisit(SourcePlace place, int depth)
{
    const StepNumber step = m_trace->work().steps;
    const SourcePlace caller = m_linesOfCalls.empty() ? SourcePlace() : m_linesOfCalls.back();
    m_linesOfCalls.resize(std::max(0, depth) + 1, caller);
    const SourcePlace cameFrom = std::exchange(m_linesOfCalls.back(), place);
    m_clues.lines.try_emplace(place, Clues::Visits{step, step, cameFrom}).first->second.last = step;
}

void SheetHost::countSteps(long long count, SourcePlace place)
{
    m_hasMissedSteps = isRecording();
    keepClues({});
    holdToLimits(count, place);
}

void SheetHost::holdToLimits(long long steps, SourcePlace place)
{
    m_progress.check();
    m_phaseSteps += steps;
    m_runSteps += steps;
    if (m_phaseSteps > MaxPhaseSteps)
        throw endlessLoopAt(place, MaxPhaseSteps);
    if (m_runSteps > MaxRunSteps)
        failAtLimit(place, Text::tr("The run has taken 5,000,000 steps, which is the limit.")());
    if (isRecording() && m_keptItems + m_variables.writeCount() > MaxKeptItems)
        failAtLimit(place, Text::tr("The code has read and written more than can be recorded. Can "
                                    "the loop that repeats this line ever end?")());
}

void SheetHost::keepClues(SourcePlace place)
{
    const CodeStep now = m_clues.lastStep = {place, m_trace->work().steps};
    const bool isInBulk = !m_stepReads.empty()
                          && std::ssize(std::set(m_stepReads.begin(), m_stepReads.end()))
                                 >= std::max(5, m_rules.size.columns);
    // Whoever writes [-1] means it.
    const bool wraps = !m_stepWrap.empty() && lineAt(place).code().find("[-") == std::string::npos;
    for (const Address &address : m_stepReads) {
        m_clues.lastReads[{address, place}] = {now, address, isInBulk};
        if (!isInBulk)
            m_readsSinceSkip.insert(address.cell);
        if (wraps)
            m_clues.wraps.emplace(address.cell, Clues::Wrap{now, m_stepWrap});
    }
    for (const auto &[address, before] : m_stepWrites) {
        const auto read = m_clues.lastReads.find({address, place});
        m_clues.lastWrites[address] = {
            now, before, read != m_clues.lastReads.end() && read->second.step == now.step};
        if (isRecording() && address.layer == &BoardLayer)
            m_clues.changes.push_back({now, address.cell, (*m_sheet)[address]});
        for (const Cell cell : std::exchange(m_readsSinceSkip, {}))
            m_clues.readsBeforeWrites.emplace(cell, place);
        if (wraps)
            m_clues.wraps.emplace(address.cell, Clues::Wrap{now, m_stepWrap});
    }
    // Those of this step are at the end, and have no line yet.
    for (auto write = m_clues.scratchWrites.rbegin();
         write != m_clues.scratchWrites.rend() && write->place.line == 0; ++write)
        static_cast<CodeStep &>(*write) = now;
    m_stepWrites.clear();
    m_stepReads.clear();
    m_stepWrap.clear();
}

const Line &SheetHost::lineAt(SourcePlace place)
{
    const auto [entry, isNew] = m_lines.try_emplace(place);
    KeptLine &kept = entry->second;
    if (isNew) {
        constexpr std::size_t SpacesInIndent = 4;
        const SourceFile &file = m_files[place.file];
        const std::string_view text = lineOf(file.text, place.line);
        const std::size_t margin = std::min(text.find_first_not_of(" \t"), text.size());
        kept.id = file.idOfLine(place.line);
        kept.code = text.substr(margin);
        kept.line = {.id = kept.id,
                     .indent = static_cast<int>(margin / SpacesInIndent),
                     .code = Text::verbatim(kept.code.c_str()),
                     .texts = m_texts.get()};
    }
    return kept.line;
}

// Its neighbours are shown too, so that an Else or an End Sub is not missing.
const Line &SheetHost::showLine(SourcePlace place)
{
    constexpr int Reach = 2;
    const Line &line = lineAt(place);
    if (!m_linesRun.emplace(m_phase, place).second)
        return line;
    for (int near = std::max(1, place.line - Reach); near <= place.line + Reach; ++near) {
        if (const Line &other = lineAt({place.file, near}); !other.code.isEmpty())
            m_linesShown[m_phase].emplace(SourcePlace{place.file, near}, &other);
    }
    return line;
}

} // namespace combosheet
