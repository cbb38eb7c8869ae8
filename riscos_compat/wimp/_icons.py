"""What a window holds: labels, buttons, radios, options and writable fields."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from .._events import Button, Key
from ..vdu import Rect
from . import _art
from ._pen import Colour, Pen, Point, Sprite, lines_of

if TYPE_CHECKING:
    from ._window import Window

Action = Callable[[], object]


def _nothing(*_: object) -> None:
    pass


class Click(NamedTuple):
    button: Button
    at: Point  # in the terms of whatever is told of it
    is_double: bool = False


class Drag(NamedTuple):
    """What a press wants to know until the button comes up. Points are the screen's."""

    moved: Callable[[Point], object] = _nothing
    ended: Callable[[Point], object] = _nothing
    at_once: bool = False  # else it waits for the press to become a drag
    repeat: Action | None = None
    outline: Rect | None = None  # follows the pointer, dashed
    bounds: Rect | None = None  # of the pointer


@dataclass(eq=False)
class Icon:
    """Setting a field redraws it. For one of your own, override `draw` and `clicked`."""

    box: Rect
    text: str = ""
    help: str = ""
    shaded: bool = False

    def __post_init__(self) -> None:
        self.window: Window | None = None

    def __setattr__(self, name: str, value: object) -> None:
        before, box = vars(self).get(name), vars(self).get("box")
        vars(self)[name] = value
        if (window := vars(self).get("window")) and not _is_same(before, value):
            window.invalidate_icon(self, box)
            window.invalidate_icon(self, self.box)

    def draw(self, pen: Pen) -> None:
        pass

    def clicked(self, click: Click) -> Drag | None:
        """With SELECT or ADJUST."""
        return None

    def _write(self, pen: Pen, x: int, colour: int = Colour.BLACK, text: str | None = None) -> None:
        shown = Colour.SILVER if self.shaded else colour
        pen.text(x, self.box.y0 + (self.box.height - 16) // 2, self.text if text is None else text, shown)


def _is_same(one: object, other: object) -> bool:
    return one is other or (isinstance(one, int | str | tuple) and type(one) is type(other) and one == other)


@dataclass(eq=False)
class Label(Icon):
    """Text that is too long for a line is broken, if the box has room for more."""

    align: str = "left"  # or "centre", "right"
    bordered: bool = False
    selected: bool = False
    paper: int | None = None

    def draw(self, pen: Pen) -> None:
        box, paper = self.box, Colour.WHITE if self.bordered and self.paper is None else self.paper
        ink, paper = (paper or Colour.WHITE, Colour.BLACK) if self.selected else (Colour.BLACK, paper)
        if self.shaded:
            ink, paper = Colour.SILVER, Colour.WHITE if paper == Colour.CREAM else paper
        if paper is not None:
            pen.card(box, paper, ink if self.bordered else paper)
        margin, spacing = 3 + self.bordered, 20 if self.align == "centre" else 18
        lines = lines_of(self.text, box.width - 2 * margin) if box.height >= 34 else [self.text]
        lines = lines[: max((box.height - 16) // spacing + 1, 1)]
        top = box.y0 + (box.height - 16 - spacing * (len(lines) - 1)) // 2
        for number, line in enumerate(lines):
            spare = box.width - 8 * len(line)
            x = {"left": margin, "centre": spare // 2, "right": spare - 3}[self.align]
            pen.text(box.x0 + x, top + number * spacing, line, ink)


@dataclass(eq=False)
class ActionButton(Label):
    """The default button of a box has cream `paper`."""

    action: Action = _nothing
    picture: Sprite | None = None
    repeats: bool = False
    align: str = "centre"
    bordered: bool = True

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        if self.picture is not None:
            centred(pen, self.box, _art.shaded(self.picture) if self.shaded else self.picture)

    def clicked(self, click: Click) -> Drag | None:
        self.action()
        return Drag(repeat=self.action) if self.repeats else None


def centred(pen: Pen, box: Rect, picture: Sprite) -> None:
    rows, columns = picture.shape
    pen.sprite(box.x0 + (box.width - columns) // 2, box.y0 + (box.height - rows) // 2, picture)


@dataclass(eq=False)
class Option(Icon):
    """`action` is called after each change."""

    on: bool = False
    action: Action = _nothing

    def draw(self, pen: Pen) -> None:
        mark = self._mark()
        centred(pen, self.box.placed(width=22), _art.shaded(mark) if self.shaded else mark)
        pen.text(self.box.x0 + 25, self.box.y0 + (self.box.height - 16) // 2, self.text)

    def clicked(self, click: Click) -> None:
        self.on = not self.on
        self.action()

    def _mark(self) -> Sprite:
        return _art.option(is_on=self.on)


@dataclass(eq=False)
class Radio(Option):
    group: int = 1

    def clicked(self, click: Click) -> None:
        is_on = click.button is Button.SELECT or not self.on
        for other in self.window.all_icons if self.window else ():
            if isinstance(other, Radio) and other.group == self.group:
                other.on = False
        self.on = is_on
        self.action()

    def _mark(self) -> Sprite:
        return _art.radio(is_on=self.on)


@dataclass(eq=False)
class Writable(Icon):
    """It holds up to `room` characters, and scrolls them if the box is too narrow."""

    room: int = 40
    bordered: bool = True
    caret: int | None = None

    def draw(self, pen: Pen) -> None:
        if self.bordered:
            pen.card(self.box, Colour.WHITE, Colour.SILVER if self.shaded else Colour.BLACK)
        pen = pen.within(self.box.inset(self.bordered, self.bordered))
        self._write(pen, self._left)
        if self.caret is not None:
            x, top = self._left + 8 * self._place, self.box.y0 + (self.box.height - 16) // 2 - 3
            pen.fill(Rect.sized(x, top + 1, 1, 18), 11, eor=True)
            for end in Rect.sized(x - 1, top, 3, 1), Rect.sized(x - 1, top + 19, 3, 1):
                pen.fill(end.placed(width=1), 11, eor=True)
                pen.fill(end.placed(x=x + 1, width=1), 11, eor=True)

    def clicked(self, click: Click) -> None:
        if self.window and self.window.wimp:
            self.window.wimp.set_caret(self, max((click.at[0] - self._left + 4) // 8, 0))

    def edit(self, key: str, *, with_ctrl: bool) -> bool:
        """False for a key that is the task's."""
        before, after = self.text[: self._place], self.text[self._place :]
        if key in (Key.LEFT, Key.RIGHT):
            reach = (len(self.text) if with_ctrl else 1) * (1 if key == Key.RIGHT else -1)
            self.caret = min(max(self._place + reach, 0), len(self.text))
            return True
        if key in (Key.BACKSPACE, Key.DELETE):
            before = before[:-1]
        elif key == Key.COPY:
            after = after[1:]
        elif key == "\x15":  # Ctrl-U
            before = after = ""
        elif isinstance(key, Key) or not key.isprintable():
            return False
        elif len(self.text) < self.room:
            before += key
        self.text, self.caret = before + after, len(before)
        return True

    @property
    def _place(self) -> int:
        return min(self.caret or 0, len(self.text))

    @property
    def _left(self) -> int:
        return min(self.box.x0 + 3 + self.bordered, self.box.x1 - 4 - 8 * self._place)
