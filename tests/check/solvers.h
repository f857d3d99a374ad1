#pragma once

#include "core/check/check.h"
#include "core/code/python/python.h"
#include "tests/app/running.h"
#include "tests/support/cases.h"

namespace combosheet::test {

/// Empty if there is none. A version manager's wrapper can take far longer to start than this.
inline const QString &pythonItself()
{
    static const QString path = [] {
        if (!isPythonInstalled())
            return QString();
        const ExternalProgram asking{pythonCommand() << "-c"
                                                     << "import sys; print(sys.executable)",
                                     {},
                                     60};
        return QString::fromStdString(runProgram(asking, {}, Progress::unwatched()).output)
            .trimmed();
    }();
    return path;
}

/// A Puyo solver with these habits, which its source lists.
inline ExternalProgram solverThat(const QString &habits)
{
    const QStringList command{pythonItself(), "-BS",
                              sourcePath("tests/fixtures/solvers/chains.py")};
    return {command + habits.split(' '), {}, 60};
}

} // namespace combosheet::test
