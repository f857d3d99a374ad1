#pragma once

#include "core/code/clues.h"
#include "core/code/host.h"
#include "core/code/variable_recorder.h"

#include <set>

namespace combosheet {

/// Turns what code does into the steps of a run, and holds the code to its limits.
class SheetHost : public Host
{
public:
    /// How many cells would be wrong, if the phase ended with this sheet.
    using Judge = std::function<std::size_t(const Sheet &)>;

    /// Of each phase, it records at least `stepsToRecord` steps. With 0, it only counts them.
    SheetHost(const std::vector<SourceFile> &files, const Rules &rules, long long stepsToRecord,
              const Progress &progress);

    /// Counts the steps of a run from 0 again.
    void beginRun() { m_runSteps = 0; }
    /// Likewise those of a phase.
    void forgetSteps() { m_runSteps = m_phaseSteps = 0; }
    /// Points the code at a phase's sheet and tracer, which it must not use after that phase.
    void beginPhase(const Phase *phase, const Sheet &sheet, Tracer &trace);
    /// For offer().
    void setJudge(Judge judge) { m_judge = std::move(judge); }
    /// Gives the line that failed a step, with what it had done so far.
    void endFailedStep(SourcePlace place);
    /// From here on, the layer's zeros read as blanks.
    void forgetWritesTo(const Layer *layer);

    const std::shared_ptr<ValueTexts> &texts() const { return m_texts; }
    const Clues &clues() const { return m_clues; }
    const std::vector<std::string> &output() const { return m_output; }
    bool isOutputCutOff() const { return m_outputBytes > MaxOutputBytes; }
    /// Whether steps of this phase were only counted, though others were recorded.
    bool hasMissedSteps() const { return m_hasMissedSteps; }
    Script linesRunIn(const Phase *phase) const;

    CellValue read(Address address) override;
    CellValue peek(Address address) const override;
    void write(Address address, const CellValue &value) override;
    void offer(const ReturnedGrids &returned) override;
    void print(std::string_view line) override;
    bool isRecording() const override { return m_stepsToRecord > 0; }
    long long stepsToRecord() const override { return m_stepsToRecord; }
    void beginCall(std::string_view procedure) override { m_variables.beginCall(procedure); }
    void returnTo(int depth) override { m_variables.returnTo(depth); }
    ValueTexts &values() override { return *m_texts; }
    void noteVariable(Variable::Kind kind, std::string_view name, int value,
                      Mention mention) override;
    void endStep(SourcePlace place, int depth) override;
    void countSteps(long long count, SourcePlace place) override;
    void noteScratchWrite(std::string_view name, const CellValue &value) override;
    void noteIdleWrite(Address address) override;
    void noteSkip(SourcePlace place, bool holds) override;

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
    void noteVisit(SourcePlace place, int depth);
    void keepClues(SourcePlace place);
    void holdToLimits(long long steps, SourcePlace place);

    const std::vector<SourceFile> &m_files;
    const Rules &m_rules;
    const long long m_stepsToRecord;
    const Progress &m_progress;

    const Phase *m_phase = nullptr;
    const Sheet *m_sheet = nullptr;
    Tracer *m_trace = nullptr;
    Judge m_judge;
    Clues m_clues;
    std::vector<std::pair<Address, int>> m_stepWrites; ///< With what each cell held before.
    std::vector<Address> m_stepReads;
    std::set<Cell> m_readsSinceSkip;
    std::string m_stepWrap;
    std::vector<SourcePlace> m_linesOfCalls; ///< The last line of each that is under way.
    bool m_hasMissedSteps = false;
    std::pair<int, SourcePlace> m_outermostLine; ///< Of late, with its depth.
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
