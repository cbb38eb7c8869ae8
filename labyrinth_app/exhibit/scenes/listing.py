"""The scene in which the Pascal text of `Possible` runs, line by line, beside its maze."""

from riscos_compat.pen import RIGHT, Colour
from riscos_compat.xlib import Bell

from ...model import Maze, Round, solve
from ...model.tries import SearchOrder
from ...pictures import SearchFilm
from ...view.listing import HEIGHT, WIDTH, Moment, draw_line, draw_listing, moments
from ...view.widgets import show_picture
from ..screen.places import BOARD, PANEL, VERDICT
from ..showing import thick_board
from ..stage import Stage
from .scene import READING, Scene

_LINE, _MOVE = 0.7, 1.6  # seconds for a line, and for one that draws a move
_LISTED_TRAILS = 3, 4  # cells; few, as each takes a dozen lines
_LISTED_STEPS_BACK = 1, 2

_TEXT = BOARD.placed(width=WIDTH, height=HEIGHT)
_BESIDE = PANEL._replace(x0=_TEXT.x1 + 1).inset(4, 0)
_CAPTION = _BESIDE.placed(y=42, height=142)
_LABEL = _BESIDE.placed(y=400, height=52)
_MAZE = _BESIDE.placed(y=188, height=98)
_FIRST_VARIABLE = _BESIDE.placed(y=290, height=18).inset(12, 0)
_VERDICT = VERDICT._replace(x0=_TEXT.x1 + 1).placed(y=290, height=108)
_HERE_MARGIN = 0.3


def _play(stage: Stage, pick: Round) -> None:
    maze = pick.maze
    canvas = stage.canvas
    film = SearchFilm(solve(maze, order=stage.order), stage.looks.own)
    board = thick_board(maze.size, _MAZE)
    canvas.write(_LABEL, stage.words["listing_label"], Colour.NAVY)
    draw_listing(canvas, _TEXT, lit=None)
    before = None
    for moment in moments(film.trace):
        if before:
            draw_line(canvas, _TEXT, before.line, is_lit=False)
        draw_line(canvas, _TEXT, moment.line, is_lit=True)
        show_picture(canvas, board, film.picture(moment.step))
        canvas.disc(board.inside(moment.here, _HERE_MARGIN), Colour.ORANGE)
        _show_variables(stage, moment)
        if not before:
            stage.hold(READING / 2)
        has_moved = before is not None and moment.step > before.step
        stage.hold((_MOVE if has_moved else _LINE) / stage.config.pace)
        before = moment
    stage.panel.verdict(stage.words["found"], area=_VERDICT)
    Bell()
    stage.hold(READING / 2)


def _show_variables(stage: Stage, moment: Moment) -> None:
    variables = {stage.words["depth"]: str(moment.level), **moment.variables()}
    for number, (name, value) in enumerate(variables.items()):
        row = _FIRST_VARIABLE.moved(0, number * _FIRST_VARIABLE.height)
        stage.canvas.fill(row, Colour.CREAM)
        stage.canvas.label(row, name, Colour.BLACK)
        stage.canvas.label(row, value, Colour.NAVY, align=RIGHT)


def _is_brief(maze: Maze, order: SearchOrder) -> bool:
    trace = solve(maze, order=order)
    backs = trace.visited - len(trace.trail)
    return trace.outcome == "found" and len(trace.trail) in _LISTED_TRAILS and backs in _LISTED_STEPS_BACK


LISTING = Scene("listing", _play, _is_brief, size=5, caption_area=_CAPTION)
