"""A walker with a hand on the wall, in a maze where each lap ends on the start."""

from collections.abc import Callable
from functools import partial

from riscos_compat.pen import Colour
from riscos_compat.vdu import Rect

from ...model import Maze, Round, solve
from ...model.tries import SearchOrder
from ...pictures import MazePicture, PenSurface, Way
from ...view.pace import Pace
from ...view.widgets import show_picture
from ..playlist import distance
from ..showing import rate_for, thick_board
from ..stage import Stage
from .scene import ENDS, READING, Scene

_LAP = 7  # seconds
_LAPS = {"lap_1": Colour.NAVY, "lap_2": Colour.ORANGE, "lap_3": Colour.SKY}
_WALKER_MARGIN = 0.22


def _play(stage: Stage, pick: Round) -> None:
    maze = pick.maze
    board = thick_board(maze.size)
    appearance = stage.looks.own
    stage.panel.legend(ENDS | _LAPS)
    stage.panel.counters("lap", "steps")
    stage.panel.ring_the_ends(board, maze, appearance)
    lap = solve(maze, "right-hand").moves
    pace = Pace(stage.machine, rate_for(stage, len(lap), _LAP))
    picture = MazePicture(maze, appearance)
    show_picture(stage.canvas, board, picture)
    surface = PenSurface(stage.canvas, board)
    rub_out_the_walker = _draw_walker(stage, board.inside(maze.start, _WALKER_MARGIN))
    for number, colour in enumerate(_LAPS.values(), 1):
        for steps, (_, origin, target) in enumerate(lap, 1):
            rub_out_the_walker()
            picture.draw_stretch(surface, Way.of([(origin, target)], colour, appearance.trail_margin))
            rub_out_the_walker = _draw_walker(stage, board.inside(target, _WALKER_MARGIN))
            stage.panel.count(lap=number, steps=(number - 1) * len(lap) + steps)
            pace.after_move()
    stage.panel.verdict(stage.words["loop"])
    stage.hold(READING)


def _draw_walker(stage: Stage, box: Rect) -> Callable[[], None]:
    """Gives the function that puts back what it covers."""
    covered = stage.machine.vdu.pixels[box.slices].copy()
    stage.canvas.disc(box, Colour.BLACK)
    return partial(stage.canvas.sprite, box.x0, box.y0, covered, is_masked=False)


def _goes_in_circles(maze: Maze, order: SearchOrder) -> bool:
    trace = solve(maze, "right-hand")
    comes_home = trace.outcome == "loop" and trace.trail[-1] == maze.start
    return comes_home and trace.visited >= 2 * maze.size and distance(maze) > 0


RIGHT_HAND = Scene("right-hand", _play, _goes_in_circles)
