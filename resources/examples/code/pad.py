"""Every phase of the Puzzle & Dragons rules, and a game that is made of them.

To play the game:    python3 pad.py
To step through it:  combosheet --code pad.py

A layer is a list of rows, so board[0][0] is the top left cell. 0 means empty.
If you delete a phase, ComboSheet uses its built-in one, but the game needs yours.
"""

import random

RUN = 3  # This many orbs in a line make a match.
MARK = 10  # A matched orb is written times 10: fire is 1, and matched fire is 10.


def color_first(board, colors):
    """Deals a board with no combo on it."""
    while not try_to_deal(board, colors):
        pass  # With only two colours a deal can get stuck, so we start again.


def try_to_deal(board, colors):
    for row in range(len(board)):
        for column in range(len(board[0])):
            allowed = allowed_colors(board, row, column, colors)
            if not allowed:
                return False
            board[row][column] = random.choice(allowed)
    return True


def allowed_colors(board, row, column, colors):
    """The colours that do not finish a line with the orbs dealt before this one."""
    allowed = []
    for color in range(1, colors + 1):
        across = column >= 2 and board[row][column - 1] == board[row][column - 2] == color
        down = row >= 2 and board[row - 1][column] == board[row - 2][column] == color
        if not across and not down:
            allowed.append(color)
    return allowed


def combo_wide(board, horizontal):
    """Marks the runs that go across."""
    mark_runs(board, horizontal, 0, 1)


def combo_height(board, vertical):
    """Marks the runs that go down."""
    mark_runs(board, vertical, 1, 0)


def mark_runs(board, mask, down, right):
    for row in range(len(board)):
        for column in range(len(board[0])):
            ahead = count_same(board, row, column, down, right)
            behind = count_same(board, row, column, -down, -right)
            if behind + 1 + ahead >= RUN:
                mask[row][column] = board[row][column] * MARK
            else:
                mask[row][column] = board[row][column]


def count_same(board, row, column, down, right):
    """How many orbs of this cell's colour follow it in one direction."""
    color = board[row][column]
    found = 0
    row, column = row + down, column + right
    while is_inside(board, row, column) and board[row][column] == color:
        found += 1
        row, column = row + down, column + right
    return found


def is_inside(board, row, column):
    # Without this, row -1 would quietly mean the last row.
    return 0 <= row < len(board) and 0 <= column < len(board[0])


def compare(horizontal, vertical, merged):
    """An orb is matched if either mask marks it, and a mark is the larger number."""
    for row in range(len(merged)):
        for column in range(len(merged[0])):
            merged[row][column] = max(horizontal[row][column], vertical[row][column])


def count(merged, count, min_group):
    """Numbers the combos, starting from the bottom left."""
    combos = 0
    for row in reversed(range(len(merged))):
        for column in range(len(merged[0])):
            if merged[row][column] >= MARK and count[row][column] == 0:
                cells = connected_cells(merged, row, column)
                if len(cells) >= min_group:
                    combos += 1
                    for r, c in cells:
                        count[r][c] = combos


def connected_cells(merged, row, column):
    """This cell, and all that can be reached from it through cells with the same mark."""
    cells = [(row, column)]
    for r, c in cells:  # The list grows as we go, and the loop visits the new cells too.
        for next_r, next_c in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
            if is_inside(merged, next_r, next_c) and (next_r, next_c) not in cells:
                if merged[next_r][next_c] == merged[row][column]:
                    cells.append((next_r, next_c))
    return cells


def count_delete(board, count):
    """Clears every orb that is in a combo."""
    for row in range(len(board)):
        for column in range(len(board[0])):
            if count[row][column] > 0:
                board[row][column] = 0


def drop_combo(board):
    """Lets the orbs fall."""
    for column in range(len(board[0])):
        landing = len(board) - 1  # The lowest row that is still free.
        for row in reversed(range(len(board))):
            orb = board[row][column]
            if orb != 0:
                board[row][column] = 0
                board[landing][column] = orb
                landing -= 1


def color_reset(board, colors):
    """Fills the gaps with new orbs."""
    for row in range(len(board)):
        for column in range(len(board[0])):
            if board[row][column] == 0:
                board[row][column] = random.randint(1, colors)


def wave_start():
    # This runs before each wave. These phases remember nothing, so there is nothing to reset.
    pass


# ---- The game ----
# To play, run this file with Python. Hold an orb with the mouse, drag it along a path, and let go.
# Or move with the arrow keys, and press Space to pick an orb up and to let it go.
# You have ten turns. Everything below is yours to read and to change.

# These are fire, water, wood, light, dark and heal. A name such as "orange" works too.
COLORS = ["#e5484d", "#2f86eb", "#2fa05a", "#f0b90b", "#8e4ec6", "#ee7fb8"]


def points_for(orbs, combo):
    """The points for clearing this many orbs. The first combo of a turn is 1, the next is 2."""
    return 10 * orbs * combo


ROW_COUNT = 5
COLUMN_COUNT = 6
COLOR_COUNT = 6
MIN_GROUP = 3
TURN_COUNT = 10

# These are a triangle, a dot, a clover, a star, a diamond and a heart.
GAME_SYMBOLS = ["\u25b2", "\u25cf", "\u2663", "\u2605", "\u25c6", "\u2665"]
CELL_PIXELS = 72
PAUSE_MS = 350  # Each step of a turn is shown for this many thousandths of a second.


