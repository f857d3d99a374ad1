# Color_Reset is the refill: new pieces fill the gaps.
#     combosheet --skyfall on --code common_color_reset.py

import random

from grids import floor_order, reading_order

REFILL = "random"  # "off", "random" or "queue"
QUEUE = ""  # A digit for each piece.
waiting = list(QUEUE)  # It lasts from wave to wave.


def color_reset(board, colors):
    if REFILL == "off":  # [reset.off]
        return
    if REFILL == "random":
        for r, c in reading_order(board):
            if board[r][c] == 0:  # [reset.visit]
                board[r][c] = random.randint(1, colors)  # [reset.draw]
    else:
        for r, c in floor_order(board):
            if board[r][c] == 0 and waiting:  # [reset.visit-floor]
                board[r][c] = int(waiting.pop(0))  # [reset.take]
