#include "ui/session/play/play_session.h"

#include "core/io/tr.h"

namespace combosheet {

static QString notAgreed()
{
    return Tr::tr("This Python has not been run yet. Open it, read it, and press “Run it”. Then "
                  "you can play.");
}

PlayedCode codeToPlay(const UserCode &code)
{
    if (code.awaitsAgreement())
        fail(notAgreed());
    return {code.files(), code.rights()};
}

static NamedBoard boardOf(const Turn &turn)
{
    return {.name = turn.number > 0 ? Tr::tr("Turn %1").arg(turn.number) : Tr::tr("The start"),
            .setup = turn.setup,
            .position = StartPosition};
}

PlaySession::PlaySession(Playhead &playhead, Display &display, UserCodeFiles &codeFiles,
                         LessonFiles &lessonFiles, StudentWork &work)
    : m_playhead(playhead), m_display(display), m_codeFiles(codeFiles), m_lessonFiles(lessonFiles),
      m_work(work)
{
    m_player.code = [this] { return chosenCode(); };
}

PlayedCode PlaySession::chosenCode()
{
    if (m_source != Source::Course)
        return m_source == Source::UserCode ? codeToPlay(m_playhead.code()) : PlayedCode();
    StudentProgram &program = m_work.programOf(m_player.game().rules());
    const CodeLanguage &language = program.lastLanguage();
    const PlayedCode code{program.filesIn(language)};
    if (needsAgreement(code.files) && !program.isAgreed(language))
        fail(notAgreed());
    return code;
}

Setup PlaySession::setupOfDocument() const
{
    const Setup &shown = m_playhead.document().setup();
    return {asPlayed(shown.rules), shown.rules.game->defaultMethods, shown.seed};
}

bool PlaySession::canRunOn(Source source)
{
    const UserCode &code = m_playhead.code();
    if (source == Source::Course)
        return !courseOf(*m_player.game().rules().game).isEmpty();
    return source == Source::BuiltIn || (!code.files().empty() && !code.isGameToAdapt());
}

void PlaySession::play(const Setup &setup, Source source)
{
    m_source = source;
    m_followed = {setupOfDocument().rules, m_playhead.code().isInUse()};
    m_player.start(setup);
}

void PlaySession::enter()
{
    const Setup setup = setupOfDocument();
    const bool isOnCode = m_playhead.code().isInUse();
    if (!canRunOn(m_source))
        m_source = Source::BuiltIn;
    // Code is written for the document's rules, and would be blamed for any others.
    const bool isOutdated = m_source == Source::UserCode && setup.rules != m_player.game().rules();
    if (isOutdated
        || (m_player.game().turnsPlayed() == 0 && m_followed != std::pair(setup.rules, isOnCode)))
        play(setup, isOnCode && canRunOn(Source::UserCode) ? Source::UserCode : Source::BuiltIn);
    m_player.resume();
}

void PlaySession::choose(const Game &game)
{
    const bool isOfDocument = &game == &m_playhead.document().game();
    if (m_source == Source::Course && !courseOf(game).isEmpty())
        playCourse(game);
    else if (isOfDocument)
        play(setupOfDocument(), m_source == Source::UserCode ? m_source : Source::BuiltIn);
    else
        play(Setup::defaults(game), Source::BuiltIn);
}

void PlaySession::runOn(Source source)
{
    const Playthrough &game = m_player.game();
    const Setup needed = source == Source::Course     ? Setup::defaults(*game.rules().game)
                         : source == Source::UserCode ? setupOfDocument()
                                                      : game.start();
    if (asPlayed(needed.rules) != game.rules())
        return play(needed, source);
    if (game.turnsPlayed() == 0)
        return play(game.start(), source);
    m_source = source;
    emit m_player.jumped();
    m_player.resume();
}

void PlaySession::playCourse(const Game &game)
{
    play(Setup::defaults(game), Source::Course);
    m_display.setView(ViewId::Play);
}

void PlaySession::seeTurn(const Turn &turn)
{
    // Step must run the same code as the game.
    UserCode &code = m_playhead.code();
    if (m_source != Source::Course || chosenCode().files.empty())
        code.setInUse(m_source == Source::UserCode);
    else if (m_codeFiles.mayLeave() && m_work.save())
        code.watch(m_work.programOf(turn.setup.rules).paths(), UserCode::Trust::Agreed);
    else
        return;

    // One tab serves for every turn that is looked at, until the user makes it their own.
    Document &document = m_playhead.document();
    if (m_seen)
        m_seen->position = document.board().position;
    if (m_seen == document.board())
        document.editBoard(Tr::tr("Show a turn"),
                           [&](NamedBoard &board) { board = boardOf(turn); });
    else if (!document.addBoards(Tr::tr("Show a turn"), {boardOf(turn)}))
        return;
    m_seen = document.board();
    m_followed = {setupOfDocument().rules, code.isInUse()};
    m_display.setView(ViewId::Step);
}

void PlaySession::keepTurn(const Turn &turn)
{
    NamedBoard board = boardOf(turn);
    board.expect = expectationFrom(resolve(turn.setup), turn.setup);
    if (m_playhead.document().addBoards(Tr::tr("Add board"), {board}))
        m_player.notices().tell(
            {Notice::Kind::Success, Tr::tr("“%1” is now a board in your document. Its expected "
                                           "result is what the built-in phases give.")
                                        .arg(m_playhead.document().board().name)});
}

void PlaySession::goToFault(const Turn &turn)
{
    if (m_source == Source::Course)
        return m_lessonFiles.openProgram(*turn.setup.rules.game, turn.fault->phase, turn.setup);
    seeTurn(turn);
    m_playhead.seekFirstFault();
    m_display.setView(ViewId::Code);
}

} // namespace combosheet
