// Says how a cell came to be wrong. Often no line wrote a wrong value: the fault is a write that
// never happened. Then we tell where the code looked at the cell, and which test turned it
// away, or that it never looked. Every sentence states what happened in this run, and guesses
// nothing.
#include "core/code/clues.h"

#include "core/code/code_run.h"

#include <ranges>

namespace combosheet {
namespace {

class Explainer
{
public:
    Explainer(Fault &fault, const WrongOutcome &outcome, const Clues &clues,
              const std::vector<SourceFile> &files)
        : m_fault(fault), m_outcome(outcome), m_clues(clues), m_files(files),
          m_address(outcome.wrong.cells.front()), m_write(lastWriteTo(m_address)),
          m_expected(outcome.wrong.expected.value_or(0)), m_actual(outcome.after[m_address])
    {
    }

    void explain()
    {
        const Description description = describeWrongCell(m_outcome);
        m_fault.message = description.sentence;
        if (m_write) {
            m_fault.place = m_write->place;
            m_fault.leads = {*m_write};
        }
        if (!m_clues.misfit.empty())
            say(m_clues.misfit);
        if (tellOfShift())
            return;
        if (const std::string slip = m_write ? slipInWrite() : ""; !slip.empty())
            return say(slip);
        if (tellOfWrap() || tellOfStrayWrite() || !m_clues.isComplete)
            return;
        if (!m_write || isOnlyCopied())
            tellOfMissingWrite();
        else if (description.pair)
            tellOfPair(description.pair->first, description.pair->second);
    }

private:
    using Read = Clues::Read;

    auto reads() const { return std::views::values(m_clues.lastReads); }
    void say(const std::string &sentence)
    {
        m_fault.message = followedBy(m_fault.message, sentence);
    }
    std::string nameOfCell(Address address) const
    {
        const std::string name = nameOf(m_outcome.rules, address);
        return address.layer == &BoardLayer || address.layer == m_address.layer
                   ? name
                   : Text::tr("%1 in %2")(name, address.layer->title());
    }

    /// Also makes that line the one to go to.
    std::string leadTo(const CodeStep &step)
    {
        m_fault.leads.insert(m_fault.leads.begin(), step);
        return lineInWords(step.place, m_files);
    }

    const Clues::Write *lastWriteTo(Address address) const
    {
        const auto found = m_clues.lastWrites.find(address);
        return found == m_clues.lastWrites.end() ? nullptr : &found->second;
    }

    bool needsMark() const { return m_address.layer->isMask() && isMatched(m_expected); }

    /// The line that wrote the plain value writes unmatched cells too, so it is not the marking.
    bool isOnlyCopied() const
    {
        return needsMark() && (m_actual == 0 || m_actual == m_expected / MatchFactor)
               && std::ranges::any_of(m_clues.lastWrites, [&](const auto &other) {
                      return other.second.place == m_write->place
                             && !isMatched(m_outcome.right[other.first]);
                  });
    }

    /// What the value that was written gives away, or nothing.
    std::string slipInWrite() const
    {
        const auto isAboveOne = [&](const Layer *layer) {
            return std::ranges::max(m_outcome.after[layer].values()) > 1;
        };
        if (!needsMark() || !m_outcome.wrong.rule.isEmpty())
            return {};
        const std::string advice =
            m_write->readsItself
                ? ' ' + Text::tr("Take the value from the board, not from the mask.")()
                : "";
        const long long tooLarge = static_cast<long long>(m_expected) * MatchFactor;
        if (m_actual == tooLarge || m_actual == tooLarge * MatchFactor)
            return Text::tr("It looks as if it was multiplied by 10 more than once.")() + advice;
        if (m_write->before == m_expected)
            return Text::tr("It did hold %1, until this line wrote over it.")(m_expected);
        if (m_actual == 0 && m_write->readsItself)
            return Text::tr("This line read the cell while it was still empty.")() + advice;
        if (m_actual == 1 && !isAboveOne(m_address.layer) && isAboveOne(&BoardLayer))
            return Text::tr("A mask does not hold 0 and 1: a matched cell holds its value times "
                            "10.")();
        if (m_actual != 0 && !isMatched(m_actual) && !isOnlyCopied())
            return Text::tr("A matched cell holds its value times 10.")();
        return {};
    }

