"""The window manager: the stack of windows, the focus, the poll loop and the redrawing."""

from collections import deque
from collections.abc import Callable, Mapping
from pathlib import Path

from .._events import Button, ButtonDown, ButtonUp, Dropped, Event, Key, KeyDown, KeyUp, Motion, Wheel
from .._machine import Machine
from ..errors import InputError
from ..vdu import Rect, codes, palette_commands
from . import _bar, _tools
from ._boxes import ErrorBox
from ._furniture import Furniture
from ._icons import Writable
from ._menus import Menu, Tree
from ._mouse import Mouse
from ._pen import Colour, Pen, Point
from ._window import Window

_NOTCH = 48  # points
_WORDS = {
    "back": "Sends the window behind the others.",
    "close": "Closes the window.",
    "title": "Drag to move the window.",
    "toggle": "Makes the window as large as it can be, or as it was before.",
    "size": "Drag to resize the window.",
    "arrow": "Scrolls a little. So does the wheel.",
    "well": "Scrolls by a whole window.",
    "slider": "Drag to scroll.",
    "save_as": "Save as:",
    "save_icon": "Drag this to a folder's window to save it there.",
    "save_name": "The name under which it is saved.",
    "save_ok": "Saves it under that name.",
    "error": "Error from {task}",
    "question": "Message from {task}",
    "ok": "OK",
    "cancel": "Cancel",
    "continue": "Press SPACE or click mouse to continue",
}


