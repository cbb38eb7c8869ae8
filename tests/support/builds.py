"""Whole builds of the demo with choices that the port does not share. It uses none of the port's code."""

from dataclasses import dataclass
from itertools import permutations, product

from PIL import Image, ImageDraw

WAYS = {1: (0, 1), 2: (1, 0), 4: (0, -1), 8: (-1, 0)}
# Paper, walls, green, red, dark blue, light blue.
COLOURS = [
    ("#000", "#fff", "#0f0", "#f00", "#00f", "#0ff"),
    ("#fff", "#000", "#0c0", "#d00", "#049", "#0bf"),
    ("#eeb", "#555", "#0c0", "#d00", "#049", "#0bf"),
    ("#999", "#fff", "#0c0", "#d00", "#049", "#0bf"),
    ("#000", "#ff0", "#0f0", "#f00", "#00f", "#0ff"),
]


def _towards(dx, dy):
    across, along = 2 if dx >= 0 else 8, 1 if dy >= 0 else 4
    return (across, along) if abs(dx) >= abs(dy) else (along, across)


def _opposite(way):
    return way * 4 % 15


PRIORITIES = {
    "ours": lambda dx, dy: [*_towards(dx, dy), *map(_opposite, _towards(dx, dy)[::-1])],
    "other retreat": lambda dx, dy: [*_towards(dx, dy), *map(_opposite, _towards(dx, dy))],
    "clockwise": lambda dx, dy: [_towards(dx, dy)[0] * 2**turn % 15 for turn in range(4)],
    "fixed": lambda dx, dy: [1, 2, 4, 8],
}


@dataclass
class Build:
    size: int
    lcg: tuple = (25173, 13849, 65536)
    earlier: tuple = ()  # the sizes of the mazes before this one
    border: str = "tested"
    draws: tuple = (0, 1, 2, 3)  # the turns of start x, start y, goal x and goal y
    priority: str = "ours"

    @classmethod
    def random(cls, rng):
        return cls(
            rng.randint(9, 45),
            rng.choice([(25173, 13849, 65536), (16807, 0, 2**31 - 1), (8121, 28411, 134456)]),
            border=rng.choice(["tested", "tested", "added", "assigned"]),
            draws=rng.choice([(0, 1, 2, 3), rng.choice([*permutations(range(4))])]),
            priority=rng.choice([*PRIORITIES]),
        )

    def __post_init__(self):
        self._seed = 49631
        for size in *self.earlier, self.size:
            self.cells = {cell: self._random(5) for cell in product(range(size), repeat=2)}
            numbers = [self._random(size) for _ in range(4)]
        self.start, self.goal = (tuple(numbers[turn] for turn in self.draws[at : at + 2]) for at in (0, 2))
        for x, y in self.cells:
            rim = sum(way for way, (u, v) in WAYS.items() if (x + u, y + v) not in self.cells)
            if rim and self.border != "tested":
                self.cells[x, y] = rim if self.border == "assigned" else rim | self.cells[x, y]
        self._search()

    def _random(self, limit):
        self._seed = (self.lcg[0] * self._seed + self.lcg[1]) % self.lcg[2]
        return self._seed * limit // self.lcg[2]

    def is_open(self, cell, way):
        there = cell[0] + WAYS[way][0], cell[1] + WAYS[way][1]
        return there in self.cells and not (self.cells[cell] & way or self.cells[there] & _opposite(way))

    def _search(self):
        self.stretches, self.visited, self.path = [], {self.start}, [self.start]
        while self.path and self.path[-1] != self.goal:
            x, y = here = self.path[-1]
            ways = PRIORITIES[self.priority](self.goal[0] - x, self.goal[1] - y)
            onward = [(x + WAYS[way][0], y + WAYS[way][1]) for way in ways if self.is_open(here, way)]
            if there := next((cell for cell in onward if cell not in self.visited), None):
                self.visited.add(there)
                self.path.append(there)
                self.stretches.append((here, there, False))
            elif self.path.pop() and self.path:
                self.stretches.append((self.path[-1], here, True))

    def screen(self, rng):
        """Any colours, place, cell, frame, walls, trail and marks."""
        paper, wall, green, red, dark, light = rng.choice(COLOURS)
        image = Image.new("RGB", (640, 480), paper)
        draw = ImageDraw.Draw(image)
        height = rng.uniform(380, 440) / self.size
        width = rng.choice([height, height, rng.uniform(380, 600) / self.size])
        if rng.random() < 0.7:
            width, height = int(width), int(height)
        left, bottom = rng.randint(6, int(633 - width * self.size)), rng.randint(465, 473)

        def at(x, y):
            return left + int(x * width), bottom - int(y * height)

        def box(cell, margin):
            (x0, y1), (x1, y0) = at(*cell), at(cell[0] + 1, cell[1] + 1)
            return x0 + margin, y0 + margin, x1 - margin, y1 - margin

        gap = rng.choice([None, 0, 0, 3, 5])
        if gap is not None:
            (x0, y1), (x1, y0) = at(0, 0), at(self.size, self.size)
            draw.rectangle((x0 - gap, y0 - gap, x1 + gap, y1 + gap), outline=wall)
        inside = rng.random() < 0.2
        for cell, way in product(self.cells, WAYS):
            x0, y0, x1, y1 = box(cell, 0)
            x1, y0 = x1 - inside, y0 + inside
            if self.cells[cell] & way:
                draw.line(
                    {1: (x0, y0, x1, y0), 2: (x1, y0, x1, y1), 4: (x0, y1, x1, y1), 8: (x0, y0, x0, y1)}[way],
                    wall,
                )
        trail, thickness = rng.choice(["lines", "lines", "blocks", "full"]), rng.choice([1, 1, 3])
        for a, b, failed in self.stretches:
            colour = light if failed else dark
            if trail == "lines":
                draw.line([at(a[0] + 0.5, a[1] + 0.5), at(b[0] + 0.5, b[1] + 0.5)], colour, thickness)
            else:
                draw.rectangle(box(b, 1 + inside if trail == "full" else 3), colour)
        mark = rng.choice(
            [draw.rectangle, draw.ellipse, lambda corners, ink: draw.rectangle(corners, None, ink)]
        )
        mark(box(self.start, 2), green)
        mark(box(self.goal, 2), red)
        if rng.random() < 0.3:
            draw.fontmode = "1"
            draw.text((0, 0), "Noch ein Labyrinth? SELECT = Ja", wall)
        return image
