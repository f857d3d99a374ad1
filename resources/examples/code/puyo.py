"""Every phase of the Puyo Puyo rules, and a game that is made of them.

To play the game:    python3 puyo.py
To step through it:  combosheet --rules puyo --code puyo.py

A layer is a list of rows, so board[0][0] is the top left cell. 0 means empty.
If you delete a phase, ComboSheet uses its built-in one, but the game needs yours.
"""

import random

GARBAGE = 7  # It joins no group, and vanishes when a puyo beside it does.


def neighbours(board, row, column, hidden_rows):
    """The cells above, right, below and left, except those off the field or hidden."""
    found = []
    for r, c in (row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1):
        if hidden_rows <= r < len(board) and 0 <= c < len(board[0]):
            found.append((r, c))
    return found


def connected_cells(board, row, column, hidden_rows):
    """This puyo, and all of its colour that are joined to it."""
    cells = [(row, column)]
    for here_r, here_c in cells:  # The list grows as we go, and the loop visits the new cells too.
        for r, c in neighbours(board, here_r, here_c, hidden_rows):
            if board[r][c] == board[row][column] and (r, c) not in cells:
                cells.append((r, c))
    return cells


def color_first(board, colors, min_group, hidden_rows):
    """Fills the lower half of the field, with no group large enough to vanish."""
    height = len(board)
    for row in reversed(range(height - height // 2, height)):
        for column in range(len(board[0])):
            choices = list(range(1, colors + 1))
            random.shuffle(choices)
            if not place_one_of(choices, board, row, column, min_group, hidden_rows):
                return  # No colour fits here, so the pile stays lower.


def place_one_of(choices, board, row, column, min_group, hidden_rows):
    for color in choices:
        board[row][column] = color
        if len(connected_cells(board, row, column, hidden_rows)) < min_group:
            return True
    board[row][column] = 0
    return False


def group(board, group, members, hidden_rows):
    """Gives each group a number, and writes its size in each of its cells."""
    number = 0
    for row in range(hidden_rows, len(board)):
        for column in range(len(board[0])):
            if board[row][column] not in (0, GARBAGE) and group[row][column] == 0:
                number += 1
                cells = connected_cells(board, row, column, hidden_rows)
                for r, c in cells:
                    group[r][c] = number
                    members[r][c] = len(cells)


def count(group, members, count, min_group):
    """Numbers the groups that are large enough to vanish, starting from the bottom left."""
    combo_of = {}  # From a group's number to its combo's.
    for row in reversed(range(len(group))):
        for column in range(len(group[0])):
            if members[row][column] >= min_group:
                number = group[row][column]
                if number not in combo_of:
                    combo_of[number] = len(combo_of) + 1
                count[row][column] = combo_of[number]


def count_delete(board, count, hidden_rows):
    """Clears the counted puyos, and the garbage that touches them."""
    for row in range(len(board)):
        for column in range(len(board[0])):
            if count[row][column] > 0:
                board[row][column] = 0
                for r, c in neighbours(board, row, column, hidden_rows):
                    if board[r][c] == GARBAGE:
                        board[r][c] = 0


def drop_combo(board):
    """Lets everything fall, from the hidden rows too."""
    for column in range(len(board[0])):
        landing = len(board) - 1  # The lowest row that is still free.
        for row in reversed(range(len(board))):
            puyo = board[row][column]
            if puyo != 0:
                board[row][column] = 0
                board[landing][column] = puyo
                landing -= 1


def color_reset(board, colors):
    """Fills the gaps. It is called only when the refill is on."""
    for row in range(len(board)):
        for column in range(len(board[0])):
            if board[row][column] == 0:
                board[row][column] = random.randint(1, colors)


def wave_start():
    # This runs before each wave. These phases remember nothing, so there is nothing to reset.
    pass


# ---- The game ----
# To play, run this file with Python. Left and Right move the pair, Z and X (or Up) turn it, and
# Down drops it. The game is over when the cell with the cross is filled.
# Everything below is yours to read and to change.

# These are red, blue, green, yellow and purple. A name such as "orange" works too.
COLORS = ["#e5484d", "#2f86eb", "#2fa05a", "#f0b90b", "#8e4ec6"]


def points_for(puyos, chain):
    """The points for clearing this many puyos. The first clear of a chain is 1, the next is 2."""
    return 10 * puyos * chain


ROW_COUNT = 13
COLUMN_COUNT = 6
COLOR_COUNT = 4
MIN_GROUP = 4
HIDDEN_ROWS = 1
START_COLUMN = 2  # We count from 0, so this is the third column.

# These are a triangle, a dot, a clover, a star and a diamond.
GAME_SYMBOLS = ["\u25b2", "\u25cf", "\u2663", "\u2605", "\u25c6"]
GAME_HELP = "Left and Right move, Z and X turn, and Down drops."
CELL_PIXELS = 34
PAUSE_MS = 350  # Each step of a chain is shown for this many thousandths of a second.


class Game:
    def __init__(self, tk):
        self.window = tk.Tk()
        self.window.title("My puyo game")
        self.window.resizable(False, False)
        # The pair waits in two extra rows above the field, and the next pair is on the right.
        width, height = (COLUMN_COUNT + 3) * CELL_PIXELS, (ROW_COUNT + 2) * CELL_PIXELS
        self.heading = tk.Label(font=("Helvetica", 16, "bold"))
        self.canvas = tk.Canvas(width=width, height=height, bg="#3b425c", highlightthickness=0)
        self.message = tk.Label(font=("Helvetica", 12), wraplength=width, height=2)
        button = tk.Button(text="New game", command=self.new_game, takefocus=False)
        for widget in self.heading, self.canvas, self.message, button:
            widget.pack(padx=12, pady=4)
        self.window.bind("<Key>", self.on_key)
        self.steps = None  # While a turn is being shown, this holds the rest of it.
        self.new_game()

    def new_game(self):
        if self.steps:
            return
        self.layers = {name: game_empty_grid() for name in ("board", "group", "members", "count")}
        self.score = 0
        self.next_pair = game_random_pair()
        self.take_next_pair()
        self.message["text"] = GAME_HELP
        self.draw()

    def take_next_pair(self):
        self.pair, self.next_pair = self.next_pair, game_random_pair()
        self.column = START_COLUMN
        self.turn = 0  # The second puyo is above (0), right of (1), below (2) or left of (3) it.

    def is_over(self):
        return self.layers["board"][HIDDEN_ROWS][START_COLUMN] != 0

    def on_key(self, event):
        if self.steps or self.is_over():
            return
        key = event.keysym.lower()
        if key == "left":
            self.move(-1, 0)
        elif key == "right":
            self.move(1, 0)
        elif key == "z":
            self.move(0, -1)
        elif key in ("x", "up"):
            self.move(0, 1)
        elif key == "down":
            self.drop()

    def move(self, right, clockwise):
        """Moves or turns the pair, and keeps both of its puyos between the walls."""
        self.turn = (self.turn + clockwise) % 4
        lowest = 1 if self.turn == 3 else 0
        highest = COLUMN_COUNT - 2 if self.turn == 1 else COLUMN_COUNT - 1
        self.column = min(max(self.column + right, lowest), highest)
        self.draw()

    def pair_cells(self):
        """The row, the column and the colour of both puyos. The lower one comes first."""
        first, second = self.pair
        if self.turn == 0:
            return [(-1, self.column, first), (-2, self.column, second)]
        if self.turn == 2:
            return [(-1, self.column, second), (-2, self.column, first)]
        beside = self.column + 1 if self.turn == 1 else self.column - 1
        return [(-1, self.column, first), (-1, beside, second)]

    def drop(self):
        if any(self.layers["board"][0][column] for row, column, puyo in self.pair_cells()):
            self.message["text"] = "There is no room in that column."
        else:
            self.message["text"] = GAME_HELP
            self.steps = self.play_turn()
            self.animate()

    def play_turn(self):
        """Calls your phases, again and again. At each yield, the player gets time to look."""
        for row, column, puyo in self.pair_cells():
            if self.layers["board"][0][column] == 0:  # A puyo that finds no room is lost.
                self.layers["board"][0][column] = puyo
                run_phase(drop_combo, self.layers, "board")
        for chain in range(1, 201):
            puyos = self.find_groups()
            if puyos == 0:
                break
            yield
            run_phase(count_delete, self.layers, "board")
            points = points_for(puyos, chain)
            self.score += points
            self.message["text"] = f"Chain {chain} gives you {points} points!"
            yield
            run_phase(drop_combo, self.layers, "board")
        self.take_next_pair()
        if self.is_over():
            self.message["text"] = f"Game over. You scored {self.score} points."

    def find_groups(self):
        """Looks for groups, and returns how many puyos are about to vanish."""
        for name in "group", "members", "count":
            self.layers[name] = game_empty_grid()
        wave_start()
        run_phase(group, self.layers, "group")
        run_phase(count, self.layers, "count")
        return sum(1 for numbers in self.layers["count"] for number in numbers if number)

    def animate(self):
        """Plays the turn as far as its next yield, shows the board, and comes back later."""
        try:
            next(self.steps)
            self.window.after(PAUSE_MS, self.animate)
        except StopIteration:
            self.steps = None
        except Exception as error:
            self.message["text"] = f"The game stopped with {error!r}. The terminal shows the line."
            raise
        self.draw()

    def draw(self):
        self.heading["text"] = f"Score {self.score}"
        self.canvas.delete("all")
        for row, puyos in enumerate(self.layers["board"]):
            for column, puyo in enumerate(puyos):
                shade = "#30364c" if row < HIDDEN_ROWS else "#1c2030"
                if puyo and self.layers["count"][row][column]:
                    shade = "white"  # This puyo is about to vanish.
                box = game_box(row, column, 0)
                self.canvas.create_rectangle(box, fill=shade, outline="#30364c")
                if puyo:
                    self.draw_puyo(row, column, int(puyo))
        if not self.is_over():
            self.draw_text(HIDDEN_ROWS, START_COLUMN, "\u00d7")
        if not self.is_over() and not self.steps:
            for row, column, puyo in self.pair_cells():
                self.draw_puyo(row, column, puyo)
        self.draw_text(0, COLUMN_COUNT + 1, "Next")
        self.draw_puyo(1, COLUMN_COUNT + 1, self.next_pair[1])
        self.draw_puyo(2, COLUMN_COUNT + 1, self.next_pair[0])

    def draw_puyo(self, row, column, puyo):
        self.canvas.create_oval(game_box(row, column, 1), fill=COLORS[puyo - 1], width=0)
        self.draw_text(row, column, GAME_SYMBOLS[puyo - 1])

    def draw_text(self, row, column, text):
        left, top, right, bottom = game_box(row, column, 0)
        font = ("Helvetica", -CELL_PIXELS // 2)  # A size with a minus sign is in pixels.
        x, y = (left + right) / 2, (top + bottom) / 2
        self.canvas.create_text(x, y, text=text, fill="white", font=font)


def game_box(row, column, margin):
    """The left, top, right and bottom of a cell on the canvas, less a margin."""
    x, y = column * CELL_PIXELS, (row + 2) * CELL_PIXELS
    return x + margin, y + margin, x + CELL_PIXELS - margin, y + CELL_PIXELS - margin


def game_random_pair():
    import random

    return random.randint(1, COLOR_COUNT), random.randint(1, COLOR_COUNT)


def run_phase(phase, layers, writes):
    """Calls a phase with the layers and rules that it asks for, and keeps the layer it writes."""
    import inspect

    offered = dict(layers, colors=COLOR_COUNT, min_group=MIN_GROUP, hidden_rows=HIDDEN_ROWS)
    wanted = inspect.signature(phase).parameters
    answer = phase(**{name: offered[name.lower()] for name in wanted if name.lower() in offered})
    # A phase may return a new grid, alone or among other things, or it may write into its layer.
    returned = game_as_lists(answer)
    parts = returned if isinstance(answer, (tuple, dict)) else []
    grids = [grid for grid in [returned] + parts if game_is_grid(grid)]
    layers[writes] = grids[0] if grids else game_as_lists(layers[writes])


def game_as_lists(value):
    """Makes a copy in which all rows are plain lists, and all empty cells are 0."""
    if isinstance(value, dict):
        value = value.values()
    if isinstance(value, str) or not hasattr(value, "__iter__"):
        return value or 0
    return [game_as_lists(item) for item in value]


def game_is_grid(value):
    if not isinstance(value, list) or not all(isinstance(row, list) for row in value):
        return False
    widths = [len(row) for row in value]
    return widths == [COLUMN_COUNT] * ROW_COUNT and not isinstance(value[0][0], list)


def game_empty_grid():
    return [[0] * COLUMN_COUNT for row in range(ROW_COUNT)]


def main():
    try:
        import tkinter
    except ImportError:
        raise SystemExit(
            "This game needs tkinter, which your Python does not have. You can add it like this:\n"
            "  Debian or Ubuntu:  sudo apt install python3-tk\n"
            "  Fedora:            sudo dnf install python3-tkinter\n"
            "  macOS:             brew install python-tk, or install Python from python.org\n"
            "  Windows:           run Python's installer again, choose Modify, and tick tcl/tk"
        )
    Game(tkinter).window.mainloop()


if __name__ == "__main__":
    main()
