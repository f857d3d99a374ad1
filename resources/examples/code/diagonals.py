"""Every phase of the diagonals rules.

Rows, columns and diagonals of three match.

    combosheet --rules diagonals --code diagonals.py

A layer is a list of rows, so board[0][0] is the top left cell. 0 means empty.
Delete any phase and the built-in one takes its place.
"""

import random

# The ways in which a run can go, as rows down and columns to the right.
ACROSS = (0, 1)
DOWN = (1, 0)
DOWN_RIGHT = (1, 1)
DOWN_LEFT = (1, -1)

RUN = 3  # This many pieces in a line make a match.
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


def is_matched(board, row, column):
    return is_in_run(board, row, column, [ACROSS, DOWN, DOWN_RIGHT, DOWN_LEFT])


def combo_wide(board, horizontal):
    """Marks the runs that go across."""
    mark_runs(board, horizontal, [ACROSS])


def combo_height(board, vertical):
    """Marks the runs that go down."""
    mark_runs(board, vertical, [DOWN])


def combo_diagonal(board, diagonal):
    """Marks the runs that lean either way."""
    mark_runs(board, diagonal, [DOWN_RIGHT, DOWN_LEFT])


def mark_runs(board, mask, ways):
    for row in range(len(board)):
        for column in range(len(board[0])):
            if is_in_run(board, row, column, ways):
                mask[row][column] = board[row][column] * MARK
            else:
                mask[row][column] = board[row][column]


def is_in_run(board, row, column, ways):
    for down, right in ways:
        ahead = count_same(board, row, column, down, right)
        behind = count_same(board, row, column, -down, -right)
        if behind + 1 + ahead >= RUN:
            return True
    return False


def count_same(board, row, column, down, right):
    """How many pieces of this cell's colour follow it in one direction."""
    color = board[row][column]
    found = 0
    row, column = row + down, column + right
    while is_inside(board, row, column) and board[row][column] == color:
        found += 1
        row, column = row + down, column + right
    return found


def is_inside(board, row, column):
    # Without this, row -1 would quietly mean the last row.
    return 0 <= row < len(board) and 0 <= column < len(board[0])


def compare(horizontal, vertical, diagonal, merged):
    """A piece is matched if any mask marks it, and a mark is the larger number."""
    for r in range(len(merged)):
        for c in range(len(merged[0])):
            merged[r][c] = max(horizontal[r][c], vertical[r][c], diagonal[r][c])


def count(merged, count, min_group):
    """Numbers the combos, starting from the bottom left."""
    combos = 0
    for row in reversed(range(len(merged))):
        for column in range(len(merged[0])):
            if merged[row][column] >= MARK and count[row][column] == 0:
                cells = connected_cells(merged, row, column)
                if len(cells) >= min_group:
                    combos += 1
                    for r, c in cells:
                        count[r][c] = combos


def connected_cells(merged, row, column):
    """This cell, and all that can be reached from it through cells with the same mark."""
    cells = [(row, column)]
    for r, c in cells:  # The list grows as we go, and the loop visits the new cells too.
        for next_r, next_c in cells_around(r, c):
            if is_inside(merged, next_r, next_c) and (next_r, next_c) not in cells:
                if merged[next_r][next_c] == merged[row][column]:
                    cells.append((next_r, next_c))
    return cells


def cells_around(row, column):
    """In this game, a combo goes on through corners too."""
    return [(row + down, column + right) for down in (-1, 0, 1) for right in (-1, 0, 1)]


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
