#pragma once

#include "core/engine/run.h"

namespace combosheet {

/// An exercise: fill in what one phase of a run will produce.
class Prediction
{
public:
    struct Feedback
    {
        std::vector<Cell> wrongCells; ///< In the order in which the phase settles them.
        std::string why;              ///< About the first of them.
        StepNumber step = 0;          ///< The step that settles that cell.
        bool isOnlyOrder = false;     ///< The groups are right, under other numbers.
    };

    struct Correction
    {
        std::string why;
        StepNumber step = 0; ///< The step that settles the cell.
    };

    /// The first phase with a task that is not finished at this step, or else the run's first.
    static const Segment *nextIn(const Run &run, StepNumber number);

    Prediction(std::shared_ptr<const Run> run, const Segment &segment);

    const std::shared_ptr<const Run> &run() const { return m_run; }
    const Segment &segment() const { return *m_segment; }
    Task task() const { return m_segment->phase->task; }
    bool takesNumbers() const { return task() == Task::GroupCells || task() == Task::NumberCells; }

    /// An answer holds 1 where a cell is marked, or numbers, or board values.
    Grid<int> blankAnswer() const;
    Grid<int> rightAnswer() const;
    /// The answer as the sheet would show it, in the layer that the phase writes.
    Sheet sheetWith(const Grid<int> &answer) const;
    /// What to say of each cell if it is wrong.
    Grid<Correction> corrections() const;
    Feedback check(const Grid<int> &answer) const;

private:
    std::string correctionOf(Cell cell, int rightValue) const;

    std::shared_ptr<const Run> m_run;
    const Segment *m_segment;
};

} // namespace combosheet
