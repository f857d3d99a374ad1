#pragma once

#include "core/code/code_run.h"
#include "core/code/python/python.h"
#include "core/code/vba/vba.h"
#include "core/engine/cursor.h"
#include "tests/app/running.h"
#include "tests/support/boards.h"

namespace combosheet::test {

/// Runs code on the example board. It is Python if it has a `def`.
inline std::shared_ptr<const Run> runOfUserCode(const std::string &source)
{
    const Setup setup = padSetup();
    Progress &progress = Progress::unwatched();
    std::shared_ptr<Program> program;
    if (source.find("def ") == source.npos)
        program = readVba({{"mine.bas", source}}, setup.rules);
    else
        program = readPython({{"mine.py", source}}, setup.rules, progress);
    return CodeRun::record(program, setup, progress).first;
}

/// Just after a line's first step, or a later one. Throws if the run has no such step.
inline Cursor cursorAtLine(const std::shared_ptr<const Run> &run, int line, int visit = 1)
{
    const std::string ending = ':' + std::to_string(line);
    for (Cursor cursor(run); !cursor.atEnd();) {
        cursor.forward(Level::Cell);
        if (cursor.step()->line->id.ends_with(ending) && --visit == 0)
            return cursor;
    }
    throw Error("The run does not get to line" + ending);
}

} // namespace combosheet::test
