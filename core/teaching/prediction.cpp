#include "core/teaching/prediction.h"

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
    const Layer *layer = segment.phase->writes;
    Grid<Account> accounts(run.rules().size, {.step = segment.end()});
    run.replay(segment.begin, segment.end(),
               [&](StepNumber number, const Segment &, const Step &step, const Sheet &sheet) {
                   const auto offer = [&](Cell cell, int weight) {
                       if (weight >= accounts[cell].weight)
                           accounts[cell] = {weight, number, sentenceOf(step, sheet, run.rules())};
                   };
                   if (sheet[Variable::Cell] != Unset)
                       offer(unpacked(sheet[Variable::Cell]), step.holds ? 0 : 1);
                   for (const CellWrite &write : step.writes) {
                       // Blanking a layer and copying the board into a mask are only preparation.
                       const bool isPreparation = layer->isMask()
                                                      ? !isMatched(write.after)
                                                      : layer != &BoardLayer && write.after == 0;
                       if (write.address.layer == layer && !isPreparation)
                           offer(write.address.cell, 2);
                   }
               });
    return accounts;
}

} // namespace

const Segment *Prediction::nextIn(const Run &run, StepNumber number)
{
    for (const Segment &segment : run.segments()) {
        if (segment.end() > number && segment.phase->task != Task::None)
            return &segment;
    }
    return number > 0 ? nextIn(run, 0) : nullptr;
}

Prediction::Prediction(std::shared_ptr<const Run> run, const Segment &segment)
    : m_run(std::move(run)), m_segment(&segment)
{
}

Grid<int> Prediction::blankAnswer() const
{
    return task() == Task::PlaceOrbs ? m_segment->checkpoint.sheet[&BoardLayer]
                                     : Grid<int>(m_run->rules().size);
}

Grid<int> Prediction::rightAnswer() const
{
    const Layer *layer = m_segment->phase->writes;
    Grid<int> answer = m_run->sheetAfter(*m_segment)[layer];
    if (task() == Task::MarkCells) {
        for (const Cell cell : readingOrder(answer.size()))
            answer[cell] = layer->isMask()
                               ? isMatched(answer[cell])
                               : answer[cell] != m_segment->checkpoint.sheet[{layer, cell}];
    }
    return answer;
}

std::string Prediction::correctionOf(Cell cell, int rightValue) const
{
    const std::string name = nameOf(m_run->rules(), {m_segment->phase->writes, cell});
    if (task() == Task::MarkCells)
        return rightValue ? Text::tr("%1 should be marked.")(name)
                          : Text::tr("%1 should not be marked.")(name);
    if (task() == Task::PlaceOrbs)
        return Text::tr("%1 should end up %2.")(name,
                                                m_run->game().kindOf(orbOf(rightValue))->name());
    if (rightValue == 0)
        return Text::tr("%1 should have no number.")(name);
    if (task() == Task::GroupCells)
        return Text::tr("%1 should share its number with its own group, and with no other cell.")(
            name);
    return Text::tr("%1 should have the number %2.")(name, rightValue);
}

Sheet Prediction::sheetWith(const Grid<int> &answer) const
{
    const Layer *layer = m_segment->phase->writes;
    Sheet sheet = m_segment->checkpoint.sheet;
    for (const Cell cell : readingOrder(answer.size())) {
        const int value = valueOf(sheet.orbAt(cell));
        if (layer->isMask())
            sheet.set({layer, cell}, answer[cell] ? value * MatchFactor : value);
        else if (task() == Task::MarkCells)
            sheet.set({layer, cell}, answer[cell] ? 0 : value);
        else
            sheet.set({layer, cell}, answer[cell]);
    }
    return sheet;
}

Grid<Prediction::Correction> Prediction::corrections() const
{
    const Grid<int> right = rightAnswer();
    const Grid<Account> accounts = accountsOf(*m_run, *m_segment);
    Grid<Correction> corrections(right.size());
    for (const Cell cell : readingOrder(right.size())) {
        const Account &account = accounts[cell];
        std::string why = correctionOf(cell, right[cell]) + ' ';
        // The steps speak of the board's cells, and the answer's grid has rows of its own.
        if (m_segment->phase->writes != &BoardLayer)
            why += Text::tr("On the board, that cell is %1.")(nameOf(cell)) + ' ';
        why += account.sentence.empty()
                   ? Text::tr("%1 never writes that cell.")(m_segment->phase->key)
                   : account.sentence;
        corrections[cell] = {why, account.step};
    }
    return corrections;
}

Prediction::Feedback Prediction::check(const Grid<int> &answer) const
{
    const Grid<int> right = rightAnswer();
    const Judge judge = task() == Task::GroupCells ? m_segment->phase->judge : judgeValues;
    Feedback verdict{.wrongCells = judge(right, answer).cells};
    if (verdict.wrongCells.empty())
        return verdict;

    const Grid<Correction> corrected = corrections();
    std::ranges::stable_sort(verdict.wrongCells, {},
                             [&](Cell cell) { return corrected[cell].step; });
    verdict.why = corrected[verdict.wrongCells.front()].why;
    verdict.step = corrected[verdict.wrongCells.front()].step;
    verdict.isOnlyOrder = task() == Task::NumberCells && judgeGroups(right, answer).cells.empty();
    return verdict;
}

} // namespace combosheet
