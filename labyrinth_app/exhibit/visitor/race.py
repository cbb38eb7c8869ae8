"""A visitor races the 1995 search. For each of the visitor's steps it takes one, and every step counts."""

import math
from itertools import pairwise

from riscos_compat import ButtonDown, Key, Motion
from riscos_compat.pen import Colour, Point
from riscos_compat.vdu import Rect
from riscos_compat.xlib import Bell

from ...model import Cell, Kind, Maze, Round, Side, shortest_path, solve
from ...model.tries import SearchOrder
from ...original import Init_Priority
from ..playlist import Wish, distance, is_far
from ..screen.places import BOARD, CAPTION, COUNTERS, LEGEND, VERDICT
from ..showing import draw_ways, thick_board
from ..stage import Stage
from .race_effects import COMPASS, celebrate, draw_compass, draw_the_dark
from .screen_keys import ScreenKeys, panel_key

# For each level, the least and the most steps that the search takes, as multiples of a shortest path's.
_STRAYING = {"level_1": (2.5, 12), "level_2": (1.2, 1.7), "level_3": (1.8, 12)}
LEVELS = tuple(_STRAYING)

_SMALLEST_FIELD = 7
_DIRECTIONS: dict[str, Side] = {
    Key.UP: Side.UP,
    Key.RIGHT: Side.RIGHT,
    Key.DOWN: Side.DOWN,
    Key.LEFT: Side.LEFT,
}
_TOUCHABLE = BOARD.inset(1, 1)  # a touch on the border beside the screen comes as one on its very edge
_STRIDE = 0.04  # seconds for each cell on the way to a click
_RIVAL_MARGIN, _VISITOR_MARGIN = 0.14, 0.26
_RINGS_TO_A_CELL = 6
_RUNNERS = {"you": Colour.BLACK, "rival": Colour.ORANGE, "goal": Colour.RED}
_PATHS = {"path_yours": Colour.SKY, "path_1995": Colour.ORANGE, "path_shortest": Colour.NAVY}

# Down the panel during the race, and after it.
_STEPS = COUNTERS.placed(y=152, height=60)
_RUNNERS_LEGEND = LEGEND.placed(y=224, height=54)
_BESIDE_THE_COMPASS = Rect.sized(512, COMPASS.y0, 118, 72)
_RIVAL_DONE = VERDICT.placed(y=294)
_PATHS_LEGEND = LEGEND.placed(y=CAPTION.y0 + 88, height=54)
_LENGTHS = COUNTERS.placed(y=CAPTION.y0 + 158)
_BEST_TODAY = VERDICT.placed(y=298, height=46)


