#include "core/io/text_decoding.h"

#include "core/io/code_pages.h"
#include "core/io/input_limits.h"
#include "core/io/tr.h"

#include <QMap>
#include <QRegularExpression>
#include <QStringDecoder>

#include <atomic>

namespace combosheet {

namespace {

std::atomic<int> codePageOfUser = 0;

std::optional<QString> decodeUnicode(const QByteArray &bytes, QStringDecoder::Encoding encoding)
{
    // Only a stateless decoder reports a character that is cut off at the end.
    QStringDecoder decoder(encoding, QStringDecoder::Flag::Stateless);
    const QString text = decoder.decode(bytes);
    return decoder.hasError() ? std::nullopt : std::optional(text);
}

std::optional<QString> textIn(const QByteArray &bytes, const Encoding &encoding)
{
    return encoding.codePage ? fromCodePage(bytes, encoding.codePage)
                             : decodeUnicode(bytes, encoding.marked.value_or(QStringDecoder::Utf8));
}

} // namespace

int chosenCodePage()
{
    return codePageOfUser ? codePageOfUser.load() : systemCodePage();
}

void chooseCodePage(int codePage)
{
    codePageOfUser = codePage;
}

int codePageNamed(const QString &name)
{
    static const QRegularExpression notOfNumber("^(cp|windows)|[-_ ]");
    static const QMap<QString, int> names{{"shiftjis", 932},  {"sjis", 932},  {"gbk", 936},
                                          {"euckr", 949},     {"big5", 950},  {"latin1", 1252},
                                          {"iso88591", 1252}, {"utf8", 65001}};
    const QString plain = plainForm(name).toLower().remove(notOfNumber);
    const int codePage = names.value(plain, plain.toInt());
    if (codePage <= 0 || fromCodePage("a", codePage) != "a")
        fail(Tr::tr("\"%1\" is not a code page that this system knows. Give one such as cp1252 "
                    "(Western) or cp932 (Japanese).")
                 .arg(name));
    return codePage;
}

Encoding Encoding::of(const QByteArray &bytes)
{
    const auto marked = QStringDecoder::encodingForData(bytes);
    return {marked, marked || decodeUnicode(bytes, QStringDecoder::Utf8) ? 0 : chosenCodePage()};
}

void checkTextSize(qint64 bytes)
{
    if (bytes > MaxTextBytes)
        fail(Tr::tr("The text is over 1 MiB, far more than a board."));
}

QByteArray encodeText(const QString &text, const Encoding &encoding)
{
    if (encoding.marked)
        return QStringEncoder(*encoding.marked, QStringEncoder::Flag::WriteBom).encode(text);
    if (!encoding.codePage)
        return text.toUtf8();
    const auto fits = [&](const QString &part) {
        return fromCodePage(toCodePage(part, encoding.codePage), encoding.codePage) == part;
    };
    // Bytes that happen to be UTF-8 too would be read back as other characters.
    const QByteArray bytes = toCodePage(text, encoding.codePage);
    const bool isMistaken = !Encoding::of(bytes).codePage && bytes != text.toUtf8();
    const bool fitsWhole = fits(text);
    if (fitsWhole && !isMistaken)
        return bytes;
    static const QRegularExpression beyondAscii(R"([^\x00-\x7f])");
    for (const QRegularExpressionMatch &character : beyondAscii.globalMatch(text)) {
        if (fitsWhole || !fits(character.captured()))
            throw Unencodable(
                Text::tr("Line %1 has the character “%2”, which the code page CP%3 cannot hold.")(
                    text.left(character.capturedStart()).count('\n') + 1,
                    character.captured().toStdString(), encoding.codePage));
    }
    return bytes;
}

QString decodeText(const QByteArray &bytes, QStringList *notes)
{
    if (bytes.startsWith("\xd0\xcf\x11\xe0"))
        fail(Tr::tr("This is an .xls workbook, or one with a password. Save it as a plain .xlsx "
                    "or as CSV."));
    const Encoding encoding = Encoding::of(bytes);
    const std::optional<QString> text = textIn(bytes, encoding);
    const QString howToChange =
        Tr::tr("To use another, give --encoding, or choose File > Encoding in the window.");
    if (!text || text->contains(u'\0'))
        fail(Tr::tr("This is not text in an encoding that can be read: UTF-8, UTF-16 with a byte "
                    "order mark, or the code page CP%1.")
                 .arg(chosenCodePage())
             + ' ' + howToChange);
    if (notes && encoding.codePage)
        *notes << Tr::tr("The text is not Unicode, so it was read in the code page CP%1.")
                          .arg(encoding.codePage)
                      + ' ' + howToChange;
    return *text;
}

QString plainForm(const QString &text)
{
    QString plain;
    plain.reserve(text.size());
    QChar previous;
    for (const QChar character : text) {
        const char16_t code = character.unicode();
        const bool endsLine = code == '\r' || code == 0x85 || code == 0x2028 || code == 0x2029;
        const bool isInvisible = character.category() == QChar::Other_Format || code == 0x1a
                                 || code == 0xfe0f; // The last asks for an emoji's colours.
        if (endsLine)
            plain += '\n';
        else if (halfWidthOf(code) != code) // Not by normalized(), which can take quadratic time.
            plain += QChar(halfWidthOf(code));
        else if (character.category() == QChar::Separator_Space)
            plain += ' ';
        else if (code == u'、')
            plain += ',';
        else if (!isInvisible && !(code == '\n' && previous == '\r'))
            plain += character;
        previous = character;
    }
    return plain;
}

} // namespace combosheet
