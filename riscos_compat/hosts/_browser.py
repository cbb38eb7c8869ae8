"""The host in a web page. JavaScript only carries frames, sound and events, as `Bridge` describes."""

import base64
import json
from pathlib import Path
from typing import Any, Protocol

from .._display import Display, Look
from .._events import (
    CLEAR_LINE,
    Button,
    ButtonDown,
    ButtonUp,
    Dropped,
    Event,
    Key,
    KeyDown,
    KeyUp,
    Motion,
    Unwind,
    Wheel,
)
from ..vdu import Picture, coloured
from ._host import Host
from ._pacing import Pacer

_BUTTONS = Button.SELECT, Button.MENU, Button.ADJUST
_KEYS: dict[str, str] = {key.name.title().replace("_", ""): key for key in Key} | {
    "Enter": Key.RETURN,
    "End": Key.COPY,
    "Control": Key.CTRL,
    **{f"Arrow{key.name.title()}": key for key in (Key.UP, Key.RIGHT, Key.DOWN, Key.LEFT)},
}
_LONG_REST = 60  # seconds, unless something happens
_MODIFIERS = Key.SHIFT, Key.CTRL, Key.ALT


class Bridge(Protocol):
    def pause(self, seconds: float) -> str:
        """For so long, or until something happens. Gives all that has, as a JSON list of lists."""

    def send(self, kind: str, details: str = "null", data: bytes = b"") -> None:
        """To the page. `details` is JSON."""


class Browser(Host):
    """The page may ask for another `address`, which ends the program. Dropped files go into `folder`."""

    def __init__(self, bridge: Bridge, folder: Path) -> None:
        self._bridge = bridge
        self._folder = folder
        self._pacer = Pacer()
        self._look: Look | None = None
        self._is_hidden = self._is_leaving = False
        self.address: str | None = None

    def frame(self, display: Display, now: float, *, paced: bool) -> list[Event]:
        spare = self._pacer.spare_time(now, paced=paced)
        if spare is None:
            return []
        look = display.look(now)
        if look != self._look:
            self._look = look
            self._send("frame", display, display.picture(look))
        messages = json.loads(self._bridge.pause(spare))
        events = []
        while messages or self._is_hidden:  # a hidden page rests, which the pacer takes for a stall
            for message in messages:
                events += self._events(display, message)
            messages = json.loads(self._bridge.pause(_LONG_REST)) if self._is_hidden else []
        self._pacer.attended()
        if self._is_leaving:
            self._is_leaving = False  # the program may have a question first
            raise Unwind
        return events

    def close(self) -> None:
        """The next machine has a clock and a screen of its own."""
        self._pacer = Pacer()
        self._look = None

    def await_address(self) -> str:
        while self.address is None:
            for kind, *details in json.loads(self._bridge.pause(_LONG_REST)):
                if kind == "address":
                    (self.address,) = details
        return self.address

    def echo(self, text: str) -> None:
        self._bridge.send("echo", json.dumps(text))

    def bell(self) -> None:
        self._bridge.send("bell")

    def _send(self, kind: str, display: Display, picture: Picture) -> None:
        mode = display.vdu.mode
        self._bridge.send(kind, json.dumps([mode.width, mode.height, *mode.true_size]), picture.tobytes())

    def _events(self, display: Display, message: list[Any]) -> list[Event]:
        match message:
            case "key", str(name), is_down, is_repeat, has_ctrl:
                key = _KEYS.get(name, name.lower())
                if not is_down:
                    return [KeyUp(key)]
                typed = _typed(name, has_ctrl=has_ctrl)
                return [*typed] if is_repeat else [KeyDown(key), *typed]
            case "text", str(text):
                return [*text]
            case "down", button, x, y:
                return [ButtonDown(_BUTTONS[button], x, y)]
            case "up", button, x, y:
                return [ButtonUp(_BUTTONS[button], x, y)]
            case "move", x, y, dragging:
                return [Motion(x, y, dragging)]
            case "wheel", right, down:
                return [Wheel(right, down)]
            case "drop", name, data:
                path = self._folder / Path(name).name
                path.write_bytes(base64.b64decode(data))
                return [Dropped(path)]
            case "hidden", is_hidden:
                self._is_hidden = is_hidden
            case ("screenshot",):
                self._send("screenshot", display, coloured(display.vdu.pixels, display.vdu.palette)[0])
            case "address", address:
                self.address = address
                self._is_leaving = True
        return []


def _typed(name: str, *, has_ctrl: bool) -> list[str]:
    """What the key of that name in a browser types."""
    if name in _KEYS:
        return [] if _KEYS[name] in _MODIFIERS else [_KEYS[name]]
    if has_ctrl:
        return [CLEAR_LINE] if name.lower() == "u" else []
    return [name] if len(name) == 1 else []
