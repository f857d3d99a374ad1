#include "core/code/sheet_host.h"

#include <cmath>

namespace combosheet {
namespace {

constexpr long long MaxRunSteps = 5'000'000;
constexpr long long MaxKeptItems = 12'000'000; ///< Reads, writes and changes: 300 MB or so.
constexpr std::size_t MaxOutputBytes = 1'000'000;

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

SheetHost::SheetHost(const std::vector<SourceFile> &files, const Rules &rules, bool isRecording,
                     const Progress &progress)
    : m_files(files), m_rules(rules), m_isRecording(isRecording), m_progress(progress)
{
}

void SheetHost::beginPhase(const Phase *phase, const Sheet &sheet, Tracer &trace)
{
    m_phase = phase;
    m_sheet = &sheet;
    m_trace = &trace;
    m_variables.beginPhase(sheet, trace);
    m_clues = {};
    m_stepWrites.clear();
    m_phaseSteps = 0;
}

void SheetHost::endFailedStep(SourcePlace place)
{
    creditWrites(place);
    if (m_isRecording && place.line > 0)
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
    m_stepWrites.push_back(address);
    m_trace->write(address, stored);
}

void SheetHost::noteScratchWrite(Cell sheetCell)
{
    m_clues.firstScratchWrite = m_clues.firstScratchWrite.value_or(sheetCell);
}

void SheetHost::print(std::string_view line)
{
    m_outputBytes += line.size() + 1;
    if (m_outputBytes > MaxOutputBytes)
        return; // The end of this step reports it, with its line.
    m_output.emplace_back(line);
    if (m_isRecording)
        m_variables.notePrinted(line, static_cast<int>(m_output.size()));
}

void SheetHost::noteVariable(Variable::Kind kind, std::string_view name, int value, Mention mention)
{
    if (kind == Variable::Kind::WrappedIndex && m_clues.wrappedIndex.empty())
        m_clues.wrappedIndex = m_texts->textOf(value);
    m_variables.note(kind, name, value, mention);
}

void SheetHost::endStep(SourcePlace place, int depth)
{
    if (m_isRecording)
        m_trace->atDepth(depth).step(showLine(place));
    try {
        countSteps(1, place);
    } catch (const CodeError &) {
        m_variables.returnTo(depth); // A call that this line has just begun never starts.
        throw;
    }
}

void SheetHost::countSteps(long long count, SourcePlace place)
{
    creditWrites(place);
    m_progress.check();
    m_phaseSteps += count;
    m_runSteps += count;
    if (m_outputBytes > MaxOutputBytes)
        failAtLimit(place, Text::tr("The code has printed more than 1 MB.")());
    if (m_phaseSteps > MaxPhaseSteps)
        failAtLimit(place, Text::tr("It is still running after 1,000,000 steps. Can the loop "
                                    "around this line ever end?")());
    if (m_runSteps > MaxRunSteps)
        failAtLimit(place, Text::tr("The run has taken 5,000,000 steps, which is the limit.")());
    if (m_isRecording && m_keptItems + m_variables.writeCount() > MaxKeptItems)
        failAtLimit(place, Text::tr("The code has read and written more than can be recorded. Can "
                                    "the loop around this line ever end?")());
}

void SheetHost::creditWrites(SourcePlace place)
{
    for (const Address &address : m_stepWrites)
        m_clues.lastWriter[address] = place;
    m_stepWrites.clear();
    if (!m_clues.wrappedIndex.empty() && m_clues.wrappedAt.line == 0)
        m_clues.wrappedAt = place;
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
