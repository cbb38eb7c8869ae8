"""The scenes of the attract loop."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import pairwise

from riscos_compat.vdu import Rect
from riscos_compat.wimp import Colour
from riscos_compat.xlib import Seed

from ..mazes import Cell, Kind, Profile, Round, Trace, solve
from ..mazes.profile import filled_by_the_program
from ..original.drawing import Corner, Draw_Markers, Draw_Stretch, Fill, Inside, Stretch, tColour, tGrid
from ..original.lab import tMaker, tMaze
from ..original.program import Play
from ..original.search import tResult, tSolver, tStep
from ..view.growth import grown_maze
from ..view.layout import Field, set_colours
from ..view.pace import Pace
from ..view.searching import crash_past, show_search
from .canvas import CENTRE, RIGHT, WIDE, Style, in_pixels
from .paths import Walker, draw_paths
from .places import BOARD, CAPTION, COUNTERS, LEGEND
from .playlist import DEEPEST_EXPLAINED, STACK_LIMIT
from .stage import ENDS, Stage

_FIELD = BOARD.inset(6, 6)
_READING_TIME = 6.0  # seconds for which a result stays up
_CRASH_RATE = 400  # moves a second
_LAPS = {"lap_1": Colour.NAVY, "lap_2": Colour.ORANGE, "lap_3": Colour.SKY}
_GAUGE = Rect.sized(COUNTERS.x0, COUNTERS.y0 + 36, COUNTERS.width, 26)


def _begin(stage: Stage, scene: str) -> Round:
    pick = stage.playlists.pick(scene)
    stage.open(scene)
    stage.caption(stage.language.texts["captions"][scene])
    stage.origin(pick)
    stage.invite()
    return pick


def _pace(stage: Stage, moves: int, seconds: float) -> Pace:
    """So many moves take so many seconds, unless that would be a crawl."""
    return Pace(stage.machine, lambda size: max(moves / seconds, 8) * stage.config.pace)


def _play(stage: Stage, pick: Round, grid: tGrid, search: tSolver, make: tMaker | None = None) -> None:
    """The round as the 1995 program plays it, hourglass and all."""

    def as_in_1995(size: int, seed: Seed) -> tMaze:
        return stage.profile.maze(size, seed, filled_by_the_program).to_pascal()

    def spotting(maze: tMaze, step: tStep) -> tResult:
        stage.spot(grid, pick.maze)
        return search(maze, step)

    with stage.machine.untimed():
        Fill((*Corner(grid, 0, 0), *Corner(grid, grid.size, grid.size)), grid.colours.paper)
    Play(grid, (Profile() if make else stage.profile).first_seed(pick.seed), make or as_in_1995, spotting)


def _search_of_1995(
    stage: Stage, pick: Round, moved: Callable[[Trace], None], field: Field, make: tMaker | None = None
) -> Trace:
    trace = solve(pick.maze, order=stage.order)
    pace = _pace(stage, len(trace.moves), 12)

    def search(maze: tMaze, step: tStep) -> Trace:
        return show_search(pick.maze, "possible", stage.order, step, pace, moved)

    _play(stage, pick, field.grid(pick.maze.size), search, make)
    return trace


def _search_with_counters(stage: Stage, pick: Round, field: Field, make: tMaker | None = None) -> None:
    def moved(trace: Trace) -> None:
        stage.count(visited=trace.visited, length=len(trace.trail) - 1)

    _search_of_1995(stage, pick, moved, field, make)
    stage.verdict(stage.words["found"])
    stage.hold(_READING_TIME)


def title(stage: Stage) -> None:
    pick, canvas = stage.playlists.pick("title"), stage.canvas
    board = Rect.sized(72, 182, 253, 253)
    stage.clear(Colour.NAVY)
    canvas.label(Rect.sized(4, 34, 636, 56), "!Labyrinth", Colour.BLACK, Style(7, 7), CENTRE)
    canvas.label(Rect.sized(0, 30, 632, 56), "!Labyrinth", Colour.WHITE, Style(7, 7), CENTRE)
    canvas.label(Rect.sized(0, 100, 640, 24), "Stefan Tomlik, 1995", Colour.ORANGE, Style(3, 3), CENTRE)
    canvas.label(Rect.sized(0, 142, 640, 16), stage.words["subtitle"], Colour.WHITE, WIDE, CENTRE)
    canvas.card(board, Colour.WHITE)
    canvas.write(CAPTION.placed(x=356, y=186), stage.language.texts["captions"]["title"], Colour.WHITE)
    canvas.write(Rect.sized(356, 362, 200, 72), stage.words["reconstruction"], Colour.YELLOW)
    stage.origin(pick)
    stage.invite()
    _search_of_1995(stage, pick, lambda trace: None, stage.field_1995(board.inset(6, 6)))
    stage.hold(_READING_TIME / 2)


def demo(stage: Stage) -> None:
    pick = _begin(stage, "demo")
    stage.legend(stage.search_legend)
    stage.counters("visited", "length")
    _search_with_counters(stage, pick, stage.field_1995(_FIELD))


def explain(stage: Stage) -> None:
    """Slowly. Each cell of the trail has the number of its level on the stack."""
    pick, canvas = _begin(stage, "explain"), stage.canvas
    maze, grid, trace = pick.maze, stage.field.grid(pick.maze.size), solve(pick.maze, order=stage.order)
    pile = LEGEND.placed(width=76, height=19 * DEEPEST_EXPLAINED)
    canvas.write(Rect.sized(516, pile.y1 - 72, 114, 72), stage.words["stack"], Colour.BLACK, drop=1)
    for number in range(len(trace.moves) + 1):
        step = trace.step(number)
        failed = [(b, a) for kind, a, b in trace.moves[:number] if kind is Kind.BACK]
        draw_paths(stage.machine, grid, maze, (failed, Colour.SKY), (pairwise(step.stack), Colour.NAVY))
        canvas.fill(pile, Colour.CREAM)
        for level, cell in enumerate(step.stack, 1):
            paper, ink = (Colour.ORANGE, Colour.BLACK) if cell == step.cell else (Colour.NAVY, Colour.WHITE)
            for box in pile.placed(y=pile.y1 + 1 - 19 * level, height=18), in_pixels(Inside(grid, cell, 0.3)):
                canvas.fill(box, paper)
                canvas.label(box.moved(0, 1), str(level), ink, align=CENTRE)
        is_back = bool(step.move and step.move.kind is Kind.BACK)
        if number:
            key = "found" if number == len(trace.moves) else "backing" if is_back else "deeper"
            stage.verdict(stage.words[key], Colour.RED if is_back else Colour.NAVY)
        stage.hold(
            _READING_TIME if number in (0, len(trace.moves)) else (2 if is_back else 1.2) / stage.config.pace
        )


def compare(stage: Stage) -> None:
    pick = _begin(stage, "compare")
    maze, grid = pick.maze, stage.field.grid(pick.maze.size)
    stage.legend(ENDS | {"path_1995": Colour.NAVY, "path_shortest": Colour.ORANGE, "searched": Colour.SKY})
    stage.counters("length_1995", "length_shortest")
    first = _search_of_1995(
        stage, pick, lambda trace: stage.count(length_1995=len(trace.trail) - 1), stage.field
    )
    stage.hold(_READING_TIME / 2)

    def moved(trace: Trace) -> None:
        if len(trace.trail) > 1:
            stage.count(length_shortest=len(trace.trail) - 1)

    second, in_orange = solve(maze, "shortest"), grid.colours._replace(trail=tColour(Colour.ORANGE))
    draw_paths(stage.machine, grid, maze)
    step = partial(Draw_Stretch, replace(grid, colours=in_orange), maze.to_pascal())
    show_search(maze, "shortest", stage.order, step, _pace(stage, len(second.moves), 7), moved)
    stage.hold(1)
    paths = (pairwise(first.trail), Colour.NAVY), (pairwise(second.trail), Colour.ORANGE)
    draw_paths(stage.machine, grid, maze, *paths)
    stage.verdict(stage.words["detour"].format(steps=len(first.trail) - len(second.trail)))
    stage.hold(_READING_TIME * 1.5)


def kruskal(stage: Stage) -> None:
    pick = _begin(stage, "kruskal")
    stage.legend({"alone": Colour.WHITE, "joined": Colour.YELLOW})
    stage.counters("areas")
    colours, pace = set_colours(stage.machine.vdu.mode, "desktop"), _pace(stage, pick.maze.size**2, 14)

    def opened(areas: int) -> None:
        stage.count(areas=areas)
        if areas == 1:
            stage.hold(_READING_TIME / 3)
            stage.legend(ENDS | {"trail": Colour.NAVY, "failed": Colour.SKY})
            stage.counters("visited", "length")

    def grow(size: int, seed: Seed) -> tMaze:
        return grown_maze(stage.field.grid(size), seed, colours, pace, opened).to_pascal()

    _search_with_counters(stage, pick, stage.field, grow)


def circling(stage: Stage) -> None:
    """The solver stops when it has come round. The playlist sees to it that it then stands on the start."""
    pick = _begin(stage, "right-hand")
    maze, grid = pick.maze, stage.field.grid(pick.maze.size)
    stage.legend(ENDS | _LAPS)
    stage.counters("lap", "steps")
    draw_paths(stage.machine, grid, maze)
    stage.spot(grid, maze)
    lap = [move.target for move in solve(maze, "right-hand").moves]
    pace = _pace(stage, len(lap), 7)
    with pace.drawing():
        walker = Walker(grid, maze)
        for number, colour in enumerate(_LAPS.values(), 1):
            for cell in lap:
                walker.go(cell, colour)
                stage.count(lap=number, steps=walker.steps)
                pace.after_move(pick.maze.size)
    stage.verdict(stage.words["loop"])
    stage.hold(_READING_TIME)


def crash(stage: Stage) -> None:
    pick, canvas = _begin(stage, "crash"), stage.canvas
    stage.legend(stage.search_legend)
    stage.counters("depth")
    canvas.card(_GAUGE, Colour.WHITE)
    scale, bar = _GAUGE.placed(y=_GAUGE.y0 + 30), _GAUGE.inset(2, 2)
    canvas.write(scale, "0", Colour.BLACK)
    canvas.write(scale, str(STACK_LIMIT), Colour.BLACK, align=RIGHT)

    def moved(trace: Trace) -> None:
        stage.count(depth=trace.depth)
        filled = max(bar.width * min(trace.depth, STACK_LIMIT) // STACK_LIMIT, 1)
        canvas.fill(bar, Colour.WHITE)
        canvas.fill(bar.placed(width=filled), Colour.RED if filled > 0.8 * bar.width else Colour.NAVY)
        if trace.depth > STACK_LIMIT:
            stage.verdict(stage.words["overflow"], Colour.RED)
        crash_past(STACK_LIMIT, trace, stage.machine, lambda: stage.hold(_READING_TIME * 1.5))

    def search(maze: tMaze, thin_step: tStep) -> Trace:
        def step(one: Cell, other: Cell, failed: bool) -> None:
            """A trail of one pixel would be lost from a distance."""
            Fill(Stretch(grid, one, other, 0), grid.colours.failed if failed else grid.colours.trail)
            if maze.start in (one, other):
                Draw_Markers(grid, maze)

        return show_search(pick.maze, "possible", stage.order, step, pace, moved)

    pace = Pace(stage.machine, lambda size: _CRASH_RATE * stage.config.pace)
    grid = stage.field_1995(_FIELD).grid(pick.maze.size)
    _play(stage, pick, grid, search)


SCENES: dict[str, Callable[[Stage], None]] = {
    "title": title,
    "demo": demo,
    "explain": explain,
    "compare": compare,
    "kruskal": kruskal,
    "right-hand": circling,
    "crash": crash,
}
