"""count_combos.py with the workbook's two-pass grouping. It is wrong on about one random board
in a thousand. See if you can say why before you ask:

    combosheet check --save failing.json -- python3 two_pass.py
"""

from count_combos import count_combos


def groups_by_two_passes(cells):
    number = {}
    for side in -1, 1:  # From the floor up: first looking left, then looking right.
        for row, column in sorted(cells, key=lambda cell: (-cell[0], -side * cell[1])):
            for other in (row + 1, column), (row, column + side):
                if cells.get(other) == cells[row, column]:
                    number[row, column] = number[other]
                    break
            else:
                number.setdefault((row, column), len(number))
    return set(number.values())


print(count_combos(groups_by_two_passes))
