#pragma once

class QWidget;

// The rows above and below the sheet. Their buttons are the menus' commands.
namespace combosheet {

class Commands;
class Session;

/// Game, seed and skyfall; tools; undo; the wave; and the larger jobs.
QWidget *makeTopBar(Session &session, Commands &commands);
/// The sentence, and beside it the notice and the progress of long work.
QWidget *makeMessageBar(Session &session);
/// The debugger's buttons and the timeline.
QWidget *makeTransportBar(Session &session, Commands &commands);

} // namespace combosheet
