# Under the squares rules, these take the place of the
# functions of the same names in the other files here.

from pad_count_queue import group_by_queue, number_combos
from squares_scan import is_square


def count(squares, count, min_group):
    group_by_queue(colors_in_play(squares), count)
    number_combos(count, min_group)


# 0 where Squares has no mark.
def colors_in_play(squares):
    return [[n // 10 for n in row] for row in squares]


def is_matched(board, r, c):
    tops = (r, c), (r, c - 1), (r - 1, c), (r - 1, c - 1)
    return any(is_square(board, y, x) for y, x in tops)
