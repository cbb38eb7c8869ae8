"""The scenes of the attract loop."""

from collections.abc import Callable
from dataclasses import replace

from riscos_compat.xlib import Seed

from .._mazes.solvers import right_hand, shortest
from .._show.growth import Growth
from .._show.layout import set_colours
from .._show.pace import Pace, crash_past
from ..original.drawing import Draw_Stretch, tColour, tField, tGrid
from ..original.lab import Init_Maze, tMaker, tMaze, tPoint
from ..original.program import Play, tProcedures
from ..original.search import Search, tSearch, tSolver
from .canvas import CENTRE, RIGHT, WIDE, Area, Colour, Style
from .paths import Walker, computed_paths, draw_afresh
from .places import CAPTION, COUNTERS
from .playlist import STACK_LIMIT, Pick
from .stage import ENDS, SEARCH_LEGEND, Stage

_READING_TIME = 6.0  # seconds for which a result stays up
_CRASH_RATE = 400  # moves a second
_LAPS = {"lap_1": Colour.NAVY, "lap_2": Colour.ORANGE, "lap_3": Colour.SKY}
_GAUGE = Area(COUNTERS.x, COUNTERS.y + 36, COUNTERS.width, 26)


def _begin(stage: Stage, scene: str) -> Pick:
    pick = stage.playlists.pick(scene)
    stage.open(scene)
    stage.caption(stage.config.captions[stage.language][scene])
    stage.origin(pick.seed, pick.size)
    stage.invite()
    return pick


def _pace(stage: Stage, moves: int, seconds: float) -> Pace:
    """So many moves take so many seconds, unless that would be a crawl."""
    return Pace(stage.machine, lambda size: max(moves / seconds, 8) * stage.config.pace)


def _moves(maze: tMaze, solve: tSolver) -> int:
    made: list[tPoint] = []
    solve(maze, tSearch([maze.start]), lambda here, there, failed: made.append(there))
    return len(made)


def _search_of_1995(
    stage: Stage, pick: Pick, moved: Callable[[tSearch], None], field: tField, make: tMaker = Init_Maze
) -> tSearch:
    solve = _pace(stage, _moves(pick.maze, Search), 12).solver(Search)
    return Play(field, pick.size, Seed(pick.seed), tProcedures(make, solve, moved))[1]


def _search_with_counters(stage: Stage, pick: Pick, make: tMaker = Init_Maze) -> None:
    def moved(search: tSearch) -> None:
        stage.count(visited=search.visited, length=len(search.path) - 1)

    _search_of_1995(stage, pick, moved, stage.field, make)
    stage.verdict(stage.words["found"])
    stage.hold(_READING_TIME)


def title(stage: Stage) -> None:
    pick, canvas = stage.playlists.pick("title"), stage.canvas
    board = Area(72, 182, 253, 253)
    stage.clear(Colour.NAVY)
    canvas.label(Area(4, 34, 636, 56), "!Labyrinth", Colour.BLACK, Style(7, 7), CENTRE)
    canvas.label(Area(0, 30, 632, 56), "!Labyrinth", Colour.WHITE, Style(7, 7), CENTRE)
    canvas.label(Area(0, 100, 640, 24), "Stefan Tomlik, 1995", Colour.ORANGE, Style(3, 3), CENTRE)
    canvas.label(Area(0, 142, 640, 16), stage.words["subtitle"], Colour.WHITE, WIDE, CENTRE)
    canvas.card(board, Colour.WHITE)
    canvas.text(CAPTION._replace(x=356, y=186), stage.config.captions[stage.language]["title"], Colour.WHITE)
    canvas.text(Area(356, 362, 200, 72), stage.words["reconstruction"], Colour.YELLOW)
    stage.origin(pick.seed, pick.size)
    stage.invite()
    _search_of_1995(stage, pick, lambda search: None, stage.field_in(board.inset(6, 6)))
    stage.hold(_READING_TIME / 2)


def demo(stage: Stage) -> None:
    pick = _begin(stage, "demo")
    stage.legend(SEARCH_LEGEND)
    stage.counters("visited", "length")
    _search_with_counters(stage, pick)


