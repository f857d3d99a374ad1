#include "core/model/board.h"

namespace combosheet {

Board resized(const Board &board, Size size)
{
    const int rowsAdded = size.rows - board.size().rows;
    Board result(size);
    for (const Cell cell : readingOrder(size))
        result[cell] = board.value({cell.row - rowsAdded, cell.column});
    return result;
}

std::optional<Board> withTopRowsFitted(const Board &board, Size size)
{
    Board fitted = resized(board, size);
    if (board.size().columns != size.columns || resized(fitted, board.size()) != board)
        return std::nullopt;
    return fitted;
}

} // namespace combosheet