    /// "up", for a step of one cell.
    static std::string wordFor(Cell step)
    {
        return (step.row < 0      ? Text::tr("up")
                : step.row > 0    ? Text::tr("down")
                : step.column < 0 ? Text::tr("to the left")
                                  : Text::tr("to the right"))();
    }

    /// Whether the marks are the right ones, but all lie one cell off.
    bool tellOfShift()
    {
        const Grid<int> &right = m_outcome.right[m_address.layer];
        const Grid<int> &given = m_outcome.after[m_address.layer];
        const std::vector<Cell> cells = readingOrder(right.size());
        const auto isExtra = [&](Cell cell) {
            return isMatched(given[cell]) && !isMatched(right[cell]);
        };
        if (!m_address.layer->isMask() || std::ranges::none_of(cells, isExtra))
            return false;
        const auto markOf = [](int value) { return isMatched(value) ? value : 0; };
        for (const Cell step : Sides) {
            const auto isShifted = [&](Cell cell) {
                return markOf(given[cell]) == markOf(right.value(cell - step));
            };
            if (std::ranges::all_of(cells, isShifted)) {
                say(Text::tr("Every mark is one cell too far %1.")(wordFor(step)));
                return true;
            }
        }
        return false;
    }

    /// Leads to the later of the two writes, when both numbers can be seen.
    void tellOfPair(Cell one, Cell other)
    {
        const Clues::Write *first = lastWriteTo({m_address.layer, one});
        const Clues::Write *second = lastWriteTo({m_address.layer, other});
        if (!first || !second)
            return;
        if (first->step > second->step) {
            std::swap(first, second);
            std::swap(one, other);
        }
        leadTo(*second);
        const Grid<int> &given = m_outcome.after[m_address.layer];
        if (given[one] == given[other])
            say(Text::tr("Each group needs a number of its own.")());
        else if (stepsBetween(one, other) == 1 && first->step < second->step)
            say(Text::tr("The group number of %1 did not spread %2.")(nameOf(one),
                                                                      wordFor(other - one)));
    }

    bool tellOfWrap()
    {
        const Grid<int> &given = m_outcome.after[m_address.layer];
        const bool isOfGroups = m_address.layer->holds == Layer::Holds::Groups;
        for (const auto &[cell, wrap] : m_clues.wraps) {
            if (std::ranges::count(m_outcome.wrong.cells, cell, &Address::cell) > 0
                || (isOfGroups && m_actual != 0 && given[cell] == m_actual)) {
                say(Text::tr(
                    "The code used `%1` on %2, and a negative index counts from the other end.")(
                    wrap.index, leadTo(wrap)));
                return true;
            }
        }
        return false;
    }

    bool tellOfStrayWrite()
    {
        const Cell right = sheetCell(m_outcome.rules, m_address);
        const std::string swapped = nameOnSheet({right.column, right.row});
        const Clues::ScratchWrite *stray = nullptr;
        for (const Clues::ScratchWrite &write : m_clues.scratchWrites) {
            if (write.value == CellValue(static_cast<double>(m_expected))
                && (!stray || write.cell == swapped))
                stray = &write;
        }
        if (!stray || (m_write && !isOnlyCopied()))
            return false;
        say(Text::tr("On %3, the code wrote %1 to %2, which is outside the layers.")(
            m_expected, stray->cell, leadTo(*stray)));
        if (stray->cell == swapped)
            say(Text::tr("%1 is %2 with the row and the column swapped.")(swapped,
                                                                          nameOfCell(m_address)));
        return true;
    }

