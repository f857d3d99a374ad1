#pragma once

class QMenuBar;

// A file a menu. Each adds its commands to the workspace's Commands.
namespace combosheet {

class Workspace;

void addFileMenu(QMenuBar &bar, Workspace &workspace);
void addEditMenu(QMenuBar &bar, Workspace &workspace);
void addBoardMenu(QMenuBar &bar, Workspace &workspace);
void addRunMenu(QMenuBar &bar, Workspace &workspace);
void addLessonsMenu(QMenuBar &bar, Workspace &workspace);
void addViewMenu(QMenuBar &bar, Workspace &workspace);
void addHelpMenu(QMenuBar &bar, Workspace &workspace);

} // namespace combosheet
