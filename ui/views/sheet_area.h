#pragma once

#include "core/model/game.h"

#include <QWidget>

namespace combosheet {

class BoardCard;
class Commands;
class GridView;
class LayerCard;
struct Session;

/// The board and the game's layers, placed so that the cells are as large as
/// they can be. No box layout can do that, because every cell must stay square.
class SheetArea : public QWidget
{
public:
    SheetArea(Session &session, Commands &commands);

    /// Gives the keys to the grid that the selection is in.
    void focusSelection();
    QList<GridView *> views() const;

    QSize minimumSizeHint() const override { return {560, 240}; }
    QSize sizeHint() const override { return {1000, 540}; }

protected:
    void resizeEvent(QResizeEvent *) override;

private:
    void refresh();
    void placeCards();

    Session &m_session;
    BoardCard *m_board;
    std::vector<LayerCard *> m_layers;
    std::pair<const Game *, Size> m_placedFor;
};

} // namespace combosheet
