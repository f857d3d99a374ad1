# Combo_Diagonal, and a Compare that looks at its mask too.
#     combosheet --rules diagonals --code diagonals_scan.py

from grids import at, reading_order


def combo_diagonal(board, diagonal):
    for r, c in reading_order(board):
        diagonal[r][c] = board[r][c]  # [diagonal.copy]
    for r, c in reading_order(board[:-2]):  # [diagonal.visit]
        if is_diagonal(board, r, c, 1):  # [diagonal.right]
            mark_three(board, diagonal, r, c, 1)  # [diagonal.mark-right]
        if is_diagonal(board, r, c, -1):  # [diagonal.left]
            mark_three(board, diagonal, r, c, -1)  # [diagonal.mark-left]


# lean is 1 for down-right, and -1 for down-left.
def is_diagonal(board, r, c, lean):
    second = at(board, r + 1, c + lean)
    third = at(board, r + 2, c + 2 * lean)
    return board[r][c] == second == third != 0


def mark_three(board, mask, r, c, lean):
    for step in range(3):
        mask[r + step][c + step * lean] = board[r][c] * 10


def compare(board, horizontal, vertical, diagonal, merged):
    masks = horizontal, vertical, diagonal
    for r, c in reading_order(board):  # [compare.visit]
        if any(mask[r][c] >= 10 for mask in masks):  # [compare.marked]
            merged[r][c] = board[r][c] * 10  # [compare.mark]
        else:
            merged[r][c] = board[r][c]  # [compare.keep]
