"""Writes a maze as people type it. It shares no code with the readers."""

from support.mazes import passages


def lattice(maze):
    """Rows of characters, with # for a wall or a post."""
    side = 2 * maze.size + 1
    rows = [["#"] * side for _ in range(side)]
    for one, other in passages(maze).edges:
        rows[side - 2 - one[1] - other[1]][1 + one[0] + other[0]] = " "
    for row in rows[1::2]:
        row[1::2] = " " * maze.size
    return rows


def marked(maze, place, marks):
    """The ends must be in the top and the bottom row, or for "sides" in the left and the right column."""
    rows = lattice(maze)
    for (x, y), mark, edge in zip((maze.start, maze.goal), marks, (0, -1), strict=True):
        row, column = 2 * (maze.size - y) - 1, 2 * x + 1
        if place == "cells":
            rows[row][column] = mark
        elif place == "sides":
            rows[row][edge] = mark
        else:
            rows[edge][column] = mark if place == "border" else " "
    if place == "outside":
        for (x, _), mark, at in zip((maze.start, maze.goal), marks, (0, len(rows) + 1), strict=True):
            rows.insert(at, [mark if column == 2 * x + 1 else " " for column in range(len(rows[0]))])
    return rows


def lined(rows, post, pitch):
    first = next(number for number, row in enumerate(rows) if row[0] == row[-1] == "#")
    lines = []
    for number, row in enumerate(rows, -first):
        wall = "|" if number % 2 else post
        pieces = [
            ("-" * (pitch - 1) if block == "#" else block.center(pitch - 1))
            if column % 2
            else block.replace("#", wall)
            for column, block in enumerate(row)
        ]
        lines.append("".join(pieces))
    return lines


STYLES = {
    "micromouse": lambda rows: lined(rows, "o", 4),
    "plus": lambda rows: lined(rows, "+", 3),
    "narrow": lambda rows: lined(rows, "+", 2),
    "blocks": lambda rows: ["".join(row) for row in rows],
    "dotted": lambda rows: ["".join(row).replace(" ", ".") if "#" in row else "".join(row) for row in rows],
    "double": lambda rows: ["".join(each * 2 if each == "#" else each + " " for each in row) for row in rows],
    "spaced": lambda rows: [" ".join(row) for row in rows],
}
PLACES = "cells", "border", "sides", "outside", "openings"


def typed(maze, style, place, marks="SG"):
    return [line.rstrip() for line in STYLES[style](marked(maze, place, marks))]
