#pragma once

#include <QWidget>

class QListWidget;

namespace combosheet {

class GridView;
class LayerCard;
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

    QList<GridView *> views() const;
    QSize minimumSizeHint() const override { return {200, 160}; }

protected:
    void resizeEvent(QResizeEvent *) override { placeTiles(); }

private:
    void fillLegend(const Game &game);
    void refresh();
    void placeTiles();

    Workspace &m_workspace;
    std::vector<const Layer *> m_only;
    double m_textScale;
    std::vector<LayerCard *> m_layers;
    LayerCard *m_answer;
    QListWidget *m_legend;
    const Game *m_gameInLegend = nullptr;
    QWidgetList m_tiles; ///< Those on show, in order.
};

} // namespace combosheet
