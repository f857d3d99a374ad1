#pragma once

#include "ui/session/editing/board_editor.h"

class QMouseEvent;

namespace combosheet {

class GridView;

/// Dragging the selection's edge moves its cells, and dragging its corner's handle fills.
class RangeDragging : public QObject
{
public:
    RangeDragging(BoardEditor &editor, Selector &selector, Display &display, GridView &view);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    enum class Grip { None, Edge, Handle };

    /// Null unless one range of the board is selected, with the Select tool.
    QRect block() const;
    QRect handle() const;
    Grip gripAt(QPoint position) const;
    /// The nearest cell: x is its column, y its row.
    QPoint cellNear(QPoint position) const;
    QRect targetAt(QPoint position) const;
    void letGo(const QMouseEvent &event);
    void refresh();

    BoardEditor &m_editor;
    Selector &m_selector;
    GridView &m_view;
    Grip m_grip = Grip::None;
    QPoint m_pressedAt;
};

} // namespace combosheet
