"""The mouse: what it points at, and its presses, double clicks and drags."""

import math
from typing import TYPE_CHECKING

from .._events import Button
from ..vdu import Rect
from . import _tools
from ._icons import Click, Drag
from ._menus import MenuWindow
from ._pen import Pen, Point
from ._window import Window

if TYPE_CHECKING:
    from ._wimp import Wimp

_NEAR = 16  # points, within which a press is no drag yet, and a second one is a double click
_DRAG_DELAY, _DOUBLE_DELAY, _REPEAT_DELAY, _REPEAT_INTERVAL = 0.5, 1.0, 0.32, 0.08  # seconds


def _distance(one: Point, other: Point) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


class Mouse:
    def __init__(self, wimp: "Wimp") -> None:
        self._wimp = wimp
        self.at: Point = (-1, -1)
        self.drag: Drag | None = None
        self._press = Click(Button.SELECT, self.at)
        self._pressed_at = self._repeats_at = -math.inf
        self._is_dragging = False
        self._outline: Rect | None = None
        self._pointed: Window | None = None

    def move(self, to: Point) -> None:
        wimp = self._wimp
        if bounds := wimp.modal.outline if wimp.modal else self.drag and self.drag.bounds:
            to = min(max(to[0], bounds.x0), bounds.x1), min(max(to[1], bounds.y0), bounds.y1)
            wimp.machine.display.pointer_at = to[0] // wimp.grain[0], to[1] // wimp.grain[1]
        self.at, has_moved = to, to != self.at
        if self.drag and has_moved:
            self._is_dragging |= _distance(to, self._press.at) >= _NEAR
            self._follow(self.drag)
        elif wimp.tree.windows and not (wimp.modal or self.drag):
            wimp.tree.hover(wimp.window_at(to), to)

    def press(self, button: Button) -> None:
        if self.drag:
            return
        now, before = self._wimp.machine.now, self._press
        is_soon = now - self._pressed_at < _DOUBLE_DELAY and _distance(self.at, before.at) < _NEAR
        self._press = Click(button, self.at, is_soon and before.button is button and not before.is_double)
        self._pressed_at, self._repeats_at = now, now + _REPEAT_DELAY
        drag = self._deliver(self._press)
        if self._wimp.machine.now == now:  # else a box has been answered meanwhile
            self.drag, self._is_dragging = drag, bool(drag and drag.at_once)

    def release(self, button: Button | None = None) -> None:
        if (drag := self.drag) and button in (None, self._press.button):
            self.drag = None
            self._show(None)
            if self._is_dragging:
                drag.ended(self.at)

    def tick(self) -> None:
        if drag := self.drag:
            now = self._wimp.machine.now
            if drag.repeat and now >= self._repeats_at:
                self._repeats_at = now + _REPEAT_INTERVAL
                drag.repeat()
            if not self._is_dragging and now - self._pressed_at >= _DRAG_DELAY:
                self._is_dragging = True
                self._follow(drag)

    def help(self) -> str:
        """Also tells the windows where the pointer is."""
        window, words = self._wimp.window_at(self.at), self._wimp.words
        is_on_work = window and window.area.holds(self.at) and not window.is_in_toolbar(self.at)
        if self._pointed and (self._pointed is not window or not is_on_work):
            self._pointed.pointed(None)
        self._pointed = window if is_on_work else None
        if not window:
            return ""
        if not window.area.holds(self.at):
            part = _tools.part_at(window, self.at) or ""
            return words.get("arrow" if part in _tools.ARROWS else part.rpartition("_")[2], "")
        icon, text = (
            window.icon_at(self.at),
            window.pointed(window.to_work(self.at)) if is_on_work else window.help,
        )
        return icon.help if icon and icon.help else text

    def paint(self, pen: Pen) -> None:
        if box := self._outline:
            for x in range(box.x0, box.x1, 8):
                for y in box.y0, box.y1:
                    pen.fill(Rect(x, y, min(x + 5, box.x1), y), 15, eor=True)
            for y in range(box.y0 + 2, box.y1 - 2, 8):
                for x in box.x0, box.x1:
                    pen.fill(Rect(x, y, x, min(y + 5, box.y1 - 2)), 15, eor=True)

    def _follow(self, drag: Drag) -> None:
        if self._is_dragging:
            (x, y), (left, top) = self.at, self._press.at
            self._show(drag.outline and drag.outline.moved(x - left, y - top))
            drag.moved(self.at)

    def _show(self, outline: Rect | None) -> None:
        for box in filter(None, (self._outline, outline)):
            self._wimp.invalidate(box)
        self._outline = outline

    def _deliver(self, click: Click) -> Drag | None:
        """A click outside the menus closes them, and still reaches what is under it."""
        wimp, at = self._wimp, click.at
        if (window := wimp.window_at(at)) not in (*wimp.tree.windows, wimp.modal) or not window:
            wimp.close_menus()
        if not window:
            return None
        window.touched()
        is_menu = click.button is Button.MENU
        if not window.area.holds(at):
            part = None if is_menu or window is wimp.modal else _tools.part_at(window, at)
            return _tools.use(wimp, window, part, click) if part else None
        if isinstance(window, MenuWindow):
            wimp.tree.choose(window, click.button)
        elif is_menu:
            if window is not wimp.modal and (menu := window.menu(window.to_work(at))):
                wimp.open_menu(menu, at, from_the_bar=window is wimp.bar)
        elif icon := window.icon_at(at):
            x, y, *_ = window.on_screen(icon)
            inside = click._replace(at=(at[0] - x + icon.box.x0, at[1] - y + icon.box.y0))
            return None if icon.shaded else icon.clicked(inside)
        elif not window.is_in_toolbar(at):
            return window.clicked(click._replace(at=window.to_work(at)))
        return None
