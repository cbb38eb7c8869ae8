"""A visitor walks a maze, and then sees that path beside the computer's two."""

from riscos_compat._events import Click, Key, Motion
from riscos_compat.xlib import Bell

from .._mazes.solvers import shortest, solved
from ..original.drawing import tGrid
from ..original.lab import Is_Open, down, left, offset, right, tMaze, tPoint, up
from ..original.search import Init_Priority, Search
from .buttons import Buttons, panel_button
from .canvas import Area, Colour
from .paths import Walker, computed_paths, draw_afresh
from .places import BOARD, CAPTION, COUNTERS, LEGEND
from .playlist import Pick
from .stage import ENDS, Stage

_DIRECTIONS = {Key.UP: up, Key.RIGHT: right, Key.DOWN: down, Key.LEFT: left}
_STRIDE = 0.04  # seconds for each cell on the way to a click


def walk(stage: Stage) -> None:
    buttons = Buttons(stage)
    with buttons.working():
        while True:
            pick = stage.playlists.pick("walk")
            walker = _find_the_way(stage, buttons, pick)
            if not walker:
                return
            _show_result(stage, buttons, pick, walker)
            while (key := stage.machine.key_or_click()) != Key.RETURN:
                if key == Key.ESCAPE:
                    return


def _open(stage: Stage, buttons: Buttons, pick: Pick, heading: str, on_return: str) -> None:
    stage.open(heading)
    stage.origin(pick.seed, pick.size)
    buttons.show(
        panel_button(1, stage.words[on_return], Key.RETURN),
        panel_button(0, stage.words["to_menu"], Key.ESCAPE),
    )


def _find_the_way(stage: Stage, buttons: Buttons, pick: Pick) -> Walker | None:
    """The walker at the goal or where the visitor gave up; None on Escape."""
    machine, maze, grid = stage.machine, pick.maze, tGrid(stage.field, pick.size)
    _open(stage, buttons, pick, "walk", "give_up")
    stage.caption(stage.words["walk_help"])
    stage.legend({"you": Colour.BLACK, **ENDS, "path_yours": Colour.SKY})
    stage.counters("your_steps", area=COUNTERS._replace(height=30))
    draw_afresh(machine, grid, maze)
    with machine.untimed():
        walker = Walker(grid, maze)
        while walker.at != maze.goal:
            stage.count(your_steps=walker.steps)
            stage.show_counts()
            match machine.next_event():
                case Key.ESCAPE:
                    return None
                case Key.RETURN:
                    return walker
                case str(key) if key in _DIRECTIONS:
                    _try_step(walker, maze, _DIRECTIONS[key])
                case Click(x=x, y=y) | Motion(x=x, y=y) if BOARD.holds(x, y):
                    while walker.at != maze.goal and _step_towards(walker, maze, _cell_at(grid, x, y)):
                        machine.wait(_STRIDE)
        Bell()
    return walker


def _cell_at(grid: tGrid, x: int, y: int) -> tPoint:
    point = Area(x, y, 1, 1).rect
    return (point.x0 - grid.x0) // grid.pitch, (point.y0 - grid.y0) // grid.pitch


def _try_step(walker: Walker, maze: tMaze, go: int) -> bool:
    if is_open := Is_Open(maze.lab, *walker.at, go):
        walker.go((walker.at[0] + offset[go][0], walker.at[1] + offset[go][1]), Colour.SKY)
    return is_open


def _step_towards(walker: Walker, maze: tMaze, target: tPoint) -> bool:
    """Only a step that gets nearer: finding the way round a wall is left to the visitor."""
    dx, dy = target[0] - walker.at[0], target[1] - walker.at[1]
    nearer = [go for go, ox, oy in Init_Priority(*walker.at, *target) if ox * dx + oy * dy > 0]
    return any(_try_step(walker, maze, go) for go in nearer)


def _judgement(steps: int, by_1995: int, fewest: int) -> str:
    if steps == fewest:
        return "best"
    return "better" if steps < by_1995 else "equal" if steps == by_1995 else "worse"


def _show_result(stage: Stage, buttons: Buttons, pick: Pick, walker: Walker) -> None:
    maze, grid = pick.maze, tGrid(stage.field, pick.size)
    first, best = solved(maze, Search).path, solved(maze, shortest).path
    lengths = {"your_steps": walker.steps, "length_1995": len(first) - 1, "length_shortest": len(best) - 1}
    _open(stage, buttons, pick, "walked", "walk_again")
    draw_afresh(stage.machine, grid, maze, (walker.trail, Colour.SKY), *computed_paths(first, best))
    stage.caption(stage.words[_judgement(*lengths.values()) if walker.at == maze.goal else "unfinished"])
    paths = {"path_yours": Colour.SKY, "path_1995": Colour.NAVY, "path_shortest": Colour.ORANGE}
    stage.legend(ENDS | paths, LEGEND._replace(y=CAPTION.y + 84))
    stage.counters(*lengths, area=COUNTERS._replace(y=CAPTION.y + 192))
    stage.count(**lengths)
    stage.show_counts()
