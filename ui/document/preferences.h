#pragma once

#include "ui/language.h"
#include "ui/theme/theme.h"

#include <QStringList>

namespace combosheet {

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

    static Preferences load();
    void save() const;
};

QStringList recentFiles();
void noteRecentFile(const QString &path);

} // namespace combosheet
