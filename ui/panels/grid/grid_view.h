#pragma once

#include "ui/panels/grid/layer_model.h"
#include "ui/session/stepping/selection.h"

#include <QPixmap>
#include <QTableView>

namespace combosheet {

class Display;
class GridOverlay;

/// One layer as a piece of spreadsheet: square cells under sheet headers, and a sheet's keys.
/// It shows and selects; what typing means is up to whoever listens.
class GridView : public QTableView
{
    Q_OBJECT

public:
    explicit GridView(QWidget *parent = nullptr);

    void display(const std::shared_ptr<const Snapshot> &snapshot, const Layer *layer);
    const Layer *layer() const { return m_model->layer(); }
    Size gridSize() const { return {m_model->columnCount(), m_model->rowCount()}; }
    GridOverlay &overlay() { return *m_overlay; }

    /// To look at, with no focus and no selection.
    void makeInert()
    {
        setFocusPolicy(Qt::NoFocus);
        setSelectionMode(NoSelection);
    }
    /// Leaves out so many rows from the top, to make room for larger cells.
    void cropTop(int rows);
    int croppedRows() const { return m_croppedRows; }
    /// Takes the largest size with square cells that fits.
    void fitInto(QSize room, double headerScale);
    /// Positions are the viewport's.
    std::optional<Cell> cellAt(QPoint position) const;
    QRect rectOf(Cell cell) const;
    /// x is the column, y the row.
    QRect frameOf(const QRect &range) const;

    Selection selection() const;
    Cell activeCell() const;
    /// Does not signal selectionEdited().
    void showSelection(const Selection &selection);
    bool isSelectionVisible() const { return m_isSelectionVisible; }
    void setSelectionVisible(bool isVisible);

signals:
    void selectionEdited();
    void cropped();
    /// By a click or a key, even one that leaves the selection as it was.
    void used();
    /// A printable key. Delete and Backspace type ".".
    void typed(QChar character);

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void setSelection(const QRect &rect, QItemSelectionModel::SelectionFlags command) override;
    void focusInEvent(QFocusEvent *event) override;

private:
    class Header;

    /// Each look is drawn once and then copied, which is what keeps five 30x30 grids quick.
    const QPixmap &imageOf(const CellLook &look, int side);

    LayerModel *m_model;
    GridOverlay *m_overlay;
    Cell m_anchor; ///< The active cell, from which Shift or a drag stretches a range.
    bool m_isFollowing = false;
    bool m_isSelectionVisible = true;
    int m_croppedRows = 0;
    QHash<quint64, QPixmap> m_images;
    QSize m_imageSize;
};

/// Plays the vanishing and falling orbs on a grid that shows its board.
void playAnimations(Playhead &playhead, Display &display, GridView &view);

} // namespace combosheet
