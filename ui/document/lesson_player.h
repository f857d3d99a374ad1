#pragma once

#include "core/teaching/lesson.h"

#include <QObject>

namespace combosheet {

class Document;
class Playhead;

/// The lessons that come with the program, in order.
QStringList builtInLessons();
/// A wording in the interface's language.
QString localized(const Wording &wording);

/// Takes a document through a lesson's pages, and remembers how far each lesson has got.
class LessonPlayer : public QObject
{
    Q_OBJECT

public:
    enum class Outcome { Unanswered, Wrong, Right, Shown };

    struct Progress
    {
        int page = 0;
        bool isFinished = false;
        bool isStarted = false;
    };

    LessonPlayer(Document &document, Playhead &playhead);

    static Progress progressOf(const QString &path);

    /// Replaces the document with the lesson's boards, and goes to the page where it was left.
    void start(const Lesson &lesson, const QString &path);
    void stop();

    /// Null when none is being played.
    const Lesson *lesson() const { return m_lesson ? &*m_lesson : nullptr; }
    QString path() const { return m_path; }
    int pageIndex() const { return m_pageIndex; }
    const LessonPage &page() const { return m_lesson->pages[m_pageIndex]; }
    Outcome outcome() const { return m_outcome; }

    /// Puts the page's board and moment back, whatever the student has done to them.
    void goToPage(int index);
    /// Marks the lesson as finished, and stops.
    void finish();
    /// A right or shown answer takes the run to where it can be seen.
    void settle(Outcome outcome);

signals:
    void changed();

private:
    void showStep(StepNumber number);

    Document &m_document;
    Playhead &m_playhead;
    std::optional<Lesson> m_lesson;
    QString m_path;
    int m_pageIndex = 0;
    Outcome m_outcome = Outcome::Unanswered;
};

} // namespace combosheet
