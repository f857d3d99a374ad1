#include "ui/panels/grid/grid_view.h"

#include "core/io/parsing.h"
#include "core/io/tr.h"
#include "ui/drawing/painting/cell_painter.h"
#include "ui/drawing/painting/grid_painter.h"
#include "ui/drawing/theme/appearance.h"
#include "ui/panels/grid/grid_overlay.h"
#include "ui/panels/grid/navigation.h"
#include "ui/session/stepping/display.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>

namespace combosheet {

/// Drawn like a picture's headers, and exactly as thick as it is told to be.
class GridView::Header : public QHeaderView
{
public:
    Header(Qt::Orientation orientation, QWidget *parent) : QHeaderView(orientation, parent)
    {
        setMinimumSectionSize(1);
        setSectionResizeMode(Fixed);
        setSectionsClickable(true);
        setHighlightSections(true);
    }

    void setMetrics(GridMetrics metrics)
    {
        m_metrics = metrics;
        setDefaultSectionSize(metrics.side);
    }

    QSize sizeHint() const override
    {
        return {m_metrics.rowHeaderWidth(), m_metrics.columnHeaderHeight()};
    }

protected:
    void paintSection(QPainter *painter, const QRect &rect, int section) const override
    {
        const bool isSelected = static_cast<GridView *>(parent())->isSelectionVisible()
                                && (orientation() == Qt::Horizontal
                                        ? selectionModel()->columnIntersectsSelection(section)
                                        : selectionModel()->rowIntersectsSelection(section));
        paintHeader(*painter, rect, model()->headerData(section, orientation()).toString(),
                    m_metrics.headerTextSize(), isSelected, currentTheme());
    }

private:
    GridMetrics m_metrics{1, 1};
};

GridView::GridView(QWidget *parent)
    : QTableView(parent), m_model(new LayerModel(this)),
      m_overlay(new GridOverlay(*m_model, viewport()))
{
    setHorizontalHeader(new Header(Qt::Horizontal, this));
    setVerticalHeader(new Header(Qt::Vertical, this));
    setModel(m_model);
    setFrameShape(NoFrame);
    setShowGrid(false);
    setAutoScroll(false);
    setEditTriggers(NoEditTriggers);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    const auto announce = [this] {
        if (!m_isFollowing && currentIndex().isValid())
            emit selectionEdited();
        viewport()->update();
    };
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, announce);
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, announce);
    connect(this, &QAbstractItemView::pressed, this, &GridView::used);
    connect(m_model, &QAbstractItemModel::modelReset, this, [this] { m_croppedRows = 0; });
}

void GridView::display(const std::shared_ptr<const Snapshot> &snapshot, const Layer *layer)
{
    const QScopedValueRollback following(m_isFollowing, true);
    m_overlay->stop();
    m_model->display(snapshot, layer);
    setAccessibleName(toQString(layer->title()));
}

void GridView::setSelectionVisible(bool isVisible)
{
    if (std::exchange(m_isSelectionVisible, isVisible) == isVisible)
        return;
    for (QWidget *part : {viewport(), horizontalHeader()->viewport(), verticalHeader()->viewport()})
        part->update();
}

void GridView::cropTop(int rows)
{
    const bool isNew = std::exchange(m_croppedRows, rows) != rows;
    for (int row = 0; row < m_model->rowCount(); ++row)
        setRowHidden(row, row < rows);
    if (isNew)
        emit cropped();
}

void GridView::fitInto(QSize room, double headerScale)
{
    if (!m_model->snapshot())
        return;
    const Size size{gridSize().columns, gridSize().rows - m_croppedRows};
    const GridMetrics metrics = GridMetrics::fitting(room, size, headerScale);
    static_cast<Header *>(horizontalHeader())->setMetrics(metrics);
    static_cast<Header *>(verticalHeader())->setMetrics(metrics);
    setFixedSize(metrics.sizeOf(size));
    updateGeometries();
    m_overlay->setGeometry(0, -metrics.side * m_croppedRows, metrics.side * size.columns,
                           metrics.side * gridSize().rows);
}

std::optional<Cell> GridView::cellAt(QPoint position) const
{
    const QModelIndex index = indexAt(position);
    return index.isValid() ? std::optional(Cell{index.row(), index.column()}) : std::nullopt;
}

QRect GridView::rectOf(Cell cell) const
{
    return visualRect(m_model->index(cell.row, cell.column));
}

QRect GridView::frameOf(const QRect &range) const
{
    return rectOf(Cell{range.top(), range.left()}) | rectOf(Cell{range.bottom(), range.right()});
}

// Qt's current cell is where a drag ends. Excel's is where it began.
Cell GridView::activeCell() const
{
    return selectionModel()->isSelected(m_model->index(m_anchor.row, m_anchor.column))
               ? m_anchor
               : Cell{std::max(0, currentIndex().row()), std::max(0, currentIndex().column())};
}

