#include "ui/drawing/theme/appearance.h"
#include "ui/views/menus/menus.h"

#include <QMenuBar>

namespace combosheet {
namespace {

void addZoomCommands(QMenu *menu, Session &session, Commands &commands)
{
    const auto zoomTo = [&session](int wanted) {
        const int zoom =
            std::clamp(wanted, Preferences::LeastZoom,
                       std::min(Preferences::MostZoom, largestZoomOn(*session.window->screen())));
        session.display.changePreferences(
            [zoom](Preferences &preferences) { preferences.zoom = zoom; });
        if (zoom < wanted && zoom == zoomed(100))
            session.notices.tell(
                {.text = Tr::tr("This screen has no room for more. Teach > Present (F12) shows the "
                                "board larger.")});
    };
    commands.add(menu, "zoom-in", Tr::tr("Zoom in"), {{"Ctrl++"}, {"Ctrl+="}},
                 [=] { zoomTo(zoomed(100) + 10); });
    commands.add(menu, "zoom-out", Tr::tr("Zoom out"), {{"Ctrl+-"}},
                 [=] { zoomTo(zoomed(100) - 10); });
    commands.add(menu, "zoom-reset", Tr::tr("Normal size"), {{"Ctrl+0"}}, [=] { zoomTo(100); });
}

} // namespace

void addViewMenu(QMenuBar &bar, Session &session, Commands &commands)
{
    QMenu *menu = bar.addMenu(Tr::tr("&View"));
    QMenu *views = commands.addSubmenu(menu, "views-menu", Tr::tr("Go to a view"));
    const auto addView = [&](const QString &id, const QString &text, const QKeySequence &keys,
                             ViewId view) {
        commands.addSwitch(
            views, id, text, {keys}, [&session, view] { return session.display.view() == view; },
            [&session, view] { session.display.setView(view); });
    };
    const auto addPreference = [&](QMenu *place, const QString &id, const QString &text,
                                   auto setting, auto value) {
        return commands.addSwitch(
            place, id, text, {},
            [=, &session] { return session.display.preferences().*setting == value; },
            [=, &session] {
                session.display.changePreferences(
                    [&](Preferences &preferences) { preferences.*setting = value; });
            });
    };
    const auto addToggle = [&](const QString &id, const QString &text, bool Preferences::*setting) {
        commands.addSwitch(
            menu, id, text, {}, [=, &session] { return session.display.preferences().*setting; },
            [=, &session] { session.display.togglePreference(setting); });
    };
    addView("view-learn", Tr::tr("Learn"), {"Ctrl+1"}, ViewId::Learn);
    addView("view-play", Tr::tr("Play"), {"Ctrl+2"}, ViewId::Play);
    addView("view-step", Tr::tr("Step"), {"Ctrl+3"}, ViewId::Step);
    addView("view-build", Tr::tr("Build"), {"Ctrl+4"}, ViewId::Build);
    addView("view-code", Tr::tr("Code"), {"Ctrl+5"}, ViewId::Code);
    menu->addSeparator();
    addToggle("view-numbers", Tr::tr("Plain numbers, as in the workbook"),
              &Preferences::showsNumbers);
    addToggle("animate", Tr::tr("Show pieces vanishing and falling"), &Preferences::animates);
    addToggle("count-work", Tr::tr("Count the reads and writes"), &Preferences::countsWork);
    menu->addSeparator();

    QMenu *themes = menu->addMenu(Tr::tr("Theme"));
    addPreference(themes, "theme-light", Tr::tr("Light"), &Preferences::theme, ThemeId::Light);
    addPreference(themes, "theme-dark", Tr::tr("Dark"), &Preferences::theme, ThemeId::Dark);
    addPreference(themes, "theme-contrast", Tr::tr("High contrast"), &Preferences::theme,
                  ThemeId::HighContrast);

    // In both languages, so that someone lost in either can find the way back.
    QMenu *languages = menu->addMenu("Language / 言語");
    addPreference(languages, "language-system", Tr::tr("Same as the system"),
                  &Preferences::language, Language::System);
    addPreference(languages, "language-en", "English", &Preferences::language, Language::English);
    QAction *japanese = addPreference(languages, "language-ja", "日本語", &Preferences::language,
                                      Language::Japanese);
    if (!hasJapanese()) {
        japanese->setText(japanese->text() + " (needs a build with qt6-l10n-tools)");
        japanese->setEnabled(false);
    }
    addZoomCommands(menu, session, commands);

    menu->addSeparator();
    commands.list(menu, {"code-dock", "inspector-dock", "combos-dock", "reset-layout"});

    commands.list(commands.addPanelMenu("go-menu", Tr::tr("Go to")),
                  {"go-to", "pane-next", "pane-previous"});
}

} // namespace combosheet
