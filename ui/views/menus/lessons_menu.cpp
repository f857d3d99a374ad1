#include "ui/drawing/pictures/picture_formats.h"
#include "ui/drawing/web/web_page.h"
#include "ui/panels/lessons/exercise_dialogs.h"
#include "ui/panels/lessons/lesson_panels.h"
#include "ui/views/menus/menus.h"

#include <QMenuBar>

namespace combosheet {

static QString askLessonPath(QWidget *window)
{
    return askOpenPath(window, Tr::tr("Lessons (*.json)"));
}

/// The lesson on screen, or else the one being edited, or else one from a file.
static void exportLesson(Session &session, const Format &format)
{
    const Workbook &workbook = session.document.workbook();
    if (const Lesson *played = session.lessons.lesson();
        played && session.display.view() == ViewId::Learn)
        session.exports.exportLesson(format, *played);
    else if (workbook.hasLesson())
        session.exports.exportLesson(format, lessonOf(workbook));
    else if (const QString path = askLessonPath(session.window); !path.isEmpty())
        session.exports.exportLesson(format, readLessonFile(path));
}

void addLessonsMenu(QMenuBar &bar, Session &session, Commands &commands)
{
    QMenu *menu = bar.addMenu(Tr::tr("&Lessons"));
    commands.add(menu, "lessons", Tr::tr("All lessons"), {{"Ctrl+L"}}, [&] {
        session.lessons.stop();
        session.display.setView(ViewId::Learn);
    });
    commands.add(menu, "lesson-open", Tr::tr("Open a lesson file…"), {}, [&] {
        if (const QString path = askLessonPath(session.window); !path.isEmpty())
            session.lessonFiles.start(path);
    });
    commands.list(menu, {"lesson-page", "lesson-board"});

    menu->addSeparator();
    commands.add(menu, "lesson-write", Tr::tr("Write a lesson on these boards…"), {},
                 [&] { showLessonEditor(session, commands.owner()); });
    commands.add(menu, "lesson-edit", Tr::tr("Edit a lesson file…"), {}, [&] {
        if (const QString path = askLessonPath(session.window); !path.isEmpty()) {
            session.files.openToEdit(path);
            showLessonEditor(session, commands.owner());
        }
    });
    commands.add(menu, "lesson-html", Tr::tr("Lesson as a web page…"), {},
                 [&] { exportLesson(session, webPageFormat()); });
    commands.add(menu, "lesson-handout", Tr::tr("Lesson as a handout…"), {},
                 [&] { exportLesson(session, handoutFormat()); });

    menu->addSeparator();
    QAction *predict = commands.add(menu, "predict", Tr::tr("Predict the next phase…"), {{"F3"}},
                                    [&] { askForPrediction(session.playhead, session.window); });
    commands.keepUpdated(
        [predict, &session] { predict->setEnabled(session.display.view() != ViewId::Learn); });
    commands.add(menu, "worksheet", Tr::tr("Worksheet…"), {},
                 [&] { exportWorksheet(session.document, session.exports, session.window); });
    commands.list(menu, {"grade"});
}

} // namespace combosheet