class Wimp:
    """Takes over a machine's screen. `words` replace its own texts, whose keys are those of `Wimp.WORDS`."""

    WORDS: Mapping[str, str] = _WORDS

    def __init__(self, machine: Machine, task: str = "Task", words: Mapping[str, str] | None = None) -> None:
        self.machine, self.task, self.words, self._mode = (
            machine,
            task,
            _WORDS | dict(words or {}),
            machine.vdu.mode,
        )
        if self._mode.colours != 16 or not self._mode.has_graphics:
            raise InputError(
                f"the desktop needs a mode of 16 colours, such as 12, 20, 27 or 31, not {self._mode.number}"
            )
        pen = Pen(machine)
        self.screen, self.grain = pen.area, pen.grain
        self.room = self.screen._replace(y1=self.screen.y1 - _bar.HEIGHT)  # above the icon bar
        self.windows: list[Window] = []  # from the back to the front
        self.focus: Window | None = None
        self.modal: Window | None = None
        self.help = ""  # for what is under the pointer
        self.on_key: Callable[[str], object] = lambda key: None  # that no window wants
        self.on_drop: Callable[[Path], object] = lambda path: None
        self.on_help: Callable[[str], object] = lambda text: None
        self.on_update: Callable[[], object] = lambda: (
            None
        )  # for what a task leaves until just before a redraw
        self.tree, self._mouse, self._caret = Tree(self), Mouse(self), list[Writable]()
        self._dirty: list[Rect] = []
        self._events: deque[Event] = deque()
        self._has_ctrl = self._keys_lead = False
        self.bar = _bar.IconBar(self.screen)
        self.bar.wimp = self
        self._take_screen()

    # The loop

    def poll(self, idle: float = 0) -> None:
        """Redraw, let a frame pass, and deliver what has happened to the windows, icons and menus.

        As with Wimp_PollIdle, up to `idle` seconds more pass while nothing happens.
        """

        def is_busy() -> bool:
            return bool(self._events or self.machine.input.escape or self._mouse.drag or self._dirty)

        self.update()
        with self.machine.input.filtered(self._events.append):
            self.machine.next_frame()
            if idle > 0 and not is_busy():
                self.machine.wait(idle, is_busy, idle=True)
        if self.machine.input.acknowledge_escape():
            self._events.append(Key.ESCAPE)
        has_news, modal = bool(self._events), self.modal
        while self._events and not (isinstance(modal, ErrorBox) and modal.answer is not None):
            self._deliver(self._events.popleft())
        self._mouse.tick()
        if has_news:
            self._refresh_help()

    def update(self) -> None:
        """Redraw all that is out of date."""
        self.on_update()
        while self._dirty:
            pen = Pen(self.machine, area := self._dirty.pop())
            stack = [window for window in self._stack if window.outline.within(area).area]
            covering = [depth for depth, window in enumerate(stack) if window.outline.within(area) == area]
            if not covering:
                pen.fill(area, Colour.SLATE)
            for window in stack[covering[-1] if covering else 0 :]:
                window.paint(pen.within(window.outline))
            self._mouse.paint(pen)

    def invalidate(self, area: Rect | None = None) -> None:
        """Rectangles are joined where that adds little."""
        across, down = self.grain
        if (new := (area or self.screen).within(self.screen)).area:
            new = Rect(new.x0 & -across, new.y0 & -down, new.x1 | across - 1, new.y1 | down - 1)
            for old in self._dirty:
                both = Rect(*map(min, old[:2], new[:2]), *map(max, old[2:], new[2:]))
                if both.area <= old.area + new.area:
                    self._dirty.remove(old)
                    self.invalidate(both)
                    return
            self._dirty.append(new)

    # Windows

    def open(self, window: Window, outline: Rect | None = None) -> None:
        """In front, and wholly on the screen. `outline` is a place for it and its furniture."""
        if outline:
            _tools.fill(window, outline)
        _tools.keep_within(window, self.screen)
        if window not in self.windows:
            self.windows.append(window)
            window.wimp = self
            self.invalidate(window.outline)
        self.restack(window, len(self.windows))

    def close(self, window: Window) -> None:
        if window in self.windows:
            self.windows.remove(window)
            self.forget(window)

    def forget(self, window: Window) -> None:
        self.invalidate(window.outline)
        if self.focus is window:
            self.give_focus(None)
        if any(field.window is window for field in self._caret):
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
            if any(field.window is self.focus for field in self._caret):
                self.set_caret(None)
        self.focus = window
        if window:
            window.has_focus = True

    def set_caret(self, field: Writable | None, place: int | None = None) -> None:
        """By default at the end of its text. Outside the menus, its window gets the focus."""
        for old in self._caret:
            old.caret = None
        self._caret = []
        if field:
            if field.window in self.windows:
                self.give_focus(field.window)
            field.caret, self._caret = min(len(field.text), 999 if place is None else place), [field]

    # Menus and boxes

    def open_menu(self, menu: Menu | Window, at: Point | None = None, *, from_the_bar: bool = False) -> None:
        """Where MENU at that point of the screen puts it; by default at the pointer."""
        x, y = at or self._mouse.at
        self.close_menus()
        if from_the_bar:
            self.tree.open(menu, (x - 32, self.screen.y1 - 48), from_below=True)
        else:
            self.tree.open(menu, (x - 32, y))
        if self._keys_lead:
            self.tree.pressed(Key.DOWN if isinstance(menu, Menu) else "")

    def close_menus(self) -> None:
        self.tree.close()

    def report(self, message: str) -> None:
        """Show an error, and wait for OK."""
        self._wait_for(ErrorBox(self._title("error"), message, self.words["ok"], None, self.screen))

    def ask(self, question: str, yes: str | None = None) -> bool:
        words = self.words
        return self._wait_for(
            ErrorBox(self._title("question"), question, yes or words["ok"], words["cancel"], self.screen)
        )

    def single_task(self, title: str, program: Callable[[], object]) -> None:
        """Give a program the machine, as a command window does, and take it back afterwards."""
        self.close_menus()
        self._mouse.release()
        self.update()
        machine, mode, speed = self.machine, self._mode, self.machine.speed
        left, top = max(mode.columns // 2 - 30, 0), mode.rows // 2 - mode.rows * 4 // 15
        right, bottom = mode.columns - 2 - left, top + mode.rows * 7 // 15 - 1
        across, down = 8 * self.grain[0], mode.cell_height * self.grain[1]
        area = Rect(left * across, top * down - 6, (right + 1) * across + 3, (bottom + 1) * down - 1)
        window = Window(title, area, None, Furniture.TITLE)
        window.has_focus = True
        window.paint(Pen(machine))
        colours = codes.gcol(0, Colour.BLACK) + codes.colour(Colour.BLACK) + codes.colour(128 + Colour.WHITE)
        machine.write(
            codes.text_window(left, bottom, right, top) + bytes([codes.HOME]) + colours + codes.cursor(True)
        )
        while self._events:  # typed ahead
            machine.input.receive(self._events.popleft())
        try:
            program()
            machine.write(b"\n\r" + self.words["continue"].encode("latin-1", "replace"))
            machine.input.flush()
            machine.next_event(str | ButtonDown)
        finally:
            machine.speed, self._has_ctrl = speed, False
            self._take_screen()

    @property
    def is_dragging(self) -> bool:
        return bool(self._mouse.drag)

    @property
    def _stack(self) -> list[Window]:
        return [self.bar, *self.windows, *self.tree.windows, *filter(None, [self.modal])]

    def _title(self, key: str) -> str:
        return self.words[key].replace("{task}", self.task)

    def _take_screen(self) -> None:
        with self.machine.untimed():
            self.machine.write(
                codes.mode(self._mode.number) + palette_commands(self._mode, "desktop") + codes.cursor(False)
            )
        self.machine.display.pointer_on = True
        self.invalidate()

    def _wait_for(self, box: ErrorBox) -> bool:
        self._mouse.release()
        outer, self.modal, box.wimp = self.modal, box, self
        self.invalidate(box.outline)
        self._mouse.move(self._mouse.at)
        self.machine.write(bytes([codes.BELL]), is_timed=False)
        try:
            while box.answer is None:
                self.poll()
        finally:
            self.modal = outer
            self.forget(box)
        return box.answer

    def _deliver(self, event: Event) -> None:
        if isinstance(event, ButtonDown | ButtonUp | Motion):
            self._keys_lead = False
            self._mouse.move((event.x * self.grain[0], event.y * self.grain[1]))
        match event:
            case ButtonDown(button):
                self._mouse.press(Button(button))
            case ButtonUp(button):
                self._mouse.release(button)
            case KeyDown(Key.CTRL) | KeyUp(Key.CTRL):
                self._has_ctrl = isinstance(event, KeyDown)
            case Wheel(right, down) if (window := self.window_at(self._mouse.at)) and not self.modal:
                window.scroll_by(round(right * _NOTCH), round(down * _NOTCH))
            case Dropped(path) if not self.modal:
                self.close_menus()
                self.on_drop(path)
            case str(key) if not self._mouse.drag:
                self._keys_lead = True
                self._type(key)

    def _type(self, key: str) -> None:
        fields = [each for each in self._caret if not self.tree.windows or each.window in self.tree.windows]
        if self.modal:
            self.modal.pressed(key)
        elif any(field.edit(key, with_ctrl=self._has_ctrl) for field in fields):
            pass
        elif self.tree.windows:
            self.tree.pressed(key)
        elif not (self.focus and self.focus.pressed(key)):
            self.on_key(key)

    def _refresh_help(self) -> None:
        is_in_menu = self._keys_lead and self.tree.windows
        text = self.tree.windows[-1].pointed(None) if is_in_menu else self._mouse.help()
        if text != self.help:
            self.help = text
            self.on_help(text)
