#pragma once

#include "app/command.h"
#include "core/check/code_check.h"

// What the commands that take somebody's code share.
namespace combosheet {

Option codeOption();
Option allowPythonOption();

/// The files of --code, or else what the document holds. Throws Error for Python in a document
/// that the user has not agreed to.
std::vector<SourceFile> codeOf(const Invocation &invocation, const Workbook &workbook = {});
/// Also prints the notes on it.
std::shared_ptr<Program> programOf(const std::vector<SourceFile> &code, const Rules &rules,
                                   Progress &progress);
void refuseToReplaceCode(const Invocation &invocation, const QString &output);

/// A run of the setup, in which the phases of the code, if there is any, replace ours.
class RunWithCode
{
public:
    RunWithCode(const std::vector<SourceFile> &code, const Setup &setup, Progress &progress);

    const std::shared_ptr<const Run> &run() const { return m_run; }
    /// Null without code.
    const CodeRun *code() const { return m_code.get(); }
    /// Prints the code's faults as notes, and returns what they make of the command.
    ExitCode tellFaults() const;

private:
    std::shared_ptr<CodeRun> m_code;
    std::shared_ptr<const Run> m_run;
};

/// From the options of `check`, with no program yet.
CodeCheckRequest codeCheckRequestOf(const Invocation &invocation);

} // namespace combosheet
