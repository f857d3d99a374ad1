#include "ui/panels/debugger/timeline.h"

#include "core/engine/narration.h"
#include "core/io/tr.h"
#include "ui/drawing/theme/appearance.h"
#include "ui/session/stepping/playhead.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace combosheet {

Timeline::Timeline(Playhead &playhead) : m_playhead(playhead)
{
    setObjectName("timeline");
    setAccessibleName(Tr::tr("Timeline"));
    setOrientation(Qt::Horizontal);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(this, &QAbstractSlider::valueChanged, this,
            [this](int number) { m_playhead.seek(number); });
    connect(&playhead, &Playhead::moved, this, &Timeline::refresh);
    connect(&playhead, &Playhead::hitsChanged, this, [this] { update(); });
    refresh();
}

QSize Timeline::sizeHint() const
{
    return {zoomed(120), zoomed(38)};
}

void Timeline::refresh()
{
    // A phase's width grows with the root of its steps, so that short phases can still be hit.
    const Run &run = m_playhead.run();
    m_edges = {0};
    m_waveStarts.clear();
    for (const Segment &segment : run.segments()) {
        m_edges.push_back(m_edges.back() + std::sqrt(static_cast<double>(segment.work.steps)));
        if (segment.wave > std::ssize(m_waveStarts))
            m_waveStarts.push_back(segment.begin);
    }
    for (double &edge : m_edges)
        edge /= m_edges.back();

    const QSignalBlocker blocker(this);
    const auto narrowed = [](StepNumber number) {
        return static_cast<int>(std::min<StepNumber>(number, std::numeric_limits<int>::max()));
    };
    setMaximum(narrowed(run.stepCount()));
    setValue(narrowed(m_playhead.cursor().number()));
    setAccessibleDescription(toQString(captionAt(m_playhead.cursor())));
    setToolTip(accessibleDescription());
    update();
}

QRectF Timeline::track() const
{
    return QRectF(zoomed(8), zoomed(8), width() - zoomed(16), zoomed(7));
}

double Timeline::xOf(StepNumber number) const
{
    const Run &run = m_playhead.run();
    const Segment &segment = run.segmentOf(number);
    const auto index = &segment - run.segments().data();
    const double within =
        static_cast<double>(number - segment.begin) / static_cast<double>(segment.work.steps);
    return track().left() + track().width() * std::lerp(m_edges[index], m_edges[index + 1], within);
}

StepNumber Timeline::stepAt(double x) const
{
    const double place = std::clamp((x - track().left()) / track().width(), 0.0, 1.0);
    const auto index =
        std::upper_bound(m_edges.begin(), m_edges.end() - 1, place) - m_edges.begin() - 1;
    const Segment &segment = m_playhead.run().segments()[index];
    const double within = (place - m_edges[index]) / (m_edges[index + 1] - m_edges[index]);
    return segment.begin + std::llround(within * static_cast<double>(segment.work.steps));
}

void Timeline::mousePressEvent(QMouseEvent *event)
{
    m_isDragged = event->position().y() < track().bottom() + zoomed(6);
    if (!m_isDragged) // On a wave's name.
        m_playhead.goToWave(
            std::max(1, m_playhead.run().segmentOf(stepAt(event->position().x())).wave));
    mouseMoveEvent(event);
}

void Timeline::mouseMoveEvent(QMouseEvent *event)
{
    if (m_isDragged && event->buttons() & Qt::LeftButton)
        m_playhead.seek(stepAt(event->position().x()));
}

// As many as there is room for.
void Timeline::paintWaves(QPainter &painter) const
{
    const Run &run = m_playhead.run();
    const Theme &theme = currentTheme();
    const QRectF bar = track();
    painter.setFont(textFont(zoomed(12)));
    double freeFrom = 0;
    for (int wave = 1; wave <= std::ssize(m_waveStarts); ++wave) {
        const double start = xOf(m_waveStarts[wave - 1]);
        const bool isLast = wave == std::ssize(m_waveStarts);
        if (start < freeFrom && !isLast)
            continue;
        const bool isEmpty =
            wave > run.result().chains() && run.result().ending == Ending::NothingMatches;
        QString name = isEmpty
                           ? (wave > 1 ? Tr::tr("nothing left") : Tr::tr("no match"))
                           : run.game().wording(Tr::tr("wave %1"), Tr::tr("chain %1")).arg(wave);
        const auto length = [&] { return painter.fontMetrics().horizontalAdvance(name); };
        if (isLast ? freeFrom + length() > width()
                   : start + length() + zoomed(6) > xOf(m_waveStarts[wave]))
            name = QString::number(wave);
        const double left = std::min<double>(start, width() - length());
        if (left < freeFrom)
            continue;
        if (start > bar.left())
            painter.fillRect(QRectF(start - 1, bar.top(), zoomed(2), bar.height()), theme.window);
        painter.setPen(wave == m_playhead.wave() ? theme.text : theme.mutedText);
        painter.drawText(QPointF(left, bar.bottom() + zoomed(17)), name);
        freeFrom = left + length() + zoomed(6);
    }
}

void Timeline::paintEvent(QPaintEvent *)
{
    const Theme &theme = currentTheme();
    const QRectF bar = track();
    const double handle = xOf(m_playhead.cursor().number());
    const double round = bar.height() / 2;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.border);
    painter.drawRoundedRect(bar, round, round);
    painter.setBrush(theme.accent);
    painter.drawRoundedRect(QRectF(bar.topLeft(), QPointF(handle, bar.bottom())), round, round);
    paintWaves(painter);

    // There may be a million hits, so go from pixel to pixel rather than from hit to hit.
    painter.setPen(theme.window);
    painter.setBrush(theme.bad);
    const std::vector<StepNumber> &hits = m_playhead.hits();
    for (auto hit = hits.begin(); hit != hits.end();
         hit = std::lower_bound(hit + 1, hits.end(), stepAt(xOf(*hit) + 3)))
        painter.drawEllipse(QPointF(xOf(*hit), bar.center().y()), zoomed(4), zoomed(4));

    painter.setPen(QPen(theme.accent, zoomed(2)));
    painter.setBrush(hasFocus() ? theme.accent : theme.card);
    painter.drawEllipse(QPointF(handle, bar.center().y()), zoomed(6), zoomed(6));
}

} // namespace combosheet
