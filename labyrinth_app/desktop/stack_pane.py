"""What the inspector shows at first: a sentence, the depth, a cell, and the stack with its tables."""

from collections.abc import Callable, Mapping
from functools import lru_cache

import numpy as np

from riscos_compat.vdu import Rect
from riscos_compat.wimp import ActionButton, Colour, Icon, Label, Pen, Sprite

from ..model import Side, Try
from ..pictures import SearchFilm
from ..view.widgets import draw_gauge, draw_legend
from . import explaining
from .art import ENTRIES
from .maze_window import MazeWindow
from .toolbar import Readout

_WIDTH = 248

# Down the part that does not scroll.
_SENTENCE = Rect.sized(3, 3, _WIDTH - 6, 78)
_CELL = Rect.sized(0, 83, _WIDTH, 38)
_GAUGE = Rect.sized(3, 123, _WIDTH - 6, 24)
_LEGEND = Rect.sized(3, 151, _WIDTH - 3, 60)
_BUTTON = Rect.sized(3, 213, _WIDTH - 6, 22)
_HEADING = Rect.sized(0, 238, _WIDTH, 18)
_TOOLBAR_HEIGHT = 258

_ROW = 20  # the height of a level
_TABLE = 128  # where in it the priority table starts
_PADDING = 2
_RESULTS = "next", "untried", "taken", "barred", "dead-end", "visited"


@lru_cache(maxsize=1024)
def _table(tries: tuple[Try, ...], *, is_deepest: bool) -> Sprite:
    entries = []
    for go, result in tries:
        look = "next" if result == "taken" and is_deepest else result
        entries.append(np.pad(ENTRIES.get(look, ENTRIES["barred"])[go], ((0, 0), (0, _PADDING))))
    return np.hstack(entries)


class _Gauge(Icon):
    depth = most = 0
    is_limit = False

    def draw(self, pen: Pen) -> None:
        draw_gauge(pen, self.box, self.depth, self.most, Colour.YELLOW, is_limit=self.is_limit)
        pen.text(self.box.x0 + 4, self.text_top, self.text)


class _Legend(Icon):
    def __init__(self, box: Rect, words: Mapping[str, str]) -> None:
        super().__init__(box, help=words["help_stack"])
        self._entries = [(ENTRIES[result][Side.RIGHT], words[f"legend_{result}"]) for result in _RESULTS]

    def draw(self, pen: Pen) -> None:
        first = self.box.placed(width=self.box.width // 2, height=_ROW)
        draw_legend(pen, first, self._entries, columns=2, text_at=(31, 1))


class StackPane:
    """The deepest level is at the top. `cell` tells of the cell under the pointer in the window `pointed`."""

    width = _WIDTH
    toolbar_height = _TOOLBAR_HEIGHT
    lit_box = None  # unlike the listing, it has no line that must be scrolled into view

    def __init__(self, words: Mapping[str, str], leave: Callable[[], None]) -> None:
        self.help = words["help_stack"]
        self.pointed: MazeWindow | None = None
        self.cell = Readout(_CELL, help=words["help_cell"], source=self._about_the_cell)
        self._words = words
        self._subject: MazeWindow | None = None
        self._sentence = Label(_SENTENCE, help=words["help_sentence"], bordered=True, paper=Colour.CREAM)
        self._gauge = _Gauge(_GAUGE, help=words["help_gauge"])
        legend = _Legend(_LEGEND, words)
        button = ActionButton(_BUTTON, words["show_listing"], words["help_listing"], action=leave)
        heading = Label(_HEADING, words["stack_heading"])
        self.toolbar: list[Icon] = [self._sentence, self.cell, self._gauge, legend, button, heading]

    @property
    def height(self) -> int:
        return _TOOLBAR_HEIGHT + _ROW * self._gauge.depth + 2 * _PADDING

    def follow(self, subject: MazeWindow | None) -> None:
        self._subject = subject
        if subject:
            self._sentence.text = explaining.sentence(subject.film, subject.step, self._words)
        else:
            self._sentence.text = self._words["no_maze"]
        self._set_the_gauge()

    def draw(self, pen: Pen) -> None:
        subject = self._subject
        if not (subject and isinstance(subject.film, SearchFilm)):
            return
        step = subject.film.step(subject.step)
        top = _TOOLBAR_HEIGHT + _PADDING
        first_row = max((pen.area.y0 - top - _PADDING) // _ROW, 0)
        last_row = min((pen.area.y1 - top + _PADDING) // _ROW, len(step.stack) - 1)
        for row in range(first_row, last_row + 1):
            level = step.depth - 1 - row
            y = top + row * _ROW
            pen.text(3, y + _PADDING, f"{level + 1:5}  {explaining.spelt(step.stack[level])}")
            is_deepest = row == 0
            if tries := step.tries(-1 if is_deepest else level):
                pen.sprite(_TABLE, y, _table(tuple(tries), is_deepest=is_deepest))

    def _set_the_gauge(self) -> None:
        subject, gauge = self._subject, self._gauge
        if not (subject and isinstance(subject.film, SearchFilm) and subject.film.trace.recurses):
            gauge.depth = gauge.most = 0
            gauge.text = self._words["no_stack"]
            return
        limit = subject.document.stack_limit
        gauge.depth = subject.film.step(subject.step).depth
        gauge.most = limit or subject.film.trace.max_depth
        gauge.is_limit = limit is not None
        gauge.text = self._words["depth_limit" if limit else "depth"].format(
            depth=gauge.depth, most=gauge.most
        )

    def _about_the_cell(self) -> str:
        window = self.pointed
        if window and window.wimp and window.pointed_cell:
            return explaining.about_cell(window.film, window.step, window.pointed_cell, self._words)
        return self._words["point_at_a_cell"]
