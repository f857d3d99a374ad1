#include "app/open_window.h"

#include "core/formats/json_document.h"
#include "ui/teaching/lessons.h"
#include "ui/window/document_files.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QFileInfo>

namespace combosheet {

/// Options without a board ask for a dealt one.
static Reading dealtReading(const Settings &settings)
{
    return {.workbook = {{{.name = defaultBoardName(1),
                           .setup = settings.dealtSetup(),
                           .position = StartPosition}}}};
}

int openWindow(const QString &boardArgument, const Settings &settings)
{
    QApplication::setDesktopFileName("combosheet");
    MainWindow window;
    DocumentFiles files(window.session(), &window);
    if (QFileInfo(boardArgument).isFile() && isLessonFile(boardArgument))
        window.session().lessons().start(readLessonFile(boardArgument),
                                         QFileInfo(boardArgument).absoluteFilePath());
    else if (!boardArgument.isEmpty())
        files.show(readArgument(boardArgument, settings),
                   QFileInfo(boardArgument).isFile() ? boardArgument : QString());
    else if (settings != Settings())
        files.show(dealtReading(settings), {});
    else
        suggestFirstLesson(window.session(), &window);

    window.show();
    QMetaObject::invokeMethod(
        &window, [&window] { window.offerRecovery(); }, Qt::QueuedConnection);
    return QApplication::exec();
}

} // namespace combosheet
