#include "ui/drawing/pictures/slides.h"

#include "core/io/tr.h"

namespace combosheet {

Slides::Slides(const ExportJob &job, Progress &progress) : m_job(job), m_cursor(job.run)
{
    constexpr std::size_t MostSlides = 10'000;
    const Run &run = *job.run;
    const StepNumber to = job.to.value_or(run.stepCount());
    const StepNumber from = job.from.value_or(std::min(run.startStep(), to));
    if (from > to)
        fail(
            Tr::tr("The first moment (step %1) comes after the last (step %2).").arg(from).arg(to));
    m_moments = job.frames(from, job.pace.value_or(Pace::Phase), progress);
    if (m_moments.size() > MostSlides)
        fail(Tr::tr("That would be %1 pages, but the limit is %2. Choose a shorter part of the "
                    "run, or one page for each phase.")
                 .arg(m_moments.size())
                 .arg(MostSlides));
}

Picture Slides::picture(int index)
{
    m_cursor.seek(m_moments[index]);
    return {m_job, m_cursor};
}

QImage Slides::image(int index)
{
    return renderImage(PageSize, m_job.scale,
                       [&](QPainter &painter) { picture(index).paintPage(painter, PageSize); });
}

} // namespace combosheet
