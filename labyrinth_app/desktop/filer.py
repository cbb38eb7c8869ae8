"""A Filer window on one folder of the host."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

from riscos_compat import Key
from riscos_compat.vdu import Rect
from riscos_compat.wimp import Click, Colour, Furniture, Pen, Point, Window

from .art import FILES
from .saving import ENDINGS

_WIDTH, _HEIGHT, _LETTERS = 112, 62, 13
_KINDS = {ending: kind for kind, ending in ENDINGS.items()} | dict.fromkeys((".txt", ".maz", ".num"), "maze")


class Filer(Window):
    """It lists plain files that are not hidden. `open_file` is told of a double click or Return."""

    elastic = True
    least_size = (_WIDTH, _HEIGHT)

    def __init__(self, folder: Path, words: Mapping[str, str], open_file: Callable[[Path], object]) -> None:
        self._folder, self._words, self._open_file = folder, words, open_file
        self.names: list[str] = []
        self._selected: int | None = None
        area, furniture = Rect.sized(0, 0, 3 * _WIDTH, 2 * _HEIGHT + 4), Furniture.ALL & ~Furniture.H_SCROLL
        super().__init__(folder.name or str(folder), area, None, furniture, paper=Colour.PALE)

    def read(self) -> None:
        self.names, self._selected = [], None
        with suppress(OSError):  # a folder that has gone is empty
            names = (path.name for path in self._folder.iterdir() if path.is_file())
            self.names = sorted((name for name in names if not name.startswith(".")), key=str.lower)
        self.resized()

    def resized(self) -> None:
        self.extent = (
            self.area.width,
            max(-(-len(self.names) // self._columns) * _HEIGHT + 4, self.area.height),
        )
        self.scroll_by(0, 0)
        self.invalidate()

    def box(self, number: int) -> Rect:
        row, column = divmod(number, self._columns)
        return Rect.sized(column * _WIDTH, row * _HEIGHT + 4, _WIDTH, _HEIGHT)

    def redraw(self, pen: Pen) -> None:
        if not self.names:
            pen.text(8, 8, self._words["empty_folder"])
        first, last = max(pen.area.y0 // _HEIGHT - 1, 0), pen.area.y1 // _HEIGHT + 1
        for number in range(first * self._columns, min(last * self._columns, len(self.names))):
            name, box = self.names[number], self.box(number)
            pen.sprite(
                box.x0 + 39,
                box.y0,
                FILES[_KINDS.get(name[-5:].lower()) or _KINDS.get(name[-4:].lower(), "other")],
            )
            shown = name if len(name) <= _LETTERS else name[: _LETTERS - 6] + ".." + name[-4:]
            label = Rect.sized(box.x0 + (_WIDTH - 8 * len(shown)) // 2, box.y0 + 38, 8 * len(shown), 16)
            if is_selected := number == self._selected:
                pen.fill(label.inset(-2, -2), Colour.BLACK)
            pen.text(label.x0, label.y0, shown, Colour.WHITE if is_selected else Colour.BLACK)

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
            self._select(
                0 if self._selected is None else min(max(self._selected + steps[key], 0), len(self.names) - 1)
            )
            self.reveal(self.box(self._selected or 0))
        elif key == Key.RETURN and self._selected is not None:
            self._open_file(self._folder / self.names[self._selected])
        elif key == Key.ESCAPE:
            self.close_requested()
        return key in (*steps, Key.RETURN, Key.ESCAPE)

    def pointed(self, at: Point | None) -> str:
        number = self._number_at(at) if at else None
        return (
            self._words["help_filer"]
            if number is None
            else self._words["help_file"].format(name=self.names[number])
        )

    @property
    def _columns(self) -> int:
        return self.area.width // _WIDTH

    def _number_at(self, at: Point) -> int | None:
        number = (at[1] - 4) // _HEIGHT * self._columns + at[0] // _WIDTH
        return number if 0 <= number < len(self.names) and self.box(number).holds(at) else None

    def _select(self, number: int | None) -> None:
        self._selected = number
        self.invalidate()
