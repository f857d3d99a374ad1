#include "core/engine/swaps.h"
#include "core/io/tr.h"
#include "ui/drawing/widgets/controls.h"
#include "ui/panels/grid/grid_view.h"
#include "ui/panels/grid_editing/grid_editing.h"
#include "ui/session/commands/workspace.h"

#include <QMouseEvent>

namespace combosheet {
namespace {

/// The cell that touches `from` on the way to `to`. A fast mouse skips cells; a stroke must not.
Cell oneCellTowards(Cell from, Cell to)
{
    return {from.row + std::clamp(to.row - from.row, -1, 1),
            from.column + std::clamp(to.column - from.column, -1, 1)};
}

/// The cell beside `from` that lies most nearly towards `to`. Towards a corner, `from` itself.
Cell sideTowards(Cell from, Cell to)
{
    const Cell way = to - from;
    if (std::abs(way.row) == std::abs(way.column))
        return from;
    return oneCellTowards(from, std::abs(way.row) > std::abs(way.column)
                                    ? Cell{to.row, from.column}
                                    : Cell{from.row, to.column});
}

/// The Paint and Move tools: what dragging over the board does, and its keyboard twin.
class BoardTools : public QObject
{
public:
    BoardTools(Workspace &workspace, GridView &view)
        : QObject(&view), m_editor(workspace.editor), m_playhead(workspace.playhead),
          m_selector(workspace.selector), m_display(workspace.display),
          m_notices(workspace.notices), m_view(view)
    {
        view.installEventFilter(this);
        view.viewport()->installEventFilter(this);
        const auto followTool = [this] {
            constexpr Qt::CursorShape shapes[] = {Qt::ArrowCursor, Qt::CrossCursor,
                                                  Qt::OpenHandCursor};
            m_view.viewport()->setCursor(shapes[static_cast<int>(m_selector.tool())]);
            if (!std::exchange(m_path, {}).empty())
                m_display.endPreview();
        };
        connect(&m_selector, &Selector::toolChanged, this, followTool);
        connect(&m_playhead, &Playhead::moved, this, [this] { m_path.clear(); });
        followTool();
    }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        if (m_selector.tool() == Tool::Select)
            return false;
        switch (event->type()) {
        case QEvent::KeyPress:
            return moveWith(*static_cast<QKeyEvent *>(event));
        case QEvent::MouseButtonPress:
        case QEvent::MouseButtonDblClick:
        case QEvent::MouseMove:
        case QEvent::MouseButtonRelease: {
            const auto &mouse = *static_cast<QMouseEvent *>(event);
            if (watched != m_view.viewport()
                || !((mouse.buttons() | mouse.button()) & Qt::LeftButton))
                return false;
            if (m_selector.tool() == Tool::Paint)
                paintWith(mouse);
            else
                moveWith(mouse);
            return true;
        }
        default:
            return false;
        }
    }

private:
    void paintWith(const QMouseEvent &event)
    {
        const std::optional<Cell> cell = m_view.cellAt(event.pos());
        if (event.type() == QEvent::MouseButtonRelease) {
            m_lastPainted.reset();
            return;
        }
        if (event.type() != QEvent::MouseMove) {
            m_undoGroup = m_playhead.document().newUndoGroup();
            m_lastPainted = cell;
        } else if (cell == m_lastPainted) {
            return;
        }
        if (!cell || !m_lastPainted)
            return;

        const Cell from = *std::exchange(m_lastPainted, cell);
        const auto paint = [&](Board &board) {
            for (Cell at = oneCellTowards(from, *cell); at != *cell;
                 at = oneCellTowards(at, *cell)) {
                if (board.contains(at))
                    board[at] = m_selector.brush();
            }
            board[*cell] = m_selector.brush();
        };
        m_selector.select(Selection::of({&BoardLayer, *cell}));
        m_editor.changeCells(Tr::tr("Paint"), paint, m_undoGroup);
    }

    void moveWith(const QMouseEvent &event)
    {
        const std::optional<Cell> cell = m_view.cellAt(event.pos());
        if (event.type() == QEvent::MouseButtonRelease) {
            letGo();
        } else if (cell && event.type() != QEvent::MouseMove) {
            pickUp(*cell);
        } else if (cell) {
            // A cell's corners do not count, which leaves room to slip past diagonally.
            const QRect rect = m_view.rectOf(*cell);
            if (QLineF(rect.center(), event.pos()).length() <= rect.width() * 0.5)
                dragTo(*cell);
        }
    }

