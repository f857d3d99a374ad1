#include "ui/views/sheet_area.h"

#include "ui/drawing/painting/grid_painter.h"
#include "ui/drawing/theme/appearance.h"
#include "ui/panels/grid_editing/grid_editing.h"
#include "ui/panels/sheet/board_card.h"
#include "ui/session/commands/commands.h"
#include "ui/session/commands/session.h"

namespace combosheet {

SheetArea::SheetArea(Session &session, Commands &commands)
    : m_session(session),
      m_board(new BoardCard(session, commands["cells-menu"]->menu(),
                            makeBoardTabs(session.document, *commands["boards-menu"]->menu()),
                            this))
{
    // Enough cards for any game. They are hidden, never deleted, so none goes while it has a key.
    for (const Game *game : games()) {
        while (m_layers.size() < game->layers.size() - 1) {
            m_layers.push_back(new LayerCard(this));
            shareSelection(session.editor, session.selector, m_layers.back()->view());
        }
    }

    setFocusProxy(&m_board->view());
    connect(m_board, &BoardCard::typingFinished, this, &SheetArea::focusSelection);
    connect(&session.display, &Display::snapshotChanged, this, &SheetArea::refresh);
    refresh();
}

QList<GridView *> SheetArea::views() const
{
    QList<GridView *> views{&m_board->view()};
    for (LayerCard *card : m_layers)
        views << &card->view();
    return views;
}

void SheetArea::focusSelection()
{
    for (GridView *view : views()) {
        if (view->isVisibleTo(this)
            && view->layer() == m_session.selector.selection().current.layer)
            return view->setFocus();
    }
}

void SheetArea::refresh()
{
    const std::shared_ptr<const Snapshot> snapshot = m_session.display.snapshot();
    const std::span<const Layer *const> layers = std::span(snapshot->game().layers).subspan(1);
    for (std::size_t index = 0; index < layers.size(); ++index)
        m_layers[index]->display(snapshot, layers[index]);

    const std::pair shape(snapshot->rules().game, snapshot->rules().size);
    if (std::exchange(m_placedFor, shape) == shape)
        return;
    for (std::size_t index = 0; index < m_layers.size(); ++index) {
        const bool isUsed = index < layers.size();
        if (m_layers[index]->view().hasFocus())
            setFocus();
        m_layers[index]->setVisible(isUsed);
        m_layers[index]->view().setObjectName(isUsed ? "grid-" + toQString(layers[index]->key)
                                                     : QString());
    }
    placeCards();
}

void SheetArea::resizeEvent(QResizeEvent *)
{
    placeCards();
}

void SheetArea::placeCards()
{
    const Size size = m_session.display.snapshot()->rules().size;
    const int count = static_cast<int>(m_session.display.snapshot()->game().layers.size()) - 1;
    const int gap = zoomed(8);
    const auto largestGrid = [&](QSize room) {
        return GridMetrics::fitting(room, size, zoomed(100) / 100.0);
    };

    // The layers take whichever number of columns gives them the largest cells.
    const auto columnsAndSideBeside = [&](int boardWidth) {
        const auto gridFor = [&](int columns, int rows) {
            return largestGrid(
                QSize((width() - boardWidth) / columns - gap, (height() + gap) / rows - gap)
                - LayerCard::margins());
        };
        const int columns = bestColumnCount(count, gridFor);
        return std::pair(columns, gridFor(columns, rowsFor(count, columns)).side);
    };

    // The board takes the full height, and at most half of the width. It gives some of that up if
    // the numbers in the layers can then be read: an orb needs less room than they do.
    const int readable = zoomed(GridMetrics::ReadableSide);
    const int narrowest = std::min(zoomed(290), width() * 40 / 100);
    const GridMetrics boardGrid =
        largestGrid(QSize(width() * 47 / 100, height()) - m_board->margins());
    int boardWidth =
        std::max(boardGrid.sizeOf(size).width() + m_board->margins().width(), narrowest);
    if (columnsAndSideBeside(narrowest).second >= readable * 4 / 5) {
        while (boardWidth > narrowest && columnsAndSideBeside(boardWidth).second < readable)
            --boardWidth;
    }
    m_board->setGeometry(0, 0, boardWidth, height());

    const QRect rest(boardWidth + gap, 0, width() - boardWidth - gap, height());
    const int columns = columnsAndSideBeside(boardWidth).first;
    const int rows = rowsFor(count, columns);

    const int rowHeight = (height() + gap) / rows;
    const int columnWidth = (rest.width() + gap) / columns;
    for (int index = 0; index < count; ++index) {
        m_layers[index]->setGeometry(rest.left() + index % columns * columnWidth,
                                     index / columns * rowHeight, columnWidth - gap,
                                     rowHeight - gap);
    }
}

} // namespace combosheet
