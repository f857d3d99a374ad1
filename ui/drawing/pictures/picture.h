#pragma once

#include "core/formats/format.h"
#include "ui/drawing/painting/snapshot.h"
#include "ui/drawing/painting/variables_painter.h"

#include <QImage>

class QPainter;

namespace combosheet {

/// What --panels takes for this game: "board", each layer, "layers", "code", "variables" and
/// "sentence".
QStringList panelKeys(const Game &game);

/// The chosen panels at one moment, drawn as the window draws them. Works on any thread.
class Picture
{
public:
    /// Throws Error if the job names an unknown panel.
    Picture(const ExportJob &job, const Cursor &cursor);

    /// Frames these cells in every grid, as a lesson's page does.
    void discuss(const std::vector<Cell> &cells);

    QSize size() const { return m_size; }
    void paint(QPainter &painter) const;
    /// Fills a page, with the picture as large as fits in its middle.
    void paintPage(QPainter &painter, QSize page) const;

private:
    struct GridCard
    {
        const Layer *layer;
        int side;
        QRect rect;
    };

    void arrangeGrids(bool hasBoard, const std::vector<const Layer *> &layers);
    void paintCard(QPainter &painter, const QRect &rect, const QString &title,
                   const QString &aside) const;
    void paintVariables(QPainter &painter) const;

    Snapshot m_snapshot;
    QString m_boardName;
    QString m_caption;
    QString m_sentence;
    QString m_phaseName;
    Script m_script;
    const Line *m_litLine = nullptr;
    VariablesPicture m_variables;

    std::vector<GridCard> m_grids;
    QRect m_codeRect;
    QRect m_variablesRect;
    QRect m_sentenceRect;
    QSize m_size;
};

/// An image of this size times the scale, which `paint` fills in unscaled units.
/// Throws Error if it would be unreasonably large.
QImage renderImage(QSize size, double scale, const std::function<void(QPainter &)> &paint);
/// The job's moment.
Picture pictureOf(const ExportJob &job);
QImage imageOf(const Picture &picture, double scale);

} // namespace combosheet
