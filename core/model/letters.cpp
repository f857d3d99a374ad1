#include "core/model/letters.h"

#include "core/model/address.h"

#include <algorithm>

namespace combosheet {

std::vector<std::string> letterRows(const Board &board, const Game &game)
{
    std::vector<std::string> rows(board.size().rows);
    for (const Cell cell : readingOrder(board.size())) {
        const OrbKind *kind = game.kindOf(board[cell]);
        rows[cell.row] += kind ? kind->letter : '?';
    }
    return rows;
}

std::string toLetters(const Board &board, const Game &game)
{
    std::string letters;
    for (const std::string &row : letterRows(board, game))
        letters += (letters.empty() ? "" : "/") + row;
    return letters;
}

Board fromLetters(std::string_view letters, const Game &game)
{
    const Size size{static_cast<int>(std::min(letters.find('/'), letters.size())),
                    static_cast<int>(std::ranges::count(letters, '/')) + 1};
    requireBoardSize(size);

    Board board(size);
    for (int row = 0; row < size.rows; ++row) {
        const std::string_view line = letters.substr(0, letters.find('/'));
        letters.remove_prefix(std::min(line.size() + 1, letters.size()));
        if (std::ssize(line) != size.columns)
            throw Error(Text::tr("Row %1 has %2 cells, but the first has %3.")(
                row + 1, std::ssize(line), size.columns));
        for (int column = 0; column < size.columns; ++column) {
            const std::optional<Orb> orb = game.orbFor(line[column]);
            if (!orb)
                throw Error(Text::tr("%1 in \"%2\" is not one of %3, or a dot for empty.")(
                    nameOf(Cell{row, column}), line, game.allLetters()));
            board[{row, column}] = *orb;
        }
    }
    return board;
}

std::string nameOf(Size size)
{
    return std::to_string(size.columns) + 'x' + std::to_string(size.rows);
}

void requireBoardSize(Size size)
{
    constexpr Limits Side{1, Size::MaxSide};
    if (!Side.contains(size.columns) || !Side.contains(size.rows))
        throw Error(Text::tr("A board is 1x1 to 30x30, not %1.")(nameOf(size)));
}

} // namespace combosheet
