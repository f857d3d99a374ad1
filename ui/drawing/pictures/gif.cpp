#include "core/io/tr.h"
#include "ui/drawing/pictures/picture_formats.h"
#include "ui/drawing/pictures/slides.h"

#include <cgif.h>

namespace combosheet {
namespace {

/// cgif does not choose colours, and Qt's own conversion dithers flat areas. The frames are mostly
/// flat colour, so the commonest colours of a sample serve them all.
class GifPalette
{
public:
    GifPalette(Slides &slides, Progress &progress)
    {
        constexpr int MostSampled = 16;
        constexpr int MostColors = 255; // cgif keeps the last index for "unchanged".
        QHash<QRgb, int> uses;
        const int stride = std::max(1, slides.count() / MostSampled);
        for (int index = 0; index < slides.count(); index += stride) {
            progress.check();
            forEachPixel(slides.image(index), [&](QRgb color) { ++uses[color]; });
        }
        m_colors = uses.keys();
        std::ranges::sort(m_colors, std::greater(),
                          [&](QRgb color) { return std::pair(uses.value(color), color); });
        m_colors.resize(std::min<qsizetype>(m_colors.size(), MostColors));
    }

    std::vector<std::uint8_t> table() const
    {
        std::vector<std::uint8_t> bytes;
        for (const QRgb color : m_colors) {
            for (const int channel : {qRed(color), qGreen(color), qBlue(color)})
                bytes.push_back(static_cast<std::uint8_t>(channel));
        }
        return bytes;
    }

    /// Tightly packed, unlike the rows of an indexed QImage.
    std::vector<std::uint8_t> indexed(const QImage &image)
    {
        std::vector<std::uint8_t> indices;
        QRgb last = 0;
        forEachPixel(image, [&](QRgb color) {
            indices.push_back(color == last ? indices.back() : nearestTo(color));
            last = color;
        });
        return indices;
    }

private:
    static void forEachPixel(const QImage &image, const auto &visit)
    {
        for (int y = 0; y < image.height(); ++y)
            std::for_each_n(reinterpret_cast<const QRgb *>(image.constScanLine(y)), image.width(),
                            visit);
    }

    std::uint8_t nearestTo(QRgb color)
    {
        if (const auto known = m_nearest.constFind(color); known != m_nearest.cend())
            return *known;
        const auto distance = [color](QRgb other) {
            const int red = qRed(color) - qRed(other);
            const int green = qGreen(color) - qGreen(other);
            const int blue = qBlue(color) - qBlue(other);
            return red * red + green * green + blue * blue;
        };
        return m_nearest[color] = static_cast<std::uint8_t>(
                   std::ranges::min_element(m_colors, {}, distance) - m_colors.begin());
    }

    QList<QRgb> m_colors;
    QHash<QRgb, std::uint8_t> m_nearest;
};

int appendGifBytes(void *bytes, const std::uint8_t *data, const std::size_t size)
{
    static_cast<QByteArray *>(bytes)->append(reinterpret_cast<const char *>(data),
                                             static_cast<qsizetype>(size));
    return 0;
}

QByteArray writeGif(const ExportJob &job, Progress &progress)
{
    Slides slides(job, progress);
    GifPalette palette(slides, progress);
    std::vector<std::uint8_t> table = palette.table();
    const QSize size = slides.image(0).size();

    QByteArray bytes;
    CGIF_Config config{};
    config.pGlobalPalette = table.data();
    config.numGlobalPaletteEntries = static_cast<std::uint16_t>(table.size() / 3);
    config.attrFlags = CGIF_ATTR_IS_ANIMATED;
    config.width = static_cast<std::uint16_t>(size.width());
    config.height = static_cast<std::uint16_t>(size.height());
    config.pWriteFn = appendGifBytes;
    config.pContext = &bytes;
    std::unique_ptr<CGIF, decltype(&cgif_close)> gif(cgif_newgif(&config), cgif_close);

    const double frameTime = job.frameTime.value_or(usualFrameTime(job.pace.value_or(Pace::Phase)));
    bool isWhole = gif != nullptr;
    for (int index = 0; isWhole && index < slides.count(); ++index) {
        progress.report(index, slides.count());
        std::vector<std::uint8_t> pixels = palette.indexed(slides.image(index));
        CGIF_FrameConfig frame{};
        frame.pImageData = pixels.data();
        frame.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
        const double seconds = index + 1 == slides.count() ? std::max(frameTime, 3.0) : frameTime;
        frame.delay = static_cast<std::uint16_t>(qRound(seconds * 100));
        isWhole = cgif_addframe(gif.get(), &frame) == CGIF_OK;
    }
    if (!isWhole || cgif_close(gif.release()) != CGIF_OK)
        fail(Tr::tr("The GIF could not be encoded. Try a smaller scale."));
    return bytes;
}

} // namespace

const PictureWriter GifWriter = writeGif;

} // namespace combosheet
