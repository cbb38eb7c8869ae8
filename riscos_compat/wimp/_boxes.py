"""The standard boxes: Info, Save and the error box."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial

from .._events import Key
from ..pen import LETTER, Colour, Pen, Point, Sprite, lines_of
from ..vdu import Rect
from . import _art
from ._desk import Desk
from ._furniture import Furniture
from ._icons import ActionButton, Icon, Label, Writable
from ._presses import Click, Drag, nothing
from ._window import Window

_INFO_ROW, _INFO_FIELD = 26, 24  # heights
_INFO_LABELS, _INFO_TEXTS = 77, 238  # the least widths
_MESSAGE = Rect.sized(57, 10, 253, 158)
_MESSAGE_WIDTH, _MESSAGE_LINES = 240, 7
_WARNINGS = (6, 65), (318, 65)  # where the error box has its two signs


class _Box(Window):
    def __init__(self, title: str, width: int, height: int, icons: Iterable[Icon]) -> None:
        area = Rect.sized(0, 0, width, height)
        super().__init__(title, area, None, Furniture.TITLE, paper=Colour.PALE, icons=icons)


def info_box(title: str, fields: Mapping[str, str]) -> Window:
    """A box with a field for each label. Longer ones than the usual widen it."""
    left = max(_INFO_LABELS, *(LETTER * len(label) + 5 for label in fields))
    width = max(_INFO_TEXTS, *(LETTER * len(text) + 6 for text in fields.values()))
    icons = []
    for row, (label, text) in enumerate(fields.items()):
        top = 2 + _INFO_ROW * row
        icons.append(Label(Rect.sized(0, top, left, _INFO_FIELD), label, align="right"))
        icons.append(Label(Rect.sized(left, top, width, _INFO_FIELD), text, align="centre", bordered=True))
    return _Box(title, left + width + 3, 2 + _INFO_ROW * len(fields), icons)


@dataclass(eq=False)
class _FileIcon(Icon):
    """The picture in a Save box, which can be dragged away."""

    picture: Sprite | None = None
    dropped: Callable[[Point], object] = nothing

    def draw(self, pen: Pen) -> None:
        if self.picture is not None:
            pen.sprite(self.box.x0, self.box.y0, self.picture)

    def clicked(self, click: Click) -> Drag:
        return Drag(ended=self.dropped, outline=self.window.on_screen(self) if self.window else None)


class SaveBox(_Box):
    """`save` gets the name and the window where the icon was dropped, or None. It says if it saved."""

    def __init__(
        self, wimp: Desk, name: str, picture: Sprite, save: Callable[[str, Window | None], bool]
    ) -> None:
        self._desk = wimp
        self._save = save
        words = wimp.words
        file = _FileIcon(
            Rect.sized(39, 10, 34, 34), "", words["save_icon"], picture=picture, dropped=self._dropped
        )
        self.name = Writable(Rect.sized(5, 56, 88, 24), name, words["save_name"], room=60)
        ok = ActionButton(
            Rect.sized(96, 56, 23, 24), "OK", words["save_ok"], paper=Colour.CREAM, action=self._ok
        )
        super().__init__(words["save_as"], 123, 84, [file, self.name, ok])

    def pressed(self, key: str) -> bool:
        if key == Key.RETURN:
            self._ok()
        return key == Key.RETURN

    def _dropped(self, at: Point) -> None:
        target = self._desk.window_at(at)
        if target and target is not self:
            self._ok(target)

    def _ok(self, target: Window | None = None) -> None:
        if self._save(self.name.text, target):
            self._desk.close_menus()
            self._desk.close(self)


class ErrorBox(_Box):
    """`answer` is None until a button is pressed."""

    def __init__(self, title: str, message: str, ok: str, cancel: str | None, screen: Rect) -> None:
        self.answer: bool | None = None
        self._has_cancel = cancel is not None
        lines = lines_of(message, _MESSAGE_WIDTH)
        if len(lines) > _MESSAGE_LINES:  # the cause is at the end, after any long name
            lines = [*lines[:2], "...", *lines[-4:]]
        text = Label(_MESSAGE, "\n".join(lines), align="centre", bordered=True, paper=Colour.PALE)
        if cancel is None:
            buttons = [self._button(ok, 183, answer=True)]
        else:
            buttons = [self._button(ok, 119, answer=True), self._button(cancel, 246, answer=False)]
        super().__init__(title, 368, 216, [text, *buttons])
        self.area = self.area.placed(screen.width // 2 - 185, screen.height // 2 - 107)

    def redraw(self, pen: Pen) -> None:
        for x, y in _WARNINGS:
            pen.sprite(x, y, _art.warning())

    def pressed(self, key: str) -> bool:
        if key in (Key.RETURN, Key.ESCAPE):
            self._close(key == Key.RETURN or not self._has_cancel)
        return True

    def _button(self, text: str, middle: int, *, answer: bool) -> Icon:
        width = max(77, LETTER * len(text) + 13)
        box = Rect.sized(middle - width // 2, 178, width, 28)
        return ActionButton(
            box, text, paper=Colour.CREAM if answer else None, action=partial(self._close, answer)
        )

    def _close(self, answer: bool) -> None:
        self.answer = answer
