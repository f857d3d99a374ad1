#pragma once

#include "core/grading/comments.h"
#include "core/grading/marks.h"
#include "ui/session/stepping/notices.h"

namespace combosheet {

/// A folder or a zip, and what to mark in it.
struct ClassToMark
{
    QString path;
    Homework homework;
};

/// A class as it is marked, student by student, with the teacher's comments. Those are saved as
/// they are typed.
class MarkedClass : public QObject
{
    Q_OBJECT

public:
    MarkedClass();
    ~MarkedClass() override { saveComments(); }

    void start(const ClassToMark &wanted);
    const ClassToMark &wanted() const { return m_wanted; }
    const std::vector<Marks> &marks() const { return m_marks; }
    /// Only then can a table or the feedback be written.
    bool isComplete() const;

    void setComment(std::size_t student, const QString &comment);
    /// Newest first.
    QList<VersionedFile::Version> earlierComments(std::size_t student);
    /// Returns whether all are safely on disk.
    bool saveComments();

    // A failure of these two becomes news.
    void writeTable(const QString &path);
    void writeFeedback(const QString &target);

    Job markingJob;
    Job writingJob;
    NoticeBoard news;
    SaveFailures saveFailures;

signals:
    /// There is a new list of students, or none.
    void listed();
    /// Their marks have come, or their comment is another.
    void changed(std::size_t student);

private:
    void markAll(const ClassToMark &wanted, const std::vector<Submission> &submissions);
    void take(std::size_t student, Marks marks);

    ClassToMark m_wanted;
    std::vector<Marks> m_marks;
    std::optional<Comments> m_comments;
    int m_round = 0;                   ///< Marks that arrive from an earlier one are stale.
    bool m_areCommentsWritten = false; ///< Feedback or a table has them as they are now.
    QTimer m_saveTimer;
};

} // namespace combosheet
