"""A visitor walks a maze, and then sees that path beside the computer's two."""

from riscos_compat import ButtonDown, Key, Motion
from riscos_compat.vdu import Rect
from riscos_compat.xlib import Bell

from ..mazes import Cell, Maze, Round, Side, solve
from ..original.drawing import tGrid
from ..original.search import Init_Priority
from .buttons import Buttons, panel_button
from .canvas import Colour, in_os_units
from .paths import Walker, computed_paths, draw_paths
from .places import BOARD, CAPTION, COUNTERS, LEGEND
from .stage import ENDS, Stage

_DIRECTIONS: dict[str, Side] = {
    Key.UP: Side.UP,
    Key.RIGHT: Side.RIGHT,
    Key.DOWN: Side.DOWN,
    Key.LEFT: Side.LEFT,
}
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
            while (key := stage.machine.next_event(str | ButtonDown)) != Key.RETURN:
                if key == Key.ESCAPE:
                    return


def _open(stage: Stage, buttons: Buttons, pick: Round, heading: str, on_return: str) -> None:
    stage.open(heading)
    stage.origin(pick)
    buttons.show(
        panel_button(1, stage.words[on_return], Key.RETURN),
        panel_button(0, stage.words["to_menu"], Key.ESCAPE),
    )


def _find_the_way(stage: Stage, buttons: Buttons, pick: Round) -> Walker | None:
    """The walker at the goal or where the visitor gave up; None on Escape."""
    machine, maze, grid = stage.machine, pick.maze, stage.field.grid(pick.maze.size)
    _open(stage, buttons, pick, "walk", "give_up")
    stage.caption(stage.words["walk_help"])
    stage.legend({"you": Colour.BLACK, **ENDS, "path_yours": Colour.SKY})
    stage.counters("your_steps", area=COUNTERS.placed(height=30))
    draw_paths(machine, grid, maze)
    machine.input.flush(Motion)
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
                case ButtonDown(x=x, y=y) | Motion(x=x, y=y, dragging=True) if BOARD.holds((x, y)):
                    while walker.at != maze.goal and _step_towards(walker, maze, _cell_at(grid, x, y)):
                        machine.wait(_STRIDE)
        Bell()
    return walker


def _cell_at(grid: tGrid, x: int, y: int) -> Cell:
    point = in_os_units(Rect(x, y, x, y))
    return (point.x0 - grid.x0) // grid.pitch, (point.y0 - grid.y0) // grid.pitch


def _try_step(walker: Walker, maze: Maze, go: int) -> bool:
    if is_open := not maze.barrier(walker.at, go):
        walker.go(Side(go).of(walker.at), Colour.SKY)
    return is_open


def _step_towards(walker: Walker, maze: Maze, target: Cell) -> bool:
    """Only a step that gets nearer: finding the way round a wall is left to the visitor."""
    dx, dy = target[0] - walker.at[0], target[1] - walker.at[1]
    nearer = [go for go, ox, oy in Init_Priority(*walker.at, *target) if ox * dx + oy * dy > 0]
    return any(_try_step(walker, maze, go) for go in nearer)


def _judgement(steps: int, by_1995: int, fewest: int) -> str:
    if steps == fewest:
        return "best"
    return "better" if steps < by_1995 else "equal" if steps == by_1995 else "worse"


def _show_result(stage: Stage, buttons: Buttons, pick: Round, walker: Walker) -> None:
    maze, grid = pick.maze, stage.field.grid(pick.maze.size)
    first, best = solve(maze, order=stage.order).trail, solve(maze, "shortest").trail
    lengths = {"your_steps": walker.steps, "length_1995": len(first) - 1, "length_shortest": len(best) - 1}
    _open(stage, buttons, pick, "walked", "walk_again")
    draw_paths(stage.machine, grid, maze, (walker.trail, Colour.SKY), *computed_paths(first, best))
    stage.caption(stage.words[_judgement(*lengths.values()) if walker.at == maze.goal else "unfinished"])
    paths = {"path_yours": Colour.SKY, "path_1995": Colour.NAVY, "path_shortest": Colour.ORANGE}
    stage.legend(ENDS | paths, LEGEND.placed(y=CAPTION.y0 + 84))
    stage.counters(*lengths, area=COUNTERS.placed(y=CAPTION.y0 + 192))
    stage.count(**lengths)
    stage.show_counts()
