#pragma once

#include "ui/session/editing/board_editor.h"

class QWidget;

namespace combosheet {

// Each asks over the window, and makes one undoable edit of the board's cells.

void replaceColor(BoardEditor &editor, Orb usual, Notices &notices, QWidget *window);
void swapColors(BoardEditor &editor, QWidget *window);

} // namespace combosheet
