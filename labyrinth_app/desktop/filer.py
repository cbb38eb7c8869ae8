"""A Filer window on one folder of the host."""

import math
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

from riscos_compat import Key
from riscos_compat.pen import LETTER, Sprite
from riscos_compat.vdu import Rect
from riscos_compat.wimp import ActionButton, Click, Colour, Furniture, Pen, Point, Window

from .art import FILES

ENDINGS = {"maze": ".json", "picture": ".png", "sprite": ",ff9", "sheet": ".svg", "clip": ".gif"}

_KINDS = {ending: kind for kind, ending in ENDINGS.items()} | dict.fromkeys((".txt", ".maz", ".num"), "maze")
_WIDTH, _HEIGHT = 112, 76  # of a file's place
_BUTTON = Rect.sized(4, 3, 104, 26)
_TOP = _BUTTON.y1 + 8
_PICTURE_LEFT, _NAME_TOP = 39, 38  # within a place
_LETTERS = 13  # in each of a name's two lines; a longer name loses its middle

Chore = Callable[[Path, Callable[[], object]], object]  # gets a file, and what to call if it has changed that


def ending_of(name: str) -> str:
    return ENDINGS["sprite"] if name.endswith(ENDINGS["sprite"]) else Path(name).suffix


def picture_of(name: str) -> Sprite:
    return FILES[_KINDS.get(ending_of(name.lower()), "other")]


def _lines(name: str) -> list[str]:
    """A long name breaks before its ending, or where the first line is full."""
    if len(name) <= _LETTERS:
        return [name]
    cut = min(len(name) - len(ending_of(name)), _LETTERS)
    rest = name[cut:]
    return [name[:cut], rest if len(rest) <= _LETTERS else f"..{rest[2 - _LETTERS :]}"]


class Filer(Window):
    """It lists plain files that are not hidden. `open_file` is told of a double click or Return."""

    elastic = True
    least_size = (2 * _WIDTH, _TOP + _HEIGHT)
    toolbar_height = _BUTTON.y1 + 4

    def __init__(
        self,
        folder: Path,
        words: Mapping[str, str],
        open_file: Callable[[Path], object],
        rename: Chore,
        delete: Chore,
    ) -> None:
        self.folder = folder
        self.names: list[str] = []
        self._words = words
        self._open_file = open_file
        self._selected: int | None = None
        self._chores: dict[str, Chore] = {Key.F2: rename, Key.DELETE: delete}
        buttons = [
            ActionButton(
                _BUTTON.moved(number * _WIDTH, 0),
                words[name],
                words[f"help_{name}"],
                shaded=True,
                action=partial(self.pressed, key),
            )
            for number, (name, key) in enumerate([("rename", Key.F2), ("delete", Key.DELETE)])
        ]
        area = Rect.sized(0, 0, 3 * _WIDTH, 2 * _HEIGHT + _TOP)
        furniture = Furniture.ALL & ~Furniture.H_SCROLL
        super().__init__(
            folder.name or str(folder), area, None, furniture, paper=Colour.PALE, toolbar=buttons
        )

    def read(self) -> None:
        self.names = []
        self._select(None)
        with suppress(OSError):  # a folder that has gone is empty
            names = (path.name for path in self.folder.iterdir() if path.is_file())
            self.names = sorted((name for name in names if not name.startswith(".")), key=str.lower)
        self.resized()

    def box(self, number: int) -> Rect:
        row, column = divmod(number, self._columns)
        return Rect.sized(column * _WIDTH, _TOP + row * _HEIGHT, _WIDTH, _HEIGHT)

    def resized(self) -> None:
        rows = math.ceil(len(self.names) / self._columns)
        self.extent = self.area.width, max(_TOP + rows * _HEIGHT, self.area.height)
        self.scroll_by(0, 0)
        self.invalidate()

    def redraw(self, pen: Pen) -> None:
        if not self.names:
            pen.text(8, _TOP + 4, self._words["empty_folder"])
        first_row = max((pen.area.y0 - _TOP) // _HEIGHT - 1, 0)
        last_row = pen.area.y1 // _HEIGHT
        for number in range(first_row * self._columns, min((last_row + 1) * self._columns, len(self.names))):
            self._draw_file(pen, number)

    def clicked(self, click: Click) -> None:
        before = self._selected
        self._select(self._number_at(click.at))
        if click.is_double and before == self._selected:
            self.pressed(Key.RETURN)

    def touched(self) -> None:
        if self.wimp:
            self.wimp.give_focus(self)

    def pressed(self, key: str) -> bool:
        steps: dict[str, int] = {Key.LEFT: -1, Key.RIGHT: 1, Key.UP: -self._columns, Key.DOWN: self._columns}
        if key in steps and self.names:
            wanted = 0 if self._selected is None else self._selected + steps[key]
            number = min(max(wanted, 0), len(self.names) - 1)
            self._select(number)
            self.reveal(self.box(number))
        elif key == Key.RETURN and self._selected is not None:
            self._open_file(self.folder / self.names[self._selected])
        elif key in self._chores and self._selected is not None:
            self._chores[key](self.folder / self.names[self._selected], self.read)
        elif key == Key.ESCAPE:
            self.close_requested()
        return key in (*steps, *self._chores, Key.RETURN, Key.ESCAPE)

    def pointed(self, at: Point | None) -> str:
        number = self._number_at(at) if at else None
        if number is None:
            return self._words["help_filer"]
        return self._words["help_file"].format(name=self.names[number])

    @property
    def _columns(self) -> int:
        return self.area.width // _WIDTH

    def _draw_file(self, pen: Pen, number: int) -> None:
        name = self.names[number]
        box = self.box(number)
        pen.sprite(box.x0 + _PICTURE_LEFT, box.y0, picture_of(name))
        for row, line in enumerate(_lines(name)):
            width, height = LETTER * len(line), 2 * LETTER
            label = Rect.sized(
                box.x0 + (_WIDTH - width) // 2, box.y0 + _NAME_TOP + row * height, width, height
            )
            if number == self._selected:
                pen.fill(label.inset(-2, 0), Colour.BLACK)
            pen.text(label.x0, label.y0, line, Colour.WHITE if number == self._selected else Colour.BLACK)

    def _number_at(self, at: Point) -> int | None:
        number = (at[1] - _TOP) // _HEIGHT * self._columns + at[0] // _WIDTH
        return number if 0 <= number < len(self.names) and self.box(number).holds(at) else None

    def _select(self, number: int | None) -> None:
        self._selected = number
        for button in self.toolbar:
            button.shaded = number is None
        self.invalidate()
