#pragma once

#include "ui/session/commands/workspace.h"
#include "ui/session/files/exports.h"

namespace combosheet {

// The dialogs that set exercises, and mark them.

/// Predict: fill in the next phase's result, check it, and step to where it went wrong. A lesson
/// gives `onSolved`, and its question is of that one phase. Throws Error if there is none to
/// predict.
void askForPrediction(Playhead &playhead, QWidget *window,
                      const std::function<void()> &onSolved = {});

/// Asks what a worksheet is to hold, and where it goes.
void exportWorksheet(const Document &document, Exports &exports, QWidget *window);

/// Gets the file, and the verdict to show: one with no fault, if the code has none.
using ShowSubmission =
    std::function<void(const QString &path, const PhaseVerdict &, QWidget *owner)>;

/// Asks for a folder, and checks each file in it under the rules of the board on top. A click on a
/// row shows that student's code. Throws Error.
void gradeFolder(Workspace &workspace, QWidget *owner, const ShowSubmission &show);

} // namespace combosheet
