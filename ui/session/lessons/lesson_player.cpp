#include "ui/session/lessons/lesson_player.h"

#include "core/io/tr.h"

namespace combosheet {

LessonPlayer::LessonPlayer(Playhead &playhead, Display &display, CodeChecker &checker,
                           SaveFailures &failures)
    : m_playhead(playhead), m_display(display), m_checker(checker),
      m_work(playhead.code(), failures)
{
    connect(&checker, &CodeChecker::verdictsChanged, this, &LessonPlayer::judgeCode);
}

void LessonPlayer::start(const Lesson &lesson, const QString &path, int firstPage)
{
    m_lesson.reset();
    m_work.closeProgram(); // Or this lesson's own code would be taken for the last one's.
    m_playhead.code().stopWatching();
    m_playhead.document().reset(lesson.workbook);
    if (!path.isEmpty())
        m_work.openProgramOf(lesson);
    m_hintsShown.removeIf(
        [](const auto &page) { return page.key().first.isEmpty(); }); // Of previews.
    m_lesson = lesson;
    m_path = path;
    m_progress = path.isEmpty() ? LessonProgress{firstPage} : m_work.progressIn(lesson, path);
    goToPage(m_progress.page);
}

void LessonPlayer::stop()
{
    m_checker.job().cancel();
    m_playhead.setPlaying(false);
    m_lesson.reset();
    emit turned();
}

QList<int> LessonPlayer::openPages() const
{
    QList<int> open;
    for (int index = 0; index < std::ssize(m_lesson->pages); ++index) {
        if (m_lesson->pages[index].question && !m_progress.rightPages.contains(index))
            open << index;
    }
    return open;
}

void LessonPlayer::finish()
{
    m_progress.isTicked = m_progress.isTicked || openPages().isEmpty();
    m_progress.page = openPages().value(0);
    keepProgress();
    stop();
}

void LessonPlayer::goToPage(int index)
{
    m_checker.job().cancel();
    m_progress.page = std::clamp(index, 0, static_cast<int>(m_lesson->pages.size()) - 1);
    m_attempt = {.hintsShown = m_hintsShown.value({m_path, pageIndex()})};
    m_playhead.code().markAsVersion();
    keepProgress();
    showMoment();
    m_display.setDiscussed(page().cells);
    emit turned();
}

void LessonPlayer::showMoment()
{
    // Any other page speaks of our phases.
    m_playhead.code().setInUse(page().asksForCode());
    m_playhead.document().edit(Tr::tr("Lesson"), [this](Workbook &workbook) {
        workbook.boards = m_lesson->workbook.boards;
        workbook.current = page().board;
    });
    m_playhead.seekOnceReady([page = page()](const Run &run) { return page.stepIn(run); });
}

void LessonPlayer::answer(const QString &given)
{
    const LessonQuestion &question = *page().question;
    m_attempt.answer = given;
    if (isRightAnswer(question, given))
        settle(Outcome::Right);
    else
        settle(Outcome::Wrong,
               replyToWrongAnswer(question, given, m_playhead.run().game(), lessonLanguage()));
}

void LessonPlayer::settle(Outcome outcome, const QString &reply)
{
    if (outcome == Outcome::Right && !m_progress.rightPages.contains(pageIndex())) {
        m_progress.rightPages << pageIndex();
        m_progress.isTicked = m_progress.isTicked || openPages().isEmpty();
        keepProgress();
    }
    m_attempt.outcome = outcome;
    m_attempt.reply = reply;
    if (const std::optional<StepNumber> step = page().question->reveal;
        step && outcome != Outcome::Wrong) {
        showMoment();
        m_playhead.seekOnceReady([step](const Run &) { return *step; });
    }
    emit attempted();
}

const CodeLanguage *LessonPlayer::language()
{
    const std::vector<SourceFile> &files = m_playhead.code().files();
    if (!files.empty())
        return &languageOf(files);
    return m_lesson ? m_work.languageIn(m_lesson->game()) : nullptr;
}

std::vector<LessonHint> LessonPlayer::hintsTo(const LessonQuestion &question)
{
    std::vector<LessonHint> hints = question.hints;
    if (const CodeLanguage *chosen = language())
        std::erase_if(hints, [chosen](const LessonHint &hint) {
            return !hint.only.isEmpty() && hint.only != chosen->key;
        });
    return hints;
}

void LessonPlayer::showFaultOn(const Setup &setup)
{
    if (m_playhead.document().addBoards(Tr::tr("Add board"),
                                        {{.name = Tr::tr("Your game"), .setup = setup}}))
        m_playhead.seekFirstFault();
}

void LessonPlayer::showNextHint()
{
    m_hintsShown[{m_path, pageIndex()}] = ++m_attempt.hintsShown;
    emit attempted();
}

void LessonPlayer::judgeCode()
{
    if (!m_lesson || !page().asksForCode())
        return;
    m_attempt.fault.clear();
    if (!m_checker.verdicts())
        return settle(Outcome::Unanswered); // The last verdict was on other code.
    const std::string_view key = page().question->phase->key;
    const PhaseVerdict verdict =
        *std::ranges::find(m_checker.verdicts()->phases, key, &PhaseVerdict::phase);
    if (verdict.kind == PhaseVerdict::Kind::Right) {
        showMoment(); // Or the sheet would stay at the step where it last went wrong.
        return settle(Outcome::Right);
    }
    if (!verdict.note.isEmpty())
        return settle(Outcome::Wrong, verdict.note);
    if (!verdict.fault)
        return settle(
            Outcome::Wrong,
            Tr::tr("%1 is still empty. Write its lines, and check again.").arg(toQString(key)));
    m_checker.openFailure(verdict);
    m_attempt.fault = toQString(verdict.fault->message);
    settle(Outcome::Wrong, Tr::tr("It fails on the board that you now see."));
}

void LessonPlayer::keepProgress()
{
    if (!m_path.isEmpty())
        m_work.keep(m_progress, m_path);
}

} // namespace combosheet
