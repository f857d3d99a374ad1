#pragma once

#include "ui/session/document/document.h"

// Edits that add, choose or remove a document's boards. None of them costs hand-made work.
namespace combosheet {

/// An empty board under the current one's rules.
void addEmptyBoard(Document &document);
/// The copy stands after the original.
void duplicateBoard(Document &document);
void deleteBoard(Document &document);
/// If none is left, an empty one takes their place.
void deleteBoards(Document &document, const QList<int> &indexes);
/// Throws Error if it is empty or taken.
void setBoardName(Document &document, int index, const QString &name);
void renameBoard(Document &document, QWidget *window);
void moveBoard(Document &document, int by);
/// Gathers them, in their order, in front of the board that is now at `before`.
void moveBoards(Document &document, const QList<int> &indexes, int before);

/// Color_First: the next seed, over an untouched dealt board or else on a new tab.
void dealNextSeed(Document &document);
/// An empty board takes the game. From any other, it shows the last board of that game, or a new
/// one if there is none.
void switchGame(Document &document, const Game &game);

} // namespace combosheet
