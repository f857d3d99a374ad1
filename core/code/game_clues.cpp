// A wrong cell that the game has written is blamed on that line. But most often the fault is a
// write that never came. Then we look for the line that changed a neighbour. If there is none, we
// run the game on a plain board and on a calm one: the lines that only the plain one reaches are
// those that do the work, and the first of them that did not run here shows what turned it away.

#include "core/code/game_clues.h"

#include "core/code/code_run.h"
#include "core/code/own_game.h"
#include "core/engine/engine.h"
#include "core/io/tr.h"
#include "core/lab/test_boards.h"

#include <QRegularExpression>

namespace combosheet {

namespace {

class GameExplainer
{
public:
    GameExplainer(Fault &fault, const WrongOutcome &outcome, const Clues &clues,
                  const std::vector<SourceFile> &files)
        : m_fault(fault), m_outcome(outcome), m_clues(clues), m_files(files),
          m_cell(outcome.wrong.cells.front().cell), m_clears(outcome.phase->role == Role::Clear),
          m_adapter(files.size() > 1 ? adapterIn(files)->place.file : -1)
    {
    }

    void explain(const Rehearse &rehearse)
    {
        m_fault.message = describeWrongCell(m_outcome).sentence;
        if (m_clears && m_outcome.wrong.expected == 0 && matchAt(m_cell) != 0)
            say(Text::tr("It is part of a match.")());
        else if (isWronglyCleared())
            say(Text::tr("It is in no match.")());
        if (!m_clues.isComplete)
            return;

        const auto write = m_clues.lastWrites.find({&BoardLayer, m_cell});
        const bool isWritten = write != m_clues.lastWrites.end();
        if (isWritten)
            leadTo(write->second);
        const bool isPlaced = tellOfNearestChange() || tellOfPlainBoard(rehearse);
        if (!isPlaced && !isWritten)
            tellOfLastLine();
        m_fault.isAtWrite = isWritten;
        m_fault.place = isWritten ? write->second.place : m_fault.placeToShow();
    }

private:
    void say(const std::string &sentence)
    {
        m_fault.message = followedBy(m_fault.message, sentence);
    }
    bool isOfGame(SourcePlace place) const { return place.line > 0 && place.file != m_adapter; }
    int matchAt(Cell cell) const { return m_outcome.right[&CountLayer][cell]; }

    bool isWronglyCleared() const
    {
        return m_clears && matchAt(m_cell) == 0 && m_outcome.after[{&BoardLayer, m_cell}] == 0;
    }

    std::string leadTo(const CodeStep &step)
    {
        m_fault.leads.insert(m_fault.leads.begin(), step);
        return lineInWords(step.place, m_files);
    }

    /// The first change counts, since a game may mark a cell in one place and empty it in another.
    bool tellOfNearestChange()
    {
        const Clues::Change *nearest = nullptr;
        for (const Clues::Change &change : m_clues.changes) {
            const bool isRelated =
                change.cell == m_cell
                || (m_clears ? matchAt(m_cell) != 0 && matchAt(change.cell) == matchAt(m_cell)
                             : change.cell.column == m_cell.column);
            if (isRelated && isOfGame(change.place)
                && (!nearest
                    || stepsBetween(change.cell, m_cell) < stepsBetween(nearest->cell, m_cell)))
                nearest = &change;
        }
        if (nearest && nearest->cell != m_cell)
            say(Text::tr("The game changed %1 on %2, but it never changed %3.")(
                nameOf(nearest->cell), leadTo(*nearest), nameOf(m_cell)));
        else if (nearest && m_clears && nearest->place != m_fault.placeToShow())
            say(Text::tr("The game first changed it on %1.")(leadTo(*nearest)));
        else if (isWronglyCleared())
            return false; // That line only erases. The cell was chosen elsewhere.
        return nearest;
    }

    /// The smallest part of the wrong cell's match that is a match, moved to the middle.
    Board centredMatch() const
    {
        const Rules &rules = m_outcome.rules;
        std::vector<Cell> match = readingOrder(rules.size);
        std::erase_if(match, [&](Cell cell) { return matchAt(cell) != matchAt(m_cell); });
        std::ranges::stable_sort(match, {}, [&](Cell cell) { return stepsBetween(cell, m_cell); });
        Board shape(rules.size);
        Cell first = m_cell;
        Cell last = m_cell;
        for (const Cell cell : match) {
            if (!vanishingCells(shape, rules).empty())
                break;
            shape[cell] = Orb::Red;
            first = {std::min(first.row, cell.row), std::min(first.column, cell.column)};
            last = {std::max(last.row, cell.row), std::max(last.column, cell.column)};
        }
        // As far from every edge as it can be, since edges are where loops go wrong.
        const Cell shift{(rules.size.rows - 1 - first.row - last.row) / 2,
                         (rules.size.columns - 1 - first.column - last.column) / 2};
        Board centred(rules.size);
        for (const Cell cell : match) {
            if (shape[cell] != Orb::Empty)
                centred[cell + shift] = Orb::Red;
        }
        return centred;
    }

