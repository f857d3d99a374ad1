#include "tests/app/exported.h"

#include "core/model/game.h"
#include "tests/app/running.h"

#include <QHash>
#include <QJsonDocument>
#include <QProcess>
#include <QRegularExpression>

namespace combosheet::test {

QStringList pagesOfPdf(const QString &path)
{
    QProcess reader;
    reader.start("pdftotext", {"-raw", "-enc", "UTF-8", path, "-"});
    reader.waitForFinished(-1);
    // This form takes ligatures such as "fi" apart.
    const QString text =
        QString::fromUtf8(reader.readAllStandardOutput()).normalized(QString::NormalizationForm_KC);
    QStringList pages = text.split('\f');
    pages.removeLast();
    for (QString &page : pages)
        page = page.simplified();
    return pages;
}

QJsonObject recordingIn(const QString &path)
{
    const QString page = contentsOf(path);
    const QString packed = QRegularExpression("[A-Za-z0-9+/]{500,}=*").match(page).captured();
    const QByteArray guessedLength("\0\0\1\0", 4);
    const QByteArray json = qUncompress(guessedLength + QByteArray::fromBase64(packed.toLatin1()));
    return QJsonDocument::fromJson(json).object();
}

QString piecesIn(const QImage &picture, const Game &game)
{
    // Only patches count, since a blurred edge or a thin line may have any colour by chance.
    constexpr int Patch = 2;
    constexpr int FewestPixels = 30;
    QHash<QRgb, int> pixels;
    for (int y = Patch; y < picture.height(); ++y) {
        for (int x = Patch; x < picture.width(); ++x) {
            const QRgb color = picture.pixel(x, y);
            if (color == picture.pixel(x - Patch, y - Patch) && color == picture.pixel(x - 1, y - 1)
                && color == picture.pixel(x - Patch, y) && color == picture.pixel(x, y - Patch))
                ++pixels[color & RGB_MASK];
        }
    }
    QString letters;
    for (const OrbKind &kind : std::span(game.orbs).subspan(1)) {
        if (pixels.value(kind.color) >= FewestPixels)
            letters += kind.letter;
    }
    return letters;
}

} // namespace combosheet::test