def compare(stage: Stage) -> None:
    pick = _begin(stage, "compare")
    maze, grid = pick.maze, tGrid(stage.field, pick.size)
    stage.legend(ENDS | {"path_1995": Colour.NAVY, "path_shortest": Colour.ORANGE, "searched": Colour.SKY})
    stage.counters("length_1995", "length_shortest")
    first = _search_of_1995(
        stage, pick, lambda search: stage.count(length_1995=len(search.path) - 1), stage.field
    )
    stage.hold(_READING_TIME / 2)

    def step(here: tPoint, there: tPoint, in_wave: bool) -> None:
        Draw_Stretch(grid, maze, here, there, tColour(Colour.SKY if in_wave else Colour.ORANGE))
        if not in_wave:
            stage.count(length_shortest=len(second.path) - 1)

    second = tSearch([maze.start])
    draw_afresh(stage.machine, grid, maze)
    _pace(stage, _moves(maze, shortest), 7).solver(shortest)(maze, second, step)
    stage.hold(1)
    draw_afresh(stage.machine, grid, maze, *computed_paths(first.path, second.path))
    stage.verdict(stage.words["detour"].format(steps=len(first.path) - len(second.path)))
    stage.hold(_READING_TIME * 1.5)


def kruskal(stage: Stage) -> None:
    pick = _begin(stage, "kruskal")
    stage.legend({"alone": Colour.WHITE, "joined": Colour.YELLOW})
    stage.counters("areas")
    colours, pace = set_colours(stage.machine.vdu.mode, "desktop"), _pace(stage, pick.size**2, 14)

    def opened(areas: int) -> None:
        stage.count(areas=areas)
        if areas == 1:
            stage.hold(_READING_TIME / 3)
            stage.legend(SEARCH_LEGEND)
            stage.counters("visited", "length")

    _search_with_counters(stage, pick, Growth(stage.field, colours, pace, opened).maze)


def circling(stage: Stage) -> None:
    """The solver stops when it has come round. The playlist sees to it that it then stands on the start."""
    pick = _begin(stage, "right-hand")
    maze, grid = pick.maze, tGrid(stage.field, pick.size)
    stage.legend(ENDS | _LAPS)
    stage.counters("lap", "steps")
    draw_afresh(stage.machine, grid, maze)
    lap: list[tPoint] = []
    right_hand(maze, tSearch([maze.start]), lambda here, there, back: lap.append(here if back else there))
    pace = _pace(stage, len(lap), 7)
    with pace.drawing():
        walker = Walker(grid, maze)
        for number, colour in enumerate(_LAPS.values(), 1):
            for cell in lap:
                walker.go(cell, colour)
                stage.count(lap=number, steps=walker.steps)
                pace.after_move(pick.size)
    stage.verdict(stage.words["loop"])
    stage.hold(_READING_TIME)


def crash(stage: Stage) -> None:
    pick, canvas = _begin(stage, "crash"), stage.canvas
    stage.legend(SEARCH_LEGEND)
    stage.counters("depth")
    canvas.card(_GAUGE, Colour.WHITE)
    scale, bar = _GAUGE._replace(y=_GAUGE.y + 30), _GAUGE.inset(2, 2)
    canvas.text(scale, "0", Colour.BLACK)
    canvas.text(scale, str(STACK_LIMIT), Colour.BLACK, align=RIGHT)

    def moved(search: tSearch) -> None:
        stage.count(depth=search.depth)
        filled = max(bar.width * min(search.depth, STACK_LIMIT) // STACK_LIMIT, 1)
        canvas.fill(bar, Colour.WHITE)
        canvas.fill(bar._replace(width=filled), Colour.RED if filled > 0.8 * bar.width else Colour.NAVY)
        if search.depth > STACK_LIMIT:
            stage.verdict(stage.words["overflow"], Colour.RED)
        crash_past(STACK_LIMIT, search, stage.machine, lambda: stage.hold(_READING_TIME * 1.5))

    pace = Pace(stage.machine, lambda size: _CRASH_RATE * stage.config.pace)
    field = replace(stage.field, trailMargin=0)  # a trail of one pixel would be lost from a distance
    Play(field, pick.size, Seed(pick.seed), tProcedures(Solve=pace.solver(Search), Moved=moved))


SCENES: dict[str, Callable[[Stage], None]] = {
    "title": title,
    "demo": demo,
    "compare": compare,
    "kruskal": kruskal,
    "right-hand": circling,
    "crash": crash,
}
