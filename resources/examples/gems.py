"""Gems: swap two neighbours to line up three of one colour.

It has one bug, on purpose. "Check my game" in the manual finds it.
"""

import random
import tkinter

ROWS = 7
COLUMNS = 7
CELL = 60  # The width of a cell, in pixels.
COLOURS = ["white", "red", "royalblue", "green", "gold", "purple"]

# field[row][column] is a colour from 1 to 5, or 0 for an empty cell.
field = [[0] * COLUMNS for _ in range(ROWS)]
chosen = None


def find_matches():
    found = []
    # Look for three in a row.
    for y in range(ROWS):
        for x in range(COLUMNS - 2):
            gem = field[y][x]
            if gem == field[y][x + 1] == field[y][x + 2]:
                found += [(y, x), (y, x + 1), (y, x + 2)]
    # Look for three in a column.
    for x in range(COLUMNS):
        for y in range(ROWS - 3):
            gem = field[y][x]
            if gem == field[y + 1][x] == field[y + 2][x]:
                found += [(y, x), (y + 1, x), (y + 2, x)]
    return found


def remove_matches():
    for y, x in find_matches():
        field[y][x] = 0


def let_fall():
    for x in range(COLUMNS):
        gems = [field[y][x] for y in range(ROWS) if field[y][x] != 0]
        gems = [0] * (ROWS - len(gems)) + gems
        for y in range(ROWS):
            field[y][x] = gems[y]


def refill():
    for y in range(ROWS):
        for x in range(COLUMNS):
            if field[y][x] == 0:
                field[y][x] = random.randint(1, 5)


def settle():
    refill()
    while find_matches():
        remove_matches()
        let_fall()
        refill()


def swap(a, b):
    field[a[0]][a[1]], field[b[0]][b[1]] = field[b[0]][b[1]], field[a[0]][a[1]]


def draw():
    canvas.delete("all")
    for y in range(ROWS):
        for x in range(COLUMNS):
            box = (x * CELL + 6, y * CELL + 6, (x + 1) * CELL - 6, (y + 1) * CELL - 6)
            canvas.create_oval(box, fill=COLOURS[field[y][x]], width=5 if (y, x) == chosen else 1)


def click(event):
    global chosen
    cell = (min(event.y // CELL, ROWS - 1), min(event.x // CELL, COLUMNS - 1))
    if chosen and abs(cell[0] - chosen[0]) + abs(cell[1] - chosen[1]) == 1:
        swap(cell, chosen)
        if not find_matches():
            swap(cell, chosen)
        settle()
        chosen = None
    else:
        chosen = cell
    draw()


window = tkinter.Tk()
window.title("Gems")
canvas = tkinter.Canvas(window, width=COLUMNS * CELL, height=ROWS * CELL, background="white")
canvas.pack()
canvas.bind("<Button-1>", click)
settle()
draw()
window.mainloop()
