#pragma once

#include "core/teaching/lesson.h"

// What a lesson's file says of a run, put to the run itself. Each throws Error.
namespace combosheet {

/// A moment as the command line writes it, or the first hit of a breakpoint.
StepNumber momentIn(const QJsonObject &object, const QString &key, const Run &run,
                    const QString &fallback, Progress &progress);

/// Refuses a stated answer that the run does not give. False if the question does not say how to
/// find out.
bool confirmAnswer(const QJsonObject &object, const LessonQuestion &question,
                   const std::shared_ptr<const Run> &run, Progress &progress);

/// For a question that does not say how to find out, but whose words ask for one of the run's
/// totals: a warning if its answer is none that they could mean. Otherwise empty. It throws
/// nothing.
QString doubtAboutAnswer(const LessonPage &page, const Run &run);

} // namespace combosheet
