#include "ui/session/preferences/preferences.h"

#include "core/code/language.h"
#include "core/io/safe_save.h"

#include <QFileInfo>
#include <QSettings>

namespace combosheet {

Preferences Preferences::load()
{
    const QSettings settings;
    const auto number = [&](const char *key, auto fallback, auto least, auto most) {
        const int stored = settings.value(key, static_cast<int>(fallback)).toInt();
        return static_cast<decltype(fallback)>(
            std::clamp(stored, static_cast<int>(least), static_cast<int>(most)));
    };
    return {.theme = number("view/theme", ThemeId::Light, 0, ThemeId::HighContrast),
            .zoom = number("view/zoom", 100, LeastZoom, MostZoom),
            .language = number("view/language", Language::System, 0, Language::Japanese),
            .animates = settings.value("view/animates", true).toBool(),
            .showsNumbers = settings.value("view/numbers", false).toBool(),
            .countsWork = settings.value("view/work", false).toBool(),
            .showsScoring = settings.value("view/scoring", false).toBool(),
            .notation = number("view/notation", 0, 0, codeLanguages().size())};
}

void Preferences::save() const
{
    storeSetting("view/theme", static_cast<int>(theme));
    storeSetting("view/zoom", zoom);
    storeSetting("view/language", static_cast<int>(language));
    storeSetting("view/animates", animates);
    storeSetting("view/numbers", showsNumbers);
    storeSetting("view/work", countsWork);
    storeSetting("view/scoring", showsScoring);
    storeSetting("view/notation", notation);
}

int storedCodePage()
{
    return QSettings().value("files/code-page").toInt();
}

void storeCodePage(int codePage)
{
    storeSetting("files/code-page", codePage);
}

QStringList recentFiles()
{
    return QSettings().value("files/recent").toStringList();
}

void noteRecentFile(const QString &path)
{
    constexpr int MostRemembered = 8;
    if (path.isEmpty())
        return;
    QStringList paths = recentFiles();
    paths.prepend(QFileInfo(path).absoluteFilePath());
    paths.removeDuplicates();
    storeSetting("files/recent", paths.mid(0, MostRemembered));
}

} // namespace combosheet
