#include "ui/session/lessons/student_work.h"

#include "core/code/examples/skeleton.h"
#include "core/io/tr.h"
#include "core/model/letters.h"
#include "ui/session/lessons/courses.h"

#include <QRegularExpression>
#include <QSettings>
#include <QUrl>

namespace combosheet {

static constexpr int AfterTyping = 200; // Milliseconds.
static constexpr int BetweenLooks = 1000;

static QString courseOfCode(const QString &fingerprint)
{
    return "lesson-" + fingerprint.left(16);
}

StudentWork::StudentWork(UserCode &code, SaveFailures &failures)
    : m_code(code), m_failures(failures)
{
    connect(&code, &UserCode::changed, this, [this] {
        m_failures.clear("other window");
        if (!m_code.keptAs || m_code.files().empty())
            return;
        m_code.keptAs->take(m_code.files(), m_code.trust() == UserCode::Trust::Agreed);
        m_timer.start(std::clamp(m_timer.remainingTime(), 0, AfterTyping));
    });
    connect(&m_timer, &QTimer::timeout, this, [this] {
        m_timer.start(BetweenLooks);
        save();
    });
    moveOverFromSettings();
    m_timer.start(BetweenLooks);
    save();
    m_unsavedProgress.insert(LessonProgress::fromEarlierCourses());
    save();
}

StudentWork::~StudentWork()
{
    closeProgram();
    save();
}

StudentProgram &StudentWork::programOf(const QString &course, const std::vector<SourceFile> &given)
{
    StudentProgram &program = m_programs.try_emplace(course, course).first->second;
    program.given = given;
    return program;
}

StudentProgram &StudentWork::programOf(const Rules &rules)
{
    return programOf(toQString(rules.game->key) + '-' + toQString(nameOf(rules.size)));
}

const CodeLanguage *StudentWork::languageIn(const Game &game)
try {
    StudentProgram &program = programOf(game.defaultRules);
    const CodeLanguage &last = program.lastLanguage();
    return program.filesIn(last).empty() ? nullptr : &last;
} catch (const Error &) {
    return nullptr; // Opening the program tells of that.
}

void StudentWork::writeIn(const CodeLanguage &language)
{
    for (const Game *game : games()) {
        if (courseOf(*game).isEmpty())
            continue;
        const Rules rules = asPlayed(game->defaultRules);
        StudentProgram &program = programOf(rules);
        const std::vector<SourceFile> files = program.filesIn(language);
        program.take(files.empty() ? std::vector{skeletonOf(rules, language)} : files,
                     files.empty() || program.isAgreed(language));
        if (&program == m_code.keptAs)
            show(program, language);
    }
    save();
}

void StudentWork::openProgramOf(const Lesson &lesson)
{
    const auto writing = std::ranges::find_if(lesson.pages, &LessonPage::usesProgram);
    if (writing == lesson.pages.end())
        return;
    const Rules &rules = lesson.workbook.boards[writing->board].setup.rules;
    const std::vector<SourceFile> &given = lesson.workbook.code;
    StudentProgram &program =
        given.empty() ? programOf(rules) : programOf(courseOfCode(fingerprintOf(given)), given);
    attempt([&] { show(program, program.lastLanguage()); });
    m_code.keptAs = &program;
}

void StudentWork::closeProgram()
{
    m_code.markAsVersion();
    m_code.keptAs = nullptr;
}

void StudentWork::show(StudentProgram &program, const CodeLanguage &language)
{
    if (const auto files = program.filesIn(language); !files.empty() && files != m_code.files())
        m_code.replaceQuietly(files, program.isAgreed(language) ? UserCode::Trust::Agreed
                                                                : UserCode::Trust::Unknown);
}

LessonProgress StudentWork::progressIn(const Lesson &lesson, const QString &path) const
{
    return m_unsavedProgress.value(path, LessonProgress::of(path, &lesson));
}

void StudentWork::keep(const LessonProgress &progress, const QString &path)
{
    m_unsavedProgress[path] = progress;
    save();
}

bool StudentWork::attempt(const std::function<void()> &action)
{
    return m_failures.retry(
        "lessons",
        Tr::tr(
            "Your work in the lessons is not saved yet. It will be, as soon as that is possible."),
        action);
}

bool StudentWork::save()
{
    return attempt([this] {
        for (auto &[course, program] : m_programs)
            program.save();
        for (const QString &path : m_unsavedProgress.keys()) {
            m_unsavedProgress[path].saveAs(path);
            m_unsavedProgress.remove(path);
        }
        StudentProgram *open = m_code.keptAs;
        const std::vector<SourceFile> before = m_code.files();
        if (open)
            show(*open, before.empty() ? open->lastLanguage() : languageOf(before));
        if (!before.empty() && m_code.files() != before)
            m_failures.raise(
                "other window",
                {.text = Tr::tr("Your program was changed in another window. If something is "
                                "missing, look under Earlier versions.")});
    });
}

void StudentWork::saveCopiesIn(const QString &parent)
{
    const QDir folder(parent
                      + QDateTime::currentDateTime().toString("/'ComboSheet' yyyy-MM-dd hh.mm.ss"));
    folder.mkpath(".");
    for (auto &[course, program] : m_programs)
        program.saveCopies(folder.filePath(course + '-'));
}

// Version 2 kept all this in the settings. They are left as they are, so a move that fails on a
// full disk is made again at the next start.
void StudentWork::moveOverFromSettings()
{
    const QSettings settings;
    for (const QString &key : settings.allKeys().filter(QRegularExpression("^(course|lessons)/"))) {
        const QString group = key.section('/', 0, -2) + '/';
        const QString name = key.section('/', -2, -2);
        const QString path = QUrl::fromPercentEncoding(name.toUtf8());
        if (key.endsWith("/page") && !LessonProgress::of(path).isStarted) {
            LessonProgress &progress = m_unsavedProgress[path];
            progress = {settings.value(key).toInt(), true,
                        settings.value(group + "finished").toBool()};
            for (const QString &page :
                 settings.value(group + "right").toString().split(' ', Qt::SkipEmptyParts))
                progress.rightPages << page.toInt();
        } else if (key.endsWith("/texts")) {
            std::vector<SourceFile> files;
            QStringList texts = settings.value(key).toStringList();
            for (const QString &module : settings.value(group + "names").toStringList())
                files.push_back(
                    {module.toStdString(), texts.value(std::ssize(files)).toStdString()});
            StudentProgram &program =
                programOf(key.startsWith("course/") ? name : courseOfCode(name));
            attempt([&] { program.adopt(files, settings.value(group + "agreed").toBool()); });
        }
    }
}

} // namespace combosheet
