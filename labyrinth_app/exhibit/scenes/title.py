"""The title card, with the credit and a small search."""

from riscos_compat.pen import CENTRE, Colour
from riscos_compat.vdu import Rect

from ...model import Round, solve
from ...pictures import SearchFilm
from ..playlist import backtracks
from ..screen.canvas import WIDE, Style
from ..screen.places import CAPTION
from ..showing import play_search, thick_board
from ..stage import Stage
from .scene import READING, Scene

_TITLE_BOARD = Rect.sized(72, 182, 253, 253)
_TITLE_ORIGIN = Rect.sized(72, 437, 304, 16)


def _play(stage: Stage, pick: Round) -> None:
    canvas = stage.canvas
    stage.frame.clear(Colour.NAVY)
    canvas.label(Rect.sized(4, 34, 636, 56), "!Labyrinth", Colour.BLACK, Style(7, 7), CENTRE)  # its shadow
    canvas.label(Rect.sized(0, 30, 632, 56), "!Labyrinth", Colour.WHITE, Style(7, 7), CENTRE)
    canvas.label(Rect.sized(0, 100, 640, 24), "Stefan Tomlik, 1995", Colour.ORANGE, Style(3, 3), CENTRE)
    canvas.label(Rect.sized(0, 142, 640, 16), stage.words["subtitle"], Colour.WHITE, WIDE, CENTRE)
    canvas.card(_TITLE_BOARD, Colour.WHITE)
    canvas.write(CAPTION.placed(x=356, y=186), stage.language.texts["captions"]["title"], Colour.WHITE)
    canvas.write(Rect.sized(356, 362, 200, 72), stage.words["reconstruction"], Colour.YELLOW)
    stage.frame.origin(pick.seed, stage.profile.typed_size(pick.maze.size), _TITLE_ORIGIN)
    stage.invite()
    film = SearchFilm(solve(pick.maze, order=stage.order), stage.looks.of_the_build)
    play_search(stage, thick_board(pick.maze.size, _TITLE_BOARD.inset(6, 6)), film, lambda step: None)
    stage.hold(READING / 2)


TITLE = Scene("title", _play, backtracks, size=15, opens_itself=True)
