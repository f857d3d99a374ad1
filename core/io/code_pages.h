// Windows' numbered encodings. Qt knows them through ICU, and on Windows the system does.
#pragma once

#include <QString>

#include <optional>

namespace combosheet {

/// The one that Excel uses here: on Windows the system's, and elsewhere that of its language.
int systemCodePage();
/// For a C library that opens files by names in the system's code page.
QByteArray narrowPathOf(const QString &path);

/// Nothing if the code page is unknown, or if the bytes are not text in it.
std::optional<QString> fromCodePage(const QByteArray &bytes, int codePage);
/// A character that the code page lacks comes out as another.
QByteArray toCodePage(const QString &text, int codePage);

} // namespace combosheet
