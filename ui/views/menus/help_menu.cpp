#include "ui/drawing/pictures/picture_formats.h"
#include "ui/panels/help/help.h"
#include "ui/views/menus/menus.h"

#include <QMenuBar>
#include <QMessageBox>

namespace combosheet {

static void showAbout(QWidget *window)
{
    QStringList paragraphs{"ComboSheet " + QCoreApplication::applicationVersion(),
                           Tr::tr("A spreadsheet-style debugger for match-puzzle algorithms. It "
                                  "follows two hobbyists' articles, credited in the manual, and "
                                  "has no connection with the makers of either game.")};
    for (const Format &format : allFormats()) {
        if (!format.missingPackage.isEmpty())
            paragraphs << format.title + ": " + missingPackageMessage(format.missingPackage);
    }
    QMessageBox::about(window, Tr::tr("About ComboSheet"), paragraphs.join("\n\n"));
}

void addHelpMenu(QMenuBar &bar, Session &session, Commands &commands)
{
    QMenu *menu = bar.addMenu(Tr::tr("&Help"));
    commands.add(menu, "manual", Tr::tr("Manual"), {{"F1"}}, [&] { showManual(commands.owner()); });
    commands.add(menu, "keys", Tr::tr("Keys"), {{"Ctrl+/"}},
                 [&] { showKeys(bar.actions() + commands.panelMenus(), commands.owner()); });
    commands.add(menu, "about", Tr::tr("About ComboSheet"), {}, [&] { showAbout(session.window); });
}

} // namespace combosheet
