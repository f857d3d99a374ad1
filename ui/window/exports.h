#pragma once

#include "core/formats/format.h"

class QWidget;

// The state on screen, to a file or to the clipboard.
namespace combosheet {

class Session;

/// Asks for options and a file name, then writes in the background. `asNumberedFiles` makes a
/// picture of each moment of the run.
void exportAs(Session &session, QWidget *window, Format format, bool asNumberedFiles = false);
/// Runs `write` as the session's export job, and tells how it went.
void writeInBackground(Session &session, const QString &path,
                       const std::function<void(Progress &)> &write);
/// For formats that are text: tables, code and links.
void copyAs(Session &session, const Format &format);
/// With `asksForPanels` off, it takes the panels that were chosen last.
void copyPicture(Session &session, QWidget *window, bool asksForPanels);

} // namespace combosheet
