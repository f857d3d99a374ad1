# Count, by union-find. Where two numbers meet, a table
# notes that one now points to the other.
#     combosheet --code pad_count_union_find.py

from grids import at, floor_order
from pad_count_queue import colors_in_play, number_combos


def count(merged, count, min_group):
    group_by_union_find(colors_in_play(merged), count)
    number_combos(count, min_group)


def group_by_union_find(field, numbers):
    cells = [p for p in floor_order(field) if at(field, *p)]
    parent = {}
    for number, (r, c) in enumerate(cells, start=1):
        numbers[r][c] = parent[number] = number  # [union.visit]
        for y, x in earlier_neighbours(r, c):
            if at(field, y, x) == field[r][c]:  # [union.alike]
                a = root(number, parent)
                b = root(numbers[y][x], parent)
                parent[max(a, b)] = min(a, b)  # [union.unite]
    for r, c in cells:  # [union.look-up]
        numbers[r][c] = root(numbers[r][c], parent)  # [union.root]


# These neighbours have had their turn.
def earlier_neighbours(r, c):
    return (r + 1, c), (r, c - 1)


def root(number, parent):
    while parent[number] != number:
        number = parent[number]
    return number
