# Small helpers that the other files here share.


def reading_order(grid):
    rows, columns = range(len(grid)), range(len(grid[0]))
    return [(r, c) for r in rows for c in columns]


def floor_order(grid):
    rows, columns = range(len(grid)), range(len(grid[0]))
    return [(r, c) for r in rows[::-1] for c in columns]


def neighbours(r, c):
    return (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)


# Off the grid there is nothing: row -1 must not wrap.
def at(grid, r, c):
    if 0 <= r < len(grid) and 0 <= c < len(grid[0]):
        return grid[r][c]
    return 0


# The cells of each number, from the floor up.
def groups_on(numbers):
    groups = {}
    for r, c in floor_order(numbers):
        if numbers[r][c] != 0:
            cells = groups.setdefault(numbers[r][c], [])
            cells.append((r, c))
    return groups.values()
