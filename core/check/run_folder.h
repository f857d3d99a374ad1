#pragma once

#include "core/check/external_program.h"

#include <QTemporaryDir>

#include <optional>

class QProcess;

namespace combosheet {

/// Where a program runs. One that reads and writes files of fixed names gets a folder for each run,
/// so that runs cannot meet and nothing of the user's is written over. Any other runs where it is.
class RunFolder
{
public:
    /// Throws Error if the input file cannot be written.
    RunFolder(const ExternalProgram &program, const std::string &input);

    /// Gives the process its folder and its command.
    void prepare(QProcess &process) const;
    /// Of the output file: 0 if there is none.
    std::size_t outputSize() const;
    std::string output() const;

private:
    QStringList commandFromAfar() const;

    const ExternalProgram &m_program;
    std::optional<QTemporaryDir> m_folder;
};

} // namespace combosheet
