# Homework: mark every row of three or more.


def combo_wide(board, horizontal):
    for r in range(5):
        for c in range(3):
            if board[r][c] == board[r][c + 1] == board[r][c + 2]:
                for k in range(3):
                    horizontal[r][c + k] = board[r][c] * 10
