# Under the diagonals rules, these take the place of the
# helpers of the same names in the other files here.

from match3_move import in_line


def is_matched(board, r, c):
    ways = (0, 1), (1, 0), (1, 1), (1, -1)
    return any(in_line(board, r, c, *way) for way in ways)


# Clockwise from the top, with the corners.
def neighbours(r, c):
    down = -1, -1, 0, 1, 1, 1, 0, -1
    across = 0, 1, 1, 1, 0, -1, -1, -1
    return [(r + y, c + x) for y, x in zip(down, across)]


# These neighbours have had their turn.
def earlier_neighbours(r, c):
    return neighbours(r, c)[3:7]
