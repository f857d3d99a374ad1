#pragma once

#include "core/code/files/programs.h"
#include "core/grading/homework.h"
#include "core/grading/submissions.h"

namespace combosheet {

/// How one student did.
struct Marks
{
    /// In the order in which they are listed.
    enum class Outcome { Wrong, Broken, Unfinished, Incomplete, NoCode, Right, Waiting };

    Submission submission; ///< Its code has been joined by the files that it imports.
    Outcome outcome = Outcome::Waiting;
    QString gist;           ///< "splits a group", the same for all who have this fault.
    QString reason;         ///< What there is to say in place of a fault.
    CodeCheckResult result; ///< Only the phases of the homework.
    Setup sample;           ///< A board to step code on that has no fault.
    std::chrono::milliseconds timeLeft{};
    QString comment; ///< The teacher's.

    /// What a reader should know besides the faults, a paragraph each.
    QStringList remarks() const;
    /// For stepping one of its phases, or all: those that would stand in the way stay built in.
    PhaseKeys leftOutBeside(const PhaseVerdict *verdict, const Homework &homework) const;
};

/// Python runs, confined. `onMarked` is called from several threads, as each is done. Throws only
/// Cancelled and MissingInterpreter.
void markClass(const std::vector<Submission> &submissions, const Homework &homework,
               const std::function<void(std::size_t index, const Marks &)> &onMarked,
               Progress &progress);

/// The headings, and a row for each. Columns are only ever added at the end.
QList<QStringList> tableOf(const std::vector<Marks> &marks, const Homework &homework);
/// As .xlsx if the name ends so, and else as CSV. Throws Error.
void saveTable(const QList<QStringList> &table, const QString &path);

} // namespace combosheet
