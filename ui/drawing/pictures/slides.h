#pragma once

#include "ui/drawing/pictures/picture.h"

namespace combosheet {

/// The pages of a run: its first moment, and then one at each stop of the job's pace.
class Slides
{
public:
    static constexpr QSize PageSize{1280, 720};

    /// Throws Error if there would be too many. The job must outlive this.
    explicit Slides(const ExportJob &job, Progress &progress = Progress::unwatched());

    int count() const { return static_cast<int>(m_moments.size()); }
    const std::vector<StepNumber> &moments() const { return m_moments; }
    Picture picture(int index);
    /// The page in pixels, at the job's scale.
    QImage image(int index);

private:
    const ExportJob &m_job;
    std::vector<StepNumber> m_moments;
    Cursor m_cursor;
};

/// How many seconds an animation shows each frame, unless the job says.
constexpr double usualFrameTime(Pace pace)
{
    return pace == Pace::Step ? 0.6 : 1.5;
}

} // namespace combosheet
