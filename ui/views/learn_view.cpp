#include "ui/views/learn_view.h"

#include "ui/drawing/theme/appearance.h"
#include "ui/drawing/widgets/controls.h"
#include "ui/panels/bars/bars.h"
#include "ui/panels/lessons/lesson_panels.h"
#include "ui/views/menus/menus.h"

#include <QBoxLayout>
#include <QMenu>
#include <QShortcut>

namespace combosheet {

LearnView::LearnView(Session &session, Commands &menus)
    : View(session, menus), m_session(session),
      m_lessonCommands(makeSteppingCommands(session.lessonWorkspace, *this))
{
    LessonPlayer &player = session.lessons;
    addAction((*m_lessonCommands)["code-check"]);
    commands().offer("lesson-page", Tr::tr("Next page of the lesson"), {{"PgDown"}}, [this] {
        // One click too many must not put the list of lessons, or the editor, in front of a class.
        if (m_isPresenting && m_session.lessons.isOnLastPage())
            return m_session.lessonWorkspace.notices.tell(
                {.text = Tr::tr("This is the last page. Esc leaves the full screen.")});
        goOn();
    });
    commands().offer("lesson-board", Tr::tr("Copy this board to my document"), {}, [&session] {
        NamedBoard board = session.lessonWorkspace.document.board();
        board.name = localized(session.lessons.lesson()->title);
        session.document.addBoards(Tr::tr("Add board"), {board});
    });
    new QShortcut(QKeySequence("PgUp"), this, this, [&player] {
        if (player.lesson())
            player.goToPage(player.pageIndex() - 1);
    });
    commands().offer("lesson-return", Tr::tr("Back to writing"), {}, [&session] {
        session.lessonWriting.page = session.lessons.pageIndex();
        session.lessons.stop();
        session.lessonWriting.open();
    });
    commands().offer("lesson-change", Tr::tr("Edit this lesson"), {}, [&session] {
        session.files.openToEdit(session.lessons.path());
        session.lessonWriting.open();
    });
    new QShortcut(QKeySequence("Esc"), this, this, [this] {
        if (m_isPresenting)
            setPresenting(false);
        else if (m_session.lessons.isPreview())
            commands()["lesson-return"]->trigger();
    });
    connect(commands()["present"], &QAction::triggered, this,
            [this] { setPresenting(!m_isPresenting); });
    offerWritingLanguages();
    m_bar = makeLearnBar(commands());
    column().addWidget(m_bar);
    connect(&player, &LessonPlayer::turned, this, &LearnView::showPage);
    showPage();
    if (std::exchange(session.lessonWriting.isToPresent, false))
        QMetaObject::invokeMethod(
            this, [this] { setPresenting(true); }, Qt::QueuedConnection);
}

void LearnView::offerWritingLanguages()
{
    LessonPlayer &player = m_session.lessons;
    auto *menu = new QMenu(this);
    for (const CodeLanguage *language : codeLanguages()) {
        menu->addAction(
            commands().offer("write-in-" + language->key, language->name, {}, [&player, language] {
                player.work().writeIn(*language);
                player.lesson() ? player.goToPage(player.pageIndex()) : player.stop();
            }));
    }
    const auto follow = [&player, action = commands().offer("writing-menu", menu->menuAction())] {
        QStringList names;
        for (const Game *game : player.lesson() ? std::vector{&player.lesson()->game()} : games()) {
            if (const CodeLanguage *language = player.work().languageIn(*game))
                names << language->name;
        }
        names.removeDuplicates();
        action->setText(
            withMenuArrow(Tr::tr("I write in: %1").arg(names.isEmpty() ? "…" : names.join(", "))));
    };
    menu->menuAction()->setObjectName("writing-menu");
    connect(&player, &LessonPlayer::turned, this, follow);
    connect(&m_session.lessonWorkspace.playhead.code(), &UserCode::arrived, this, follow);
    follow();
}

LearnView::~LearnView()
{
    if (m_isPresenting)
        window()->setWindowState(m_usualState);
    // Before the commands that they use.
    qDeleteAll(findChildren<QWidget *>(Qt::FindDirectChildrenOnly));
}

void LearnView::showPage()
{
    // It may hold the very button that was pressed.
    if (m_page) {
        m_page->hide();
        for (QObject *part : m_page->findChildren<QObject *>()) {
            m_session.lessons.disconnect(part);
            part->setObjectName({});
        }
        m_page->deleteLater();
    }
    LessonPlayer &player = m_session.lessons;
    Workspace &workspace = m_session.lessonWorkspace;
    commands()["lesson-page"]->setEnabled(player.lesson() != nullptr);
    commands()["lesson-board"]->setVisible(player.lesson() && !player.isPreview());
    commands()["lesson-return"]->setVisible(player.isPreview());
    commands()["lesson-change"]->setVisible(player.lesson() && !player.isPreview()
                                            && !builtInLessons().contains(player.path()));
    commands()["lesson-open"]->setVisible(!player.lesson());
    commands()["writing-menu"]->setVisible(!player.lesson()
                                           || builtInLessons().contains(player.path()));

    m_page = new QWidget;
    if (!player.lesson()) {
        setPresenting(false);
        QWidget *list = makeLessonList(m_session);
        layOut(makeColumn(m_page, 0, 7), {{list, 1}, makeBanner(workspace.notices)});
        setFocusProxy(list);
    } else {
        // Text grows with the window.
        const int textSize = zoomed(m_isPresenting ? 19 : 15)
                             * std::max(1280, m_session.window->width() * 4 / 5) / 1280;
        QWidget *card = makePageCard(player, workspace, textSize, [this] { goOn(); });
        const int letters = !m_isPresenting ? 26 : player.page().asksForCode() ? 17 : 22;
        card->setFixedWidth(std::min(textSize * letters, m_session.window->width() * 2 / 5));
        const bool isPlayed = player.page().play != LessonPage::Play::None;
        QWidget *stage =
            isPlayed ? makePlayStage(m_session)
                     : makeLessonStage(player.page(), workspace, *m_lessonCommands, m_isPresenting);
        layOut(makeRow(m_page, 0, 8),
               {card, {isPlayed ? stage : inZoomingScroller(stage, {850, 600}), 1}});
        setFocusProxy(stage->focusProxy() ? stage : card);
    }
    m_page->layout()->setContentsMargins(0, 0, 0, zoomed(6));
    column().addWidget(m_page, 1);
    m_page->show();
    setFocus();
}

void LearnView::goOn()
{
    LessonPlayer &player = m_session.lessons;
    if (!player.isOnLastPage())
        return player.goToPage(player.pageIndex() + 1);
    const QStringList paths = courseOf(player.lesson()->game());
    const qsizetype index = paths.indexOf(player.path());
    const qsizetype open = player.openPages().size();
    const bool isPreview = player.isPreview();
    player.finish();
    if (isPreview)
        return m_session.lessonWriting.open();

    Notice notice{Notice::Kind::Success,
                  Tr::tr("You have finished the lesson, and answered every question correctly.")};
    if (open > 0)
        notice = {.text = Tr::tr("You still have %1 of the questions to answer. The lesson gets a "
                                 "tick when they are all correct.")
                              .arg(open)};
    if (index >= 0 && index + 1 < paths.size()) {
        const int number = numberOfLesson(paths[index + 1]);
        notice.actionText = number > 0 ? Tr::tr("Start lesson %1").arg(number)
                                       : Tr::tr("Start the next extra lesson");
        notice.action = [&files = m_session.lessonFiles, next = paths[index + 1]] {
            files.start(next);
        };
    }
    m_session.lessonWorkspace.notices.tell(notice);
}

void LearnView::setPresenting(bool isPresenting)
{
    if (isPresenting && !m_session.lessons.lesson())
        return m_session.lessonWorkspace.notices.tell({.text = Tr::tr("Choose a lesson first.")});
    if (std::exchange(m_isPresenting, isPresenting) == isPresenting)
        return;
    if (isPresenting)
        m_usualState = window()->windowState();
    window()->setWindowState(isPresenting ? Qt::WindowFullScreen : m_usualState);
    m_bar->setVisible(!isPresenting);
    // Once the window has its new size.
    if (m_session.lessons.lesson())
        QTimer::singleShot(100, this, &LearnView::showPage);
}

} // namespace combosheet
