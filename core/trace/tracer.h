#pragma once

#include "core/model/progress.h"
#include "core/trace/step.h"

#include <functional>

namespace combosheet {

/// An algorithm's hands. It reads and writes the sheet through these, then names the line of
/// pseudocode that it has just carried out; all that it did since the line before is one Step.
/// Outside the range given to record(), steps are only counted, which costs next to nothing.
class Tracer
{
public:
    using Listener = std::function<void(Step &)>;
    /// Thrown through the algorithm once the last wanted step is recorded.
    struct RecordingDone
    {
    };

    Tracer(Sheet &sheet, const Progress &progress) : m_sheet(sheet), m_progress(progress) {}

    /// Hands the listener each step after `from`, up to and including `to`.
    void record(StepNumber from, StepNumber to, Listener listener);
    const Work &work() const { return m_work; }

    int read(Address address)
    {
        ++m_work.reads;
        if (m_isRecording)
            m_step.reads.push_back(address);
        return m_sheet[address];
    }
    /// A cell off the board is empty.
    Orb readOrb(Cell cell)
    {
        return m_sheet.size().contains(cell) ? orbOf(read({&BoardLayer, cell})) : Orb::Empty;
    }
    void write(Address address, int value)
    {
        ++m_work.writes;
        if (m_isRecording)
            m_step.writes.push_back({address, m_sheet[address], value});
        m_sheet.set(address, value);
    }
    void writeOrb(Cell cell, Orb orb) { write({&BoardLayer, cell}, valueOf(orb)); }
    /// Only tells the picture that an orb travels. The writes are made separately.
    void showMove(Cell from, Cell to);

    void set(const Variable &variable, Argument value, Mention mention = Mention::Whole)
    {
        if (m_isRecording)
            m_step.variableWrites.push_back({&variable, m_sheet[variable], value.value, mention});
        m_sheet.set(variable, value.value);
    }
    void unset(const Variable &variable) { set(variable, Unset); }

    const std::vector<int> &items(const List &list) const { return m_sheet[list]; }
    void push(const List &list, Argument value);
    int popFront(const List &list);
    int popBack(const List &list);
    /// For the tables, whose entries are numbered from 1.
    int entry(const List &table, int number) const { return items(table)[number - 1]; }
    void setEntry(const List &table, int number, int value);
    /// Forgets the last phase's variables, calls and lists.
    void clearVariables();

    /// Ends a step.
    void step(const Line &line, const auto &...arguments) { test(line, true, arguments...); }
    /// Ends a step whose line is an `if` or a `while`, and passes the outcome on.
    bool test(const Line &line, bool holds, const auto &...arguments)
    {
        return explain(line, holds, holds ? line.sentence : line.otherwise, arguments...);
    }
    /// Like test(), for a test that can fail for several reasons.
    bool explain(const Line &line, bool holds, Text sentence, const auto &...arguments)
    {
        if (m_isRecording)
            deliver(line, holds, sentence, {Argument(arguments)...});
        if (++m_work.steps == m_nextCheck)
            runPeriodicChecks();
        return holds;
    }
    /// The step about to end completes a group or a pass.
    Tracer &endGroup()
    {
        if (m_isRecording)
            m_step.level = Level::Group;
        return *this;
    }
    Tracer &atDepth(int depth)
    {
        m_step.depth = depth;
        return *this;
    }

private:
    void change(const List &list, int position, int from, int to);
    void deliver(const Line &line, bool holds, Text sentence,
                 std::initializer_list<Argument> arguments);
    void runPeriodicChecks();

    static constexpr StepNumber StepsBetweenChecks = 1 << 16;

    Sheet &m_sheet;
    const Progress &m_progress;
    Work m_work;
    StepNumber m_nextCheck = StepsBetweenChecks;

    Listener m_listener;
    StepNumber m_from = 0;
    StepNumber m_to = 0;
    bool m_isRecording = false;
    Step m_step;
};

} // namespace combosheet
