# Count, by depth-first search: a robot numbers each cell
# that it enters, and follows its trail out of dead ends.
#     combosheet --code pad_count_robot.py

from grids import at, floor_order, neighbours
from pad_count_queue import colors_in_play, number_combos


def count(merged, count, min_group):
    group_by_robot(colors_in_play(merged), count)
    number_combos(count, min_group)


def group_by_robot(field, numbers):
    number = 0
    for r, c in floor_order(field):  # [robot.visit]
        if field[r][c] == 0 or numbers[r][c] != 0:  # [robot.unvisited]
            continue
        number += 1
        numbers[r][c] = number  # [robot.start]
        trail = [(r, c)]
        while trail:  # [robot.home]
            way = open_way(field, numbers, *trail[-1])  # [robot.look]
            if way:
                numbers[way[0]][way[1]] = number  # [robot.walk]
                trail.append(way)
            else:
                trail.pop()  # [robot.back]


# Clockwise from the top. A dead end gives None.
def open_way(field, numbers, r, c):
    for y, x in neighbours(r, c):
        if at(field, y, x) == field[r][c]:
            if numbers[y][x] == 0:
                return y, x
    return None
