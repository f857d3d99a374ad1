#pragma once

#include <array>
#include <cassert>
#include <compare>
#include <vector>

namespace combosheet {

/// A place on a board, counted from 0 at the top left.
struct Cell
{
    int row = 0;
    int column = 0;

    constexpr Cell above() const { return {row - 1, column}; }
    constexpr Cell below() const { return {row + 1, column}; }
    constexpr Cell left() const { return {row, column - 1}; }
    constexpr Cell right() const { return {row, column + 1}; }
    /// Up, right, down, left. Some may be off the board.
    constexpr std::array<Cell, 4> neighbours() const { return {above(), right(), below(), left()}; }

    constexpr Cell operator+(Cell by) const { return {row + by.row, column + by.column}; }
    constexpr Cell operator-(Cell by) const { return {row - by.row, column - by.column}; }
    auto operator<=>(const Cell &) const = default;
};

// The steps from a cell to those around it, clockwise from the one above.
inline constexpr std::array<Cell, 4> Sides = Cell().neighbours();
inline constexpr std::array<Cell, 8> SidesAndCorners{
    {{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}}};

/// Side by side, or corner to corner.
constexpr bool touches(Cell a, Cell b)
{
    const int rows = a.row - b.row;
    const int columns = a.column - b.column;
    return a != b && rows * rows <= 1 && columns * columns <= 1;
}

/// Going only up, down, left and right.
constexpr int stepsBetween(Cell a, Cell b)
{
    const Cell way = a - b;
    return (way.row < 0 ? -way.row : way.row) + (way.column < 0 ? -way.column : way.column);
}

struct Size
{
    static constexpr int MaxSide = 30;

    int columns = 0;
    int rows = 0;

    /// Like a Puyo field. There is more room beside such a board than under it.
    constexpr bool isTall() const { return rows > columns * 5 / 4; }
    constexpr int area() const { return columns * rows; }
    constexpr bool contains(Cell cell) const
    {
        return cell.row >= 0 && cell.row < rows && cell.column >= 0 && cell.column < columns;
    }
    constexpr int indexOf(Cell cell) const { return cell.row * columns + cell.column; }
    constexpr Cell cellAt(int index) const { return {index / columns, index % columns}; }

    bool operator==(const Size &) const = default;
};

/// Top left to bottom right.
std::vector<Cell> readingOrder(Size size);
/// The bottom row first, each row left to right.
std::vector<Cell> floorOrder(Size size);

template<typename Value>
class Grid
{
public:
    Grid() = default;
    explicit Grid(Size size, Value fill = {}) : m_size(size), m_values(size.area(), fill) {}

    Size size() const { return m_size; }
    bool contains(Cell cell) const { return m_size.contains(cell); }
    /// The values in reading order.
    const std::vector<Value> &values() const { return m_values; }

    Value &operator[](Cell cell)
    {
        assert(contains(cell));
        return m_values[m_size.indexOf(cell)];
    }
    Value operator[](Cell cell) const
    {
        assert(contains(cell));
        return m_values[m_size.indexOf(cell)];
    }
    /// Like [], but a cell off the grid is empty.
    Value value(Cell cell) const { return contains(cell) ? (*this)[cell] : Value{}; }

    bool operator==(const Grid &) const = default;

private:
    Size m_size;
    std::vector<Value> m_values;
};

} // namespace combosheet
