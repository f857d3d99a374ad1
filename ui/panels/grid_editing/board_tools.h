#pragma once

#include "ui/session/editing/board_editor.h"

class QKeyEvent;
class QMouseEvent;

namespace combosheet {

class GridView;

/// The Paint and Move orb tools: what dragging over the board does, and its keyboard twin.
class BoardTools : public QObject
{
public:
    BoardTools(BoardEditor &editor, Playhead &playhead, Selector &selector, Display &display,
               GridView &view);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void paintWith(const QMouseEvent &event);
    void moveWith(const QMouseEvent &event);
    bool moveWith(const QKeyEvent &event);

    void pickUp(Cell cell);
    void dragTo(Cell cell);
    void showDrag();
    void letGo();

    BoardEditor &m_editor;
    Playhead &m_playhead;
    Selector &m_selector;
    Display &m_display;
    GridView &m_view;
    Document::UndoGroup m_undoGroup = Document::UndoGroup::None;
    std::optional<Cell> m_lastPainted;
    std::vector<Cell> m_path;
};

} // namespace combosheet