class Game:
    def __init__(self, tk):
        self.window = tk.Tk()
        self.window.title("My orb game")
        self.window.resizable(False, False)
        width, height = COLUMN_COUNT * CELL_PIXELS, ROW_COUNT * CELL_PIXELS
        self.heading = tk.Label(font=("Helvetica", 16, "bold"))
        self.canvas = tk.Canvas(width=width, height=height, bg="#23283a", highlightthickness=0)
        self.message = tk.Label(font=("Helvetica", 12), wraplength=width, height=2)
        button = tk.Button(text="New game", command=self.new_game, takefocus=False)
        for widget in self.heading, self.canvas, self.message, button:
            widget.pack(padx=12, pady=6)
        self.canvas.bind("<Button-1>", self.on_press)
        self.canvas.bind("<B1-Motion>", self.on_drag)
        self.canvas.bind("<ButtonRelease-1>", lambda event: self.let_go())
        self.window.bind("<Left>", lambda event: self.move(0, -1))
        self.window.bind("<Right>", lambda event: self.move(0, 1))
        self.window.bind("<Up>", lambda event: self.move(-1, 0))
        self.window.bind("<Down>", lambda event: self.move(1, 0))
        self.window.bind("<space>", lambda event: self.let_go() if self.holding else self.pick_up())
        self.steps = None  # While a turn is being shown, this holds the rest of it.
        self.new_game()

    def new_game(self):
        if self.steps:
            return
        self.layers = {}
        for name in "board", "horizontal", "vertical", "merged", "count":
            self.layers[name] = game_empty_grid()
        run_phase(color_first, self.layers, "board")
        self.score, self.turns_left = 0, TURN_COUNT
        self.row, self.column = 0, 0  # This is where your hand is.
        self.holding = self.moved = False
        self.vanished = []
        self.message["text"] = "Drag an orb to make lines of three or more."
        self.draw()

    def on_press(self, event):
        self.on_drag(event)
        self.pick_up()

    def on_drag(self, event):
        """Walks the hand to the mouse one cell at a time, so that a quick drag skips no orb."""
        row = min(max(event.y // CELL_PIXELS, 0), ROW_COUNT - 1)
        column = min(max(event.x // CELL_PIXELS, 0), COLUMN_COUNT - 1)
        while (self.row, self.column) != (row, column):
            self.move(min(max(row - self.row, -1), 1), min(max(column - self.column, -1), 1))

    def pick_up(self):
        self.holding = self.turns_left > 0 and not self.steps
        self.draw()

    def move(self, down, right):
        """Moves the hand by one cell. An orb that it holds swaps with the orb that was there."""
        row, column = self.row + down, self.column + right
        if 0 <= row < ROW_COUNT and 0 <= column < COLUMN_COUNT:
            if self.holding:
                board = self.layers["board"]
                held = board[self.row][self.column]
                board[self.row][self.column] = board[row][column]
                board[row][column] = held
                self.moved = True
            self.row, self.column = row, column
            self.draw()

    def let_go(self):
        self.holding = False
        if self.moved:
            self.moved = False
            self.turns_left -= 1
            self.steps = self.play_turn()
            self.animate()
        self.draw()

    def play_turn(self):
        """Calls your phases, wave after wave. At each yield, the player gets time to look."""
        self.message["text"] = "That made no combo."
        combo = 0
        for wave in range(200):
            combos = self.find_combos()
            if not combos:
                break
            for cells in combos:
                combo += 1
                points = points_for(len(cells), combo)
                self.score += points
                self.message["text"] = f"Combo {combo} gives you {points} points!"
                self.vanished += cells
                yield
            run_phase(count_delete, self.layers, "board")
            self.vanished = []
            run_phase(drop_combo, self.layers, "board")
            yield
            run_phase(color_reset, self.layers, "board")
            yield
        if self.turns_left == 0:
            self.message["text"] = f"Game over. You scored {self.score} points."

    def find_combos(self):
        """Starts a wave, and returns a list of cells for each of its combos."""
        for name in "horizontal", "vertical", "merged", "count":
            self.layers[name] = game_empty_grid()
        wave_start()
        run_phase(combo_wide, self.layers, "horizontal")
        run_phase(combo_height, self.layers, "vertical")
        run_phase(compare, self.layers, "merged")
        run_phase(count, self.layers, "count")
        cells_of = {}
        for row, numbers in enumerate(self.layers["count"]):
            for column, number in enumerate(numbers):
                if number:
                    cells_of.setdefault(number, []).append((row, column))
        return [cells_of[number] for number in sorted(cells_of)]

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
        self.heading["text"] = f"Score {self.score}      Turns left {self.turns_left}"
        self.canvas.delete("all")
        hand = game_box(self.row, self.column, 0)
        self.canvas.create_rectangle(hand, fill="white" if self.holding else "#4a5270", width=0)
        for row, orbs in enumerate(self.layers["board"]):
            for column, orb in enumerate(orbs):
                if orb and (row, column) not in self.vanished:
                    self.draw_orb(row, column, int(orb))

    def draw_orb(self, row, column, orb):
        self.canvas.create_oval(game_box(row, column, 4), fill=COLORS[orb - 1], width=0)
        x, y = (column + 0.5) * CELL_PIXELS, (row + 0.5) * CELL_PIXELS
        font = ("Helvetica", -CELL_PIXELS // 2)  # A size with a minus sign is in pixels.
        self.canvas.create_text(x, y, text=GAME_SYMBOLS[orb - 1], fill="white", font=font)


def game_box(row, column, margin):
    """The left, top, right and bottom of a cell on the canvas, less a margin."""
    x, y = column * CELL_PIXELS, row * CELL_PIXELS
    return x + margin, y + margin, x + CELL_PIXELS - margin, y + CELL_PIXELS - margin


def run_phase(phase, layers, writes):
    """Calls a phase with the layers and rules that it asks for, and keeps the layer it writes."""
    import inspect

    offered = dict(layers, colors=COLOR_COUNT, min_group=MIN_GROUP, hidden_rows=0)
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
