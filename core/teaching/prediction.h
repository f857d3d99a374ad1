#pragma once

#include "core/engine/run.h"

#include <memory>

namespace combosheet {

/// An exercise: fill in what one phase of a run will produce.
class Prediction
{
public:
    enum class Task {
        MarkCells,   ///< An answer holds 1 where a cell will be marked, or cleared.
        NumberCells, ///< An answer holds group or combo numbers.
        PlaceOrbs,   ///< An answer holds board values.
    };

    struct Verdict
    {
        std::vector<Cell> wrongCells; ///< In the order in which the phase settles them.
        std::string why;              ///< About the first of them.
        StepNumber step = 0;          ///< The step that settles that cell.
    };

    /// Phases that draw random colours cannot be worked out.
    static bool isPredictable(Phase phase);
    /// The first such phase that is not finished at this step, or else the run's first.
    static const Segment *nextIn(const Run &run, StepNumber number);

    Prediction(std::shared_ptr<const Run> run, const Segment &segment);

    const std::shared_ptr<const Run> &run() const { return m_run; }
    const Segment &segment() const { return *m_segment; }
    Task task() const;
    Text instruction() const;
    /// The layers that the phase reads.
    std::vector<Layer> givenLayers() const;

    Grid<int> blankAnswer() const;
    Grid<int> rightAnswer() const;
    Verdict check(const Grid<int> &answer) const;

private:
    bool isRight(const Grid<int> &answer, const Grid<int> &right, Cell cell) const;
    std::string correctionOf(Cell cell, int rightValue) const;

    std::shared_ptr<const Run> m_run;
    const Segment *m_segment;
};

} // namespace combosheet
