#include "ui/drawing/theme/appearance.h"
#include "ui/panels/grid/grid_overlay.h"
#include "ui/panels/grid/grid_view.h"
#include "ui/panels/grid_editing/grid_editing.h"

#include <QMouseEvent>

namespace combosheet {

namespace {

/// Dragging the selection's edge moves its cells, and dragging its corner's handle fills.
class RangeDragging : public QObject
{
public:
    RangeDragging(BoardEditor &editor, Selector &selector, Display &display, GridView &view)
        : QObject(&view), m_editor(editor), m_selector(selector), m_view(view)
    {
        view.viewport()->setMouseTracking(true);
        view.viewport()->installEventFilter(this);
        view.overlay().installEventFilter(this);
        connect(&selector, &Selector::selectionChanged, this, &RangeDragging::refresh);
        connect(&selector, &Selector::toolChanged, this, &RangeDragging::refresh);
        connect(&display, &Display::snapshotChanged, this, &RangeDragging::refresh,
                Qt::QueuedConnection);
    }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        if (event->type() == QEvent::Resize)
            refresh();
        const auto *mouse = dynamic_cast<QMouseEvent *>(event);
        if (!mouse || watched != m_view.viewport() || m_selector.tool() != Tool::Select)
            return false;
        if (event->type() == QEvent::MouseButtonPress && mouse->button() == Qt::LeftButton
            && !(mouse->modifiers() & Qt::ShiftModifier)) {
            m_grip = gripAt(mouse->pos());
            m_pressedAt = mouse->pos();
        } else if (m_grip == Grip::None && mouse->buttons() == Qt::NoButton) {
            constexpr Qt::CursorShape shapes[] = {Qt::ArrowCursor, Qt::SizeAllCursor,
                                                  Qt::CrossCursor};
            m_view.viewport()->setCursor(shapes[static_cast<int>(gripAt(mouse->pos()))]);
        }
        if (m_grip == Grip::None || block().isNull()) {
            m_grip = Grip::None;
            return false;
        }
        if (event->type() == QEvent::MouseButtonRelease)
            letGo(*mouse);
        else if (event->type() == QEvent::MouseMove)
            m_view.overlay().setOutline(m_view.frameOf(targetAt(mouse->pos())));
        return true;
    }

private:
    enum class Grip { None, Edge, Handle };

    /// Null unless one range of the board is selected, with the Select tool.
    QRect block() const
    {
        const Selection &selection = m_selector.selection();
        const bool isBlock = m_view.isSelectionVisible() && m_selector.tool() == Tool::Select
                             && selection.current.layer == &BoardLayer
                             && selection.ranges.size() == 1;
        return isBlock ? selection.bounds() : QRect();
    }

    QRect handle() const
    {
        const int side = zoomed(8);
        return block().isNull() ? QRect()
                                : QRect(m_view.frameOf(block()).bottomRight() - QPoint(side, side),
                                        QSize(side, side));
    }

    Grip gripAt(QPoint position) const
    {
        if (block().isNull())
            return Grip::None;
        const QMargins reach = QMargins() + std::min(zoomed(4), m_view.rectOf(Cell()).width() / 6);
        const QRect frame = m_view.frameOf(block());
        if (handle().marginsAdded(reach).contains(position))
            return Grip::Handle;
        return frame.marginsAdded(reach).contains(position)
                       && !frame.marginsRemoved(reach).contains(position)
                   ? Grip::Edge
                   : Grip::None;
    }

    /// The nearest cell: x is its column, y its row.
    QPoint cellNear(QPoint position) const
    {
        const int side = std::max(1, m_view.rectOf(Cell()).width());
        const Size size = m_view.gridSize();
        return {std::clamp(position.x() / side, 0, size.columns - 1),
                std::clamp(position.y() / side, 0, size.rows - 1)};
    }

    QRect targetAt(QPoint position) const
    {
        const QRect from = block();
        const QPoint cell = cellNear(position);
        if (m_grip == Grip::Handle) {
            // Only one way: that in which the mouse has gone further.
            const QRect both = from | QRect(cell, cell);
            return both.width() - from.width() > both.height() - from.height()
                       ? QRect(both.x(), from.y(), both.width(), from.height())
                       : QRect(from.x(), both.y(), from.width(), both.height());
        }
        const QPoint pressed = cellNear(m_pressedAt);
        const QPoint held(std::clamp(pressed.x(), from.left(), from.right()),
                          std::clamp(pressed.y(), from.top(), from.bottom()));
        const QPoint corner = from.topLeft() + cell - held;
        const Size size = m_view.gridSize();
        return {QPoint(std::clamp(corner.x(), 0, size.columns - from.width()),
                       std::clamp(corner.y(), 0, size.rows - from.height())),
                from.size()};
    }

    void letGo(const QMouseEvent &event)
    {
        const QRect target = targetAt(event.pos());
        const Grip grip = std::exchange(m_grip, Grip::None);
        const QPoint cell = cellNear(event.pos());
        if ((event.pos() - m_pressedAt).manhattanLength() < zoomed(6)) // Only a click.
            m_selector.select(Selection::of({&BoardLayer, {cell.y(), cell.x()}}));
        else if (grip == Grip::Handle)
            m_editor.extend(block(), target);
        else
            m_editor.move(block(), target.topLeft(), event.modifiers() & Qt::ControlModifier);
        refresh();
    }

    void refresh()
    {
        const QRect cut = m_editor.cutRange();
        m_view.overlay().setOutline(cut.isNull() ? cut : m_view.frameOf(cut));
        m_view.overlay().setHandle(handle());
    }

    BoardEditor &m_editor;
    Selector &m_selector;
    GridView &m_view;
    Grip m_grip = Grip::None;
    QPoint m_pressedAt;
};

} // namespace

void addRangeDragging(BoardEditor &editor, Selector &selector, Display &display, GridView &view)
{
    new RangeDragging(editor, selector, display, view);
}

} // namespace combosheet