    Cell middle() const
    {
        return {m_outcome.rules.size.rows / 2, m_outcome.rules.size.columns / 2};
    }

    Board filled(Board board) const
    {
        for (const Cell cell : readingOrder(board.size())) {
            if (board[cell] == Orb::Empty)
                board[cell] =
                    quietColorFor({&cell, 1}, board, m_outcome.rules, cell.row + cell.column);
        }
        return board;
    }

    /// The game at work on a board that is as like this one, and as easy, as we can make it.
    std::optional<Clues> plainRun(const Rehearse &rehearse) const
    {
        Board board(m_outcome.rules.size);
        if (!m_clears) {
            board = filled(board);
            board[middle()] = Orb::Empty;
            return rehearse(board);
        }
        if (matchAt(m_cell) == 0)
            return m_clues; // It has done too much, and not too little.
        if (const auto clues = rehearse(filled(centredMatch())); clues && !clues->changes.empty())
            return clues;
        // A block of nine is a match under any rules.
        for (const Cell cell : readingOrder(board.size())) {
            if (Size{3, 3}.contains(cell - middle() + Cell{1, 1}))
                board[cell] = Orb::Red;
        }
        return rehearse(filled(board));
    }

    bool tellOfPlainBoard(const Rehearse &rehearse)
    {
        const std::optional<Clues> plain = plainRun(rehearse);
        const std::optional<Clues> calm =
            plain ? rehearse(filled(Board(m_outcome.rules.size))) : std::nullopt;
        if (!calm)
            return false;

        std::map<StepNumber, SourcePlace> acting;
        for (const auto &[place, visits] : plain->lines) {
            const bool writes = std::ranges::count(plain->changes, place, &CodeStep::place) > 0;
            if (isOfGame(place) && (writes || !calm->lines.contains(place)))
                acting[visits.first] = place;
        }
        for (const auto &[step, place] : acting) {
            const SourcePlace gate = plain->lines.at(place).cameFrom;
            if (m_clues.lines.contains(place) || !m_clues.lines.contains(gate) || !isOfGame(gate))
                continue;
            say(Text::tr("On an easier board, the game goes on from %1 to %2. Here it never did, "
                         "so look at that line and at the loops around it.")(
                leadTo({gate, m_clues.lines.at(gate).last}), place.file == gate.file
                                                                 ? Text::tr("line %1")(place.line)
                                                                 : lineInWords(place, m_files)));
            return true;
        }
        for (const auto &[step, place] : acting) {
            if (!m_clues.lines.contains(place))
                continue;
            const Text sentence = m_clears ? Text::tr("The game starts to handle a match on %1.")
                                           : Text::tr("The game starts to handle a gap on %1.");
            say(sentence(leadTo({place, m_clues.lines.at(place).first})));
            return true;
        }
        return false;
    }

    void tellOfLastLine()
    {
        CodeStep last;
        for (const auto &[place, visits] : m_clues.lines) {
            if (isOfGame(place) && visits.last > last.step)
                last = {place, visits.last};
        }
        say(Text::tr("No line changed it.")());
        if (last.step > 0)
            say(Text::tr("The last line that the game ran was %1.")(leadTo(last)));
    }