    void tellOfMissingWrite()
    {
        const StepNumber since = m_write ? m_write->step : 0;
        const std::optional<CodeStep> beside = tellOfNeighbour();
        if (!beside)
            say(m_write ? Text::tr("A value was written there on %1, but it was not a mark.")(
                    leadTo(*m_write))
                        : Text::tr("No line changed it.")());
        // As in an Else that writes the plain value.
        if (const Clues::Skip *skip = m_write ? firstSkipIn(since - 1, since - 1) : nullptr;
            skip && !isTestedAfter(since))
            return say(Text::tr("The last test of this cell was on %1, and it was %2.")(
                leadTo(*skip), outcomeOf(*skip)));

        if (beside && m_clues.readsBeforeWrites.contains({m_address.cell, beside->place}))
            return; // The code did find the cell, so no test is to blame.

        // A run is missed if any one of its cells is never looked at.
        const std::vector<Address> &wrong = m_outcome.wrong.cells;
        const auto unseen = std::ranges::find_if(wrong, [&](Address other) {
            const std::optional<Read> read =
                isOfSameMatch(other.cell) ? readNearest(other.cell) : std::nullopt;
            return read && read->address.cell != other.cell;
        });
        const Cell cell = unseen == wrong.end() ? m_address.cell : unseen->cell;
        const std::optional<Read> read = readNearest(cell);
        if (read && read->address.cell != cell)
            return tellHowFarItGot(cell, *read);
        if (read)
            tellOfLastRead(*read);
        else if (!m_write && m_clues.lastStep.place.line > 0)
            say(Text::tr("The code never looked at any cell. The last line that it ran was %1.")(
                leadTo(m_clues.lastStep)));
        if (beside) // The match was found, so the place to look is where it is written.
            leadTo(*beside);
    }

    /// The last write to the cell, if its line last read the cell in that same step.
    const Clues::Write *copyOf(Cell cell) const
    {
        const Clues::Write *write = lastWriteTo({m_address.layer, cell});
        const auto isForCopy = [&](const Read &read) {
            return read.address.cell == cell && read.step == write->step;
        };
        return write && std::ranges::any_of(reads(), isForCopy) ? write : nullptr;
    }

    /// Of the cell itself if there is one, on any layer. The line that copied it does not count.
    std::optional<Read> readNearest(Cell cell) const
    {
        const Clues::Write *copy = copyOf(cell);
        // The line that looks at the most cells is the one that goes over the board.
        std::map<SourcePlace, int> cellsSeen;
        for (const Read &read : reads())
            ++cellsSeen[read.place];
        const auto rank = [&](const Read &read) {
            const Cell other = read.address.cell;
            return std::tuple(other != cell, read.isInBulk, !isOfSameMatch(other),
                              stepsBetween(other, cell), !firstSkipIn(read.step, read.step),
                              -cellsSeen[read.place], -read.step);
        };
        std::optional<Read> nearest;
        for (const Read &read : reads()) {
            const bool isStale = copy && read.place == copy->place;
            if (!isStale && (!nearest || rank(read) < rank(*nearest)))
                nearest = read;
        }
        // Code that only copies the cells in bulk may look at its copy, which we do not see.
        const bool isUnsure = lastWriteTo({m_address.layer, cell}) && nearest
                              && nearest->address.cell != cell && nearest->isInBulk;
        return isUnsure ? std::nullopt : nearest;
    }

    bool isTestedAfter(StepNumber step) const
    {
        return std::ranges::any_of(reads(), [&](const Read &read) {
            return read.address.cell == m_address.cell && read.step > step
                   && firstSkipIn(read.step, read.step);
        });
    }

    /// In one run, or one group, with the wrong cell.
    bool isOfSameMatch(Cell cell) const
    {
        const bool clears = m_outcome.phase->role == Role::Clear;
        const Grid<int> &right = m_outcome.right[clears ? &CountLayer : m_address.layer];
        return (clears || m_address.layer != &BoardLayer) && right[m_address.cell] != 0
               && right.value(cell) == right[m_address.cell];
    }

