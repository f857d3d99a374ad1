#pragma once

#include "core/io/tr.h"
#include "ui/session/code/editor_pages.h"
#include "ui/session/editing/board_editor.h"
#include "ui/session/files/user_code_files.h"
#include "ui/session/stepping/code_checker.h"

namespace combosheet {

/// A document, with all that steps, shows and edits it. A window has one for the user's work and
/// another for lessons, so that neither disturbs the other.
struct Workspace
{
    Workspace(QWidget *owner, Preferences &preferences, SaveFailures &failures)
        : window(owner), saveFailures(failures), display(playhead, preferences)
    {
    }

    QWidget *window; ///< Questions are asked over it.
    SaveFailures &saveFailures;
    Document document;
    Playhead playhead{document};
    Selector selector{playhead}; ///< Before the display, so that it fits every new snapshot.
    Display display;
    Notices notices{playhead};
    BoardEditor editor{playhead, selector, display, notices};
    CodeChecker checker{playhead};
    UserCodeFiles codeFiles{playhead, notices, saveFailures, window};
    EditorPages editorPages;

    /// The long work that belongs to no panel, with the words for each progress bar.
    QList<std::pair<Job *, QString>> jobs()
    {
        return {{&playhead.runJob(), Tr::tr("Working out the run")},
                {&playhead.breakpointJob(), Tr::tr("Finding breakpoint hits")},
                {&checker.job(), Tr::tr("Checking")}};
    }
};

} // namespace combosheet
