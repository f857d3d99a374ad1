#pragma once

#include "core/teaching/lesson.h"

namespace combosheet {

/// How far the student has got in one lesson. Kept in QSettings, under its path.
struct LessonProgress
{
    int page = 0;
    bool isStarted = false;
    bool isTicked = false; ///< Every question has been answered rightly.
    QList<int> rightPages;

    static LessonProgress of(const QString &path);
    void saveAs(const QString &path) const;
};

/// The student's own program. It grows from lesson to lesson, so all that ask for the same game
/// and size share one, unless they bring code of their own.
struct StudentCode
{
    std::vector<SourceFile> files;
    bool isAgreed = false;

    /// Empty if the lesson asks for no code.
    static QString keyFor(const Lesson &lesson, const QString &path);
    static StudentCode under(const QString &key);
    void saveUnder(const QString &key) const;
};

} // namespace combosheet
