# Group, by passing back and forth: the smallest number of
# a group spreads through it. Too few PASSES can split it.
#     combosheet --rules puyo --code puyo_group_sweep.py

from grids import at, groups_on, reading_order

GARBAGE = 7
PASSES = 0  # 0 means as many as it takes.


def group(board, group, members, hidden_rows):
    field = colors_in_play(board, hidden_rows)
    group_by_sweep(field, group)
    for cells in groups_on(group):
        for r, c in cells:
            members[r][c] = len(cells)  # [group.members]


def group_by_sweep(field, numbers):
    cells, member = [], {}
    for r, c in reading_order(field):
        if field[r][c] != 0:
            cells.append((r, c))
            numbers[r][c] = len(cells)  # [sweep.index]
            member[len(cells)] = 1  # [sweep.alone]
    passes, way = 0, 1
    while True:
        passes += 1  # [sweep.pass]
        changed = sweep(field, numbers, member, cells, way)
        if PASSES == 0 and changed == 0:  # [sweep.stable]
            return
        if passes == PASSES:  # [sweep.limit]
            return
        way = -way


# The way is 1 for forwards, and -1 for backwards.
def sweep(field, numbers, member, cells, way):
    changed = 0
    for r, c in cells[::way]:  # [sweep.visit]
        for y, x in (r, c + way), (r + way, c):
            if at(field, y, x) != field[r][c]:  # [sweep.alike]
                continue
            a, b = numbers[r][c], numbers[y][x]
            if a != b:
                numbers[r][c] = numbers[y][x] = min(a, b)  # [sweep.merge]
                member[min(a, b)] += 1
                member[max(a, b)] -= 1
                changed += 1
    return changed


# 0 for garbage, and in the hidden rows.
def colors_in_play(board, hidden_rows):
    field = [[0] * len(row) for row in board]
    for r, c in reading_order(board):
        if r >= hidden_rows and board[r][c] != GARBAGE:
            field[r][c] = board[r][c]
    return field
