#include "core/formats/format.h"

#include "core/io/tr.h"

#include <QSysInfo>

namespace combosheet {

Sheet ExportJob::sheet() const
{
    return Cursor(run, step()).sheet();
}

Setup ExportJob::setup() const
{
    Setup typed = run->setup();
    typed.cells = sheet().board();
    if (step() > run->startStep())
        typed.move.clear();
    return typed;
}

std::vector<StepNumber> ExportJob::frames(StepNumber first, Pace framePace,
                                          Progress &progress) const
{
    std::vector<StepNumber> steps = framesOf(*run, first, to.value_or(run->stepCount()), framePace,
                                             board().breakpoints, progress);
    if (framePace == Pace::Hit && steps.size() == 1)
        fail(board().breakpoints.empty() ? Tr::tr(
                 "This board has no breakpoints, so there are no stops to make frames from.")
                                         : Tr::tr("No breakpoint is hit in this part of the run."));
    return steps;
}

QString missingPackageMessage(const QString &package)
{
    if (QSysInfo::kernelType() == "winnt")
        return Tr::tr("ComboSheet for Windows cannot write that format. It can write PNG, PDF and "
                      "web pages.");
    return Tr::tr("This ComboSheet was built without the library for that format. Install the "
                  "package %1 and build it again.")
        .arg(package);
}

} // namespace combosheet
