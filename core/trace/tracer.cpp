#include "core/trace/tracer.h"

namespace combosheet {

void Tracer::record(StepNumber from, StepNumber to, Listener listener)
{
    m_from = from;
    m_to = to;
    m_listener = std::move(listener);
    runPeriodicChecks();
}

void Tracer::showMove(Cell from, Cell to)
{
    if (m_isRecording)
        m_step.moves.push_back({from, to});
}

void Tracer::push(const List &list, Argument value)
{
    change(list, static_cast<int>(items(list).size()), Unset, value.value);
}

int Tracer::popFront(const List &list)
{
    const int front = items(list).front();
    change(list, 0, front, Unset);
    return front;
}

int Tracer::popBack(const List &list)
{
    const int back = items(list).back();
    change(list, static_cast<int>(items(list).size()) - 1, back, Unset);
    return back;
}

void Tracer::setEntry(const List &table, int number, int value)
{
    change(table, number - 1, entry(table, number), value);
}

void Tracer::clearVariables()
{
    for (const Variable *variable : m_sheet.variables())
        unset(*variable);
    while (!m_sheet.userVariables().empty()
           && m_sheet.userVariables().back().variable->depth != Variable::NoCall)
        set(*m_sheet.userVariables().back().variable, Unset, Mention::Nothing);
    for (const List *list : m_sheet.lists()) {
        while (!items(*list).empty())
            popBack(*list);
    }
}

void Tracer::change(const List &list, int position, int from, int to)
{
    if (m_isRecording)
        m_step.listWrites.push_back({&list, position, from, to});
    m_sheet.change(list, position, from, to);
}

void Tracer::deliver(const Line &line, bool holds, Text sentence,
                     std::initializer_list<Argument> arguments)
{
    m_step.line = &line;
    m_step.holds = holds;
    m_step.sentence = sentence;
    m_step.arguments = arguments;
    m_step.work = {m_work.steps + 1, m_work.reads, m_work.writes};
    m_listener(m_step);

    // Emptied rather than replaced, so that streaming millions of steps allocates nothing.
    m_step.level = Level::Cell;
    m_step.depth = 0;
    m_step.reads.clear();
    m_step.writes.clear();
    m_step.variableWrites.clear();
    m_step.listWrites.clear();
    m_step.moves.clear();
}

// Whatever need not be asked at every step: cancelling, and starting or ending the recording.
void Tracer::runPeriodicChecks()
{
    m_progress.check();
    m_nextCheck = m_work.steps + StepsBetweenChecks;
    if (!m_listener)
        return;
    if (m_work.steps >= m_to)
        throw RecordingDone();
    m_isRecording = m_work.steps >= m_from;
    m_nextCheck = std::min(m_nextCheck, m_isRecording ? m_to : m_from);
}

} // namespace combosheet
