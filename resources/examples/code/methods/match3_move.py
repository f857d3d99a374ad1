# The player's move: two neighbours swap. Call it from your
# own program; ComboSheet always makes the move itself.

from grids import at

PATH = [(0, 0), (0, 1)]


def move(board):
    swap(board, *PATH)  # [swap.trade]
    if not stands(board, *PATH):  # [swap.idle]
        swap(board, *PATH)  # [swap.back]


def swap(board, one, other):
    (r, c), (y, x) = one, other
    board[r][c], board[y][x] = board[y][x], board[r][c]


# It is given two cells that have just been swapped.
def stands(board, one, other):
    if at(board, *one) == at(board, *other):
        return False
    return any(is_matched(board, *p) for p in (one, other))


def is_matched(board, r, c):
    ways = (0, 1), (1, 0)
    return any(in_line(board, r, c, *way) for way in ways)


def in_line(board, r, c, down, across):
    color = board[r][c]
    length = 0
    for step in range(-2, 3):
        here = at(board, r + step * down, c + step * across)
        length = length + 1 if here == color else 0
        if length == 3:
            return color != 0
    return False
