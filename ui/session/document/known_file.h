#pragma once

#include <QString>

namespace combosheet {

/// A file as the window last read or wrote it. Only while it is still so may it be replaced
/// unasked.
struct KnownFile
{
    enum class State { Same, Changed, Gone };

    QString path;           ///< Absolute. Empty for no file, which is always the Same.
    QByteArray fingerprint; ///< Of its contents.

    /// Call this before reading the file, so that a change in between is not missed.
    static KnownFile at(const QString &path);
    static KnownFile holding(const QString &path, const QByteArray &bytes);

    /// Reads the file to find out.
    State state() const;
    QString name() const;
};

} // namespace combosheet
