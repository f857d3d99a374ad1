#include "ui/drawing/pictures/picture.h"

#include "core/engine/narration.h"
#include "core/io/tr.h"
#include "ui/drawing/painting/code_painter.h"
#include "ui/drawing/painting/grid_painter.h"
#include "ui/drawing/widgets/controls.h"

#include <QPainter>

namespace combosheet {
namespace {

constexpr int PictureGap = 10;
constexpr int PictureTitleHeight = 30;
constexpr int PictureCodeWidth = 360;
constexpr int PictureVariablesWidth = 320;
constexpr int PictureSentenceSize = 17;
constexpr int WrappedText = int(Qt::TextWordWrap) | int(Qt::AlignTop);

/// Slides and handouts are light, whatever the window is.
const Theme &paperTheme()
{
    return themeOf(ThemeId::Light);
}

/// On one line, and without the control characters that XML forbids.
QString printable(const QString &text)
{
    return text.simplified().removeIf([](QChar character) {
        return character.category() == QChar::Other_Control || character.isNonCharacter();
    });
}

QSize gridCardSize(Size size, int side)
{
    return GridMetrics{side, 1}.sizeOf(size)
           + QSize(2 * PictureGap, PictureTitleHeight + PictureGap);
}

QStringList chosenPanels(const ExportJob &job)
{
    const QStringList known = panelKeys(job.run->game());
    for (const QString &panel : job.panels) {
        if (!known.contains(panel))
            fail(Tr::tr("There is no panel \"%1\". The panels are: %2.")
                     .arg(panel, known.join(", ")));
    }
    return job.panels.isEmpty() ? QStringList{"board", "layers", "sentence"} : job.panels;
}

} // namespace

QStringList panelKeys(const Game &game)
{
    QStringList keys;
    for (const Layer *layer : game.layers)
        keys << toQString(layer->key);
    return keys << "layers"
                << "code"
                << "variables"
                << "sentence";
}

Picture::Picture(const ExportJob &job, const Cursor &cursor)
    : m_snapshot(cursor), m_boardName(printable(job.board().name)),
      m_caption(toQString(captionAt(cursor))),
      m_sentence(withoutBackticks(toQString(sentenceAt(cursor)))),
      m_phaseName(toQString(cursor.segment().phase->key)),
      m_script(cursor.run().scriptFor(cursor.segment().phase)),
      m_litLine(cursor.step() ? cursor.step()->line : nullptr)
{
    m_snapshot.showsNumbers = job.digits;
    const QStringList panels = chosenPanels(job);
    std::vector<const Layer *> layers;
    for (const Layer *layer : m_snapshot.game().layers) {
        if (layer != &BoardLayer
            && (panels.contains("layers") || panels.contains(toQString(layer->key))))
            layers.push_back(layer);
    }
    arrangeGrids(panels.contains("board"), layers);

    QRect used(PictureGap, PictureGap, 0, 0);
    for (const GridCard &grid : m_grids)
        used |= grid.rect;
    const auto addColumn = [&used](int width, int leastHeight) {
        const QRect column(used.isNull() ? PictureGap : used.right() + 1 + PictureGap, PictureGap,
                           width, std::max(used.height(), leastHeight));
        used |= column;
        return column;
    };
    if (panels.contains("code"))
        m_codeRect = addColumn(PictureCodeWidth, 380);
    if (panels.contains("variables")) {
        m_variables = VariablesPicture(cursor);
        m_variablesRect = addColumn(PictureVariablesWidth, 200);
    }
    if (panels.contains("sentence")) {
        const int width = used.isNull() ? 640 : used.width();
        // Never under two lines, so that the pages of a run keep one layout.
        const QFontMetrics metrics(textFont(PictureSentenceSize));
        const int height =
            metrics.boundingRect(QRect(0, 0, width - 2 * PictureGap, 0), WrappedText, m_sentence)
                .height();
        m_sentenceRect = {
            PictureGap, used.isNull() ? PictureGap : used.bottom() + 1 + PictureGap, width,
            PictureTitleHeight + std::max(height, 3 * PictureSentenceSize) + PictureGap / 2};
        used |= m_sentenceRect;
    }
    m_size = used.size() + QSize(2 * PictureGap, 2 * PictureGap);
}

void Picture::discuss(const std::vector<Cell> &cells)
{
    for (const GridCard &grid : m_grids) {
        for (const Cell cell : cells)
            m_snapshot.mark({grid.layer, cell}, CellLook::Discussed);
    }
}

// The layers stand in two rows beside a wide board, and in one beside a tall board.
void Picture::arrangeGrids(bool hasBoard, const std::vector<const Layer *> &layers)
{
    const Size size = m_snapshot.rules().size;
    const int count = static_cast<int>(layers.size());
    const int rows = count > 2 && size.columns >= size.rows ? 2 : 1;
    const int longest = std::max(size.columns, size.rows);
    const int side = std::clamp((rows == 2 ? 204 : 420) / longest, 24, rows == 2 ? 40 : 64);
    const QSize card = gridCardSize(size, side);

    int left = PictureGap;
    if (hasBoard) {
        const int height = rows * (card.height() + PictureGap) - PictureGap;
        const int boardSide = side + (height - card.height()) / size.rows;
        m_grids.push_back({&BoardLayer,
                           boardSide,
                           {left, PictureGap, gridCardSize(size, boardSide).width(), height}});
        left += m_grids.back().rect.width() + PictureGap;
    }
    const int columns = (count + rows - 1) / rows;
    for (int index = 0; index < count; ++index) {
        const QPoint corner(left + index % columns * (card.width() + PictureGap),
                            PictureGap + index / columns * (card.height() + PictureGap));
        m_grids.push_back({layers[index], side, {corner, card}});
    }
}

void Picture::paintCard(QPainter &painter, const QRect &rect, const QString &title,
                        const QString &aside) const
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(paperTheme().border);
    painter.setBrush(paperTheme().card);
    painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);

    const QRect heading(rect.left() + PictureGap, rect.top(), rect.width() - 2 * PictureGap,
                        PictureTitleHeight);
    painter.setFont(textFont(12));
    painter.setPen(paperTheme().mutedText);
    const int asideWidth = QFontMetrics(painter.font()).horizontalAdvance(aside);
    const bool hasRoomForAside = asideWidth < heading.width() / 2;
    if (hasRoomForAside)
        painter.drawText(heading, Qt::AlignRight | Qt::AlignVCenter, aside);
    painter.setFont(textFont(13, true));
    painter.setPen(paperTheme().text);
    const int room = heading.width() - (hasRoomForAside ? asideWidth : 0);
    painter.drawText(heading, Qt::AlignVCenter,
                     QFontMetrics(painter.font()).elidedText(title, Qt::ElideRight, room));
    painter.restore();
}

