"""The standard boxes: Info, Save and the error box."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from .._events import Key
from ..vdu import Rect
from . import _art
from ._furniture import Furniture
from ._icons import ActionButton, Click, Drag, Icon, Label, Writable
from ._pen import Colour, Pen, Point, Sprite, lines_of
from ._window import Window

if TYPE_CHECKING:
    from ._wimp import Wimp


def _box(title: str, width: int, height: int) -> tuple[str, Rect, None, Furniture]:
    return title, Rect.sized(0, 0, width, height), None, Furniture.TITLE


def info_box(title: str, fields: Mapping[str, str]) -> Window:
    """A field for each label. Longer ones than the usual widen it."""
    left = max(77, *(8 * len(label) + 5 for label in fields))
    width = max(238, *(8 * len(text) + 6 for text in fields.values()))
    icons = []
    for row, (label, text) in enumerate(fields.items()):
        icons.append(Label(Rect.sized(0, 2 + 26 * row, left, 24), label, align="right"))
        icons.append(Label(Rect.sized(left, 2 + 26 * row, width, 24), text, align="centre", bordered=True))
    return Window(*_box(title, left + width + 3, 2 + 26 * len(fields)), paper=Colour.PALE, icons=icons)


class SaveBox(Window):
    """`save` gets the name and the window where the icon was dropped, or None. It says if it saved."""

    def __init__(
        self, wimp: "Wimp", name: str, picture: Sprite, save: Callable[[str, Window | None], bool]
    ) -> None:
        self._wimp, self._picture, self._save = wimp, picture, save
        self._file = Icon(Rect.sized(39, 10, 34, 34), help=wimp.words["save_icon"])
        self.name = Writable(Rect.sized(5, 56, 88, 24), name, wimp.words["save_name"], room=60)
        ok = ActionButton(
            Rect.sized(96, 56, 23, 24), "OK", wimp.words["save_ok"], paper=Colour.CREAM, action=self._ok
        )
        vars(self._file)["clicked"] = self._carry
        super().__init__(
            *_box(wimp.words["save_as"], 123, 84), paper=Colour.PALE, icons=[self._file, self.name, ok]
        )

    def redraw(self, pen: Pen) -> None:
        pen.sprite(*self._file.box[:2], self._picture)

    def pressed(self, key: str) -> bool:
        if key == Key.RETURN:
            self._ok()
        return key == Key.RETURN

    def _ok(self, target: Window | None = None) -> None:
        if self._save(self.name.text, target):
            self._wimp.close_menus()
            self._wimp.close(self)

    def _carry(self, click: Click) -> Drag:
        def dropped(at: Point) -> None:
            if (target := self._wimp.window_at(at)) and target is not self:
                self._ok(target)

        return Drag(ended=dropped, outline=self.on_screen(self._file))


class ErrorBox(Window):
    """`answer` is None until a button is pressed."""

    def __init__(self, title: str, message: str, ok: str, cancel: str | None, screen: Rect) -> None:
        self.answer: bool | None = None
        self._has_cancel = cancel is not None
        if len(lines := lines_of(message, 240)) > 7:  # the cause is at the end, after any long name
            lines = [*lines[:2], "...", *lines[-4:]]
        buttons = [(ok, True)] if cancel is None else [(ok, True), (cancel, False)]
        icons: list[Icon] = [
            Label(
                Rect.sized(57, 10, 253, 158),
                "\n".join(lines),
                align="centre",
                bordered=True,
                paper=Colour.PALE,
            )
        ]
        for middle, (text, answer) in zip((183,) if cancel is None else (119, 246), buttons, strict=True):
            width = max(77, 8 * len(text) + 13)
            place, paper = Rect.sized(middle - width // 2, 178, width, 28), Colour.CREAM if answer else None
            icons.append(ActionButton(place, text, paper=paper, action=partial(self._close, answer)))

        super().__init__(*_box(title, 368, 216), paper=Colour.PALE, icons=icons)
        self.area = self.area.placed(screen.width // 2 - 185, screen.height // 2 - 107)

    def redraw(self, pen: Pen) -> None:
        for x in 6, 318:
            pen.sprite(x, 65, _art.warning())

    def pressed(self, key: str) -> bool:
        if key in (Key.RETURN, Key.ESCAPE):
            self._close(key == Key.RETURN or not self._has_cancel)
        return True

    def _close(self, answer: bool) -> None:
        self.answer = answer
