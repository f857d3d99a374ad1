#include "core/code/examples/skeleton.h"
#include "ui/drawing/theme/appearance.h"
#include "ui/drawing/widgets/controls.h"
#include "ui/drawing/widgets/item_views.h"
#include "ui/panels/lessons/lesson_panels.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace combosheet {

namespace {

/// The lessons of one game, and what the student can do with their program.
class CourseCard : public QFrame
{
public:
    CourseCard(Session &session, const Game &game)
        : m_session(session), m_list(makeRowList("course"))
    {
        setRole(this, "card");
        m_list->setObjectName("lessons-" + toQString(game.key));
        m_list->setAccessibleName(toQString(game.title()));
        for (const QString &path : courseOf(game))
            addLesson(path);
        onItemChosen(*m_list, [this](const QModelIndex &index) {
            start(index.siblingAtColumn(0).data(Qt::UserRole).toString());
        });
        setFocusProxy(m_list);

        QPushButton *goOn = makeButton(m_isStarted ? Tr::tr("Continue") : Tr::tr("Start"),
                                       [this] { start(m_next); });
        goOn->setEnabled(!m_next.isEmpty());
        setRole(goOn, m_isStarted ? "primary" : "");
        const QString standing = m_isStarted
                                     ? Tr::tr("You have written %1 of the %2 phases of your game.")
                                           .arg(m_written)
                                           .arg(m_asked)
                                     : Tr::tr("You need no other course first. This one begins "
                                              "with playing, and ends with your own game.");
        layOut(makeColumn(this, 16),
               {layOut(makeRow(), {makeLabel(m_list->accessibleName(), "figure"), Spacer, goOn}),
                makeParagraph(standing, "muted"),
                {m_list, 1},
                makeProgramButtons(game)});
    }

    bool isUnderWay() const { return m_isStarted && !m_next.isEmpty(); }

private:
    // Queued, because starting a lesson takes this list away.
    void start(const QString &path)
    {
        LessonFiles &files = m_session.lessonFiles;
        QMetaObject::invokeMethod(
            &files.job(), [&files, path] { files.start(path); }, Qt::QueuedConnection);
    }

    void addLesson(const QString &path)
    {
        const Lesson lesson = readLessonFile(path);
        const LessonProgress progress = m_session.lessons.work().progressIn(lesson, path);
        const int number = numberOfLesson(path);
        QStringList phases;
        for (int index = 0; const LessonPage &page : lesson.pages) {
            if (page.asksForCode())
                phases << toQString(page.question->phase->key);
            m_asked += page.asksForCode() && number > 0;
            m_written += page.asksForCode() && number > 0 && progress.rightPages.contains(index);
            ++index;
        }
        const QString mark = progress.isTicked    ? "✓"
                             : progress.isStarted ? "▶"
                             : number > 0         ? QString::number(number)
                                                  : "+";
        const QString title = localized(lesson.title);
        auto *item = new QTreeWidgetItem(
            m_list, {mark, number > 0 ? title : Tr::tr("Extra: %1").arg(title), phases.join("  ")});
        item->setData(0, Qt::UserRole, path);
        item->setForeground(0, progress.isTicked ? currentTheme().good : currentTheme().mutedText);
        item->setFont(2, codeFont(zoomed(12)));
        item->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
        m_isStarted |= progress.isStarted;
        if (!progress.isTicked && m_next.isEmpty()) {
            m_next = path;
            m_list->setCurrentItem(item);
        }
    }

    QLayout *makeProgramButtons(const Game &game)
    {
        Session &session = m_session;
        const auto save = [&session, &game] {
            StudentWork &work = session.lessons.work();
            const CodeLanguage *language = work.languageIn(game);
            saveMyGame(session.lessonWorkspace,
                       language ? work.programOf(game.defaultRules).filesIn(*language)
                                : std::vector<SourceFile>(),
                       asPlayed(game.defaultRules));
        };
        return layOut(makeRow(),
                      {makeButton(Tr::tr("Play my game"),
                                  [&session, &game] { session.play.playCourse(game); }),
                       makeButton(Tr::tr("Open my program"),
                                  [&session, &game] { session.lessonFiles.openProgram(game); }),
                       makeButton(Tr::tr("Save my game…"), save), Spacer});
    }

    Session &m_session;
    QTreeWidget *m_list;
    QString m_next; ///< The first lesson that is not finished.
    bool m_isStarted = false;
    int m_asked = 0; ///< Phases, without those of the extras.
    int m_written = 0;
};

} // namespace

void saveMyGame(Workspace &workspace, std::vector<SourceFile> program, const Rules &rules)
{
    if (program.empty()) {
        QStringList names;
        for (const CodeLanguage *language : codeLanguages())
            names << language->name;
        const int chosen = ask(workspace.window,
                               Tr::tr("You have not written a phase yet, so the game will use the "
                                      "built-in ones. Which language should it be in?"),
                               names);
        if (chosen < 0)
            return;
        program = {skeletonOf(rules, *codeLanguages()[chosen])};
    }
    workspace.notices.attempt([&] { workspace.codeFiles.saveGame(program, rules); });
}

QWidget *makeLessonList(Session &session)
{
    auto *page = new QWidget;
    QBoxLayout *row = makeRow(page, 0, 8);
    for (const Game *game : games()) {
        if (courseOf(*game).isEmpty())
            continue;
        auto *card = new CourseCard(session, *game);
        card->setObjectName("course-" + toQString(game->key));
        row->addWidget(card, 1);
        if (!page->focusProxy() || card->isUnderWay())
            page->setFocusProxy(card);
    }
    return page;
}

} // namespace combosheet
