#include "ui/panels/lab/histogram.h"

#include "core/io/tr.h"
#include "ui/drawing/theme/appearance.h"
#include "ui/drawing/widgets/controls.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace combosheet {

QString percentText(double percent)
{
    if (percent <= 0)
        return "0%";
    const int decimals = std::max(0, 2 - static_cast<int>(std::floor(std::log10(percent))));
    return QString::number(percent, 'f', decimals) + '%';
}

/// The smallest of 1, 2, 5, 10, 20, 50... that is at least this much.
static int roundStepFor(double least)
{
    for (int power = 1;; power *= 10) {
        for (const int digit : {1, 2, 5}) {
            if (digit * power >= least)
                return digit * power;
        }
    }
}

static void paintCentred(QPainter &painter, QPointF centre, const QString &text)
{
    painter.drawText(QRectF(centre, centre), Qt::AlignCenter | Qt::TextDontClip, text);
}

Histogram::Histogram()
{
    setRole(this, "card");
    setAccessibleName(Tr::tr("Share of boards"));
    setMinimumSize(zoomed(240), zoomed(180));
}

void Histogram::setCounts(const std::vector<long long> &counts, bool combosAreFaults)
{
    const auto total = static_cast<double>(std::reduce(counts.begin(), counts.end()));
    m_combosAreFaults = combosAreFaults;
    m_percents.clear();
    QStringList lines;
    for (const long long count : counts) {
        const double percent = 100 * static_cast<double>(count) / total;
        if (count > 0)
            lines << Tr::tr("Combos %1: %L2 (%3)")
                         .arg(m_percents.size())
                         .arg(count)
                         .arg(percentText(percent));
        m_percents.push_back(percent);
    }
    setToolTip(lines.join('\n'));
    setAccessibleDescription(toolTip());
    update();
}

void Histogram::paintEvent(QPaintEvent *event)
{
    QFrame::paintEvent(event);
    if (m_percents.empty())
        return;
    QPainter painter(this);
    painter.setFont(textFont(zoomed(12)));
    const QRectF plot = rect() - QMargins(zoomed(76), zoomed(32), zoomed(24), zoomed(56));
    paintBars(painter, plot, paintScale(painter, plot));
    paintAxisTitles(painter, plot);
}

double Histogram::paintScale(QPainter &painter, const QRectF &plot) const
{
    constexpr int MostLines = 6;
    const double tallest = std::ranges::max(m_percents);
    const int step = roundStepFor(tallest / MostLines);
    const double top = std::ceil(tallest / step) * step;
    for (int percent = 0; percent <= top; percent += step) {
        const double y = plot.bottom() - plot.height() * percent / top;
        painter.setPen(percent == 0 ? currentTheme().mutedText : currentTheme().gridLine);
        painter.drawLine(QLineF(plot.left(), y, plot.right(), y));
        painter.setPen(currentTheme().mutedText);
        paintCentred(painter, {plot.left() - zoomed(22), y}, QString("%1%").arg(percent));
    }
    return top;
}

void Histogram::paintBars(QPainter &painter, const QRectF &plot, double topPercent) const
{
    const Theme &theme = currentTheme();
    const double slot = plot.width() / static_cast<double>(m_percents.size());
    const double width = std::min<double>(slot * 0.78, zoomed(90));
    const int numberEvery = roundStepFor(zoomed(24) / slot);
    for (int combos = 0; combos < std::ssize(m_percents); ++combos) {
        const double percent = m_percents[combos];
        const double x = plot.left() + slot * (combos + 0.5);
        // However rare, what happened at all gets a bar that can be seen.
        const double height = percent > 0 ? std::max(1.0, plot.height() * percent / topPercent) : 0;
        painter.fillRect(QRectF(x - width / 2, plot.bottom() - height, width, height),
                         m_combosAreFaults && combos > 0 ? theme.bad : theme.accent);

        painter.setPen(theme.text);
        if (combos % numberEvery == 0)
            paintCentred(painter, {x, plot.bottom() + zoomed(13)}, QString::number(combos));
        const QString share = percent < 0.01 ? "<0.01%" : percentText(percent);
        if (percent > 0 && painter.fontMetrics().horizontalAdvance(share) < slot)
            paintCentred(painter, {x, plot.bottom() - height - zoomed(10)}, share);
    }
}

void Histogram::paintAxisTitles(QPainter &painter, const QRectF &plot) const
{
    painter.setFont(textFont(zoomed(12), true));
    painter.setPen(currentTheme().mutedText);
    paintCentred(painter, {plot.center().x(), plot.bottom() + zoomed(36)}, Tr::tr("Combos"));
    painter.translate(zoomed(20), plot.center().y());
    painter.rotate(-90);
    paintCentred(painter, {}, Tr::tr("Share of boards"));
}

} // namespace combosheet
