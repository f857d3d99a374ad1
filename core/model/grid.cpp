#include "core/model/grid.h"

namespace combosheet {

std::vector<Cell> readingOrder(Size size)
{
    std::vector<Cell> cells(size.area());
    auto next = cells.begin();
    for (int row = 0; row < size.rows; ++row) {
        for (int column = 0; column < size.columns; ++column)
            *next++ = {row, column};
    }
    return cells;
}

std::vector<Cell> floorOrder(Size size)
{
    std::vector<Cell> cells = readingOrder(size);
    for (Cell &cell : cells)
        cell.row = size.rows - 1 - cell.row;
    return cells;
}

} // namespace combosheet
