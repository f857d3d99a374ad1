"""Every phase of the squares rules.

A 2x2 block of one colour matches.

    combosheet --rules squares --code squares.py

A layer is a list of rows, so board[0][0] is the top left cell. 0 means empty.
Delete any phase and the built-in one takes its place.
"""

import random

MARK = 10  # A matched piece is written times 10: red is 1, and matched red is 10.


def color_first(board, colors):
    """Deals a board with no match on it, and at least one swap that would make one."""
    while True:
        lay_bricks(board, colors)
        stir(board, colors)
        stir(board, colors)
        if has_swap(board):
            return


def lay_bricks(board, colors):
    """Pairs laid like bricks never match, so this start works even with only two colours."""
    pair = random.sample(range(1, colors + 1), 2)
    for row in range(len(board)):
        for column in range(len(board[0])):
            board[row][column] = pair[(column // 2 + row) % 2]


def stir(board, colors):
    """Gives each cell a random colour, unless that would make a match."""
    for row in range(len(board)):
        for column in range(len(board[0])):
            old = board[row][column]
            board[row][column] = random.randint(1, colors)
            if is_matched(board, row, column):
                board[row][column] = old


def has_swap(board):
    for row in range(len(board)):
        for column in range(len(board[0])):
            for r, c in (row, column + 1), (row + 1, column):
                if is_inside(board, r, c) and swap_matches(board, row, column, r, c):
                    return True
    return False


def swap_matches(board, row, column, r, c):
    """Tries a swap, and takes it back."""
    one, other = board[row][column], board[r][c]
    board[row][column], board[r][c] = other, one
    matches = one != other and (is_matched(board, row, column) or is_matched(board, r, c))
    board[row][column], board[r][c] = one, other
    return matches


def combo_square(board, squares):
    """Marks every piece that is in a square."""
    for row in range(len(board)):
        for column in range(len(board[0])):
            if is_matched(board, row, column):
                squares[row][column] = board[row][column] * MARK
            else:
                squares[row][column] = board[row][column]


def is_matched(board, row, column):
    """The cell may be any of a square's four corners, so we look across each corner in turn."""
    for r in row - 1, row + 1:
        for c in column - 1, column + 1:
            if is_inside(board, r, c):
                if board[row][column] == board[row][c] == board[r][column] == board[r][c]:
                    return True
    return False


def is_inside(board, row, column):
    # Without this, row -1 would quietly mean the last row.
    return 0 <= row < len(board) and 0 <= column < len(board[0])


def count(squares, count, min_group):
    """Numbers the combos, starting from the bottom left."""
    combos = 0
    for row in reversed(range(len(squares))):
        for column in range(len(squares[0])):
            if squares[row][column] >= MARK and count[row][column] == 0:
                cells = connected_cells(squares, row, column)
                if len(cells) >= min_group:
                    combos += 1
                    for r, c in cells:
                        count[r][c] = combos


def connected_cells(squares, row, column):
    """This cell, and all that can be reached from it through cells with the same mark."""
    cells = [(row, column)]
    for r, c in cells:  # The list grows as we go, and the loop visits the new cells too.
        for next_r, next_c in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
            if is_inside(squares, next_r, next_c) and (next_r, next_c) not in cells:
                if squares[next_r][next_c] == squares[row][column]:
                    cells.append((next_r, next_c))
    return cells


def count_delete(board, count):
    """Clears every piece that is in a combo."""
    for row in range(len(board)):
        for column in range(len(board[0])):
            if count[row][column] > 0:
                board[row][column] = 0


def drop_combo(board):
    """Lets the pieces fall."""
    for column in range(len(board[0])):
        landing = len(board) - 1  # The lowest row that is still free.
        for row in reversed(range(len(board))):
            orb = board[row][column]
            if orb != 0:
                board[row][column] = 0
                board[landing][column] = orb
                landing -= 1


def color_reset(board, colors):
    """Fills the gaps with new pieces."""
    for row in range(len(board)):
        for column in range(len(board[0])):
            if board[row][column] == 0:
                board[row][column] = random.randint(1, colors)
