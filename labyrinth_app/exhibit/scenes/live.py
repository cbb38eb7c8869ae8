"""The two scenes that the program draws itself, hourglass and all."""

from dataclasses import replace

from riscos_compat.pen import RIGHT, Colour
from riscos_compat.vdu import Rect
from riscos_compat.xlib import Seed

from ...model import Maze, Round, Trace, solve
from ...model.maze import LARGEST_ON_SCREEN
from ...model.tries import SearchOrder
from ...original import Play, tDrawing, tMaze, tResult, tSolver, tStep
from ...view.live_drawing import drawing_in
from ...view.pace import Pace
from ...view.searching import crash_past, show_search
from ...view.widgets import draw_gauge
from ..playlist import backtracks
from ..screen.canvas import board_of
from ..screen.places import COUNTERS
from ..showing import SEARCH_TIME, rate_for
from ..stage import Stage
from .scene import READING, Scene

STACK_LIMIT = 1200

_CRASH_RATE = 400  # moves a second
_GAUGE = Rect.sized(COUNTERS.x0, COUNTERS.y0 + 36, COUNTERS.width, 26)
_GAUGE_RIM = 2, 2
_GAUGE_SCALE = _GAUGE.moved(0, 30)


def _demo(stage: Stage, pick: Round) -> None:
    panel = stage.panel
    panel.legend(stage.looks.legend_of_the_build)
    panel.counters("visited", "length")
    moves = solve(pick.maze, order=stage.order).length
    pace = Pace(stage.machine, rate_for(stage, moves, SEARCH_TIME))

    def moved(trace: Trace) -> None:
        panel.count(visited=trace.visited, length=len(trace.trail) - 1)

    def search(maze: tMaze, draw: tStep) -> Trace:
        return show_search(pick.maze, "possible", stage.order, draw, pace, moved)

    _play_round(stage, pick, search, stage.looks.arena().drawing)
    panel.verdict(stage.words["found"])
    stage.hold(READING)


def _crash(stage: Stage, pick: Round) -> None:
    canvas, panel = stage.canvas, stage.panel
    panel.legend(stage.looks.legend_of_the_build)
    panel.counters("depth")
    canvas.card(_GAUGE, Colour.WHITE)
    canvas.write(_GAUGE_SCALE, "0", Colour.BLACK)
    canvas.write(_GAUGE_SCALE, str(STACK_LIMIT), Colour.BLACK, align=RIGHT)

    points = _GAUGE.inset(*_GAUGE_RIM).width
    shown = None

    def moved(trace: Trace) -> None:
        nonlocal shown
        panel.count(depth=trace.depth)
        filled = points * trace.depth // STACK_LIMIT
        if filled != shown:
            shown = filled
            draw_gauge(canvas, _GAUGE, filled, points, Colour.NAVY, is_limit=True, rim=_GAUGE_RIM)
        if trace.depth > STACK_LIMIT:
            panel.verdict(stage.words["overflow"], Colour.RED)
        crash_past(STACK_LIMIT, trace, stage.machine, lambda: stage.hold(READING * 1.5))

    def search(maze: tMaze, draw: tStep) -> Trace:
        pace = Pace(stage.machine, _CRASH_RATE * stage.config.pace)
        return show_search(pick.maze, "possible", stage.order, draw, pace, moved)

    # Unless the profile gives its width, the trail fills its cells. One pixel would be lost from a distance.
    arena = stage.looks.arena()
    look = replace(arena.look, trail_margin=stage.profile.trail_box or 0)
    _play_round(stage, pick, search, drawing_in(look, arena.surface))


def _play_round(stage: Stage, pick: Round, search: tSolver, drawing: tDrawing) -> None:
    """The maze is made as the profile's build makes it."""
    arena = stage.looks.arena()
    grid = arena.grid(pick.maze.size)

    def make(size: int, seed: Seed) -> tMaze:
        return stage.profile.maze_of_the_program(size, seed).to_pascal()

    def search_with_rings(maze: tMaze, draw: tStep) -> tResult:
        stage.panel.ring_the_ends(board_of(grid), pick.maze, stage.looks.of_the_build)
        return search(maze, draw)

    with stage.machine.untimed():
        arena.surface(grid).clear(arena.look.paper, arena.look.reach)
    Play(grid, stage.profile.first_seed(pick.seed), make, search_with_rings, drawing)


def _overflows(maze: Maze, order: SearchOrder) -> bool:
    return solve(maze, order=order).max_depth > STACK_LIMIT


DEMO = Scene("demo", _demo, backtracks)
CRASH = Scene("crash", _crash, _overflows, size=LARGEST_ON_SCREEN)
