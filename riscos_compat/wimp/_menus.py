"""Menus: what a task describes, and the tree of windows that is open."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from .._events import Button, Key
from ..vdu import Rect
from . import _art, _tools
from ._furniture import Furniture
from ._icons import Action, Writable
from ._pen import Colour, Pen, Point
from ._window import Window

if TYPE_CHECKING:
    from ._wimp import Wimp

_MARGIN, _HEIGHT, _GAP = 12, 22, 12


@dataclass
class Item:
    """With `entered` it is writable, and that gets its text. `ticked` and `shaded` may be functions."""

    text: str
    action: Action | None = None
    submenu: "Menu | Window | Callable[[], Menu | Window] | None" = None
    ticked: bool | Callable[[], bool] = False
    shaded: bool | Callable[[], bool] = False
    dotted: bool = False  # a separator follows
    entered: Callable[[str], object] | None = None
    help: str = ""


@dataclass
class Menu:
    title: str
    items: Sequence[Item]
    width: int | None = None  # of an item


def _holds(flag: bool | Callable[[], bool]) -> bool:
    return flag() if callable(flag) else flag


class MenuWindow(Window):
    def __init__(self, menu: Menu, screen: Rect) -> None:
        self.items, self.rows, top = menu.items, [], 0
        titled = 8 * len(menu.title) + 2
        longest = max((len(item.text) + 4 * bool(item.entered) for item in menu.items), default=0)
        width = menu.width or max(8 * longest + 8, titled - 2 * _MARGIN)
        for item in menu.items:
            self.rows.append(Rect.sized(_MARGIN, top, width, _HEIGHT))
            top += _HEIGHT + _GAP * item.dotted
        self.fields = {
            number: Writable(self.rows[number], item.text, room=20, bordered=False)
            for number, item in enumerate(menu.items)
            if item.entered
        }
        furniture = Furniture.TITLE if menu.title else Furniture.NONE
        furniture |= Furniture.V_SCROLL if top + 22 > screen.height else Furniture.NONE
        area = Rect.sized(0, 0, max(width + 2 * _MARGIN, titled), max(top, 1))
        super().__init__(menu.title, area, None, furniture, icons=self.fields.values())
        self.lit: int | None = None

    def number_at(self, point: Point) -> int | None:
        y = self.to_work(point)[1] if self.area.holds(point) else -1
        return next((number for number, row in enumerate(self.rows) if row.y0 <= y <= row.y1), None)

    def redraw(self, pen: Pen) -> None:
        for number, (item, row) in enumerate(zip(self.items, self.rows, strict=True)):
            is_shaded = _holds(item.shaded)
            if is_lit := number == self.lit and not (is_shaded or item.entered):
                pen.fill(row, Colour.BLACK)
            if not item.entered:
                ink = Colour.WHITE if is_lit else Colour.SILVER if is_shaded else Colour.BLACK
                pen.text(row.x0 + 3, row.y0 + 3, item.text, ink)
            for x, mark, is_there in (
                (1, _art.TICK, _holds(item.ticked)),
                (self.extent[0] - 10, _art.ARROW, item.submenu),
            ):
                if is_there:
                    pen.sprite(x, row.y0 + 3, _art.shaded(mark) if is_shaded else mark)
            for x in range(0, self.extent[0], 8) if item.dotted else ():
                pen.fill(Rect.sized(x, row.y1 + 6, 4, 1), Colour.BLACK)

    def pointed(self, at: Point | None) -> str:
        return "" if self.lit is None else self.items[self.lit].help


class Tree:
    """The open menus, the first one first. The last may be a box."""

    def __init__(self, wimp: "Wimp") -> None:
        self._wimp = wimp
        self.windows: list[Window] = []
        self._is_pinned = False  # the last was opened by a click or a key, so it stays under the pointer

    def open(self, content: Menu | Window, corner: Point, *, from_below: bool = False) -> None:
        """Adds a level, with its work area's top left at the corner, or its bottom left."""
        window = MenuWindow(content, self._wimp.screen) if isinstance(content, Menu) else content
        window.place(window.area.placed(corner[0], corner[1] - from_below * (window.area.height - 1)))
        _tools.keep_within(window, self._wimp.screen)
        window.wimp = self._wimp
        self.windows.append(window)
        self._wimp.invalidate(window.outline)
        if window is content and (
            field := next((each for each in window.icons if isinstance(each, Writable)), None)
        ):
            self._wimp.set_caret(field)

    def close(self, level: int = 0) -> None:
        for window in self.windows[level:]:
            self._wimp.forget(window)
        del self.windows[level:]

    def hover(self, window: Window | None, point: Point) -> None:
        """Merely leaving the menus closes nothing."""
        if isinstance(last := self.windows[-1], MenuWindow) and window is not last:
            self._light(last, None)
        if isinstance(window, MenuWindow) and window.area.holds(point):
            number, is_on_arrow = window.number_at(point), point[0] > window.area.x1 - _MARGIN
            if number != window.lit or not (is_on_arrow or self._is_pinned):
                self.close(self.windows.index(window) + 1)
            self._light(window, number)
            if is_on_arrow and window is self.windows[-1]:
                self._descend(window, is_pinned=False)

    def choose(self, window: MenuWindow, button: Button) -> None:
        """An item that only leads to a submenu opens it, for those who cannot hover."""
        item = None if window.lit is None else window.items[window.lit]
        if item and not _holds(item.shaded) and not item.action and (item.submenu or item.entered):
            if window is self.windows[-1]:
                self._descend(window, is_pinned=True)
            return
        self._act(item.action if item and not _holds(item.shaded) else None, stays=button is Button.ADJUST)

    def pressed(self, key: str) -> None:
        window = self.windows[-1]
        if key == Key.ESCAPE:
            self.close()
        elif not isinstance(window, MenuWindow):
            if not window.pressed(key) and key in (Key.LEFT, Key.UP):
                self.close(len(self.windows) - 1)
        elif key in (Key.UP, Key.DOWN):
            usable = [number for number, item in enumerate(window.items) if not _holds(item.shaded)]
            usable = usable if key == Key.DOWN else usable[::-1]
            if usable:
                self._light(
                    window,
                    usable[(usable.index(window.lit) + 1) % len(usable) if window.lit in usable else 0],
                )
                window.reveal(window.rows[window.lit or 0])
        elif key == Key.LEFT:
            self.close(len(self.windows) - 1)
        elif window.lit is not None and key in (Key.RETURN, Key.RIGHT):
            item, lit = window.items[window.lit], window.lit
            if entered := item.entered:
                self._act(lambda: entered(window.fields[lit].text), stays=False)
            elif item.submenu:
                self._descend(window, is_pinned=True)
                if isinstance(self.windows[-1], MenuWindow) and self.windows[-1] is not window:
                    self.pressed(Key.DOWN)
            elif key == Key.RETURN:
                self.choose(window, Button.SELECT)

    def _act(self, action: Action | None, *, stays: bool) -> None:
        if not stays:
            self.close()
        if action:
            action()
        for window in self.windows:
            window.invalidate()

    def _light(self, window: MenuWindow, number: int | None) -> None:
        if number != window.lit:
            for each in window.lit, number:
                if each is not None:
                    window.invalidate(window.rows[each])
            if window.lit in window.fields:
                self._wimp.set_caret(None)
            window.lit = number
            if number in window.fields:
                self._wimp.set_caret(window.fields[number])

    def _descend(self, window: MenuWindow, *, is_pinned: bool) -> None:
        if window.lit is not None and (item := window.items[window.lit]).submenu and not _holds(item.shaded):
            top = window.area.y0 - window.scroll[1] + window.rows[window.lit].y0
            self.open(
                item.submenu() if callable(item.submenu) else item.submenu, (window.outline.x1 + 1, top)
            )
            self._is_pinned = is_pinned