    std::optional<CodeStep> tellOfNeighbour()
    {
        for (const Cell way : m_outcome.rules.game->waysToJoin()) {
            const Cell cell = m_address.cell + way;
            const Address beside{m_address.layer, cell};
            const Clues::Write *write = isOfSameMatch(cell) ? lastWriteTo(beside) : nullptr;
            if (!write || m_outcome.after[beside] != m_outcome.right[beside])
                continue;
            const Text sentence =
                needsMark() ? Text::tr("The code marked %1 on %2, but never %3 next to it.")
                            : Text::tr("The code wrote to %1 on %2, but never to %3 next to it.");
            say(sentence(nameOfCell(beside), leadTo(*write), nameOfCell(m_address)));
            return *write;
        }
        return std::nullopt;
    }

    const Clues::Skip *firstSkipIn(StepNumber first, StepNumber last) const
    {
        const auto skip = std::ranges::lower_bound(m_clues.skips, first, {}, &CodeStep::step);
        return skip != m_clues.skips.end() && skip->step <= last ? &*skip : nullptr;
    }

    static std::string outcomeOf(const Clues::Skip &skip)
    {
        return skip.holds ? Text::tr("true")() : Text::tr("false")();
    }

    void tellOfLastRead(const Read &read)
    {
        // Any later, and the test is probably about another cell.
        constexpr int Reach = 12;
        const Clues::Skip *skip =
            read.isInBulk ? nullptr : firstSkipIn(read.step, read.step + Reach);
        if (skip && skip->place == read.place)
            return say(Text::tr("The code looked at %1 on %2, where the test was %3.")(
                nameOfCell(read.address), leadTo(*skip), outcomeOf(*skip)));
        say(Text::tr("The code looked at %1 on %2.")(nameOfCell(read.address), leadTo(read)));
        if (skip)
            say(Text::tr("Then the test on %1 was %2.")(leadTo(*skip), outcomeOf(*skip)));
    }

    void tellHowFarItGot(Cell cell, const Read &nearest)
    {
        const std::string name = nameOfCell({nearest.address.layer, cell});
        const Clues::Write *copy = copyOf(cell);
        say(copy ? Text::tr("Except on %2, the code never looked at %1.")(
                name, lineInWords(copy->place, m_files))
                 : Text::tr("The code never looked at %1.")(name));
        const bool keptToOneRow = std::ranges::all_of(reads(), [&](const Read &read) {
            return read.place != nearest.place || read.address.cell.row == nearest.address.cell.row;
        });
        if (keptToOneRow && cell.row != nearest.address.cell.row)
            return say(Text::tr("The loop around %2 looked only at row %1.")(
                sheetCell(m_outcome.rules, nearest.address).row + 1, leadTo(nearest)));
        const bool isBeyond = std::ranges::none_of(reads(), [&](const Read &read) {
            const Cell way = cell - nearest.address.cell;
            const Cell other = read.address.cell - cell;
            return read.place == nearest.place
                   && way.row * other.row + way.column * other.column >= 0;
        });
        say((isBeyond ? Text::tr("The loop around %2 got only as far as %1.")
                      : Text::tr("The nearest cell that it did look at was %1, on %2."))(
            nameOfCell(nearest.address), leadTo(nearest)));
    }

    Fault &m_fault;
    const WrongOutcome &m_outcome;
    const Clues &m_clues;
    const std::vector<SourceFile> &m_files;
    const Address m_address;
    const Clues::Write *const m_write; ///< Null if no line wrote the cell.
    const int m_expected;
    const int m_actual;
};

} // namespace

void explainByClues(Fault &fault, const WrongOutcome &outcome, const Clues &clues,
                    const std::vector<SourceFile> &files)
{
    Explainer(fault, outcome, clues, files).explain();
}

} // namespace combosheet
