#pragma once

#include <QWidget>

#include <memory>

class QListWidget;

namespace combosheet {

class GridView;
class LayerCard;
class Run;
class Snapshot;
struct Game;
struct Layer;
struct Fault;
struct Workspace;

/// The board and its layers as equal tiles. Beside one that the user's code got wrong stands what
/// it should be; otherwise that room goes to the colours' numbers.
class LayerTiles : public QWidget
{
public:
    /// Given some layers, it shows only those, to look at and not to edit.
    explicit LayerTiles(Workspace &workspace, const std::vector<const Layer *> &only = {},
                        double textScale = 1);

    void showOnly(const std::vector<const Layer *> &layers);
    /// Leaves out a field's top rows, as far as they stay empty. Beside a fault it always does.
    void leaveOutEmptyRows();

    QList<GridView *> views() const;
    QSize minimumSizeHint() const override { return {200, 160}; }

protected:
    void resizeEvent(QResizeEvent *) override { placeTiles(); }

private:
    void fillLegend(const Game &game);
    void refresh();
    int rowsToCrop(const std::vector<const Snapshot *> &snapshots);
    void placeTiles();

    Workspace &m_workspace;
    std::vector<const Layer *> m_only;
    double m_textScale;
    std::vector<LayerCard *> m_layers;
    LayerCard *m_answer;
    LayerCard *m_given =
        nullptr; ///< For a teacher: the board before a phase that changed it wrongly.
    QListWidget *m_legend;
    const Game *m_gameInLegend = nullptr;
    bool m_leavesOutRows = false;
    int m_croppedRows = 0;
    std::pair<std::shared_ptr<const Run>, int> m_emptyRows; ///< At the top, all through that run.
    QWidgetList m_tiles;                                    ///< Those on show, in order.
    QWidget *m_spareTile = nullptr; ///< Gives up its place if the others can then be read.
};

} // namespace combosheet
