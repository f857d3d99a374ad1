#include "core/trace/step.h"

#include "core/trace/value_table.h"

#include <set>

namespace combosheet {
namespace {

/// More cells or variables than this make a sentence too long to read.
constexpr std::size_t MostNamed = 3;

class SentenceWriter
{
public:
    SentenceWriter(const Step &step, const Sheet &sheet, const Rules &rules)
        : m_step(step), m_sheet(sheet), m_rules(rules), m_texts(*step.line->texts)
    {
    }

    std::string tell()
    {
        tellWrites();
        std::size_t named = 0;
        bool writesCells = !m_step.writes.empty();
        for (const VariableWrite &write : m_step.variableWrites) {
            const Variable::Kind kind = write.variable->kind;
            writesCells |= kind == Variable::Kind::Scratch;
            if (write.mention != Mention::Nothing
                && (++named <= MostNamed || kind == Variable::Kind::Call))
                tellOf(write);
        }
        if (!m_step.reads.empty() && (writesCells || m_told.empty()))
            m_told = ' ' + readsInWords() + m_told;
        if (!m_step.holds)
            return Text::tr("The code stops at this line.")() + m_told;
        return m_told.empty() ? Text::tr("This line changes nothing.")() : m_told.substr(1);
    }

private:
    void say(const std::string &sentence) { m_told += ' ' + sentence; }
    void sayBecomes(std::string_view name, std::string_view value)
    {
        say(Text::tr("%1 becomes %2.")(name, value));
    }

    std::string readsInWords() const
    {
        std::set<Address> seen;
        std::vector<Address> cells;
        for (const Address &read : m_step.reads) {
            if (seen.insert(read).second)
                cells.push_back(read);
        }
        if (cells.size() > MostNamed) {
            return Text::tr("It reads %1 cells, from %2 to %3.")(
                std::ssize(cells), nameOf(m_rules, cells.front()), nameOf(m_rules, cells.back()));
        }
        std::string list;
        for (const Address &cell : cells) {
            const auto write = std::ranges::find(m_step.writes, cell, &CellWrite::address);
            const int value = write == m_step.writes.end() ? m_sheet[cell] : write->before;
            list += list.empty() ? "" : ", ";
            list += Text::tr("%1 from %2")(m_texts.textOf(value), nameOf(m_rules, cell));
        }
        return Text::tr("It reads %1.")(list);
    }

    void tellWrites()
    {
        const std::vector<CellWrite> &writes = m_step.writes;
        if (writes.size() > MostNamed) {
            return say(Text::tr("It writes %1 cells, from %2 to %3.")(
                std::ssize(writes), nameOf(m_rules, writes.front().address),
                nameOf(m_rules, writes.back().address)));
        }
        for (const CellWrite &write : writes)
            sayBecomes(nameOf(m_rules, write.address), m_texts.textOf(write.after));
    }

    void tellOf(const VariableWrite &write)
    {
        const Variable &variable = *write.variable;
        if (write.after == Unset) {
            if (variable.kind == Variable::Kind::Scratch)
                say(Text::tr("%1 is emptied.")(variable.key));
            return;
        }
        const std::string text = m_texts.textOf(write.after);
        switch (variable.kind) {
        case Variable::Kind::Call:
            return say(Text::tr("It calls `%1`.")(variable.key));
        case Variable::Kind::Printed:
            return say(Text::tr("It prints “%1”.")(text));
        case Variable::Kind::WrappedIndex:
            return say(Text::tr("`%1` counts from the other end.")(text));
        default:
            if (write.mention == Mention::Whole || !tellItems(write))
                sayBecomes(variable.key, text);
        }
    }

    /// Fails unless a few items are all that has changed.
    bool tellItems(const VariableWrite &write)
    {
        if (write.before == Unset)
            return false;
        const std::optional<ValueTable> table = tableOf(write.after, m_texts);
        if (!table
            || m_texts.userValueOf(write.after).length < m_texts.userValueOf(write.before).length)
            return false;
        const std::vector<Cell> changed = table->changesSince(tableOf(write.before, m_texts));
        if (changed.empty() || changed.size() > MostNamed)
            return false;
        for (const Cell item : changed)
            sayBecomes(std::string(write.variable->key) + table->subscriptOf(item),
                       table->cells[item.row][item.column]);
        return true;
    }

    const Step &m_step;
    const Sheet &m_sheet;
    const Rules &m_rules;
    const ValueTexts &m_texts;
    std::string m_told; ///< With a space before each sentence.
};

} // namespace

std::string sentenceOfUserLine(const Step &step, const Sheet &sheet, const Rules &rules)
{
    return SentenceWriter(step, sheet, rules).tell();
}

} // namespace combosheet
