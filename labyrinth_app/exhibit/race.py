"""A visitor races the 1995 search. For each of the visitor's steps it takes one, and every step counts."""

import math
import random
from itertools import pairwise, product

from riscos_compat import ButtonDown, Key, Motion
from riscos_compat.vdu import Rect
from riscos_compat.wimp import Colour
from riscos_compat.xlib import Bell

from ..mazes import Cell, Kind, Round, Side, shortest_path, solve
from ..original.drawing import Inside
from ..original.search import Init_Priority
from .buttons import Buttons, panel_button
from .canvas import CENTRE, Style, in_os_units, in_pixels
from .paths import Layer, draw_paths
from .places import BOARD, CAPTION, COUNTERS, LEGEND, VERDICT
from .stage import Stage

LEVELS = "level_1", "level_2", "level_3"

_DIRECTIONS: dict[str, Side] = {
    Key.UP: Side.UP,
    Key.RIGHT: Side.RIGHT,
    Key.DOWN: Side.DOWN,
    Key.LEFT: Side.LEFT,
}
_ON_SCREEN = {Side.UP: (0, -1), Side.RIGHT: (1, 0), Side.DOWN: (0, 1), Side.LEFT: (-1, 0)}
_STRIDE = 0.04  # seconds for each cell on the way to a click
_COMPASS = Rect.sized(432, 220, 69, 69)
_BANNER = Rect.sized(6, 214, 408, 64)
_CONFETTI = Colour.YELLOW, Colour.GREEN, Colour.RED, Colour.ORANGE, Colour.SKY


def race(stage: Stage, level: str) -> None:
    while (one := _Race(stage, level, stage.playlists.pick(level))).run():
        if one.show_result() == Key.ESCAPE:
            return


