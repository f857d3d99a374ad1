#pragma once

#include "ui/session/commands/commands.h"
#include "ui/session/commands/session.h"

class QMenuBar;

// A file a menu. Each adds its commands to Commands, and knows no layout. The menu bar holds what
// most people need. The rest is in the menus of the panels that it concerns.
namespace combosheet {

void addFileMenu(QMenuBar &bar, Session &session, Commands &commands);
void addEditMenu(QMenuBar &bar, Session &session, Commands &commands);
void addBoardMenu(QMenuBar &bar, Session &session, Commands &commands);
void addRunMenu(QMenuBar &bar, Workspace &workspace, Commands &commands);
void addTeachMenu(QMenuBar &bar, Session &session, Commands &commands);
void addViewMenu(QMenuBar &bar, Session &session, Commands &commands);
void addHelpMenu(QMenuBar &bar, Session &session, Commands &commands);

// The panels' menus. They come first, since the menu bar repeats some of their commands.
/// "game-menu": the game and all of its settings.
void addGameMenu(Session &session, Commands &commands);
/// "cells-menu": the tools, and what can be done to many cells at once.
void addCellsMenu(Session &session, Commands &commands);
/// "code-menu": where the user's code comes from, and where it goes.
void addCodeMenu(Workspace &workspace, Commands &commands);

/// For a second workspace: the commands of Run and Code, with no menu. `owner` gets their keys.
Commands *makeSteppingCommands(Workspace &workspace, QWidget &owner);

} // namespace combosheet
