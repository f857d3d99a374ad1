"""Counts a Puzzle & Dragons board's combos, cascades included. This one is right.

    combosheet check -- python3 count_combos.py

A board is a dictionary from (row, column) to colour, with no entry for an empty cell.
"""

import sys


def read_board():
    rows = [line.split() for line in sys.stdin if line.strip()]
    board = {
        (row, column): int(value)
        for row, values in enumerate(rows)
        for column, value in enumerate(values)
        if value != "0"
    }
    return board, len(rows)


def neighbours(row, column):
    return (row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1)


def matched_cells(board):
    """The cells that lie in a straight run of three."""
    matched = {}
    for (row, column), colour in board.items():
        up, right, down, left = neighbours(row, column)
        for before, after in (up, down), (left, right):
            if board.get(before) == colour == board.get(after):
                matched[before] = matched[row, column] = matched[after] = colour
    return matched


def groups_by_queue(cells):
    """Splits the cells into groups of one colour, by breadth-first search."""
    waiting = dict(cells)
    groups = []
    while waiting:
        first, colour = waiting.popitem()
        group = [first]
        for cell in group:  # The list is the queue: it grows as we walk along it.
            for other in neighbours(*cell):
                if waiting.get(other) == colour:
                    del waiting[other]
                    group.append(other)
        groups.append(group)
    return groups


def dropped(board, gone, height):
    """The board without these cells, after everything has fallen."""
    fallen = {}
    top = {}
    for row, column in sorted(board.keys() - gone, reverse=True):
        top[column] = top.get(column, height) - 1
        fallen[top[column], column] = board[row, column]
    return fallen


def count_combos(find_groups):
    board, height = read_board()
    combos = 0
    while matched := matched_cells(board):
        combos += len(find_groups(matched))
        board = dropped(board, matched, height)
    return combos


if __name__ == "__main__":
    print(count_combos(groups_by_queue))