class _Race:
    def __init__(self, stage: Stage, level: str, pick: Round) -> None:
        self._stage, self._level, self._pick, self._maze = stage, level, pick, pick.maze
        self._grid, self._is_blind = stage.field.grid(pick.maze.size), level == LEVELS[-1]
        self._rival = solve(pick.maze, order=stage.order)
        self._way = [pick.maze.start]  # the visitor's, with every step back

    def run(self) -> bool:
        """Until the goal or giving up. False on Escape."""
        stage, machine = self._stage, self._stage.machine
        self._open("walk")
        stage.caption(stage.for_the_input("walk_help"))
        stage.counters("your_steps", "length_1995", area=COUNTERS.placed(y=152, height=60))
        if self._is_blind:
            stage.canvas.label(Rect.sized(512, _COMPASS.y0, 118, 72), stage.words["compass"], Colour.BLACK)
        else:
            stage.legend(
                {"you": Colour.BLACK, "rival": Colour.ORANGE, "goal": Colour.RED},
                LEGEND.placed(y=224, height=54),
            )
        buttons = Buttons(
            stage,
            panel_button(stage, 1, "give_up", Key.RETURN),
            panel_button(stage, 0, "to_menu", Key.ESCAPE),
        )
        machine.input.flush(Motion)
        self._draw()
        while not self._has_arrived:
            match buttons.meant(machine.next_event()):
                case Key.ESCAPE:
                    return False
                case Key.RETURN:
                    return True
                case str(key) if key in _DIRECTIONS:
                    self._try(_DIRECTIONS[key])
                case ButtonDown(x=x, y=y) | Motion(x=x, y=y, dragging=True) if BOARD.holds((x, y)):
                    while not self._has_arrived and self._step_towards(self._cell_at(x, y)):
                        machine.wait(_STRIDE)
        return True

    def show_result(self) -> str:
        stage, steps, theirs = self._stage, len(self._way) - 1, len(self._rival.moves)
        best = shortest_path(self._maze) or []
        if self._has_arrived:
            stage.finish_walk(self._level, theirs - steps)
            Bell()
            if steps < theirs:
                self._celebrate()
        self._open("walked")
        moves = [(a, b) for kind, a, b in self._rival.moves if kind is Kind.FORWARD]
        layers: list[Layer] = [
            (pairwise(self._way), Colour.SKY),
            (moves, Colour.ORANGE),
            (pairwise(best), Colour.NAVY),
        ]
        draw_paths(stage.machine, self._grid, self._maze, *layers)
        judgement = (
            "best"
            if steps < len(best)
            else "better"
            if steps < theirs
            else "equal"
            if steps == theirs
            else "worse"
        )
        stage.caption(result := stage.words[judgement if self._has_arrived else "unfinished"])
        stage.machine.host.echo(f"{result}\n")
        paths = {"path_yours": Colour.SKY, "path_1995": Colour.ORANGE, "path_shortest": Colour.NAVY}
        stage.legend(paths, LEGEND.placed(y=CAPTION.y0 + 88, height=54))
        lengths = {"your_steps": steps, "length_1995": theirs, "length_shortest": len(best) - 1}
        stage.counters(*lengths, area=COUNTERS.placed(y=CAPTION.y0 + 158))
        stage.count(**lengths)
        stage.show_counts()
        if margin := stage.best_today(self._level):
            stage.verdict(
                stage.words["best_today"].format(steps=margin), area=VERDICT.placed(y=298, height=46)
            )
        again, back = (
            panel_button(stage, 1, "walk_again", Key.RETURN),
            panel_button(stage, 0, "to_menu", Key.ESCAPE),
        )
        stage.machine.input.flush()
        return Buttons(stage, again, back, focus=Key.RETURN).next_key()

    @property
    def _has_arrived(self) -> bool:
        return self._way[-1] == self._maze.goal

    def _open(self, heading: str) -> None:
        self._stage.open(heading)
        self._stage.origin(self._pick)

    def _cell_at(self, x: int, y: int) -> Cell:
        point, grid = in_os_units(Rect(x, y, x, y)), self._grid
        return (point.x0 - grid.x0) // grid.pitch, (point.y0 - grid.y0) // grid.pitch

    def _try(self, go: int) -> bool:
        if is_open := not self._maze.barrier(self._way[-1], go):
            self._way.append(Side(go).of(self._way[-1]))
            self._draw()
        return is_open

    def _step_towards(self, target: Cell) -> bool:
        """Only a step that gets nearer: finding the way round a wall is left to the visitor."""
        x, y = self._way[-1]
        dx, dy = target[0] - x, target[1] - y
        return any(self._try(go) for go, ox, oy in Init_Priority(x, y, *target) if ox * dx + oy * dy > 0)

    def _box(self, cell: Cell, margin: float) -> Rect:
        return in_pixels(Inside(self._grid, cell, margin))

    def _draw(self) -> None:
        stage, canvas, steps = self._stage, self._stage.canvas, len(self._way) - 1
        theirs = min(steps, len(self._rival.moves))
        stretches = dict.fromkeys(pairwise(self._way))
        draw_paths(stage.machine, self._grid, self._maze, (stretches, Colour.SKY))
        if self._is_blind:
            self._draw_the_dark()
        else:
            canvas.card(self._box(self._rival.step(theirs).cell, 0.14), Colour.ORANGE)
        you = self._box(self._way[-1], 0.26)
        canvas.disc(you, Colour.BLACK)
        stage.count(your_steps=steps, length_1995=theirs)
        stage.show_counts()
        if steps == len(self._rival.moves) and not self._has_arrived:
            stage.verdict(stage.words["rival_done"], area=VERDICT.placed(y=294))

    def _draw_the_dark(self) -> None:
        """The search knows the cells in which it has stood, their walls, and which way the goal lies."""
        canvas, size, known = self._stage.canvas, self._maze.size, set(self._way)
        for cell in set(product(range(size), range(size))) - known:
            canvas.fill(self._box(cell, 0).inset(-1, -1), Colour.SILVER)
        for cell, side in product(known, Side):
            if self._maze.barrier(cell, side):
                rim = self._box(cell, 0).inset(-2, -2)
                canvas.fill(
                    rim.within(rim.moved(*(step * (rim.width - 3) for step in _ON_SCREEN[side]))),
                    Colour.BLACK,
                )
        (x, y), (u, v) = self._way[-1], self._maze.goal
        length = math.hypot(u - x, v - y) or math.inf
        canvas.disc(_COMPASS, Colour.BLACK)
        canvas.disc(_COMPASS.inset(2, 2), Colour.WHITE)
        for reach in range(26):
            dot = _COMPASS.inset(32, 32).moved(
                round(reach * (u - x) / length), round(reach * (y - v) / length)
            )
            canvas.disc(*((dot.inset(-4, -4), Colour.RED) if reach == 25 else (dot, Colour.BLACK)))

    def _celebrate(self) -> None:
        stage, chance = self._stage, random.Random(len(self._way))
        for frame in range(1, 61):
            for _ in range(6):
                x, y = chance.randrange(BOARD.width - 12), BOARD.y0 + chance.randrange(BOARD.height - 12)
                stage.canvas.fill(
                    Rect.sized(x, y, chance.randint(5, 12), chance.randint(5, 12)), chance.choice(_CONFETTI)
                )
            stage.canvas.card(_BANNER, Colour.YELLOW if frame // 15 % 2 else Colour.ORANGE)
            stage.canvas.label(_BANNER, stage.words["won"], Colour.BLACK, Style(3, 5), CENTRE)
            if frame in (10, 20):
                Bell()
            stage.machine.wait(0.04)