Selection GridView::selection() const
{
    Selection selection = Selection::of({layer(), activeCell()});
    if (selectionModel()->hasSelection())
        selection.ranges.clear();
    for (const QItemSelectionRange &range : selectionModel()->selection())
        selection.ranges << QRect(range.left(), range.top(), range.width(), range.height());
    // Ctrl and a click take a cell out of the selection, yet leave it Qt's current one.
    if (!selection.contains(selection.current.cell))
        selection.current.cell = {selection.ranges.last().top(), selection.ranges.last().left()};
    return selection;
}

void GridView::showSelection(const Selection &wanted)
{
    const QScopedValueRollback following(m_isFollowing, true);
    m_anchor = wanted.current.cell;
    QItemSelection ranges;
    for (const QRect &range : wanted.ranges)
        ranges.select(m_model->index(range.top(), range.left()),
                      m_model->index(range.bottom(), range.right()));
    selectionModel()->setCurrentIndex(
        m_model->index(wanted.current.cell.row, wanted.current.cell.column),
        QItemSelectionModel::NoUpdate);
    selectionModel()->select(ranges, QItemSelectionModel::ClearAndSelect);
    viewport()->update();
}

// QTableView would ask the style about every cell, which takes longer than painting it.
void GridView::paintEvent(QPaintEvent *)
{
    if (!m_model->snapshot())
        return;
    Grid<std::uint16_t> marks(gridSize());
    for (const QItemSelectionRange &range : selectionModel()->selection()) {
        for (const QModelIndex &index : range.indexes())
            marks[{index.row(), index.column()}] = CellLook::Selected;
    }
    if (hasFocus() && marks.contains(activeCell()))
        marks[activeCell()] |= CellLook::Current;

    QPainter painter(viewport());
    const int side = columnWidth(0);
    for (const Cell cell : readingOrder(gridSize())) {
        CellLook look = m_model->snapshot()->lookAt({layer(), cell});
        if (m_isSelectionVisible)
            look.marks |= marks[cell];
        painter.drawPixmap(cell.column * side, (cell.row - m_croppedRows) * side,
                           imageOf(look, side));
    }
}

const QPixmap &GridView::imageOf(const CellLook &look, int side)
{
    constexpr qsizetype MostPixelsKept = 2'000'000;
    const QSize size = QSize(side, side) * devicePixelRatio();
    if (size != m_imageSize || m_images.size() * size.width() * size.height() > MostPixelsKept) {
        m_images.clear();
        m_imageSize = size;
    }
    QPixmap &image = m_images[look.key()];
    if (image.isNull()) {
        image = QPixmap(size);
        image.setDevicePixelRatio(devicePixelRatio());
        image.fill(currentTheme().card);
        QPainter painter(&image);
        paintCell(painter, QRect(0, 0, side, side), look, currentTheme());
    }
    return image;
}

void GridView::keyPressEvent(QKeyEvent *event)
{
    // Normalised, because a Japanese keyboard may send full-width letters and digits.
    const QString text = plainForm(event->text());
    const bool isPlain =
        !(event->modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier));
    if (const auto moved =
            selectionAfter(*event, selection(), m_model->snapshot()->sheet()[layer()])) {
        showSelection(*moved);
        emit used();
        emit selectionEdited();
    } else if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace) {
        emit typed('.');
    } else if (isPlain && !text.isEmpty() && text.front().isPrint()) {
        emit typed(text.front());
    } else {
        QTableView::keyPressEvent(event);
    }
}

// Qt's own anchor does not follow a selection that came from another grid or the name box.
void GridView::setSelection(const QRect &rect, QItemSelectionModel::SelectionFlags command)
{
    if (command & QItemSelectionModel::Current)
        return QTableView::setSelection({rectOf(m_anchor).center(), rect.bottomRight()}, command);
    m_anchor = cellAt(rect.topLeft()).value_or(m_anchor);
    QTableView::setSelection(rect, command);
}

void GridView::focusInEvent(QFocusEvent *event)
{
    QTableView::focusInEvent(event);
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason)
        emit used();
    // The same cells, but now in this layer. Coming back from a menu or dialog changes nothing.
    if (event->reason() != Qt::PopupFocusReason && event->reason() != Qt::ActiveWindowFocusReason)
        emit selectionEdited();
}

void playAnimations(Playhead &playhead, Display &display, GridView &view)
{
    QObject::connect(&playhead, &Playhead::advanced, &view, [&](StepNumber from) {
        const Cursor &cursor = playhead.cursor();
        if (display.preferences().animates && display.view() != ViewId::Build && view.isVisible())
            view.overlay().play(scenesBetween(cursor.run(), from, cursor.number()));
    });
}

} // namespace combosheet