// The card keeps its size from frame to frame, so a long queue is drawn smaller.
void Picture::paintVariables(QPainter &painter) const
{
    paintCard(painter, m_variablesRect, Tr::tr("Variables"), {});
    const QRect room = m_variablesRect.adjusted(0, PictureTitleHeight, 0, -PictureGap);
    double scale = 1;
    while (m_variables.heightFor(qRound(room.width() / scale)) * scale > room.height())
        scale *= 0.9;
    painter.save();
    painter.translate(room.topLeft());
    painter.scale(scale, scale);
    m_variables.paint(painter, qRound(room.width() / scale), paperTheme());
    painter.restore();
}

void Picture::paint(QPainter &painter) const
{
    const Theme &theme = paperTheme();
    painter.fillRect(QRect({}, m_size), theme.window);
    for (const GridCard &grid : m_grids) {
        const QString title =
            grid.layer == &BoardLayer ? m_boardName : toQString(grid.layer->title());
        paintCard(painter, grid.rect, title, toQString(rangeOf(m_snapshot.rules(), grid.layer)));
        painter.save();
        painter.translate(grid.rect.topLeft() + QPoint(PictureGap, PictureTitleHeight));
        paintGrid(painter, m_snapshot, grid.layer, {grid.side, 1}, theme);
        painter.restore();
    }
    if (!m_codeRect.isNull()) {
        paintCard(painter, m_codeRect, m_phaseName, {});
        paintScript(painter, m_codeRect.adjusted(1, PictureTitleHeight, -1, -PictureGap), m_script,
                    m_litLine, 13, theme);
    }
    if (!m_variablesRect.isNull())
        paintVariables(painter);
    if (!m_sentenceRect.isNull()) {
        paintCard(painter, m_sentenceRect, m_caption, {});
        painter.setFont(textFont(PictureSentenceSize));
        painter.setPen(theme.text);
        painter.drawText(m_sentenceRect.adjusted(PictureGap, PictureTitleHeight, -PictureGap, 0),
                         WrappedText, m_sentence);
    }
}

void Picture::paintPage(QPainter &painter, QSize page) const
{
    const QSizeF fitted = QSizeF(m_size).scaled(page, Qt::KeepAspectRatio);
    const double scale = fitted.width() / m_size.width();
    painter.save();
    painter.fillRect(QRect({}, page), paperTheme().window);
    painter.translate(std::floor((page.width() - fitted.width()) / 2),
                      std::floor((page.height() - fitted.height()) / 2));
    painter.scale(scale, scale);
    paint(painter);
    painter.restore();
}

QImage renderImage(QSize size, double scale, const std::function<void(QPainter &)> &paint)
{
    constexpr double MostPixels = 100e6;
    const QSizeF scaled = QSizeF(size) * scale;
    QImage image;
    if (scaled.width() * scaled.height() <= MostPixels)
        image = QImage(scaled.toSize().expandedTo({1, 1}), QImage::Format_RGB32);
    if (image.isNull())
        fail(Tr::tr("A picture of %1 by %2 pixels is too large. Choose a smaller scale or fewer "
                    "panels.")
                 .arg(qRound64(scaled.width()))
                 .arg(qRound64(scaled.height())));
    image.fill(paperTheme().window);
    QPainter painter(&image);
    painter.scale(scale, scale);
    paint(painter);
    painter.end();
    return image;
}

Picture pictureOf(const ExportJob &job)
{
    return {job, Cursor(job.run, job.step())};
}

QImage imageOf(const Picture &picture, double scale)
{
    return renderImage(picture.size(), scale, [&](QPainter &painter) { picture.paint(painter); });
}

} // namespace combosheet
