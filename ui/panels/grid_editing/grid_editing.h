#pragma once

#include "ui/session/editing/board_editor.h"

namespace combosheet {

class GridView;
struct Workspace;

// What the keys and the mouse can do to a grid. Each lasts as long as the grid does.

/// Makes a grid share the selection, and take typing. One that is there to be typed in shows where
/// that will go, also before anything has been selected.
void shareSelection(BoardEditor &editor, Selector &selector, GridView &view,
                    bool isForTyping = false);
/// Lets the selection be moved by its edge, and filled by its handle.
void addRangeDragging(BoardEditor &editor, Selector &selector, Display &display, GridView &view);
/// The Paint and Move orb tools.
void addBoardTools(Workspace &workspace, GridView &view);

// Each asks over the window, and makes one undoable edit of the board's cells.

void replaceColor(BoardEditor &editor, Orb usual, Notices &notices, QWidget *window);
void swapColors(BoardEditor &editor, QWidget *window);

} // namespace combosheet
