#include "app/commands.h"

#include "app/console.h"
#include "core/document/json_document.h"
#include "ui/views/main_window.h"

#include <QApplication>

namespace combosheet {

/// Options without a board ask for a dealt one.
static Workbook dealtWorkbook(const Settings &settings)
{
    return {
        {{.name = defaultBoardName(1), .setup = settings.dealtSetup(), .position = StartPosition}}};
}

int openWindow(const QString &boardArgument, const Settings &settings, const QStringList &codePaths,
               const std::shared_ptr<const Dialect> &dialect)
{
    QApplication::setDesktopFileName("combosheet");
    MainWindow window;
    if (!boardArgument.isEmpty())
        window.session().files.openArgument(boardArgument, settings);
    else if (settings != Settings())
        window.session().document.reset(dealtWorkbook(settings));
    else
        window.session().lessonFiles.suggestFirst();
    window.session().playhead.code().watch(codePaths, UserCode::Trust::Agreed, dialect);

    window.show();
    QMetaObject::invokeMethod(
        &window, [&window] { window.offerRecovery(); }, Qt::QueuedConnection);

    // Told to stop, the window must still end a checked program and tidy a half-made export.
    Progress running;
    const StopSignalGuard guard(running);
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, [&] {
        if (running.isCancelled())
            QApplication::exit();
    });
    watch.start(250);
    const int code = QApplication::exec();
    if (running.isCancelled())
        window.recovery().keep();
    running.check();
    return code;
}

} // namespace combosheet
