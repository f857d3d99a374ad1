# Drop_Combo lets everything fall. Working from the floor
# up, each piece's place is already free.
#     combosheet --code common_drop_combo.py

from grids import floor_order


def drop_combo(board):
    for r, c in floor_order(board):
        if board[r][c] != 0:  # [drop.visit]
            gaps = [row[c] for row in board[r:]].count(0)
            if gaps > 0:  # [drop.gap]
                board[r + gaps][c] = board[r][c]  # [drop.fall]
                board[r][c] = 0
