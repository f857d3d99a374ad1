#include "core/code/code_run.h"

#include "core/engine/wave_loop.h"

namespace combosheet {

/// Code that speaks of Wave_Start, as a skeleton does, knows where to reset its variables.
static bool mayRelyOnItsOwnLoop(const Program &program)
{
    const auto namesWaveStart = [](const SourceFile &file) {
        return file.text.find(WaveStart) != std::string::npos;
    };
    return !program.isWholeGame() && program.has(ComboDelete.key) && !program.has(WaveStart)
           && std::ranges::none_of(program.files(), namesWaveStart);
}

CodeRun::CodeRun(std::shared_ptr<Program> program, const Setup &setup, Options options,
                 Progress &progress)
    : m_program(std::move(program)), m_isWholeGame(m_program->isWholeGame()),
      m_files(m_program->files()), m_rules(setup.rules), m_progress(progress),
      m_isCorrected(options.isCorrected), m_stopsAtFault(options.stopsAtFault),
      m_host(m_files, m_rules, options.isRecording ? options.stepsToRecord : 0, progress),
      m_execution(m_program->start(setup.seed, progress))
{
    const auto offer = [&](std::string_view procedure) {
        if (m_program->has(procedure) && !options.leftOut.contains(procedure))
            m_called.insert(procedure);
    };
    if (options.isRecording || options.isFresh)
        m_program->forget();
    offer(WaveStart);
    for (const Phase *phase : phasesOpenTo(*m_program, *m_rules.game)) {
        // A typed queue, or none, is not the code's to deal.
        if (phase->role != Role::Refill || m_rules.skyfall == Skyfall::Random)
            offer(phase->key);
    }
}

std::pair<std::shared_ptr<const Run>, std::shared_ptr<const CodeRun>>
CodeRun::record(std::shared_ptr<Program> program, const Setup &setup, Progress &progress)
{
    return record(std::move(program), setup, {}, progress);
}

// To record a million steps of Python takes a quarter of a minute, and to count them a moment. So a
// phase is first recorded only for a while. If it never ends, that is enough to show its loop. If
// it does end, the run starts again and keeps everything.
std::pair<std::shared_ptr<const Run>, std::shared_ptr<const CodeRun>>
CodeRun::record(std::shared_ptr<Program> program, const Setup &setup, Options options,
                Progress &progress)
{
    constexpr long long StepsAtFirst = 3000;
    const auto recordUpTo = [&](long long steps) {
        options.stepsToRecord = steps;
        const auto code = std::make_shared<CodeRun>(program, setup, options, progress);
        const auto run = std::make_shared<const Run>(setup, progress, code);
        // The program's work ends on the thread that it ran on.
        code->m_execution.reset();
        code->m_program.reset();
        return std::pair(run, code);
    };
    try {
        return recordUpTo(StepsAtFirst);
    } catch (const StepsMissed &) {
        return recordUpTo(Host::MaxPhaseSteps);
    }
}

std::vector<std::string> CodeRun::notes() const
{
    std::vector<std::string> notes;
    if (m_numbersOtherwise
        && std::ranges::count(m_faults, phaseFor(*m_rules.game, Role::Count), &Fault::phase) == 0)
        notes.push_back(Text::tr("Count finds the right combos, but it does not number them 1, 2, "
                                 "3 from the bottom left, as ComboSheet does.")());
    if (m_host.isRecording() && m_host.isOutputCutOff())
        notes.push_back(Text::tr("The code printed more than 1 MB, so the rest is cut off.")());
    return notes;
}

Result CodeRun::play(const Setup &setup, int maxWaves, const PhaseHook &onPhase)
{
    m_host.beginRun();
    State state(setup);
    prepare(state);
    return playRun(
        state,
        [&](const Phase *phase) { onPhase ? onPhase(phase, state) : runPhase(phase, state); },
        maxWaves);
}

void CodeRun::prepare(State &state) const
{
    state.sheet.texts = texts();
    state.clearsLastWave = m_isWholeGame && replaces(phaseFor(*m_rules.game, Role::Clear));
    state.playsCascade = replaces(&ComboDelete);
}

void CodeRun::runPhase(const Phase *phase, State &state)
{
    m_progress.check();
    Tracer trace(state.sheet, m_progress);
    run(phase, state, trace);
}

bool CodeRun::replaces(const Phase *phase) const
{
    return calls(phase->key);
}

bool CodeRun::takesPartIn(const Phase *phase) const
{
    return replaces(phase)
           || (beginsWave(phase, m_rules) && (calls(WaveStart) || replaces(&ComboDelete)));
}

void CodeRun::run(const Phase *phase, State &state, Tracer &trace)
{
    const std::size_t faultsBefore = m_faults.size();
    m_host.beginPhase(phase, state.sheet, trace);
    openPhase(phase, state, trace);
    if (const auto board = std::exchange(m_boardBeforeCascade, std::nullopt))
        setBoardBack(*board, true, state, trace);
    if (beginsWave(phase, m_rules)) {
        for (const Layer *layer : std::span(m_rules.game->layers).subspan(1))
            m_host.forgetWritesTo(layer);
        if (calls(WaveStart)) {
            call(WaveStart, nullptr, state);
            blankBuiltInLayersFrom(phase, state, trace);
            haltIfUnreadable(WaveStart, false, state);
        }
    }

    if (phase == &ComboDelete) {
        runCascade(state);
    } else if (!state.isHalted && replaces(phase) && m_isWholeGame && !phase->isRandom()) {
        runGamePhase(phase, state, trace);
    } else if (!state.isHalted && replaces(phase)) {
        runUserPhase(phase, state, trace);
    } else if (!state.isHalted) {
        runBuiltIn(phase, state, trace);
        m_host.forgetWritesTo(phase->writes);
    }
    if (phase != &ComboDelete)
        haltIfUnreadable(phase->key, phase->role == Role::Count, state);
    closePhase(trace);
    for (Fault &fault : std::span(m_faults).subspan(faultsBefore)) {
        const bool isFirst = &fault == m_faults.data();
        if (isFirst && fault.wave > 1 && mayRelyOnItsOwnLoop(*m_program))
            fault.message += ' '
                             + Text::tr("Your Combo_Delete is not called here. If it resets "
                                        "something for each wave, do that in Wave_Start.")();
        fault.phase = phase;
        if (const std::string slip = m_program->slipBehind(fault); !slip.empty())
            fault.message = followedBy(fault.message, slip);
        fault.sentence = describe(fault, m_files, *state.rules().game);
    }
    // A wrong mask or number shows on the board only once its wave has cleared.
    state.isHalted |= m_stopsAtFault && !m_faults.empty() && phase->writes == &BoardLayer;
}

void CodeRun::haltIfUnreadable(std::string_view culprit, bool isCounted, State &state)
{
    const std::string obstacle = whyUnreadable(state.sheet, m_rules, isCounted);
    if (obstacle.empty() || state.isHalted)
        return;
    m_faults.push_back({.procedure = culprit, .wave = state.wave, .message = obstacle});
    state.isHalted = true;
}

bool CodeRun::call(std::string_view procedure, const Layer *result, State &state)
{
    m_host.returnTo(Variable::NoCall); // Wave_Start may have come first.
    try {
        m_execution->call(procedure, result, m_host);
        if (m_host.hasMissedSteps())
            throw StepsMissed();
        return true;
    } catch (const CodeError &error) {
        if (m_host.hasMissedSteps() && !error.isLimit)
            throw StepsMissed();
        m_host.endFailedStep(error.place);
        m_faults.push_back({.procedure = procedure,
                            .wave = state.wave,
                            .place = error.place,
                            .message = error.what(),
                            .board = state.sheet.board(),
                            .errorNumber = error.number,
                            .isLimit = error.isLimit});
        state.isHalted = error.isLimit || !m_isCorrected;
        return false;
    }
}

Fault &CodeRun::addWrongCells(const Phase *phase, const WrongCells &wrong, const Sheet &right,
                              const State &state)
{
    return m_faults.emplace_back(
        Fault{.procedure = phase->key,
              .wave = state.wave,
              .wrong = wrong,
              .right = phase->isRandom() ? nullptr : std::make_shared<const Sheet>(right),
              .actual = m_host.peek(wrong.cells.front()),
              .board = state.sheet.board(),
              .gist = gistOf({phase, m_rules, right, state.sheet, wrong})});
}

void CodeRun::runUserPhase(const Phase *phase, State &state, Tracer &trace)
{
    const Sheet before = state.sheet;
    const Sheet right = rightSheetAfter(phase, state);
    const auto judge = [&](const Sheet &sheet) {
        return judgePhase(phase, m_rules, before, right, sheet);
    };
    m_host.setJudge(
        [&](const Sheet &sheet) { return judge(sheet).value_or(WrongCells()).cells.size(); });
    const bool hasEnded = call(phase->key, phase->writes, state);
    if (state.isHalted)
        return;

    const std::optional<WrongCells> wrong = hasEnded ? judge(state.sheet) : std::nullopt;
    if (wrong) {
        const WrongOutcome outcome{phase, m_rules, right, state.sheet, *wrong};
        Clues ofGame; // We do not see what a game reads, so nothing may be said of that.
        if (m_isWholeGame)
            ofGame.lastWrites = m_host.clues().lastWrites;
        explainByClues(addWrongCells(phase, *wrong, right, state), outcome,
                       m_isWholeGame ? ofGame : m_host.clues(), m_files);
    } else if (hasEnded && phase->role == Role::Count) {
        m_numbersOtherwise |= state.sheet[&CountLayer] != right[&CountLayer];
    }

    if (m_isCorrected && (wrong || !hasEnded)) {
        state.sheet = right;
        for (const Layer *layer : m_rules.game->layers)
            m_host.forgetWritesTo(layer);
    }
    const auto next = std::ranges::find(m_rules.game->phases, phase) + 1;
    if (phase->isOfWave() && next != m_rules.game->phases.end())
        blankBuiltInLayersFrom(*next, state, trace);
}

// Code may scribble on a later layer, but a built-in phase expects to find its own blank.
void CodeRun::blankBuiltInLayersFrom(const Phase *first, State &state, Tracer &trace)
{
    const std::vector<const Phase *> &phases = m_rules.game->phases;
    for (const Phase *phase : std::span(std::ranges::find(phases, first), phases.end())) {
        if (replaces(phase))
            continue;
        for (const Layer *layer : layersFilledBy(phase, *m_rules.game)) {
            for (const Cell cell : readingOrder(m_rules.size)) {
                if (state.sheet[{layer, cell}] != 0)
                    trace.write({layer, cell}, 0);
            }
            m_host.forgetWritesTo(layer);
        }
    }
}

std::vector<const Phase *> replaceablePhases(const Game &game)
{
    return phasesOf(Setup::defaults(game));
}

std::vector<const Phase *> phasesOpenTo(const Program &program, const Game &game)
{
    std::vector<const Phase *> phases = replaceablePhases(game);
    if (program.isWholeGame())
        phases.push_back(&ComboDelete);
    std::erase_if(phases, [&](const Phase *phase) { return !program.mayHave(phase->key); });
    return phases;
}

std::string nameOf(SourcePlace place, const std::vector<SourceFile> &files)
{
    const std::string name = files[place.file].shortName();
    return place.line == 0 ? name : Text::tr("%1, line %2")(name, place.line);
}

std::string lineInWords(SourcePlace place, const std::vector<SourceFile> &files)
{
    return files.size() > 1 ? Text::tr("line %1 of %2")(place.line, files[place.file].shortName())
                            : Text::tr("line %1")(place.line);
}

std::string describe(const Fault &fault, const std::vector<SourceFile> &files, const Game &game)
{
    const Text inWave = fault.wrong ? Text::tr("%1 is wrong in wave %2 (%3): %4")
                                    : Text::tr("%1 stopped in wave %2 (%3): %4");
    const Text inChain = fault.wrong ? Text::tr("%1 is wrong in chain %2 (%3): %4")
                                     : Text::tr("%1 stopped in chain %2 (%3): %4");
    const Text beforeWaves =
        fault.wrong ? Text::tr("%1 is wrong (%3): %4") : Text::tr("%1 stopped (%3): %4");
    return (fault.wave > 0 ? game.wording(inWave, inChain) : beforeWaves)(
        fault.procedure, fault.wave, nameOf(fault.placeToShow(), files), fault.message);
}

} // namespace combosheet
