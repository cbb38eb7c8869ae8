"""The window manager as a task sees it: the poll loop, menus, and boxes that wait for an answer."""

from collections import deque
from collections.abc import Callable, Mapping
from pathlib import Path

from .._events import Button, ButtonDown, ButtonUp, Dropped, Event, Key, KeyDown, KeyUp, Motion, Wheel
from .._machine import Machine
from ..errors import InputError, check_type
from ..pen import Point
from ..vdu import Mode, codes, palette_commands
from ._boxes import ErrorBox
from ._command_window import open_command_window
from ._desk import Desk
from ._mouse import Mouse
from ._presses import nothing
from ._tree import Tree
from ._window import MenuLike, Window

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


def check_mode(mode: Mode) -> None:
    if mode.colours != 16 or not mode.has_graphics:
        raise InputError(
            f"the desktop needs a mode of 16 colours, such as 12, 20, 27 or 31, not {mode.number}"
        )


class Wimp(Desk):
    """Takes over a machine's screen. `words` replace its own texts, whose keys are those of `Wimp.WORDS`."""

    WORDS: Mapping[str, str] = _WORDS

    def __init__(self, machine: Machine, task: str = "Task", words: Mapping[str, str] | None = None) -> None:
        check_type("the machine", machine, Machine, "a Machine")
        check_mode(machine.vdu.mode)
        super().__init__(machine, _WORDS | dict(words or {}))
        self.task = task
        self.help = ""  # for what is under the pointer
        self.on_key: Callable[[str], object] = nothing  # that no window wants
        self.on_drop: Callable[[Path], object] = nothing
        self.on_help: Callable[[str], object] = nothing
        self.on_update: Callable[[], object] = nothing  # for what a task leaves until just before a redraw
        self.tree = Tree(self)
        self._mouse = Mouse(self, self.tree)
        self._mode = machine.vdu.mode
        self._events: deque[Event] = deque()
        self._dropped: deque[Path] = deque()  # which wait while a box does
        self.key_grab: Callable[[str], object] | None = None  # may take a key before the focus is offered it
        self.modifiers = set[str]()  # Shift and Ctrl, as they were held when the latest key was typed
        self._keys_lead = False  # whether a key was used last, and not the mouse
        self._key_down: str | None = None  # the latest, which is the one that repeats
        self._is_key_spent = False  # whether it has opened or closed a box
        self._take_screen()

    @property
    def is_dragging(self) -> bool:
        return self._mouse.drag is not None

    def poll(self, idle: float = 0) -> None:
        """Redraw, let a frame pass, and deliver what has happened to the windows, icons and menus.

        As with Wimp_PollIdle, up to `idle` seconds more pass while nothing happens.
        """
        self.update()
        with self.machine.input.filtered(self._events.append):
            self.machine.next_frame()
            if idle > 0 and not self._is_busy():
                self.machine.wait(idle, self._is_busy, idle=True)
        if self.machine.input.acknowledge_escape():
            self._events.append(Key.ESCAPE)
        has_news = bool(self._events)
        box = self.modal
        while self._events and not (isinstance(box, ErrorBox) and box.answer is not None):
            self._deliver(self._events.popleft())
        while self._dropped and not self.modal:
            self.close_menus()
            self.on_drop(self._dropped.popleft())
        self._mouse.tick()
        self.tree.tick()
        if has_news:
            self._refresh_help()

    def update(self) -> None:
        """Redraw all that is out of date."""
        self.on_update()
        self.repaint(self._mouse.paint)

    def open_menu(
        self, menu: MenuLike | Window, at: Point | None = None, *, from_the_bar: bool = False
    ) -> None:
        """Open it where MENU at that point of the screen puts it; by default at the pointer."""
        self.tree.open(menu, at or self._mouse.at, from_the_bar=from_the_bar)
        if self._keys_lead and not isinstance(menu, Window):
            self.tree.pressed(Key.DOWN)

    def report(self, message: str) -> None:
        """Show an error, and wait for OK."""
        self._wait_for(ErrorBox(self._title("error"), message, self.words["ok"], None, self.screen))

    def ask(self, question: str, yes: str | None = None) -> bool:
        title, words = self._title("question"), self.words
        return self._wait_for(ErrorBox(title, question, yes or words["ok"], words["cancel"], self.screen))

    def single_task(self, title: str, program: Callable[[], object]) -> None:
        """Give a program the machine, as a command window does, and take it back afterwards."""
        self.close_menus()
        self._mouse.release()
        self.update()
        machine = self.machine
        speed = machine.speed
        open_command_window(machine, title)
        while self._events:  # typed ahead
            machine.input.receive(self._events.popleft())
        try:
            program()
            machine.write(b"\n\r" + self.words["continue"].encode("latin-1", "replace"))
            machine.input.flush()
            machine.next_event(str | ButtonDown)
        finally:
            machine.speed = speed
            self.modifiers.clear()
            self._key_down = None
            self._take_screen()

    def _is_busy(self) -> bool:
        return bool(
            self._events
            or self.machine.input.escape
            or self._mouse.drag
            or self.tree.is_waiting
            or self.dirty
        )

    def _title(self, key: str) -> str:
        return self.words[key].replace("{task}", self.task)

    def _take_screen(self) -> None:
        start = codes.mode(self._mode.number) + palette_commands(self._mode, "desktop") + codes.cursor(False)
        self.machine.write(start, is_timed=False)
        self.machine.display.pointer_on = True
        self.invalidate()

    def _wait_for(self, box: ErrorBox) -> bool:
        self._mouse.release()
        self._let_the_tail_pass()
        outer = self.modal
        self.modal = box
        self.adopt(box)
        self._mouse.move(self._mouse.at)  # which takes the pointer into the box
        self.machine.write(bytes([codes.BELL]), is_timed=False)
        try:
            while box.answer is None:
                self.poll()
        finally:
            self.modal = outer
            self.forget(box)
            self._let_the_tail_pass()
        return box.answer

    def _let_the_tail_pass(self) -> None:
        """Neither a second click nor the repeat of a key that is held works what has just appeared."""
        self._mouse.let_the_tail_pass(not self._keys_lead)
        self._is_key_spent = self._key_down is not None

    def _deliver(self, event: Event) -> None:
        if isinstance(event, ButtonDown | ButtonUp | Motion):
            self._keys_lead = False
            self._mouse.move((event.x * self.grain[0], event.y * self.grain[1]))
        match event:
            case ButtonDown(button, by_touch=by_touch):
                self._mouse.press(Button(button), by_touch=by_touch)
            case ButtonUp(button):
                self._mouse.release(button)
            case KeyDown(Key.CTRL | Key.SHIFT as key):
                self.modifiers.add(key)
            case KeyDown(key):
                self._key_down = key
                self._is_key_spent = False
            case KeyUp(key):
                self.modifiers.discard(key)
                if key == self._key_down:
                    self._key_down = None
                    self._is_key_spent = False
            case Wheel(right, down) if not self.modal:
                if window := self.window_at(self._mouse.at):
                    window.scroll_by(round(right * _NOTCH), round(down * _NOTCH))
            case Dropped(path):
                self._dropped.append(path)
            case str(key) if not (self._mouse.drag or self._is_key_spent):
                self._keys_lead = True
                self._type(key)

    def _type(self, key: str) -> None:
        """Offer a key to a box, the caret, the menus, the focus and the task, in that order."""
        if self.modal:
            self.modal.pressed(key)
            return
        caret = self.caret
        is_within_reach = not self.menus or any(caret in menu.all_icons for menu in self.menus)
        if caret and is_within_reach and caret.edit(key, with_ctrl=Key.CTRL in self.modifiers):
            return
        if self.menus:
            self.tree.pressed(key)
        elif self.key_grab and self.key_grab(key):
            return
        elif not (self.focus and self.focus.pressed(key)):
            self.on_key(key)

    def _refresh_help(self) -> None:
        is_in_menu = self._keys_lead and self.menus
        text = self.menus[-1].pointed(None) if is_in_menu else self._mouse.help()
        if text != self.help:
            self.help = text
            self.on_help(text)
