#include "core/io/code_pages.h"

#include <qt_windows.h>

namespace combosheet {

int systemCodePage()
{
    return static_cast<int>(GetACP());
}

// The short form of a path is in ASCII, whatever its folders are called.
QByteArray narrowPathOf(const QString &path)
{
    std::wstring brief(MAX_PATH, L'\0');
    const DWORD length = GetShortPathNameW(path.toStdWString().c_str(), brief.data(), MAX_PATH);
    brief.resize(length < MAX_PATH ? length : 0);
    return (brief.empty() ? path : QString::fromStdWString(brief)).toLocal8Bit();
}

std::optional<QString> fromCodePage(const QByteArray &bytes, int codePage)
{
    const int size = static_cast<int>(bytes.size());
    std::wstring text(size, L'\0');
    text.resize(MultiByteToWideChar(codePage, MB_ERR_INVALID_CHARS, bytes.constData(), size,
                                    text.data(), size));
    return text.empty() && size > 0 ? std::nullopt : std::optional(QString::fromStdWString(text));
}

QByteArray toCodePage(const QString &text, int codePage)
{
    constexpr int MostBytesForCharacter = 4;
    const int size = static_cast<int>(text.size());
    QByteArray bytes(MostBytesForCharacter * size, '\0');
    bytes.resize(WideCharToMultiByte(codePage, 0, text.toStdWString().c_str(), size, bytes.data(),
                                     static_cast<int>(bytes.size()), nullptr, nullptr));
    return bytes;
}

} // namespace combosheet
