#pragma once

#include "core/grading/marks.h"

namespace combosheet {

/// The name of each student's page, in a folder or a zip.
QStringList feedbackNames(const std::vector<Marks> &marks, const QString &target);

/// Writes a web page for each student into a folder, or into a zip that Moodle takes as feedback
/// files. Returns what the teacher should know of it, if anything. Throws Error.
QString writeFeedback(const std::vector<Marks> &marks, const Homework &homework,
                      const QString &target, Progress &progress);

} // namespace combosheet
