#pragma once

#include "ui/session/commands/commands.h"
#include "ui/session/commands/session.h"

class QMenuBar;

// A file a menu. Each adds its commands to Commands, and knows no layout.
namespace combosheet {

void addFileMenu(QMenuBar &bar, Session &session, Commands &commands);
void addEditMenu(QMenuBar &bar, Session &session, Commands &commands);
void addBoardMenu(QMenuBar &bar, Session &session, Commands &commands);
void addRunMenu(QMenuBar &bar, Workspace &workspace, Commands &commands);
void addCodeMenu(QMenuBar &bar, Workspace &workspace, Commands &commands);
void addLessonsMenu(QMenuBar &bar, Session &session, Commands &commands);
void addViewMenu(QMenuBar &bar, Session &session, Commands &commands);
void addHelpMenu(QMenuBar &bar, Session &session, Commands &commands);

/// For a second workspace: the commands of Run and Code, with no menu. `owner` gets their keys.
Commands *makeSteppingCommands(Workspace &workspace, QWidget &owner);

} // namespace combosheet
