# Combo_Square marks every 2x2 block of one colour.
#     combosheet --rules squares --code squares_scan.py

from grids import at, reading_order


def combo_square(board, squares):
    for r, c in reading_order(board):
        squares[r][c] = board[r][c]  # [square.copy]
    for r, c in reading_order(board):  # [square.visit]
        if is_square(board, r, c):  # [square.alike]
            for y, x in block_from(r, c):
                squares[y][x] = board[r][c] * 10  # [square.mark]


def is_square(board, r, c):
    colors = {at(board, y, x) for y, x in block_from(r, c)}
    return len(colors) == 1 and 0 not in colors


def block_from(r, c):
    return (r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)
