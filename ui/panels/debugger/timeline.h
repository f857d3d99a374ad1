#pragma once

#include "core/engine/run.h"

#include <QAbstractSlider>

namespace combosheet {

class Playhead;

/// The whole run as a slider, marked with its waves and breakpoint hits.
class Timeline : public QAbstractSlider
{
public:
    explicit Timeline(Playhead &playhead);

    QSize sizeHint() const override;
    /// Where a step lies, in the widget's pixels.
    double xOf(StepNumber number) const;

protected:
    void paintEvent(QPaintEvent *) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    void refresh();
    QRectF track() const;
    StepNumber stepAt(double x) const;
    void paintWaves(QPainter &painter) const;

    Playhead &m_playhead;
    std::vector<double> m_edges; ///< Where each segment begins, and the last ends, from 0 to 1.
    std::vector<StepNumber> m_waveStarts;
    bool m_isDragged = false;
};

} // namespace combosheet
