#pragma once

#include "core/engine/setup.h"
#include "core/io/parsing.h"

#include <QMap>

namespace combosheet {

/// One of the options that the command line, a settings line and a document share.
struct Setting
{
    QString key;
    QString valueName;
    QString (*help)();
    void (*read)(Setup &setup, const QString &key, const QString &text); ///< Throws Error.
    QString (*print)(const Setup &setup); ///< Null if it only steers the reader.
    bool isAlwaysPrinted = false;
};

/// In the order in which they are applied and printed.
const std::vector<Setting> &allSettings();

/// Some settings, each as its text.
class Settings
{
public:
    /// Reads one, such as "min-group" and "4". Throws Error.
    void set(const QString &key, const QString &text);
    Settings with(const QString &key, const QString &text) const;
    Settings without(const QString &key) const;
    bool has(const QString &key) const { return m_texts.contains(key); }
    QString text(const QString &key) const { return m_texts.value(key); }

    /// The default game, if none is named.
    const Game &game() const;
    std::optional<Size> size() const;

    /// For a file whose every board is wanted. These settings then say how to read plain text, and
    /// spare the boards of a document, and those that are said to be of another game.
    Settings forManyBoards() const;
    bool isForManyBoards() const { return m_isForManyBoards; }
    bool spares(const Game &other) const
    {
        return m_isForManyBoards && has("rules") && &game() != &other;
    }

    /// These settings, with whatever `stronger` gives in their place.
    Settings overriddenBy(const Settings &stronger) const;
    /// The setup with these settings. Throws Error unless the engine can run it.
    Setup appliedTo(Setup setup) const;
    /// The game's defaults with these settings: a dealt board.
    Setup dealtSetup() const { return appliedTo(Setup::defaults(game())); }
    /// The game's defaults with these settings, around typed cells.
    Setup typedSetup(const Board &cells) const;

    bool operator==(const Settings &) const = default;

private:
    QMap<QString, QString> m_texts;
    bool m_isForManyBoards = false;
};

/// A setup's rules, methods, seed and move as keys and values. With `isBrief`, most of those
/// that the game has by default are left out.
QList<std::pair<QString, QString>> settingsOf(const Setup &setup, bool isBrief);

/// "# combosheet rules=pad size=6x5 seed=1 skyfall=off"
QString settingsLine(const Setup &setup);
/// Nothing if this is not a settings line. Throws Error if it is a faulty one.
std::optional<Settings> parseSettingsLine(const QString &line);

} // namespace combosheet
