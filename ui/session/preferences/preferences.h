#pragma once

#include "ui/drawing/theme/language.h"
#include "ui/drawing/theme/theme.h"

#include <QStringList>

namespace combosheet {

/// How a built-in phase is shown.
enum class Notation { Pseudocode, Vba, Python };

/// What the user has chosen for the program as a whole. Kept in QSettings.
struct Preferences
{
    static constexpr int LeastZoom = 70;
    static constexpr int MostZoom = 250;

    ThemeId theme = ThemeId::Light;
    int zoom = 100;
    Language language = Language::System;
    bool animates = true;
    bool showsNumbers = false;
    Notation notation = Notation::Pseudocode;

    static Preferences load();
    void save() const;
};

QStringList recentFiles();
void noteRecentFile(const QString &path);

} // namespace combosheet
