#include "ui/panels/sheet/layer_tiles.h"

#include "core/engine/faults.h"
#include "ui/drawing/painting/grid_painter.h"
#include "ui/drawing/theme/appearance.h"
#include "ui/drawing/widgets/controls.h"
#include "ui/panels/grid/layer_card.h"
#include "ui/panels/grid/orb_palette.h"
#include "ui/panels/grid_editing/grid_editing.h"
#include "ui/session/commands/workspace.h"

#include <QListWidget>

namespace combosheet {

static bool isUsedBy(const Phase *phase, const Layer *layer)
{
    return layer == &BoardLayer || layer == phase->writes
           || std::ranges::count(phase->reads, layer) > 0;
}

LayerTiles::LayerTiles(Workspace &workspace, const std::vector<const Layer *> &only,
                       double textScale)
    : m_workspace(workspace), m_only(only), m_textScale(textScale),
      m_answer(new LayerCard(this, textScale)), m_legend(new QListWidget(this))
{
    // Enough cards for any game. They are hidden, never deleted, so none goes while it has a key.
    for (const Game *game : games()) {
        while (m_layers.size() < game->layers.size()) {
            m_layers.push_back(new LayerCard(this, textScale));
            if (only.empty())
                shareSelection(workspace.editor, workspace.selector, m_layers.back()->view());
            else
                m_layers.back()->view().makeInert();
        }
    }
    if (only.empty())
        addRangeDragging(workspace.editor, workspace.selector, workspace.display,
                         m_layers.front()->view());
    playAnimations(workspace.playhead, workspace.display, m_layers.front()->view());
    setRole(m_legend, "legend");
    m_legend->setAccessibleName(Tr::tr("Colours"));
    m_legend->setSelectionMode(QAbstractItemView::NoSelection);
    m_legend->setFocusPolicy(Qt::NoFocus);
    m_legend->setIconSize({zoomed(18), zoomed(18)});
    setRole(m_answer, "answer");
    m_answer->view().setObjectName("grid-answer");
    m_answer->view().makeInert();
    if (workspace.playhead.code().isUnderReview()) {
        m_given = new LayerCard(this, textScale);
        m_given->view().setObjectName("grid-given");
        m_given->view().makeInert();
    }
    connect(&workspace.display, &Display::snapshotChanged, this, &LayerTiles::refresh);
    connect(&workspace.selector, &Selector::selectionChanged, this, [this] {
        if (m_croppedRows > 0)
            refresh();
    });
    refresh();
}

QList<GridView *> LayerTiles::views() const
{
    QList<GridView *> views;
    for (LayerCard *card : m_layers)
        views << &card->view();
    return views;
}

void LayerTiles::showOnly(const std::vector<const Layer *> &layers)
{
    if (std::exchange(m_only, layers) != layers)
        refresh();
}

void LayerTiles::leaveOutEmptyRows()
{
    m_leavesOutRows = true;
    refresh();
}

// Rows that the run ever fills stay from the start, so that the grids hold still.
int LayerTiles::rowsToCrop(const std::vector<const Snapshot *> &snapshots)
{
    constexpr int FewestRows = 5;
    const std::shared_ptr<const Run> run = m_workspace.playhead.cursor().sharedRun();
    const Size size = run->rules().size;
    const auto firstRowWhere = [size](const auto &isInUse) {
        for (const Cell cell : readingOrder(size)) {
            if (isInUse(cell))
                return cell.row;
        }
        return size.rows;
    };
    if (m_emptyRows.first != run) {
        m_emptyRows = {run, firstRowWhere([&](Cell cell) {
                           return run->result().final[cell] != Orb::Empty
                                  || std::ranges::any_of(
                                      run->segments(), [&](const Segment &segment) {
                                          return segment.checkpoint.sheet.orbAt(cell) != Orb::Empty;
                                      });
                       })};
    }
    const Selector &selector = m_workspace.selector;
    const int shown = firstRowWhere([&](Cell cell) {
        for (const Snapshot *snapshot : snapshots) {
            for (const Layer *layer : snapshot->game().layers) {
                if (snapshot->sheet()[{layer, cell}] != 0 || snapshot->isMarked({layer, cell}))
                    return true;
            }
        }
        return m_only.empty() && selector.isRevealed() && selector.selection().contains(cell);
    });
    // One empty row stays, for the neighbours that a search looks at.
    return std::max(0, std::min({m_emptyRows.second - 1, shown, size.rows - FewestRows}));
}

void LayerTiles::fillLegend(const Game &game)
{
    m_legend->clear();
    for (const OrbKind &kind : game.orbs)
        new QListWidgetItem(iconOf(kind.orb, game),
                            QString::number(valueOf(kind.orb)) + "  " + toQString(kind.name()),
                            m_legend);
}

void LayerTiles::refresh()
{
    const std::shared_ptr<const Snapshot> snapshot = m_workspace.display.snapshot();
    Playhead &playhead = m_workspace.playhead;
    const Fault *fault =
        playhead.codeObstacle().isEmpty() ? faultToShowAt(playhead.cursor()) : nullptr;
    m_tiles.clear();
    m_spareTile = m_legend;
    std::shared_ptr<Snapshot> right;
    for (std::size_t index = 0; const Layer *layer : snapshot->game().layers) {
        LayerCard *card = m_layers[index++];
        card->display(snapshot, layer);
        card->view().setObjectName("grid-" + toQString(layer->key));
        const bool isWrong = fault && fault->cells().front().layer == layer;
        if (m_only.empty() || isWrong || std::ranges::count(m_only, layer) > 0)
            m_tiles << card;
        if (fault && m_only.empty() && !isWrong && !isUsedBy(fault->phase, layer)
            && !isUsedBy(playhead.cursor().segment().phase, layer))
            m_spareTile = card;
        if (!isWrong)
            continue;
        if (m_given) {
            const Cursor before(playhead.cursor().sharedRun(),
                                playhead.run().find(fault->phase, fault->wave)->begin);
            m_given->display(std::make_shared<Snapshot>(before), &BoardLayer);
            card->display(snapshot, layer, Tr::tr("Their %1").arg(toQString(fault->phase->key)));
            if (layer == &BoardLayer)
                m_tiles.prepend(m_given);
        }
        right = std::make_shared<Snapshot>(snapshot->rules(), *fault);
        right->showsNumbers = snapshot->showsNumbers;
        m_answer->display(right, layer, Tr::tr("It should be"),
                          Tr::tr("after %1").arg(toQString(fault->phase->key)));
        m_tiles << m_answer;
    }
    if (std::exchange(m_gameInLegend, &snapshot->game()) != &snapshot->game())
        fillLegend(snapshot->game());
    if (!fault && m_only.empty())
        m_tiles << m_legend;
    const bool crops = snapshot->game().hasGravity && (m_leavesOutRows || right);
    m_croppedRows = crops ? rowsToCrop({snapshot.get(), right ? right.get() : snapshot.get()}) : 0;
    for (GridView *view : views() + QList{&m_answer->view()})
        view->cropTop(m_croppedRows);
    if (m_given && right)
        m_given->view().cropTop(m_croppedRows);
    placeTiles();
}

void LayerTiles::placeTiles()
{
    if (m_tiles.isEmpty())
        return; // The next page is of another game.
    const int gap = zoomed(8);
    const auto tileFor = [&](int columns, int rows) {
        return QSize((width() + gap) / columns - gap, (height() + gap) / rows - gap);
    };
    Size size = m_workspace.display.snapshot()->rules().size;
    size.rows -= m_croppedRows;
    const auto gridFor = [&](int across, int down) {
        return GridMetrics::fitting(tileFor(across, down) - LayerCard::margins(), size,
                                    m_textScale * zoomed(100) / 100);
    };
    const auto canRead = [&](int tileCount) {
        const int across = bestColumnCount(tileCount, gridFor);
        return gridFor(across, rowsFor(tileCount, across)).side
               >= zoomed(GridMetrics::ReadableSide);
    };
    QWidgetList tiles = m_tiles;
    int count = static_cast<int>(tiles.size());
    if (tiles.contains(m_spareTile) && !canRead(count) && canRead(count - 1))
        count -= tiles.removeOne(m_spareTile);
    const int columns = bestColumnCount(count, gridFor);

    // The right answer must not be parted from the wrong one by the end of a row.
    if (const qsizetype answer = tiles.indexOf(m_answer);
        answer > 1 && columns > 1 && answer % columns == 0) {
        const qsizetype other = answer + 1 < count ? answer + 1 : answer - 2;
        tiles.move(other, other > answer ? answer - 1 : answer);
    }

    const QSize tile = tileFor(columns, rowsFor(count, columns));
    for (QWidget *card : findChildren<QWidget *>(Qt::FindDirectChildrenOnly)) {
        const int index = static_cast<int>(tiles.indexOf(card));
        card->setGeometry({QPoint(index % columns * (tile.width() + gap),
                                  index / columns * (tile.height() + gap)),
                           tile});
        card->setVisible(index >= 0);
    }
}

} // namespace combosheet
