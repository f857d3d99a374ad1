#pragma once

#include "core/check/code_check.h"

// A class's files of code, a row each.
namespace combosheet {

struct Grade
{
    QStringList row;        ///< Under gradeHeadings().
    CodeCheckResult result; ///< With no phases, if the file cannot be read.
    QStringList notes;      ///< On how the file was read.
};

/// Throws Error if there is none.
QStringList codeFilesIn(const QString &folder);
QStringList gradeHeadings(const Game &game);
/// Python runs, confined. Throws only Cancelled and MissingInterpreter.
Grade gradeFile(const QString &path, CodeCheckRequest request, Progress &progress);
/// As .xlsx if the name ends so, and else as CSV. Throws Error.
void saveGrades(const QList<QStringList> &table, const QString &path);

} // namespace combosheet
