"""What lies on the screen: the stack of windows, the focus and the caret, and what needs redrawing."""

from collections.abc import Callable, Mapping

from .._machine import Machine
from ..pen import Colour, Pen, Point
from ..vdu import Rect
from . import _bar
from ._icons import Writable
from ._window import Window


class Desk:
    """It keeps no copy of a window, but collects the rectangles that have changed, and repaints them."""

    def __init__(self, machine: Machine, words: Mapping[str, str]) -> None:
        pen = Pen(machine)
        self.machine = machine
        self.words = words
        self.screen = pen.area
        self.grain = pen.grain
        self.room = self.screen._replace(y1=self.screen.y1 - _bar.HEIGHT)  # above the icon bar
        self.bar = _bar.IconBar(self.screen)
        self.bar.wimp = self
        self.windows: list[Window] = []  # from the back to the front
        self.menus: list[Window] = []  # that are open, the first one first; the last may be a box
        self.modal: Window | None = None  # a box that waits for its answer
        self.focus: Window | None = None
        self.caret: Writable | None = None
        self.dirty: list[Rect] = []

    def open(self, window: Window, outline: Rect | None = None) -> None:
        """Put a window in front, and wholly on the screen. `outline` is a place for it and its furniture."""
        if outline:
            window.place_outline(outline)
        window.keep_within(self.screen)
        if window not in self.windows:
            self.windows.append(window)
            self.adopt(window)
        self.restack(window, len(self.windows))

    def close(self, window: Window) -> None:
        if window in self.windows:
            self.windows.remove(window)
            self.forget(window)

    def close_menus(self, level: int = 0) -> None:
        """Close the menus from that level on."""
        for window in self.menus[level:]:
            self.forget(window)
        del self.menus[level:]

    def adopt(self, window: Window) -> None:
        window.wimp = self
        self.invalidate(window.outline)

    def forget(self, window: Window) -> None:
        self.invalidate(window.outline)
        if self.focus is window:
            self.give_focus(None)
        if self.caret and self.caret.window is window:
            self.set_caret(None)
        window.wimp = None

    def restack(self, window: Window, depth: int) -> None:
        if window in self.windows and self.windows.index(window) != min(depth, len(self.windows) - 1):
            self.windows.remove(window)
            self.windows.insert(depth, window)
            self.invalidate(window.outline)

    def window_at(self, point: Point) -> Window | None:
        return next((window for window in reversed(self._stack) if window.outline.holds(point)), None)

    def give_focus(self, window: Window | None) -> None:
        if self.focus and self.focus is not window:
            self.focus.has_focus = False
            if self.caret and self.caret.window is self.focus:
                self.set_caret(None)
        self.focus = window
        if window:
            window.has_focus = True

    def set_caret(self, field: Writable | None, place: int | None = None) -> None:
        """By default it goes at the end of the text. Outside the menus, the field's window gets the focus."""
        if self.caret:
            self.caret.caret = None
        self.caret = None
        if not field:
            return
        for window in self.windows:
            if window is field.window:
                self.give_focus(window)
        field.caret = len(field.text) if place is None else min(place, len(field.text))
        self.caret = field

    def invalidate(self, area: Rect | None = None) -> None:
        """Have a rectangle of the screen redrawn. Rectangles are joined where that adds little."""
        new = (area or self.screen).within(self.screen)
        if not new.area:
            return
        across, down = self.grain
        new = Rect(
            new.x0 & -across, new.y0 & -down, new.x1 | (across - 1), new.y1 | (down - 1)
        )  # whole pixels
        for old in self.dirty:
            both = Rect(min(old.x0, new.x0), min(old.y0, new.y0), max(old.x1, new.x1), max(old.y1, new.y1))
            if both.area <= old.area + new.area:
                self.dirty.remove(old)
                self.invalidate(both)
                return
        self.dirty.append(new)

    def repaint(self, on_top: Callable[[Pen], None]) -> None:
        """Redraw all that is out of date, from the back to the front."""
        while self.dirty:
            area = self.dirty.pop()
            pen = Pen(self.machine, area)
            stack = [window for window in self._stack if window.outline.within(area).area]
            covering = [depth for depth, window in enumerate(stack) if window.outline.within(area) == area]
            if covering:
                stack = stack[covering[-1] :]
            else:
                pen.fill(area, Colour.SLATE)
            for window in stack:
                window.paint(pen.within(window.outline))
            on_top(pen)

    @property
    def _stack(self) -> list[Window]:
        modal = [self.modal] if self.modal else []
        return [self.bar, *self.windows, *self.menus, *modal]
