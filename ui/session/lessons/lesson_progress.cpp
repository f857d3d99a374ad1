#include "ui/session/lessons/lesson_progress.h"

#include "core/code/files/agreement.h"
#include "core/io/tr.h"
#include "core/model/letters.h"

#include <QSettings>
#include <QUrl>

namespace combosheet {

static QString groupOfLesson(const QString &path)
{
    return "lessons/" + QUrl::toPercentEncoding(path);
}

LessonProgress LessonProgress::of(const QString &path)
{
    QSettings settings;
    settings.beginGroup(groupOfLesson(path));
    LessonProgress progress{settings.value("page").toInt(), settings.contains("page"),
                            settings.value("finished").toBool()};
    for (const QString &page : settings.value("right").toString().split(' ', Qt::SkipEmptyParts))
        progress.rightPages << page.toInt();
    return progress;
}

void LessonProgress::saveAs(const QString &path) const
{
    QStringList right;
    for (const int index : rightPages)
        right << QString::number(index);
    QSettings settings;
    settings.beginGroup(groupOfLesson(path));
    settings.setValue("page", page);
    settings.setValue("finished", isTicked);
    settings.setValue("right", right.join(' '));
}

QString StudentCode::keyFor(const Lesson &lesson, const QString &path)
{
    const auto writing = std::ranges::find_if(lesson.pages, &LessonPage::asksForCode);
    if (writing == lesson.pages.end())
        return {};
    if (!lesson.workbook.code.empty())
        return groupOfLesson(path) + '/' + fingerprintOf(lesson.workbook.code);
    const Rules &rules = lesson.workbook.boards[writing->board].setup.rules;
    return "course/" + toQString(rules.game->key) + '-' + toQString(nameOf(rules.size));
}

StudentCode StudentCode::under(const QString &key)
{
    QSettings settings;
    settings.beginGroup(key);
    StudentCode code{.isAgreed = settings.value("agreed").toBool()};
    const QStringList texts = settings.value("texts").toStringList();
    for (qsizetype index = 0; const QString &name : settings.value("names").toStringList())
        code.files.push_back({name.toStdString(), texts.value(index++).toStdString()});
    return code;
}

void StudentCode::saveUnder(const QString &key) const
{
    QStringList names;
    QStringList texts;
    for (const SourceFile &file : files) {
        names << toQString(file.shortName());
        texts << toQString(file.text);
    }
    QSettings settings;
    settings.beginGroup(key);
    settings.setValue("names", names);
    settings.setValue("texts", texts);
    settings.setValue("agreed", isAgreed);
}

} // namespace combosheet