    bool moveWith(const QKeyEvent &event)
    {
        const bool isEnter = isEnterKey(event);
        if (m_path.empty()) {
            if (event.key() == Qt::Key_Escape)
                m_selector.setTool(Tool::Select);
            else if (isEnter && m_selector.tool() == Tool::Move)
                pickUp(m_selector.selection().current.cell);
            else
                return false;
            return true;
        }

        // The diagonals are where a number pad has them.
        const Cell held = isSwap() ? m_path.front() : m_path.back();
        const QHash<int, Cell> targets{
            {Qt::Key_Up, held.above()},          {Qt::Key_Down, held.below()},
            {Qt::Key_Left, held.left()},         {Qt::Key_Right, held.right()},
            {Qt::Key_Home, held.above().left()}, {Qt::Key_PageUp, held.above().right()},
            {Qt::Key_End, held.below().left()},  {Qt::Key_PageDown, held.below().right()}};
        if (isEnter) {
            letGo();
        } else if (event.key() == Qt::Key_Escape) {
            m_path.clear();
            m_display.endPreview();
        } else if (const Cell target = targets.value(event.key(), m_path.back());
                   m_display.snapshot()->rules().size.contains(target)) {
            dragTo(target);
        }
        return true;
    }

    bool isSwap() const { return hasSwaps(m_playhead.document().game()); }

    void pickUp(Cell cell)
    {
        // The tool may have been chosen under another game.
        if (!m_playhead.document().game().move)
            return m_selector.setTool(Tool::Select);
        m_playhead.seek(m_playhead.run().startStep());
        m_path = {cell};
        m_aim = cell;
        showDrag();
    }

    void dragTo(Cell cell)
    {
        m_aim = cell;
        if (m_path.empty() || cell == m_path.back())
            return;
        if (isSwap()) {
            m_path.resize(1);
            cell = sideTowards(m_path.front(), cell);
        }
        while (m_path.back() != cell)
            m_path.push_back(oneCellTowards(m_path.back(), cell));
        showDrag();
    }

    void showDrag()
    {
        const Run &run = m_playhead.run();
        Board board = run.result().start;
        for (std::size_t next = 1; next < m_path.size(); ++next)
            std::swap(board[m_path[next - 1]], board[m_path[next]]);
        Snapshot snapshot(run.rules(), board);
        snapshot.movePath = m_path;
        snapshot.mark({&BoardLayer, m_path.back()}, CellLook::Written);
        m_display.preview(snapshot);
        m_selector.select(Selection::of({&BoardLayer, m_path.back()}));
    }

    void letGo()
    {
        const std::vector<Cell> path = std::exchange(m_path, {});
        if (path.size() == 1 && isSwap() && m_aim != path.front())
            m_notices.tell({.text = Tr::tr("Only two cells that share a side can be swapped.")});
        if (path.size() < 2)
            return m_display.endPreview();
        const Run &run = m_playhead.run();
        if (const std::string reason = whyTakenBack(run.result().start, path, run.rules());
            !reason.empty()) {
            m_selector.select(Selection::of({&BoardLayer, path.front()}));
            m_display.endPreview();
            return m_notices.tell({.text = toQString(reason)});
        }
        m_notices.tell({});
        Document &document = m_playhead.document();
        document.editBoard(toQString(document.game().move->title()), [&](NamedBoard &board) {
            board.setup.move = path;
            board.position = {0, "Move", Position::PhaseEnd};
        });
        m_playhead.advanceTo(m_playhead.run().stepCount());
    }

    BoardEditor &m_editor;
    Playhead &m_playhead;
    Selector &m_selector;
    Display &m_display;
    Notices &m_notices;
    GridView &m_view;
    Document::UndoGroup m_undoGroup = Document::UndoGroup::None;
    std::optional<Cell> m_lastPainted;
    std::vector<Cell> m_path;
    Cell m_aim; ///< Where the orb was last dragged to, even if it could not go there.
};

} // namespace

void addBoardTools(Workspace &workspace, GridView &view)
{
    new BoardTools(workspace, view);
}

} // namespace combosheet
