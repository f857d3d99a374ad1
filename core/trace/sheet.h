#pragma once

#include "core/model/address.h"
#include "core/trace/value_texts.h"
#include "core/trace/variable.h"

#include <algorithm>
#include <memory>

namespace combosheet {

/// Everything that can be seen at one moment: the layers, where 0 is a blank cell, and the
/// running algorithm's variables.
class Sheet
{
public:
    struct Entry
    {
        const Variable *variable;
        int value;

        bool operator==(const Entry &) const = default;
    };

    Sheet() = default;
    Sheet(const Game &game, const Board &board);

    Size size() const { return m_layers.front().size(); }
    /// A cell that holds no orb is empty here.
    Board board() const;
    Orb orbAt(Cell cell) const { return orbOf(m_layers.front().value(cell)); }

    /// The game must have the layer.
    const Grid<int> &operator[](const Layer *layer) const { return m_layers[layer->slot]; }
    int operator[](Address address) const { return (*this)[address.layer][address.cell]; }
    int operator[](const Variable &variable) const
    {
        return variable.slot < Variable::FirstExtraSlot ? m_common[variable.slot]
                                                        : userValue(variable);
    }
    const std::vector<int> &operator[](const List &list) const;

    /// Those of ours that have a value, and those that have items.
    std::vector<const Variable *> variables() const;
    std::vector<const List *> lists() const;
    /// The variables beyond the common ones that have a value, by depth, kind and slot.
    std::span<const Entry> userVariables() const { return m_userVariables; }
    /// Those of one call, or of Variable::NoCall.
    std::span<const Entry> userVariablesAt(int depth) const;

    void set(Address address, int value) { m_layers[address.layer->slot][address.cell] = value; }
    void set(const Variable &variable, int value)
    {
        if (variable.slot < Variable::FirstExtraSlot)
            m_common[variable.slot] = value;
        else
            setUserVariable(variable, value);
    }
    /// From Unset inserts an item, to Unset removes it.
    void change(const List &list, int position, int from, int to);

    std::string textOf(int value) const
    {
        return texts ? texts->textOf(value) : std::to_string(value);
    }

    bool operator==(const Sheet &other) const;

    std::shared_ptr<const ValueTexts> texts; ///< Only where somebody's own code runs.

private:
    int userValue(const Variable &variable) const;
    void setUserVariable(const Variable &variable, int value);

    std::array<Grid<int>, Layer::MaxSlots> m_layers;
    std::array<int, Variable::FirstExtraSlot> m_common{};
    std::vector<Entry> m_userVariables;
    std::vector<std::pair<const List *, std::vector<int>>> m_lists;
};

} // namespace combosheet
