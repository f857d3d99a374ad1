#include "core/teaching/prediction.h"

#include "core/engine/narration.h"

#include <algorithm>

namespace combosheet {
namespace {

/// The step that best accounts for a cell's result.
struct Account
{
    int weight = -1;
    StepNumber step = 0;
    std::string sentence;
};

// A write beats a failed test of the cell, which beats a mere look. Among equals the last wins.
Grid<Account> accountsOf(const Run &run, const Segment &segment)
{
    const Layer layer = layerWrittenBy(segment.phase);
    Grid<Account> accounts(run.rules().size, {.step = segment.end()});
    run.replay(segment.begin, segment.end(),
               [&](StepNumber number, const Segment &, const Step &step, const Sheet &sheet) {
                   const auto offer = [&](Cell cell, int weight) {
                       if (weight >= accounts[cell].weight)
                           accounts[cell] = {weight, number, sentenceOf(step, run.rules())};
                   };
                   if (sheet[Variable::Cell] != Unset)
                       offer(unpacked(sheet[Variable::Cell]), step.holds ? 0 : 1);
                   for (const CellWrite &write : step.writes) {
                       // Blanking a layer and copying the board into a mask are only preparation.
                       const bool isPreparation = isMask(layer)
                                                      ? !isMatched(write.after)
                                                      : layer != Layer::Board && write.after == 0;
                       if (write.address.layer == layer && !isPreparation)
                           offer(write.address.cell, 2);
                   }
               });
    return accounts;
}

} // namespace

bool Prediction::isPredictable(Phase phase)
{
    return phase >= Phase::ComboWide && phase <= Phase::DropCombo;
}

const Segment *Prediction::nextIn(const Run &run, StepNumber number)
{
    for (const Segment &segment : run.segments()) {
        if (segment.end() > number && isPredictable(segment.phase))
            return &segment;
    }
    return number > 0 ? nextIn(run, 0) : nullptr;
}

Prediction::Prediction(std::shared_ptr<const Run> run, const Segment &segment)
    : m_run(std::move(run)), m_segment(&segment)
{
}

Prediction::Task Prediction::task() const
{
    if (m_segment->phase == Phase::DropCombo)
        return Task::PlaceOrbs;
    return m_segment->phase == Phase::Group || m_segment->phase == Phase::Count ? Task::NumberCells
                                                                                : Task::MarkCells;
}

Text Prediction::instruction() const
{
    switch (m_segment->phase) {
    case Phase::ComboWide:
        return Text::tr("Mark every cell that is in a row of three or more.");
    case Phase::ComboHeight:
        return Text::tr("Mark every cell that is in a column of three or more.");
    case Phase::Compare:
        return Text::tr("Mark every cell that will be matched in Merged.");
    case Phase::Group:
        return Text::tr("Give the cells of each group one number. Any numbers will do.");
    case Phase::Count:
        return Text::tr(
            "Number the combos 1, 2, 3… by their first cell, going up from the bottom left.");
    case Phase::CountDelete:
        return Text::tr("Mark every cell that will be emptied.");
    default:
        return Text::tr("Change the board to what it will be once everything has fallen.");
    }
}

std::vector<Layer> Prediction::givenLayers() const
{
    switch (m_segment->phase) {
    case Phase::Compare:
        return {Layer::Horizontal, Layer::Vertical};
    case Phase::Count:
        return {Layer::Board, m_run->game().has(Layer::Merged) ? Layer::Merged : Layer::Members};
    case Phase::CountDelete:
        return {Layer::Board, Layer::Count};
    default:
        return {Layer::Board};
    }
}

Grid<int> Prediction::blankAnswer() const
{
    return task() == Task::PlaceOrbs ? m_segment->checkpoint.sheet[Layer::Board]
                                     : Grid<int>(m_run->rules().size);
}

Grid<int> Prediction::rightAnswer() const
{
    const Layer layer = layerWrittenBy(m_segment->phase);
    Grid<int> answer = m_run->sheetAfter(*m_segment)[layer];
    if (task() == Task::MarkCells) {
        for (const Cell cell : readingOrder(answer.size()))
            answer[cell] = isMask(layer)
                               ? isMatched(answer[cell])
                               : answer[cell] != m_segment->checkpoint.sheet[{layer, cell}];
    }
    return answer;
}

bool Prediction::isRight(const Grid<int> &answer, const Grid<int> &right, Cell cell) const
{
    if (m_segment->phase != Phase::Group || right[cell] == 0 || answer[cell] == 0)
        return answer[cell] == right[cell];
    // A group's number is arbitrary, so what counts is which cells share it.
    for (int index = 0; index < right.size().area(); ++index) {
        if ((answer.values()[index] == answer[cell]) != (right.values()[index] == right[cell]))
            return false;
    }
    return true;
}

std::string Prediction::correctionOf(Cell cell, int rightValue) const
{
    const std::string name = nameOf(cell);
    if (task() == Task::MarkCells)
        return rightValue ? Text::tr("%1 should be marked.")(name)
                          : Text::tr("%1 should not be marked.")(name);
    if (task() == Task::PlaceOrbs)
        return Text::tr("%1 should end up %2.")(name,
                                                m_run->game().kindOf(orbOf(rightValue))->name());
    if (rightValue == 0)
        return Text::tr("%1 should have no number.")(name);
    if (m_segment->phase == Phase::Group)
        return Text::tr("%1 should share its number with its own group, and with no other cell.")(
            name);
    return Text::tr("%1 should have the number %2.")(name, rightValue);
}

Prediction::Verdict Prediction::check(const Grid<int> &answer) const
{
    const Grid<int> right = rightAnswer();
    Verdict verdict{.wrongCells = readingOrder(right.size())};
    std::erase_if(verdict.wrongCells, [&](Cell cell) { return isRight(answer, right, cell); });
    if (verdict.wrongCells.empty())
        return verdict;

    Grid<Account> accounts = accountsOf(*m_run, *m_segment);
    std::ranges::stable_sort(verdict.wrongCells, {},
                             [&](Cell cell) { return accounts[cell].step; });
    const Cell first = verdict.wrongCells.front();
    const Account &account = accounts[first];
    verdict.step = account.step;
    verdict.why = correctionOf(first, right[first]) + ' '
                  + (account.sentence.empty()
                         ? Text::tr("%1 never writes that cell.")(keyOf(m_segment->phase))
                         : account.sentence);
    return verdict;
}

} // namespace combosheet
