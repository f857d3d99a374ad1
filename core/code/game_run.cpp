// The part of CodeRun that plays and judges the phases of a whole game.

#include "core/code/code_run.h"

#include "core/code/dialect.h"
#include "core/code/game_clues.h"
#include "core/code/own_game.h"
#include "core/engine/engine.h"

#include <ranges>

namespace combosheet {

namespace {

constexpr Line GoOnFromOurs{
    "game.set-back", 0, Text::tr("set the board back"),
    Text::tr("Your game has gone further than this phase, which is fine. ComboSheet sets the board "
             "back, so that the next phase has its turn.")};
constexpr Line PlayItAgain{
    "game.again", 0, Text::tr("set the board back"),
    Text::tr(
        "Your game has played the whole board. ComboSheet sets it back, to show it wave by wave.")};

} // namespace

void CodeRun::setBoardBack(const Board &board, bool isAfterCascade, State &state, Tracer &trace)
{
    const std::vector<Cell> cells =
        judgeValues(Sheet(*m_rules.game, board)[&BoardLayer], state.sheet[&BoardLayer]).cells;
    for (const Cell cell : cells)
        trace.writeOrb(cell, board[cell]);
    m_host.forgetWritesTo(&BoardLayer);
    if (!cells.empty())
        trace.atDepth(0).step(isAfterCascade ? PlayItAgain : GoOnFromOurs);
}

/// A game may clear, drop and refill in one go. Of the boards that it may leave, the nearest to
/// the one that it did is the likeliest to be meant.
std::pair<Sheet, std::optional<WrongCells>> CodeRun::judgeGame(const Phase *phase, State ours,
                                                               const Sheet &after) const
{
    std::vector<Sheet> allowed{ours.sheet};
    allowed.push_back(rightSheetAfter(phaseFor(*m_rules.game, Role::Drop), ours));
    const Sheet fallen = allowed.back();
    if (!m_program->neverRefilling.contains(phase->key)) {
        Sheet &refilled = allowed.emplace_back(fallen);
        for (const Cell cell : readingOrder(m_rules.size)) {
            if (fallen.orbAt(cell) == Orb::Empty)
                refilled.set({&BoardLayer, cell}, std::max(1, valueOf(after.board()[cell])));
        }
    }
    const auto wrongUnder = [&](const Sheet &sheet) {
        return judgeValues(sheet[&BoardLayer], after[&BoardLayer]).cells;
    };
    const Sheet &right = *std::ranges::min_element(
        allowed, {}, [&](const Sheet &sheet) { return wrongUnder(sheet).size(); });

    std::vector<Cell> cells = wrongUnder(right);
    if (cells.empty())
        return {right, std::nullopt};
    // A cell that was left alone tells more than those that moved because of it.
    std::ranges::stable_sort(cells, {}, [&](Cell cell) {
        return std::pair(m_host.clues().lastWrites.contains({&BoardLayer, cell}),
                         right.orbAt(cell) != Orb::Empty);
    });
    WrongCells wrong{.expected = right[{&BoardLayer, cells.front()}]};
    for (const Cell cell : cells)
        wrong.cells.push_back({&BoardLayer, cell});
    if (allowed.size() > 2 && &right == &allowed.back()
        && fallen.orbAt(cells.front()) == Orb::Empty)
        wrong = {wrong.cells, {}, Text::tr("%1 holds %2, though the other gaps were refilled.")};
    return {right, wrong};
}

void CodeRun::runGamePhase(const Phase *phase, State &state, Tracer &trace)
{
    State ours = state;
    ours.sheet = rightSheetAfter(phase, state);
    const bool hasEnded = call(phase->key, &BoardLayer, state);
    const auto [right, wrong] = judgeGame(phase, ours, state.sheet);
    if (hasEnded && wrong) {
        // Otherwise a match that is never cleared would be found again in every wave.
        state.isHalted |= !m_isCorrected && std::ranges::count(m_faults, phase, &Fault::phase) > 0;
        const auto rehearseOn = [&](const Board &board) -> std::optional<Clues> {
            try {
                return rehearse(*m_program, *m_execution, phase->key, board, m_rules, true,
                                m_progress)
                    .clues;
            } catch (const CodeError &) {
                return std::nullopt;
            }
        };
        explainGameFault(addWrongCells(phase, *wrong, right, state),
                         {phase, m_rules, right, state.sheet, *wrong}, m_host.clues(), m_files,
                         rehearseOn);
    }
    if (m_isCorrected || (hasEnded && !wrong))
        setBoardBack(ours.sheet.board(), false, state, trace);
}

void CodeRun::runCascade(State &state)
{
    Rules rules = m_rules;
    rules.skyfall = Skyfall::Off;
    const Board start = *(m_boardBeforeCascade = state.sheet.board());
    const std::ptrdiff_t linesBefore = std::ssize(output());
    if (!call(ComboDelete.key, &BoardLayer, state))
        return;

    Fault fault{.procedure = ComboDelete.key,
                .wrong = WrongCells(),
                .board = state.sheet.board(),
                .gist = Text::tr("ends wrongly")};
    if (const Dialect *dialect = m_files.front().dialect.get()) {
        std::string printed;
        for (const std::string &line : output() | std::views::drop(linesBefore))
            printed += line + '\n';
        fault.message = dialect->whyWrong(printed, start, rules);
    } else {
        const Sheet right(*rules.game, resolve({.rules = rules, .cells = start}).final);
        const Difference difference = judgeValues(right[&BoardLayer], state.sheet[&BoardLayer]);
        for (const Cell cell : difference.cells | std::views::take(1))
            fault.message = Text::tr("At the end, %1 holds %2, but it should hold %3.")(
                nameOf(cell), shownIn(state.sheet, {&BoardLayer, cell}),
                shownIn(right, {&BoardLayer, cell}));
    }
    if (fault.message.empty())
        return;
    if (m_host.isRecording())
        explainCascade(fault, start, rules, m_host.clues(), m_files);
    m_faults.push_back(fault);
}

} // namespace combosheet
