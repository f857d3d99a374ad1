#pragma once

#include "ui/drawing/theme/language.h"
#include "ui/drawing/theme/theme.h"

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
    bool countsWork = false;   ///< Variables also counts the cells that a phase reads and writes.
    bool showsScoring = false; ///< Combos also shows the attack, or how the score is worked out.
    int notation = 0; ///< How a built-in phase is shown: 0 is pseudocode, and 1 the first language.

    static Preferences load();
    void save() const;
};

/// For text that is not Unicode. 0 is the system's.
int storedCodePage();
void storeCodePage(int codePage);

QStringList recentFiles();
void noteRecentFile(const QString &path);

} // namespace combosheet
