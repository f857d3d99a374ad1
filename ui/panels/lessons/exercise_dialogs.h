#pragma once

#include "ui/session/commands/workspace.h"
#include "ui/session/files/exports.h"

namespace combosheet {

// The dialogs that set exercises, and mark them.

/// A lesson's question is about one phase of one board.
enum class PredictScope { Any, ThisPhase };
/// Predict: fill in the next phase's result, check it, and step to where it went wrong.
/// Returns whether it was solved. Throws Error if the run has no phase to predict.
bool askForPrediction(Playhead &playhead, QWidget *window, PredictScope scope);

/// Asks what a worksheet is to hold, and where it goes.
void exportWorksheet(const Document &document, Exports &exports, QWidget *window);

/// Gets the file, and the verdict to show: one with no fault, if the code has none.
using ShowSubmission =
    std::function<void(const QString &path, const PhaseVerdict &, QWidget *owner)>;

/// Asks for a folder, and checks each file in it under the rules of the board on top. A click on a
/// row shows that student's code. Throws Error.
void gradeFolder(Workspace &workspace, QWidget *owner, const ShowSubmission &show);

} // namespace combosheet
