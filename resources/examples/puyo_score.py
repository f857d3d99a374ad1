"""Scores a Puyo Puyo field with one hidden row. This one is right.

    combosheet check --rules puyo --expect score -- python3 puyo_score.py
"""

from count_combos import dropped, groups_by_queue, neighbours, read_board

GARBAGE = 7
COLOUR_BONUS = {1: 0, 2: 3, 3: 6, 4: 12, 5: 24}


def factor(link, sizes, colours):
    power = 8 * (link - 1) if link <= 3 else 32 * (link - 3)
    group_bonus = sum(10 if size > 10 else size - 3 for size in sizes if size > 4)
    return min(max(power + COLOUR_BONUS[colours] + group_bonus, 1), 999)


def score_from(link, field, height):
    garbage = {cell for cell in field if cell[0] > 0 and field[cell] == GARBAGE}
    coloured = {cell: field[cell] for cell in field.keys() - garbage if cell[0] > 0}
    groups = [group for group in groups_by_queue(coloured) if len(group) >= 4]
    if not groups:
        return 0
    popped = {cell for group in groups for cell in group}
    colours = len({field[cell] for cell in popped})
    points = 10 * len(popped) * factor(link, map(len, groups), colours)
    gone = popped | {other for cell in popped for other in neighbours(*cell) if other in garbage}
    return points + score_from(link + 1, dropped(field, gone, height), height)


field, height = read_board()
print(score_from(1, dropped(field, set(), height), height))
