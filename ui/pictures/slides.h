#pragma once

#include "ui/pictures/picture.h"

namespace combosheet {

/// The pages of a run: its first moment, then one after each phase or each step.
class Slides
{
public:
    static constexpr QSize PageSize{1280, 720};

    /// Throws Error if there would be too many. The job must outlive this.
    explicit Slides(const ExportJob &job);

    int count() const { return static_cast<int>(m_moments.size()); }
    Picture picture(int index);
    /// The page in pixels, at the job's scale.
    QImage image(int index);

private:
    const ExportJob &m_job;
    std::vector<StepNumber> m_moments;
    Cursor m_cursor;
};

} // namespace combosheet
