#include "core/code/code_run.h"

#include "core/engine/wave_loop.h"

namespace combosheet {

/// Code that speaks of Wave_Start, as a skeleton does, knows where to reset its variables.
static bool mayRelyOnItsOwnLoop(const Program &program)
{
    const auto namesWaveStart = [](const SourceFile &file) {
        return file.text.find(WaveStart) != std::string::npos;
    };
    return program.has("Combo_Delete") && !program.has(WaveStart)
           && std::ranges::none_of(program.files(), namesWaveStart);
}

CodeRun::CodeRun(std::shared_ptr<Program> program, const Setup &setup, Options options,
                 Progress &progress)
    : m_program(std::move(program)), m_files(m_program->files()), m_rules(setup.rules),
      m_progress(progress), m_isCorrected(options.isCorrected),
      m_host(m_files, m_rules, options.isRecording, progress),
      m_execution(m_program->start(setup.seed, progress))
{
    const auto offer = [&](std::string_view procedure) {
        if (m_program->has(procedure) && !options.leftOut.contains(procedure))
            m_called.insert(procedure);
    };
    offer(WaveStart);
    for (const Phase *phase : replaceablePhases(*m_rules.game)) {
        // A typed queue, or none, is not the code's to deal.
        if (phase->role != Role::Refill || m_rules.skyfall == Skyfall::Random)
            offer(phase->key);
    }
}

std::pair<std::shared_ptr<const Run>, std::shared_ptr<const CodeRun>>
CodeRun::record(std::shared_ptr<Program> program, const Setup &setup, Progress &progress)
{
    const auto code = std::make_shared<CodeRun>(std::move(program), setup, Options(), progress);
    const auto run = std::make_shared<const Run>(setup, progress, code);
    // The program's work ends on the thread that it ran on.
    code->m_execution.reset();
    code->m_program.reset();
    return {run, code};
}

Result CodeRun::play(const Setup &setup, int maxWaves, const PhaseHook &onPhase)
{
    State state(setup);
    state.sheet.texts = texts();
    return playRun(
        state,
        [&](const Phase *phase) { onPhase ? onPhase(phase, state) : runPhase(phase, state); },
        maxWaves);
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
    return replaces(phase) || (beginsWave(phase, m_rules) && calls(WaveStart));
}

void CodeRun::run(const Phase *phase, State &state, Tracer &trace)
{
    const std::size_t faultsBefore = m_faults.size();
    m_host.beginPhase(phase, state.sheet, trace);
    openPhase(phase, state, trace);
    if (beginsWave(phase, m_rules)) {
        for (const Layer *layer : std::span(m_rules.game->layers).subspan(1))
            m_host.forgetWritesTo(layer);
        if (calls(WaveStart)) {
            call(WaveStart, nullptr, state);
            blankBuiltInLayersFrom(phase, state, trace);
            haltIfUnreadable(WaveStart, false, state);
        }
    }

    if (!state.isHalted && replaces(phase)) {
        runUserPhase(phase, state, trace);
    } else if (!state.isHalted) {
        runBuiltIn(phase, state, trace);
        m_host.forgetWritesTo(phase->writes);
    }
    haltIfUnreadable(phase->key, phase->role == Role::Count, state);
    closePhase(trace);
    for (Fault &fault : std::span(m_faults).subspan(faultsBefore)) {
        const bool isFirst = &fault == m_faults.data();
        if (isFirst && fault.wave > 1 && mayRelyOnItsOwnLoop(*m_program))
            fault.message += ' '
                             + Text::tr("Your Combo_Delete is not called here. If it resets "
                                        "something for each wave, do that in Wave_Start.")();
        fault.phase = phase;
        fault.sentence = describe(fault, m_files);
    }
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
        return true;
    } catch (const CodeError &error) {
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

void CodeRun::runUserPhase(const Phase *phase, State &state, Tracer &trace)
{
    const State before = state;
    const bool hasEnded = call(phase->key, phase->writes, state);
    if (state.isHalted)
        return;

    const Sheet right = rightSheetAfter(phase, before);
    const std::optional<WrongCells> wrong =
        hasEnded ? judgePhase(phase, m_rules, before.sheet, right, state.sheet) : std::nullopt;
    if (wrong) {
        const auto &writers = m_host.clues().lastWriter;
        const auto writer = writers.find(wrong->cells.front());
        const bool isRandom = phase->role == Role::Deal || phase->role == Role::Refill;
        m_faults.push_back({.procedure = phase->key,
                            .wave = state.wave,
                            .place = writer == writers.end() ? SourcePlace() : writer->second,
                            .message = explain(*wrong, state.sheet, m_rules, m_host.clues()),
                            .wrong = wrong,
                            .right = isRandom ? nullptr : std::make_shared<const Sheet>(right),
                            .actual = m_host.peek(wrong->cells.front()),
                            .board = state.sheet.board()});
    } else if (hasEnded && phase->role == Role::Count
               && state.sheet[&CountLayer] != right[&CountLayer]) {
        m_notes.insert(Text::tr("Count finds the right combos, but numbers them in another order "
                                "than from the bottom left.")());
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

std::string nameOf(SourcePlace place, const std::vector<SourceFile> &files)
{
    const std::string name = files[place.file].shortName();
    return place.line == 0 ? name : Text::tr("%1, line %2")(name, place.line);
}

std::string describe(const Fault &fault, const std::vector<SourceFile> &files)
{
    const Text inWave = fault.wrong ? Text::tr("%1 is wrong in wave %2 (%3): %4")
                                    : Text::tr("%1 stopped in wave %2 (%3): %4");
    const Text beforeWaves =
        fault.wrong ? Text::tr("%1 is wrong (%3): %4") : Text::tr("%1 stopped (%3): %4");
    return (fault.wave > 0 ? inWave : beforeWaves)(fault.procedure, fault.wave,
                                                   nameOf(fault.place, files), fault.message);
}

} // namespace combosheet
