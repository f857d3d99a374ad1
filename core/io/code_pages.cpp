#include "core/io/code_pages.h"

#include <QFile>
#include <QLocale>
#include <QMap>
#include <QStringDecoder>

namespace combosheet {

static QByteArray icuNameOf(int codePage)
{
    // ICU lacks the Mac's East Asian code pages, which differ from Windows' only in rare signs.
    static const QMap<int, int> standIns{{10001, 932}, {10002, 950}, {10003, 949}, {10008, 936}};
    return "windows-" + QByteArray::number(standIns.value(codePage, codePage));
}

// Those who read our English have mostly had their files from the Japanese articles.
int systemCodePage()
{
    static const std::pair<int, QString> languagesOf[] = {{932, "C en ja"},
                                                          {949, "ko"},
                                                          {874, "th"},
                                                          {1250, "bs cs hr hu pl ro sk sl sq"},
                                                          {1251, "be bg kk ky mk mn ru sr tt uk"},
                                                          {1253, "el"},
                                                          {1254, "az tr uz"},
                                                          {1255, "he"},
                                                          {1256, "ar fa ur"},
                                                          {1257, "et lt lv"},
                                                          {1258, "vi"}};
    const QLocale locale = QLocale::system();
    if (locale.language() == QLocale::Chinese)
        return locale.script() == QLocale::TraditionalHanScript ? 950 : 936;
    for (const auto &[codePage, languages] : languagesOf) {
        if (languages.split(' ').contains(locale.name().section('_', 0, 0)))
            return codePage;
    }
    return 1252;
}

QByteArray narrowPathOf(const QString &path)
{
    return QFile::encodeName(path);
}

std::optional<QString> fromCodePage(const QByteArray &bytes, int codePage)
{
    // Only a stateless decoder reports a character that is cut off at the end.
    QStringDecoder decoder(icuNameOf(codePage).constData(), QStringDecoder::Flag::Stateless);
    const QString text = decoder.isValid() ? decoder.decode(bytes) : QString();
    return decoder.isValid() && !decoder.hasError() ? std::optional(text) : std::nullopt;
}

QByteArray toCodePage(const QString &text, int codePage)
{
    QStringEncoder encoder(icuNameOf(codePage).constData());
    return encoder.isValid() ? encoder.encode(text) : QByteArray();
}

} // namespace combosheet
