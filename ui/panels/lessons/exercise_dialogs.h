#pragma once

#include "ui/session/commands/workspace.h"
#include "ui/session/files/exports.h"

namespace combosheet {

// The dialogs that set exercises.

/// Predict: fill in the next phase's result, check it, and step to where it went wrong. A lesson
/// gives `onSolved`, and its question is of that one phase. Throws Error if there is none to
/// predict.
void askForPrediction(Playhead &playhead, QWidget *window,
                      const std::function<void()> &onSolved = {});

/// Asks what a worksheet is to hold, and where it goes.
void exportWorksheet(const Document &document, Exports &exports, QWidget *window);

} // namespace combosheet
