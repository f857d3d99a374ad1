#pragma once

#include "core/model/text.h"

#include <QStringConverter>
#include <QStringList>

namespace combosheet {

/// The one code page in which text that is not Unicode is read. Nothing is guessed from the bytes.
int chosenCodePage();
/// For this process. 0 is the system's.
void chooseCodePage(int codePage);
/// Reads "cp1252", "1252", "windows-1252" or "shift-jis". Throws Error.
int codePageNamed(const QString &name);

struct Encoding
{
    std::optional<QStringConverter::Encoding> marked; ///< By a byte order mark.
    int codePage = 0;                                 ///< With neither, it is UTF-8.

    /// A byte order mark decides; else strict UTF-8; else the chosen code page.
    static Encoding of(const QByteArray &bytes);
};

/// A character that the encoding lacks. The message names it.
struct Unencodable : Error
{
    using Error::Error;
};

/// A code page gets a note. Throws Error if the bytes are no text in their Encoding.
QString decodeText(const QByteArray &bytes, QStringList *notes = nullptr);
/// Throws Unencodable.
QByteArray encodeText(const QString &text, const Encoding &encoding);

/// Full-width forms become ASCII, every line ending "\n", and invisible marks go.
QString plainForm(const QString &text);

/// Throws Error if this much text is over the limit.
void checkTextSize(qint64 bytes);

} // namespace combosheet
