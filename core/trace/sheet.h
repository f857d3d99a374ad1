#pragma once

#include "core/model/address.h"

#include <limits>

namespace combosheet {

/// An algorithm's single values. The key is the name on screen and in conditions.
enum class Variable : std::uint8_t {
    Scan,
    Pass,
    Direction,
    Flag,
    Changed,
    Count,
    Members,
    Cell,
    Neighbour,
    Robot,
    Held,
    Length,
    Beneath,
};
constexpr int VariableCount = 13;

/// An algorithm's containers. Member and Parent are tables: item 0 belongs to group number 1.
enum class List : std::uint8_t { Queue, Stack, Trail, Member, Parent };
constexpr int ListCount = 5;

template<>
std::span<const Choice<Variable>> choices();
template<>
std::span<const Choice<List>> choices();

/// What the number in a variable or list stands for.
enum class Meaning : std::uint8_t { Number, Cell, Orb };
Meaning meaningOf(Variable variable);
Meaning meaningOf(List list);

/// The value of a variable that is not in use, and of a list item that is not there.
constexpr int Unset = std::numeric_limits<int>::min();

/// A cell as one number, to keep in a variable or list.
constexpr int packed(Cell cell)
{
    return cell.row * Size::MaxSide + cell.column;
}

constexpr Cell unpacked(int number)
{
    return {number / Size::MaxSide, number % Size::MaxSide};
}

/// Everything that can be seen at one moment: the layers, where 0 is a blank cell, and the
/// running algorithm's variables.
class Sheet
{
public:
    Sheet() = default;
    Sheet(const Game &game, const Board &board);

    Size size() const { return (*this)[Layer::Board].size(); }
    Board board() const;
    Orb orbAt(Cell cell) const { return orbOf((*this)[Layer::Board].value(cell)); }

    /// A layer that the game lacks has size 0x0.
    const Grid<int> &operator[](Layer layer) const { return m_layers[index(layer)]; }
    int operator[](Address address) const { return (*this)[address.layer][address.cell]; }
    int operator[](Variable variable) const { return m_variables[index(variable)]; }
    const std::vector<int> &operator[](List list) const { return m_lists[index(list)]; }

    void set(Address address, int value) { m_layers[index(address.layer)][address.cell] = value; }
    void set(Variable variable, int value) { m_variables[index(variable)] = value; }
    /// From Unset inserts an item, to Unset removes it.
    void change(List list, int position, int from, int to);

    bool operator==(const Sheet &) const = default;

private:
    static constexpr std::size_t index(auto value) { return static_cast<std::size_t>(value); }

    std::array<Grid<int>, LayerCount> m_layers;
    std::array<int, VariableCount> m_variables{};
    std::array<std::vector<int>, ListCount> m_lists;
};

} // namespace combosheet
