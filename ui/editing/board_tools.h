#pragma once

#include "ui/editing/board_editor.h"

class QKeyEvent;
class QMouseEvent;

namespace combosheet {

class GridView;

/// The Paint and Move orb tools: what dragging over the board does, and its keyboard twin.
class BoardTools : public QObject
{
public:
    BoardTools(Session &session, GridView &view);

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

    Session &m_session;
    GridView &m_view;
    BoardEditor m_editor;
    Document::Stroke m_stroke = Document::Stroke::None;
    std::optional<Cell> m_lastPainted;
    std::vector<Cell> m_path;
};

} // namespace combosheet
