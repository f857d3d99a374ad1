#pragma once

#include <QFrame>

#include <vector>

namespace combosheet {

/// The share of boards with 0, 1, 2... combos, as bars.
class Histogram : public QFrame
{
public:
    Histogram();

    /// With `combosAreFaults`, every bar but the first has the colour of a mistake.
    void setCounts(const std::vector<long long> &counts, bool combosAreFaults = false);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    /// Returns the percentage at the top of the plot.
    double paintScale(QPainter &painter, const QRectF &plot) const;
    void paintBars(QPainter &painter, const QRectF &plot, double topPercent) const;
    void paintAxisTitles(QPainter &painter, const QRectF &plot) const;

    std::vector<double> m_percents;
    bool m_combosAreFaults = false;
};

/// Three significant digits, so that a rare event does not read as 0%.
QString percentText(double percent);

} // namespace combosheet
