#include "ui/panels/grid/grid_overlay.h"

#include "ui/drawing/painting/cell_painter.h"
#include "ui/drawing/painting/grid_painter.h"
#include "ui/drawing/theme/appearance.h"
#include "ui/panels/grid/layer_model.h"

#include <QPainter>

#include <utility>

namespace combosheet {

GridOverlay::GridOverlay(const LayerModel &model, QWidget *viewport)
    : QWidget(viewport), m_model(model)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    m_clock.setStartValue(0.0);
    m_clock.setEndValue(1.0);
    connect(&m_clock, &QVariantAnimation::valueChanged, this, [this] { update(); });
    connect(&m_clock, &QVariantAnimation::finished, this, [this] {
        if (isPlaying())
            m_scenes.erase(m_scenes.begin());
        playFirstScene();
    });
}

void GridOverlay::play(std::vector<Scene> scenes)
{
    stop();
    m_scenes = std::move(scenes);
    playFirstScene();
}

void GridOverlay::stop()
{
    m_scenes.clear();
    m_clock.stop();
    update();
}

void GridOverlay::setOutline(const QRect &outline)
{
    if (std::exchange(m_outline, outline) != outline)
        update();
}

void GridOverlay::setHandle(const QRect &handle)
{
    if (std::exchange(m_handle, handle) != handle)
        update();
}

void GridOverlay::playFirstScene()
{
    if (isPlaying()) {
        m_clock.setDuration(m_scenes.front().milliseconds());
        m_clock.start();
    }
    update();
}

void GridOverlay::paintEvent(QPaintEvent *)
{
    if (!m_model.snapshot())
        return;
    QPainter painter(this);
    const int side = width() / m_model.columnCount();
    if (isPlaying())
        paintScene(painter, m_scenes.front(), side);
    else
        paintGuides(painter, *m_model.snapshot(), m_model.layer(), side, currentTheme());

    const Theme &theme = currentTheme();
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(theme.good, 3, Qt::DashLine));
    if (!m_outline.isNull())
        painter.drawRect(m_outline.adjusted(1, 1, -1, -1));
    painter.setBrush(theme.accent);
    painter.setPen(theme.card);
    if (!m_handle.isNull())
        painter.drawRect(m_handle);
}

void GridOverlay::paintScene(QPainter &painter, const Scene &scene, double side) const
{
    const auto snapshotOf = [this](const Board &board) {
        Snapshot snapshot(m_model.snapshot()->rules(), board);
        snapshot.showsNumbers = m_model.snapshot()->showsNumbers;
        return snapshot;
    };
    const auto paintLoose = [&](const Snapshot &from, Cell cell, QPointF place, double size) {
        CellLook look = from.lookAt({&BoardLayer, cell});
        look.joins = 0;
        QRectF rect(0, 0, side * size, side * size);
        rect.moveCenter((place + QPointF(0.5, 0.5)) * side);
        paintFace(painter, rect, look, currentTheme());
    };
    const auto placeOf = [](Cell cell) { return QPointF(cell.column, cell.row); };

    Board still = scene.after;
    for (const OrbMove &move : scene.moves)
        still[move.to] = Orb::Empty;
    paintCells(painter, snapshotOf(still), &BoardLayer, side, currentTheme());

    // Squared, so that things start slowly and gather speed as if they fell.
    const double time = m_clock.currentValue().toDouble();
    const double done = time * time;
    const Snapshot after = snapshotOf(scene.after);
    for (const OrbMove &move : scene.moves)
        paintLoose(after, move.to, placeOf(move.from) * (1 - done) + placeOf(move.to) * done, 1);
    const Snapshot before = snapshotOf(scene.before);
    painter.setOpacity(1 - done);
    for (const Cell cell : scene.vanishing)
        paintLoose(before, cell, placeOf(cell), 1 - done * 0.7);
}

} // namespace combosheet
