#pragma once

#include "ui/panels/suite/suite_results.h"
#include "ui/session/commands/commands.h"
#include "ui/session/commands/workspace.h"
#include "ui/session/files/exports.h"

namespace combosheet {

/// The document's boards as a suite: what each gives, and whether that is expected.
QWidget *makeBoardList(Document &document, const SuiteResults &results, Exports &exports,
                       Notices &notices, Commands &commands);

/// What the board gives as it is typed: its totals, whether they are expected, and each wave.
/// It offers the command "expect".
QWidget *makeResultCard(Playhead &playhead, const SuiteResults &results, Notices &notices,
                        Commands &commands);

/// At the board's own size, whatever its file holds. The board must expect one.
Board expectedFinalOf(const NamedBoard &board);
/// The board that is expected at the end, if there is one. If the result differs, that stands
/// beside it.
QWidget *makeFinalBoards(Document &document, Display &display, const SuiteResults &results);

/// Asks for the numbers and the final board that the current board should give.
void editExpectation(Workspace &workspace);

} // namespace combosheet
