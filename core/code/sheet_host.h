#pragma once

#include "core/code/host.h"
#include "core/code/variable_recorder.h"

#include <set>

namespace combosheet {

/// Turns what code does into the steps of a run, and holds the code to its limits.
class SheetHost : public Host
{
public:
    /// What the phase at work has done, to explain a wrong cell by.
    struct Clues
    {
        std::map<Address, SourcePlace> lastWriter;
        std::optional<Cell> firstScratchWrite;
        std::string wrappedIndex; ///< The first, such as "board[2][-1]".
        SourcePlace wrappedAt;
    };

    SheetHost(const std::vector<SourceFile> &files, const Rules &rules, bool isRecording,
              const Progress &progress);

    /// Points the code at a phase's sheet and tracer, which it must not use after that phase.
    void beginPhase(const Phase *phase, const Sheet &sheet, Tracer &trace);
    /// Gives the line that failed a step, with what it had done so far.
    void endFailedStep(SourcePlace place);
    /// From here on, the layer's zeros read as blanks.
    void forgetWritesTo(const Layer *layer);

    const std::shared_ptr<ValueTexts> &texts() const { return m_texts; }
    const Clues &clues() const { return m_clues; }
    const std::vector<std::string> &output() const { return m_output; }
    Script linesRunIn(const Phase *phase) const;

    CellValue read(Address address) override;
    CellValue peek(Address address) const override;
    void write(Address address, const CellValue &value) override;
    void noteScratchWrite(Cell sheetCell) override;
    void print(std::string_view line) override;
    bool isRecording() const override { return m_isRecording; }
    void beginCall(std::string_view procedure) override { m_variables.beginCall(procedure); }
    void returnTo(int depth) override { m_variables.returnTo(depth); }
    ValueTexts &values() override { return *m_texts; }
    void noteVariable(Variable::Kind kind, std::string_view name, int value,
                      Mention mention) override;
    void endStep(SourcePlace place, int depth) override;
    void countSteps(long long count, SourcePlace place) override;

private:
    /// A Line only views its words.
    struct KeptLine
    {
        std::string id;
        std::string code;
        Line line;
    };

    const Line &lineAt(SourcePlace place);
    const Line &showLine(SourcePlace place);
    int storedValueOf(const CellValue &value, const Layer *layer);
    void creditWrites(SourcePlace place);

    const std::vector<SourceFile> &m_files;
    const Rules &m_rules;
    const bool m_isRecording;
    const Progress &m_progress;

    const Phase *m_phase = nullptr;
    const Sheet *m_sheet = nullptr;
    Tracer *m_trace = nullptr;
    Clues m_clues;
    std::vector<Address> m_stepWrites;
    long long m_phaseSteps = 0;
    long long m_runSteps = 0;
    long long m_keptItems = 0;
    std::size_t m_outputBytes = 0;

    std::shared_ptr<ValueTexts> m_texts = std::make_shared<ValueTexts>();
    std::map<Address, CellValue> m_exactValues; ///< Where the sheet's number does not tell all.
    VariableRecorder m_variables{*m_texts};
    std::map<SourcePlace, KeptLine> m_lines;
    std::map<const Phase *, std::map<SourcePlace, const Line *>> m_linesShown;
    std::set<std::pair<const Phase *, SourcePlace>> m_linesRun;
    std::vector<std::string> m_output;
};

/// As a cell shows it.
std::string textOf(const CellValue &value);

} // namespace combosheet
