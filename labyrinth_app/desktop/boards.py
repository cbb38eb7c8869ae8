"""A step of a film on the desktop, with rings round what would be too small to find."""

from riscos_compat.pen import Pen

from ..pictures import Board, Film
from ..view.widgets import show_picture
from .document import HIGHLIGHT

_SMALL_CELL = 9  # pixels
_RING_GAP = 5  # points


def draw_step(pen: Pen, board: Board, film: Film, step: int) -> None:
    picture = film.picture(step)
    show_picture(pen, board, picture)
    is_small = board.pitch < _SMALL_CELL * board.xs.pixel
    gap = _RING_GAP if is_small else 0
    if is_small and picture.shows_ends:
        pen.frame(board.inside(film.maze.start).inset(-gap, -gap), film.appearance.start, 2)
        pen.frame(board.inside(film.maze.goal).inset(-gap, -gap), film.appearance.goal, 2)
    if here := film.cell(step):
        pen.frame(board.inside(here).inset(-gap, -gap), HIGHLIGHT, 3)
