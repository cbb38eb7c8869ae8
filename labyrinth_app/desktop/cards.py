"""A maze with its legend on a screen of its own, for a picture or a clip that is saved."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from riscos_compat import Machine
from riscos_compat.hosts import Host
from riscos_compat.pen import Colour, Pen, lines_of
from riscos_compat.vdu import Rect, codes

from ..pictures import Board, SearchFilm
from ..pictures.board import fitting_pitch
from ..view.widgets import draw_legend, in_points, swatch
from . import explaining
from .boards import draw_step
from .document import HIGHLIGHT
from .maze_window import MazeWindow

_LONGEST_CLIP = 12.0  # seconds, as are the next two
_FRAME = 0.08
_HOLD = 2.0

_FIELD_SIDE, _FIELD_MIDDLE = 440, 228
_COUNTS = 8, 460
_NAME = Rect.sized(460, 12, 176, 36)
_FIRST_OF_THE_LEGEND = Rect.sized(460, 60, 176, 24)
_RESULT = Rect.sized(460, 200, 176, 240)


def save_picture(window: MazeWindow, words: Mapping[str, str], path: Path) -> None:
    with _blank_screen() as machine:
        _draw_card(Pen(machine), window, window.step, words)
        machine.screenshot(path)


def save_clip(window: MazeWindow, words: Mapping[str, str], path: Path) -> None:
    """At the window's speed, or as much faster as keeps it short."""
    length = window.film.length
    seconds = min(length / window.document.player.rate, _LONGEST_CLIP)
    frames = max(round(seconds / _FRAME), 1)
    with _blank_screen() as machine, machine.recording(path):
        for frame in range(frames + 1):
            _draw_card(Pen(machine), window, length * frame // frames, words)
            machine.wait(_FRAME)
        machine.wait(_HOLD)


@contextmanager
def _blank_screen() -> Iterator[Machine]:
    with Machine(host=Host()) as machine:
        machine.display.pointer_on = False
        machine.write(codes.cursor(False))
        yield machine


def _draw_card(pen: Pen, window: MazeWindow, step: int, words: Mapping[str, str]) -> None:
    film = window.film
    size = film.maze.size
    pitch = fitting_pitch(size, _FIELD_SIDE - 2 * in_points(film.appearance.reach), 1)
    edge = _FIELD_MIDDLE - size * pitch // 2
    pen.fill(pen.area, Colour.WHITE)
    draw_step(pen, Board.in_points(size, pitch, (edge, edge)), film, step)
    pen.text(*_COUNTS, explaining.counts(film, step, words))
    pen.text_box(_NAME, lines_of(words.get(window.show, window.show), _NAME.width), Colour.NAVY)
    if isinstance(film, SearchFilm):
        look = film.appearance
        colours = {
            "start": look.start,
            "goal": look.goal,
            "here": HIGHLIGHT,
            "trail": look.trail,
            "failed": look.failed,
        }
        entries = [(swatch(colour), words[f"key_{key}"]) for key, colour in colours.items()]
        draw_legend(pen, _FIRST_OF_THE_LEGEND, entries)
    if step == film.length:
        pen.text_box(_RESULT, lines_of(explaining.sentence(film, step, words), _RESULT.width))
