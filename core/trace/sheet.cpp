#include "core/trace/sheet.h"

#include <tuple>

namespace combosheet {

/// The innermost call comes last, where adding and removing cost least.
static auto orderOf(const Sheet::Entry &entry)
{
    return std::tuple(entry.variable->depth, entry.variable->kind, entry.variable->slot);
}

Sheet::Sheet(const Game &game, const Board &board)
{
    m_common.fill(Unset);
    for (const Layer *layer : game.layers)
        m_layers[layer->slot] = Grid<int>(board.size());
    for (const Cell cell : readingOrder(board.size()))
        set({&BoardLayer, cell}, valueOf(board[cell]));
}

Board Sheet::board() const
{
    Board board(size());
    for (const Cell cell : readingOrder(size()))
        board[cell] = orbOf(std::max(0, m_layers.front()[cell]));
    return board;
}

const std::vector<int> &Sheet::operator[](const List &list) const
{
    static const std::vector<int> none;
    for (const auto &[known, items] : m_lists) {
        if (known == &list)
            return items;
    }
    return none;
}

std::vector<const Variable *> Sheet::variables() const
{
    std::vector<const Variable *> inUse;
    for (const Variable *variable : CommonVariables) {
        if (m_common[variable->slot] != Unset)
            inUse.push_back(variable);
    }
    for (const auto &[variable, value] : m_userVariables) {
        if (variable->kind == Variable::Kind::Ours)
            inUse.push_back(variable);
    }
    return inUse;
}

std::vector<const List *> Sheet::lists() const
{
    std::vector<const List *> inUse;
    for (const auto &[list, items] : m_lists) {
        if (!items.empty())
            inUse.push_back(list);
    }
    return inUse;
}

void Sheet::change(const List &list, int position, int from, int to)
{
    const auto found =
        std::ranges::find(m_lists, &list, [](const auto &entry) { return entry.first; });
    std::vector<int> &items =
        (found == m_lists.end() ? m_lists.emplace_back(&list, 0) : *found).second;
    if (from == Unset)
        items.insert(items.begin() + position, to);
    else if (to == Unset)
        items.erase(items.begin() + position);
    else
        items[position] = to;
}

std::span<const Sheet::Entry> Sheet::userVariablesAt(int depth) const
{
    const auto depthOf = [](const Entry &entry) { return entry.variable->depth; };
    const auto entries = std::ranges::equal_range(m_userVariables, depth, {}, depthOf);
    return {entries.begin(), entries.end()};
}

int Sheet::userValue(const Variable &variable) const
{
    const auto entry = std::ranges::lower_bound(m_userVariables, orderOf({&variable}), {}, orderOf);
    return entry != m_userVariables.end() && entry->variable == &variable ? entry->value : Unset;
}

void Sheet::setUserVariable(const Variable &variable, int value)
{
    if (variable.kind >= Variable::Kind::Item)
        return;
    const auto entry = std::ranges::lower_bound(m_userVariables, orderOf({&variable}), {}, orderOf);
    const bool isThere = entry != m_userVariables.end() && entry->variable == &variable;
    if (isThere && value == Unset)
        m_userVariables.erase(entry);
    else if (isThere)
        entry->value = value;
    else if (value != Unset)
        m_userVariables.insert(entry, {&variable, value});
}

bool Sheet::operator==(const Sheet &other) const
{
    const auto agrees = [&](const auto *thing) { return (*this)[*thing] == other[*thing]; };
    return m_layers == other.m_layers && m_common == other.m_common
           && m_userVariables == other.m_userVariables && std::ranges::all_of(lists(), agrees)
           && std::ranges::all_of(other.lists(), agrees);
}

} // namespace combosheet
