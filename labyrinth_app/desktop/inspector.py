"""The window that looks into the search: a sentence, the depth, a cell, and the stack with its tables."""

from collections.abc import Mapping
from functools import lru_cache
from typing import TYPE_CHECKING

import numpy as np

from riscos_compat.vdu import Rect
from riscos_compat.wimp import Colour, Furniture, Icon, Label, Menu, Pen, Point, Sprite, Window

from ..mazes import Side, Try
from ..view.films import SearchFilm
from . import explaining
from .art import ENTRIES
from .toolbar import Readout

if TYPE_CHECKING:
    from .maze_window import MazeWindow

WIDTH = 248
_ROW, _TABLE = 20, 128  # a level's height, and where its table starts
_LEGEND = "next", "untried", "taken", "barred", "dead-end", "visited"


@lru_cache(maxsize=1024)
def _table(tries: tuple[Try, ...], *, is_deepest: bool) -> Sprite:
    looks = ("next" if result == "taken" and is_deepest else result for _, result in tries)
    entries = (ENTRIES.get(look, ENTRIES["barred"])[go] for look, (go, _) in zip(looks, tries, strict=True))
    return np.hstack([np.pad(entry, ((0, 0), (0, 2))) for entry in entries])


class _Gauge(Icon):
    depth = most = 0
    is_limit = False

    def draw(self, pen: Pen) -> None:
        bar = self.box.inset(*pen.grain)
        is_high = self.is_limit and self.depth > 0.8 * self.most
        pen.card(self.box, Colour.WHITE)
        filled = bar.width * min(self.depth, self.most) // max(self.most, 1)
        pen.fill(bar.placed(width=filled), Colour.RED if is_high else Colour.YELLOW)
        self._write(pen, self.box.x0 + 4)


class _Legend(Icon):
    def __init__(self, box: Rect, words: Mapping[str, str]) -> None:
        super().__init__(box, help=words["help_stack"])
        self._words = words

    def draw(self, pen: Pen) -> None:
        for number, result in enumerate(_LEGEND):
            x, y = self.box.x0 + number % 2 * 122, self.box.y0 + number // 2 * 20
            pen.sprite(x, y, ENTRIES[result][Side.RIGHT])
            pen.text(x + 31, y + 1, self._words[f"legend_{result}"])


class Inspector(Window):
    """It follows the maze window that was last touched. The deepest level is at the top."""

    elastic = True
    toolbar_height = 234
    least_size = (WIDTH, toolbar_height + 2 * _ROW)

    def __init__(self, words: Mapping[str, str]) -> None:
        self._words, self.help = words, words["help_stack"]
        self._subject: MazeWindow | None = None
        self._pointed: MazeWindow | None = None
        self._sentence = Label(
            Rect.sized(3, 3, WIDTH - 6, 78), help=words["help_sentence"], bordered=True, paper=Colour.CREAM
        )
        self._cell = Readout(
            Rect.sized(0, 83, WIDTH, 38), help=words["help_cell"], source=self._about_the_cell
        )
        self._gauge = _Gauge(Rect.sized(3, 123, WIDTH - 6, 24), help=words["help_gauge"])
        heading = Label(Rect.sized(0, 214, WIDTH, 18), words["stack_heading"])
        fixed = [
            self._sentence,
            self._cell,
            self._gauge,
            _Legend(Rect.sized(3, 151, WIDTH - 3, 60), words),
            heading,
        ]
        super().__init__(
            words["inspector"],
            Rect.sized(0, 0, *self.least_size),
            None,
            Furniture.ALL & ~Furniture.H_SCROLL,
            toolbar=fixed,
        )
        self._is_stale = True

    def follow(self, subject: "MazeWindow | None") -> None:
        self._subject = subject
        self.refresh()

    def point_at(self, window: "MazeWindow | None") -> None:
        self._pointed = window
        self.invalidate_icon(self._cell, self._cell.box)

    def refresh(self) -> None:
        self._is_stale = True

    def settle(self) -> None:
        if not self._is_stale:
            return
        self._is_stale, subject, words, gauge = False, self._subject, self._words, self._gauge
        film, step = subject.scene if subject else (None, 0)
        self._sentence.text = explaining.sentence(film, step, words) if film else words["no_maze"]
        gauge.depth, gauge.most, gauge.is_limit, text = 0, 0, False, words["no_stack"]
        if subject and isinstance(film, SearchFilm) and film.trace.recurses:
            limit = subject.document.stack_limit
            gauge.depth, gauge.most, gauge.is_limit = (
                film.step(step).depth,
                limit or film.trace.max_depth,
                bool(limit),
            )
            text = words["depth_limit" if limit else "depth"].format(depth=gauge.depth, most=gauge.most)
        gauge.text = text
        self.resized()
        self.point_at(self._pointed)
        self.invalidate()

    def resized(self) -> None:
        self.extent = (
            self.area.width,
            max(self.toolbar_height + _ROW * self._gauge.depth + 4, self.area.height),
        )
        self.scroll_by(0, 0)

    def redraw(self, pen: Pen) -> None:
        film, number = self._subject.scene if self._subject else (None, 0)
        if not isinstance(film, SearchFilm):
            return
        step, top = film.step(number), self.toolbar_height + 2
        for row in range(
            max((pen.area.y0 - top - 2) // _ROW, 0), min((pen.area.y1 - top + 2) // _ROW + 1, len(step.stack))
        ):
            level, y = step.depth - 1 - row, top + row * _ROW
            pen.text(3, y + 2, f"{level + 1:5}  {explaining.spelt(step.stack[level])}")
            if tries := tuple(step.tries(level if row else -1)):
                pen.sprite(_TABLE, y, _table(tries, is_deepest=not row))

    def menu(self, at: Point) -> Menu | None:
        return self._subject.menu(at) if self._subject else None

    def _about_the_cell(self) -> str:
        if (window := self._pointed) and window.wimp and window.pointed_cell:
            return explaining.about_cell(*window.scene, window.pointed_cell, self._words)
        return self._words["point_at_a_cell"]
