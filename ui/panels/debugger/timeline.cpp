#include "ui/panels/debugger/timeline.h"

#include "core/io/tr.h"
#include "ui/drawing/theme/appearance.h"
#include "ui/drawing/theme/language.h"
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
    return {zoomed(120), zoomed(44)};
}

void Timeline::refresh()
{
    // A phase's width grows with the root of its steps, so that short phases can still be hit.
    const Run &run = m_playhead.run();
    m_edges = {0};
    for (const Segment &segment : run.segments())
        m_edges.push_back(m_edges.back() + std::sqrt(static_cast<double>(segment.work.steps)));
    for (double &edge : m_edges)
        edge /= m_edges.back();

    const QSignalBlocker blocker(this);
    const auto narrowed = [](StepNumber number) {
        return static_cast<int>(std::min<StepNumber>(number, std::numeric_limits<int>::max()));
    };
    setMaximum(narrowed(run.stepCount()));
    setValue(narrowed(m_playhead.cursor().number()));
    update();
}

QRectF Timeline::track() const
{
    return QRectF(zoomed(9), zoomed(18), width() - zoomed(18), zoomed(8));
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
    mouseMoveEvent(event);
}

void Timeline::mouseMoveEvent(QMouseEvent *event)
{
    if (event->buttons() & Qt::LeftButton)
        m_playhead.seek(stepAt(event->position().x()));
}

// Phases above the track and waves below it, as many as there is room for.
void Timeline::paintLabels(QPainter &painter) const
{
    painter.setFont(textFont(zoomed(10.5)));
    const QFontMetrics metrics = painter.fontMetrics();
    const Segment &current = m_playhead.cursor().segment();
    const auto labelOf = [&](const Segment &segment) {
        // "Combo_Wide" is "Wide", but "Drop_Combo" is "Drop".
        const QString name = currentLanguage() == Language::Japanese
                                 ? toQString(segment.phase->purpose())
                                 : toQString(segment.phase->key).remove("_Combo").section('_', -1);
        QRectF rect(0, 0, metrics.horizontalAdvance(name) + zoomed(5), track().top() - zoomed(2));
        rect.moveLeft(std::clamp((xOf(segment.begin) + xOf(segment.end()) - rect.width()) / 2, 0.0,
                                 std::max(0.0, width() - rect.width())));
        return std::pair(name, rect);
    };
    const auto [currentName, currentRect] = labelOf(current);
    painter.setPen(currentTheme().accent);
    painter.drawText(currentRect, Qt::AlignCenter, currentName);

    painter.setPen(currentTheme().mutedText);
    const bool hasFewWaves = m_playhead.run().lastWave() <= 6;
    double phasesEnd = 0;
    double wavesEnd = 0;
    int wave = 0;
    for (const Segment &segment : m_playhead.run().segments()) {
        const double left = xOf(segment.begin);
        if (hasFewWaves && xOf(segment.end()) - left > zoomed(16)) {
            const auto [name, rect] = labelOf(segment);
            if (rect.left() >= phasesEnd && !rect.intersects(currentRect)) {
                painter.drawText(rect, Qt::AlignCenter, name);
                phasesEnd = rect.right();
            }
        }
        if (std::exchange(wave, segment.wave) != segment.wave && left >= wavesEnd) {
            const QString name = hasFewWaves ? Tr::tr("wave %1").arg(wave) : QString::number(wave);
            painter.fillRect(QRectF(left, track().bottom() + 2, 1, zoomed(13)),
                             currentTheme().faintText);
            painter.drawText(QPointF(left + zoomed(4), track().bottom() + zoomed(14)), name);
            wavesEnd = left + metrics.horizontalAdvance(name) + zoomed(12);
        }
    }
}

void Timeline::paintEvent(QPaintEvent *)
{
    const Theme &theme = currentTheme();
    const QRectF bar = track();
    const double handle = xOf(m_playhead.cursor().number());
    QPainter painter(this);
    paintLabels(painter);

    painter.fillRect(bar, theme.border);
    painter.fillRect(QRectF(bar.topLeft(), QPointF(handle, bar.bottom())), theme.accent);
    double lastGap = bar.left();
    for (const double edge : m_edges) {
        const double x = bar.left() + bar.width() * edge;
        if (x - lastGap >= zoomed(5) && edge < 1) {
            painter.fillRect(QRectF(x - 1, bar.top(), zoomed(2), bar.height()), theme.window);
            lastGap = x;
        }
    }

    // There may be a million hits, so go from pixel to pixel rather than from hit to hit.
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme.window);
    painter.setBrush(theme.bad);
    const std::vector<StepNumber> &hits = m_playhead.hits();
    for (auto hit = hits.begin(); hit != hits.end();
         hit = std::lower_bound(hit + 1, hits.end(), stepAt(xOf(*hit) + 3)))
        painter.drawEllipse(QPointF(xOf(*hit), bar.center().y()), zoomed(4), zoomed(4));

    painter.setPen(QPen(theme.accent, zoomed(2)));
    painter.setBrush(hasFocus() ? theme.accent : theme.card);
    painter.drawEllipse(QPointF(handle, bar.center().y()), zoomed(7), zoomed(7));
}

} // namespace combosheet
