"""Mazes as the exhibit's own scenes draw them: with walls that can be followed from across a room."""

from collections.abc import Callable, Iterable

from riscos_compat.vdu import Rect
from riscos_compat.xlib import Bell

from ..model import Cell, Maze, Step
from ..pictures import Board, Film, MazePicture, SearchFilm, Way
from ..view.player import Player
from ..view.widgets import show_picture
from .screen.places import FIELD
from .stage import Stage

Layer = tuple[Iterable[tuple[Cell, Cell]], int]  # stretches, and their colour

SEARCH_TIME = 12  # seconds

_SLOWEST = 8  # moves a second
_THICKEST_WALL = 4  # pixels
_WALLS_TO_A_CELL = 6  # a cell is about so many times as wide as a wall
_TOP_MARGIN = 0.42  # of the way that lies on top
_WIDENING = 0.125  # of each one under it


def thick_board(size: int, area: Rect = FIELD) -> Board:
    """The largest that fits, in the middle of the area."""
    side = min(area.width, area.height)
    line = min(max(round(side / size / _WALLS_TO_A_CELL), 1), _THICKEST_WALL)
    pitch = (side - line) // size
    taken = size * pitch + line
    corner = area.x0 + (area.width - taken) // 2, area.y0 + (area.height - taken) // 2
    return Board.in_points(size, pitch, corner, line)


def rate_for(stage: Stage, moves: int, seconds: float) -> float:
    """Moves a second. So many moves take so many seconds, unless that would be a crawl."""
    return max(moves / seconds, _SLOWEST) * stage.config.pace


def draw_ways(stage: Stage, board: Board, maze: Maze, *layers: Layer, as_trail: bool = False) -> None:
    """Each way is narrower than the one before, so that all show where they overlap.

    `as_trail` says that they are the search's own, which the profile may draw in another style.
    """
    appearance = stage.looks.own
    style = appearance.trail_style if as_trail else "lines"
    ways = []
    for number, (stretches, colour) in enumerate(layers):
        above = len(layers) - 1 - number
        ways.append(Way.of(stretches, colour, _TOP_MARGIN - _WIDENING * above, style))
    show_picture(stage.canvas, board, MazePicture(maze, appearance, ways))


def play_film(stage: Stage, board: Board, film: Film, seconds: float, shown: Callable[[int], None]) -> None:
    """Play it to its end. `shown` is told of each step that reaches the screen."""
    machine = stage.machine
    player = Player(film, rate_for(stage, film.length, seconds))
    on_screen = None
    while on_screen != film.length:
        if on_screen != player.position:
            on_screen = player.position
            show_picture(stage.canvas, board, film.picture(on_screen))
            stage.panel.draw_rings()
            shown(on_screen)
        machine.next_frame()
        player.pass_time(1 / machine.vdu.mode.frame_rate)


def play_search(
    stage: Stage, board: Board, film: SearchFilm, shown: Callable[[Step], None], seconds: float = SEARCH_TIME
) -> None:
    """Play a search that finds its goal, and ring the bell as the 1995 program does."""
    stage.panel.ring_the_ends(board, film.maze, film.appearance)
    play_film(stage, board, film, seconds, lambda number: shown(film.step(number)))
    Bell()