    Fault &m_fault;
    const WrongOutcome &m_outcome;
    const Clues &m_clues;
    const std::vector<SourceFile> &m_files;
    const Cell m_cell;
    const bool m_clears;
    const int m_adapter; ///< Its file.
};

/// The board before any step, and after each step that changed it.
using Moments = std::vector<std::pair<CodeStep, Grid<int>>>;

Moments momentsOf(const Grid<int> &start, const Clues &clues)
{
    Moments moments{{{}, start}};
    for (const Clues::Change &change : clues.changes) {
        if (change.step != moments.back().first.step)
            moments.emplace_back(change, Grid<int>(moments.back().second));
        moments.back().second[change.cell] = change.value;
    }
    return moments;
}

/// Every board appeared, and yet a script's answer is wrong. Often it has counted one wave twice.
void explainCount(Fault &fault, const Result &result, const Clues &clues,
                  const std::vector<SourceFile> &files)
{
    static const QRegularExpression addsOne(R"(^\s*([\w.]+) *(\+=|= *\1 *\+) *1\b)");
    fault.wave = std::min(1, result.chains());
    std::optional<CodeStep> counting;
    for (const auto &[place, visits] : clues.lines) {
        const QString line =
            toQString(files[place.file].text).section('\n', place.line - 1, place.line - 1);
        if (line.contains(addsOne) && !clues.changes.empty() && visits.first > clues.changes[0].step
            && (!counting || visits.first < counting->step))
            counting = {place, visits.first};
    }
    std::set<Cell> changed;
    for (const Clues::Change &change : clues.changes) {
        if (counting && changed.insert(change.cell).second && change.step > counting->step
            && result.chains() > 0 && result.waves.front().sheet[&CountLayer][change.cell] != 0) {
            fault.place = change.place;
            fault.leads = {change, *counting};
            fault.isAtWrite = true;
            fault.message = followedBy(
                fault.message,
                Text::tr("Your game split wave 1 into several rounds. It counted on %1 while the "
                         "match at %2 was still there, and cleared that match only later, on %3.")(
                    lineInWords(counting->place, files), nameOf(change.cell),
                    lineInWords(change.place, files)));
            return;
        }
    }
    fault.message =
        followedBy(fault.message, Text::tr("The board was correct after every wave, so look at how "
                                           "the game works out its answer.")());
}

} // namespace

void explainGameFault(Fault &fault, const WrongOutcome &outcome, const Clues &clues,
                      const std::vector<SourceFile> &files, const Rehearse &rehearse)
{
    GameExplainer(fault, outcome, clues, files).explain(rehearse);
}

void explainCascade(Fault &fault, const Board &start, const Rules &rules, const Clues &clues,
                    const std::vector<SourceFile> &files)
{
    const auto say = [&](const std::string &more) {
        fault.message = followedBy(fault.message, more);
    };
    const auto gridOf = [&](const Board &board) { return Sheet(*rules.game, board)[&BoardLayer]; };
    const Moments moments = momentsOf(gridOf(start), clues);
    auto since = moments.begin();
    const auto appears = [&](const Board &board) {
        const auto found =
            std::ranges::find(since, moments.end(), gridOf(board), &Moments::value_type::second);
        since = found == moments.end() ? since : found;
        return found != moments.end();
    };

    const Result result = resolve({.rules = rules, .cells = start});
    Board wanted = result.final;
    Text lack;
    for (fault.wave = 1; fault.wave <= result.chains(); ++fault.wave) {
        State state({.rules = rules, .cells = start});
        state.sheet = result.waves[fault.wave - 1].sheet;
        const Board cleared = rightSheetAfter(phaseFor(*rules.game, Role::Clear), state).board();
        wanted =
            fault.wave < result.chains() ? result.waves[fault.wave].sheet.board() : result.final;
        if (appears(wanted))
            continue;
        const bool hasCleared = appears(cleared);
        lack = hasCleared
                   ? Text::tr("Wave %1 was cleared, but its pieces never all landed.")
                   : Text::tr("The board was never seen with all the matches of wave %1 gone.");
        wanted = hasCleared ? wanted : cleared;
        break;
    }

    const auto wrongAt = [&](const auto &moment) {
        return judgeValues(gridOf(wanted), moment.second).cells;
    };
    const bool hasGoneOn = since + 1 != moments.end();
    fault.isAtWrite = hasGoneOn;
    if (!hasGoneOn) {
        fault.place = clues.lastStep.place;
        fault.leads = {clues.lastStep};
    }
    if (lack.isEmpty() && !hasGoneOn)
        return explainCount(fault, result, clues, files);
    // Of several that are as near, the last, since by then the game had done all that it could.
    auto nearest = hasGoneOn ? since + 1 : since;
    for (auto other = nearest; !lack.isEmpty() && other != moments.end(); ++other)
        nearest = wrongAt(*other).size() <= wrongAt(*nearest).size() ? other : nearest;

    const Address address{&BoardLayer, wrongAt(*nearest).front()};
    const Sheet then(*rules.game, wanted);
    fault.right = std::make_shared<const Sheet>(then);
    fault.wrong = WrongCells{.expected = then[address]};
    for (const Cell cell : wrongAt(*nearest))
        fault.wrong->cells.push_back({&BoardLayer, cell});
    const int held = nearest->second[address.cell];
    fault.actual = static_cast<double>(ValueTexts::isCode(held) ? 0 : held);
    if (hasGoneOn) {
        fault.place = nearest->first.place;
        fault.leads = {nearest->first};
    }
    const std::string actual = ValueTexts::isCode(held) ? Text::tr("a mark")()
                               : held == 0              ? Text::tr("nothing")()
                                                        : std::to_string(held);
    say(lack.isEmpty() ? Text::tr("Nothing matches in wave %1, but the game went on.")(fault.wave)
                       : lack(fault.wave));
    const Text where = lack.isEmpty() || !hasGoneOn
                           ? Text::tr("After %4, %1 held %2, but it should hold %3.")
                           : Text::tr("The board was closest to correct after %4. Then %1 held %2, "
                                      "but it should hold %3.");
    say(where(nameOf(address.cell), actual, shownIn(*fault.right, address),
              lineInWords(fault.place, files)));
}

} // namespace combosheet
