# Color_First for a swap game: no match yet, but a swap that
# would make one.
#     combosheet --rules match3 --code match3_deal_flag.py

import random

from grids import at, reading_order
from match3_move import is_matched, stands, swap
from pad_deal_once import fill


def color_first(board, colors):
    while True:
        fill(board, colors)
        if not redraw_matches(board, colors):
            lay_bricks(board, colors)  # [deal.bricks]
        if has_swap(board):  # [deal.swaps]
            return


def redraw_matches(board, colors):
    for scan in range(100):
        flag = 0  # [deal.repeat]
        for r, c in reading_order(board):  # [deal.visit]
            if is_matched(board, r, c):  # [deal.matched]
                board[r][c] = random.randint(1, colors)  # [deal.flag.redraw]
                flag = 1
        if flag == 0:  # [deal.clean]
            return True
    return False


# Pairs laid like bricks hold no line and no square.
def lay_bricks(board, colors):
    pair = random.sample(range(1, colors + 1), 2)
    for r, c in reading_order(board):
        board[r][c] = pair[(c // 2 + r) % 2]
    for r, c in reading_order(board):
        brick = board[r][c]
        board[r][c] = random.randint(1, colors)
        if is_matched(board, r, c):
            board[r][c] = brick


def has_swap(board):
    for r, c in reading_order(board):
        for other in (r, c + 1), (r + 1, c):
            if at(board, *other):
                swap(board, (r, c), other)
                is_good = stands(board, (r, c), other)
                swap(board, (r, c), other)
                if is_good:
                    return True
    return False
