#pragma once

#include <QString>

// Each reads a little past `limit`, so that the caller can tell too much from just enough, and an
// endless input is refused too. A failure throws an Error that names the file and the cause.
namespace combosheet {

QByteArray readFileUpTo(qint64 limit, const QString &path);
QByteArray readStandardInputUpTo(qint64 limit);

[[noreturn]] void failToRead(const QString &path, const QString &cause);

} // namespace combosheet
