#pragma once

#include "core/engine/run.h"

#include <QVariantAnimation>
#include <QWidget>

namespace combosheet {

class LayerModel;

/// One beat of an animation: a combo vanishes, or some orbs travel together.
struct Scene
{
    Board before;
    Board after;
    std::vector<Cell> vanishing;
    std::vector<OrbMove> moves;

    int milliseconds() const;
};

/// What there is to watch between two steps. Nothing, if that would take too long.
std::vector<Scene> scenesBetween(const Run &run, StepNumber from, StepNumber to);

/// Lies over a grid's cells and lets the mouse through. It draws paths and trails, and plays
/// animations; the model underneath is already at the end, so input never has to wait.
class GridOverlay : public QWidget
{
public:
    GridOverlay(const LayerModel &model, QWidget *viewport);

    void play(std::vector<Scene> scenes);
    void stop();
    /// Dashes around cells that are being moved or filled. In pixels; null for none.
    void setOutline(const QRect &outline);
    /// The square by which the selection is dragged out to fill. In pixels; null for none.
    void setHandle(const QRect &handle);
    bool isPlaying() const { return !m_scenes.empty(); }

protected:
    void paintEvent(QPaintEvent *) override;

private:
    void playFirstScene();
    void paintScene(QPainter &painter, const Scene &scene, double side) const;

    const LayerModel &m_model;
    std::vector<Scene> m_scenes;
    QVariantAnimation m_clock;
    QRect m_outline;
    QRect m_handle;
};

} // namespace combosheet