def wish_for(level: str, sizes: list[int]) -> Wish:
    """The first level's field is a third smaller."""
    least, most = _STRAYING[level]

    def leaves_room(maze: Maze, order: SearchOrder) -> bool:
        return is_far(maze, order) and least <= solve(maze, order=order).length / distance(maze) <= most

    smaller = [max(2 * size // 3, _SMALLEST_FIELD) for size in sizes]
    return Wish(level, leaves_room, smaller if level == "level_1" else sizes)


def race(stage: Stage, level: str) -> None:
    """Run one race after another, until Escape."""
    while True:
        one = _Race(stage, level, stage.playlists.pick(wish_for(level, stage.config.sizes["walk"])))
        if not one.run() or one.show_result() == Key.ESCAPE:
            return


class _Race:
    def __init__(self, stage: Stage, level: str, pick: Round) -> None:
        self._stage = stage
        self._level = level
        self._pick = pick
        self._maze = pick.maze
        self._board = thick_board(pick.maze.size)
        self._is_blind = level == LEVELS[-1]
        self._rival = solve(pick.maze, order=stage.order)
        self._way = [pick.maze.start]  # the visitor's, with every step back

    def run(self) -> bool:
        """Up to the goal, or until the visitor gives up. Gives False on Escape."""
        stage = self._stage
        self._open("walk")
        stage.panel.caption(stage.for_the_input("walk_help"))
        stage.panel.counters("your_steps", "length_1995", area=_STEPS)
        if self._is_blind:
            stage.canvas.label(_BESIDE_THE_COMPASS, stage.words["compass"], Colour.BLACK)
        else:
            stage.panel.legend(_RUNNERS, _RUNNERS_LEGEND)
        keys = ScreenKeys(
            stage, panel_key(stage, 1, "give_up", Key.RETURN), panel_key(stage, 0, "to_menu", Key.ESCAPE)
        )
        stage.machine.input.flush(Motion)
        self._draw()
        while not self._has_arrived:
            match keys.meant(stage.machine.next_event()):
                case Key.ESCAPE:
                    return False
                case Key.RETURN:
                    return True
                case str(key) if key in _DIRECTIONS:
                    self._try(_DIRECTIONS[key])
                case ButtonDown(x=x, y=y) | Motion(x=x, y=y, dragging=True) if _TOUCHABLE.holds((x, y)):
                    while not self._has_arrived and self._step_towards(self._cell_at((x, y))):
                        stage.machine.wait(_STRIDE)
        return True

    def show_result(self) -> str:
        """Gives the key with which the visitor goes on."""
        stage = self._stage
        best = shortest_path(self._maze) or []
        if self._has_arrived:
            stage.scores.finish_walk(self._level, self._rival.length - self._steps)
            Bell()
            if self._steps < self._rival.length:
                celebrate(stage, len(self._way))
        self._open("walked")
        if self._has_arrived:
            stage.controls.let_the_eye_follow()
        searched = [(a, b) for kind, a, b in self._rival.moves if kind is Kind.FORWARD]
        ways = pairwise(self._way), searched, pairwise(best)
        draw_ways(stage, self._board, self._maze, *zip(ways, _PATHS.values(), strict=True))
        judgement = stage.words[self._judgement(len(best) - 1)]
        stage.panel.caption(judgement)
        stage.machine.host.echo(f"{judgement}\n")
        stage.panel.legend(_PATHS, _PATHS_LEGEND)
        lengths = {
            "your_steps": self._steps,
            "length_1995": self._rival.length,
            "length_shortest": len(best) - 1,
        }
        stage.panel.counters(*lengths, area=_LENGTHS)
        stage.panel.count(**lengths)
        stage.panel.show_counts()
        if margin := stage.scores.best_today(self._level):
            stage.panel.verdict(stage.words["best_today"].format(steps=margin), area=_BEST_TODAY)
        again = panel_key(stage, 1, "walk_again", Key.RETURN)
        back = panel_key(stage, 0, "to_menu", Key.ESCAPE)
        stage.machine.input.flush()
        return ScreenKeys(stage, again, back, focus=Key.RETURN).next_key()

    @property
    def _steps(self) -> int:
        return len(self._way) - 1

    @property
    def _has_arrived(self) -> bool:
        return self._way[-1] == self._maze.goal

    def _judgement(self, fewest_steps: int) -> str:
        if not self._has_arrived:
            return "unfinished"
        if self._steps == fewest_steps:
            return "best"
        if self._steps == self._rival.length:
            return "equal"
        return "better" if self._steps < self._rival.length else "worse"

    def _open(self, heading: str) -> None:
        self._stage.controls.let_the_gesture_pass()
        self._stage.frame.open(heading)
        self._stage.frame.origin(self._pick.seed, self._stage.profile.typed_size(self._maze.size))

    def _cell_at(self, point: Point) -> Cell:
        """It may lie outside the field."""
        x, y = self._board.place(point)
        return math.floor(x), math.floor(y)

    def _try(self, go: int) -> bool:
        if self._maze.barrier(self._way[-1], go):
            return False
        self._way.append(Side(go).of(self._way[-1]))
        self._draw()
        return True

    def _step_towards(self, target: Cell) -> bool:
        """Take a step that gets nearer, if there is one. The way round a wall is left to the visitor."""
        x, y = self._way[-1]
        for go, across, up in Init_Priority(x, y, *target):
            gets_nearer = across * (target[0] - x) + up * (target[1] - y) > 0
            if gets_nearer and self._try(go):
                return True
        return False

    def _draw(self) -> None:
        stage, canvas = self._stage, self._stage.canvas
        here = self._way[-1]
        theirs = min(self._steps, self._rival.length)
        draw_ways(stage, self._board, self._maze, (dict.fromkeys(pairwise(self._way)), Colour.SKY))
        if self._is_blind:
            draw_the_dark(canvas, self._board, self._maze, set(self._way))
            draw_compass(canvas, here, self._maze.goal)
        elif theirs == self._rival.length:  # it stands round the goal, which the visitor still needs
            goal = self._board.inside(self._maze.goal)
            canvas.frame(goal, Colour.ORANGE, max(goal.width // _RINGS_TO_A_CELL, 2))
        else:
            canvas.card(self._board.inside(self._rival.step(theirs).cell, _RIVAL_MARGIN), Colour.ORANGE)
        canvas.disc(self._board.inside(here, _VISITOR_MARGIN), Colour.BLACK)
        stage.panel.count(your_steps=self._steps, length_1995=theirs)
        stage.panel.show_counts()
        if self._steps == self._rival.length and not self._has_arrived:
            stage.panel.verdict(stage.words["rival_done"], area=_RIVAL_DONE)
