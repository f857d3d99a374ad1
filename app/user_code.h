#pragma once

#include "app/command.h"
#include "core/check/code_check.h"

// What the commands that take somebody's code share.
namespace combosheet {

Option codeOption();
Option allowPythonOption();
/// What a script, or another program, reads and prints.
QList<Option> dialectOptions(bool withJudge = true);
/// Only what is given changes, so a judge's choices stand.
void readDialect(const Invocation &invocation, CheckRequest &request);
/// Null without --judge and --input.
std::shared_ptr<const Dialect> dialectOf(const Invocation &invocation);

/// The files of --code, or else what the document holds. Throws Error for Python in a document
/// that the user has not agreed to.
std::vector<SourceFile> codeOf(const Invocation &invocation, const Workbook &workbook = {});
/// Also prints the notes on it.
std::shared_ptr<Program> programOf(const std::vector<SourceFile> &code, const Rules &rules,
                                   Progress &progress);
void refuseToReplaceCode(const Invocation &invocation, const QString &output);

/// A run of the setup, in which the phases of the code replace ours. Without code, the second is
/// null.
std::pair<std::shared_ptr<const Run>, std::shared_ptr<const CodeRun>>
runWithCode(const std::vector<SourceFile> &code, const Setup &setup, Progress &progress);
/// Prints the code's faults as notes, and returns what they make of the command.
ExitCode tellFaults(const CodeRun *code);

/// From the options of `check`, with no program yet.
CodeCheckRequest codeCheckRequestOf(const Invocation &invocation, const Settings &settings);

} // namespace combosheet
