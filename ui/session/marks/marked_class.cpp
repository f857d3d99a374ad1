#include "ui/session/marks/marked_class.h"

#include "core/io/tr.h"
#include "ui/drawing/web/feedback.h"

#include <QPointer>

namespace combosheet {

static constexpr int AfterLastKey = 200; // Milliseconds.
static constexpr int BetweenSaves = 1000;

static QString commentChangedNote()
{
    return Tr::tr(
        "You have changed a comment. Write the feedback or the table again to include it.");
}

MarkedClass::MarkedClass()
{
    for (Job *job : {&markingJob, &writingJob}) {
        connect(job, &Job::failed, this, [this](const QString &message) {
            news.tell({Notice::Kind::Error, message});
        });
    }
    connect(&markingJob, &Job::cancelled, this, [this] {
        news.tell({Notice::Kind::Note,
                   Tr::tr("Grading was cancelled before every student was graded."),
                   Tr::tr("Grade again"), [this] { start(m_wanted); }});
    });
    connect(&m_saveTimer, &QTimer::timeout, this, [this] {
        m_saveTimer.start(BetweenSaves);
        saveComments();
    });
    m_saveTimer.start(BetweenSaves);
}

void MarkedClass::start(const ClassToMark &wanted)
{
    if (m_marks.empty())
        m_wanted = wanted;
    news.tell({});
    // Until the new class has been read, the one on show stays.
    markingJob.start(
        [path = wanted.path](Progress &progress) {
            return readSubmissions({path}, Audience::Students, {}, progress);
        },
        std::bind_front(&MarkedClass::markAll, this, wanted));
}

void MarkedClass::markAll(const ClassToMark &wanted, const std::vector<Submission> &submissions)
{
    if (!saveComments())
        return news.tell(
            {.text = Tr::tr("You can grade the class again once your comments have been saved.")});
    m_wanted = wanted;
    m_marks.clear();
    ++m_round;
    emit listed();
    m_comments.emplace(submissions, m_wanted.path);
    for (const Submission &submission : submissions)
        m_marks.push_back({submission});
    saveComments();
    emit listed();
    // The threads may outlive us, so they report to the application.
    const auto deliver = [self = QPointer(this), round = m_round](std::size_t student,
                                                                  const Marks &marks) {
        QMetaObject::invokeMethod(QCoreApplication::instance(), [=] {
            if (self && self->m_round == round)
                self->take(student, marks);
        });
    };
    const auto work = [=, homework = m_wanted.homework](Progress &progress) {
        markClass(submissions, homework, deliver, progress);
        return true;
    };
    markingJob.start(work, [](bool) {});
}

void MarkedClass::take(std::size_t student, Marks marks)
{
    marks.comment = m_marks[student].comment;
    m_marks[student] = std::move(marks);
    emit changed(student);
}

bool MarkedClass::isComplete() const
{
    return !m_marks.empty()
           && std::ranges::count(m_marks, Marks::Outcome::Waiting, &Marks::outcome) == 0;
}

void MarkedClass::setComment(std::size_t student, const QString &comment)
{
    if (std::exchange(m_marks[student].comment, comment) == comment)
        return;
    m_comments->set(m_marks[student].submission, comment);
    if (std::exchange(m_areCommentsWritten, false))
        news.tell({.text = commentChangedNote()});
    m_saveTimer.start(std::clamp(m_saveTimer.remainingTime(), 0, AfterLastKey));
    emit changed(student);
}

QList<VersionedFile::Version> MarkedClass::earlierComments(std::size_t student)
{
    QList<VersionedFile::Version> versions;
    news.attempt([&] { versions = m_comments->earlierVersions(m_marks[student].submission); });
    return versions;
}

// This also takes in what another window has written.
bool MarkedClass::saveComments()
{
    const auto save = [this] {
        m_comments->save();
        for (std::size_t student = 0; student < m_marks.size(); ++student) {
            const QString comment = m_comments->on(m_marks[student].submission);
            if (std::exchange(m_marks[student].comment, comment) != comment)
                emit changed(student);
        }
    };
    return !m_comments
           || saveFailures.retry("comments",
                                 Tr::tr("Your comments are not saved yet. They will be, as soon as "
                                        "that is possible."),
                                 save);
}

void MarkedClass::writeTable(const QString &path)
{
    news.attempt([&] {
        refuseToWriteInto({m_wanted.path}, path);
        std::vector<Marks> marks = m_marks;
        const QDir beside = QFileInfo(QDir::cleanPath(m_wanted.path)).dir();
        for (Marks &one : marks)
            one.submission.file = beside.relativeFilePath(one.submission.file);
        saveTable(tableOf(marks, m_wanted.homework), path);
        m_areCommentsWritten = true;
        news.tell({Notice::Kind::Success,
                   Tr::tr("The table is now in %1.").arg(QDir::toNativeSeparators(path))});
    });
}

void MarkedClass::writeFeedback(const QString &target)
{
    const auto write = [target, marks = m_marks, wanted = m_wanted](Progress &progress) {
        refuseToWriteInto({wanted.path}, target);
        return combosheet::writeFeedback(marks, wanted.homework, target, progress);
    };
    news.tell({});
    m_areCommentsWritten = true;
    writingJob.start(write, [this, target](const QString &note) {
        QStringList sentences{
            Tr::tr("Each student's page is now in %1.").arg(QDir::toNativeSeparators(target)), note,
            m_areCommentsWritten ? QString() : commentChangedNote()};
        sentences.removeAll(QString());
        news.tell({sentences.size() == 1 ? Notice::Kind::Success : Notice::Kind::Note,
                   sentences.join(' ')});
    });
}

} // namespace combosheet
