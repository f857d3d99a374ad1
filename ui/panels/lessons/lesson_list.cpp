#include "ui/drawing/theme/appearance.h"
#include "ui/drawing/widgets/controls.h"
#include "ui/drawing/widgets/item_views.h"
#include "ui/panels/lessons/lesson_panels.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>

namespace combosheet {

static QString lessonInBrief(const Lesson &lesson, const LessonProgress &progress)
{
    QStringList phases;
    for (const LessonPage &page : lesson.pages) {
        if (page.asksForCode())
            phases << toQString(page.question->phase->key);
    }
    QString text = localized(lesson.title);
    if (!phases.isEmpty())
        text += "  ·  " + Tr::tr("you write %1").arg(phases.join(", "));
    if (progress.isTicked)
        return text + "  ✓";
    return progress.isStarted
               ? text + QString("  (%1/%2)").arg(progress.page + 1).arg(lesson.pages.size())
               : text;
}

static QListWidget *addCourse(QBoxLayout &row, const Game &game, LessonFiles &files)
{
    auto *list = new QListWidget;
    list->setObjectName("lessons-" + toQString(game.key));
    list->setAccessibleName(toQString(game.title()));
    setRole(list, "course");
    wrapItems(*list);
    list->setSpacing(zoomed(5));
    // Queued, because starting a lesson takes this list away.
    onItemChosen(*list, [&files](const QModelIndex &index) {
        QMetaObject::invokeMethod(
            &files.job(),
            [&files, path = index.data(Qt::UserRole).toString()] { files.start(path); },
            Qt::QueuedConnection);
    });

    QFrame *card = makeFrame("card");
    layOut(makeColumn(card, 16), {makeLabel(list->accessibleName(), "figure"), list});
    row.addWidget(card, 1);
    return list;
}

QWidget *makeLessonList(LessonFiles &files)
{
    auto *page = new QWidget;
    QBoxLayout *row = makeRow(nullptr, 0, 8);
    QBoxLayout *column = makeColumn(page, 0, 10);
    column->addWidget(makeParagraph(
        Tr::tr("Watch a phase, predict it, and then write it. By the end of a course you have a "
               "whole program of your own, in VBA or Python."),
        "sentence"));
    column->addLayout(row, 1);

    QMap<const Game *, QListWidget *> courses;
    for (int number = 0; const QString &path : builtInLessons()) {
        const Lesson lesson = readLessonFile(path);
        const LessonProgress progress = LessonProgress::of(path, &lesson);
        const Game *game = &lesson.game();
        if (!courses.contains(game))
            courses[game] = addCourse(*row, *game, files);
        auto *item = new QListWidgetItem(
            QString("%1. ").arg(++number) + lessonInBrief(lesson, progress), courses[game]);
        item->setData(Qt::UserRole, path);
        if (progress.isTicked) {
            item->setForeground(currentTheme().good);
        } else if (!page->focusProxy()) {
            courses[game]->setCurrentItem(item);
            page->setFocusProxy(courses[game]);
        }
    }
    return page;
}

} // namespace combosheet
