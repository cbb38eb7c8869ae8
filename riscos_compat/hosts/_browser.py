"""The host in a web page. JavaScript only carries frames, sound and events, as `Bridge` describes."""

import json
from collections import deque
from itertools import count
from pathlib import Path
from typing import Any, Protocol

from .._display import Display, Look
from .._events import Button, ButtonDown, ButtonUp, Dropped, Event, KeyDown, KeyUp, Motion, Unwind, Wheel
from ..vdu import Picture, coloured
from . import _browser_keys
from ._host import Host
from ._pacing import Pacer

_BUTTONS = Button.SELECT, Button.MENU, Button.ADJUST
_LONG_REST = 60  # seconds, unless something happens


class Bridge(Protocol):
    def pause(self, seconds: float) -> str:
        """For so long, or until something happens. Gives all that has, as a JSON list of lists."""

    def send(self, kind: str, details: str = "null", data: bytes = b"") -> None:
        """To the page. `details` is JSON."""

    def unpack(self, name: str) -> bool:
        """Fetch an archive of more Python from the site, and say whether that has worked."""


class Browser(Host):
    """The page may ask for another `address`, which ends the program. Dropped files go into `folder`."""

    def __init__(self, bridge: Bridge, folder: Path) -> None:
        self.folder = folder
        self.address: str | None = None
        self.awaited: str | None = None  # "line" or "key", in a frame for which the program is stuck
        self._bridge = bridge
        self._pacer = Pacer()
        self._display: Display | None = None
        self._look: Look | None = None
        self._keys_down: dict[str, str] = {}  # the name of each, by its code
        self._is_hidden = False
        self._unread: deque[list[Any]] = deque()

    def send(self, kind: str, details: object = None, data: bytes = b"") -> None:
        self._bridge.send(kind, json.dumps(details), data)

    def frame(self, display: Display, now: float, *, paced: bool) -> list[Event]:
        self._display = display
        self.awaited = None
        spare = self._pacer.spare_time(now, paced=paced)
        if spare is None:
            return []
        self._show(display.look(now))
        events = self._listen(spare)
        while self._is_hidden and self.address is None:  # the pacer takes this rest for a stall
            events += self._listen(_LONG_REST)
        self._pacer.attended()
        if self.address is not None:
            raise Unwind
        return events

    def ask(self, *, line: bool) -> str:
        self.awaited = "line" if line else "key"
        return ""

    def close(self) -> None:
        """The next machine has a clock and a screen of its own."""
        self._pacer = Pacer()
        self._look = None

    def await_address(self) -> str:
        """The page is served meanwhile, with the last screen."""
        while self.address is None:
            self._listen(_LONG_REST)
        address, self.address = self.address, None
        return address

    def echo(self, text: str) -> None:
        self.send("echo", text)

    def bell(self) -> None:
        self.send("bell")

    def dropped(self, name: str, data: bytes) -> Dropped:
        """Put a file into the folder. It gets a number if another file has its name."""
        wanted = self.folder / Path(name).name.lstrip(".")
        paths = (wanted.with_stem(f"{wanted.stem}-{number}") if number > 1 else wanted for number in count(1))
        path = next(
            each for each in paths if not each.exists() or (each.is_file() and each.read_bytes() == data)
        )
        path.write_bytes(data)
        return Dropped(path)

    def received(self, message: list[Any]) -> list[Event]:
        """What a message from the page means to the program. A subclass may know more kinds."""
        match message:
            case "key", key, code, held:
                return self._pressed(key, code, held)
            case "release", code:
                return [KeyUp(self._keys_down.pop(code))] if code in self._keys_down else []
            case "text", str(text):
                return [*text]
            case "down", button, x, y, by_touch:
                return [ButtonDown(_BUTTONS[button], x, y, by_touch)]
            case "up", button, x, y:
                return [ButtonUp(_BUTTONS[button], x, y)]
            case "move", x, y, dragging:
                return [Motion(x, y, dragging)]
            case "wheel", right, down:
                return [Wheel(right, down)]
            case "hidden", is_hidden:
                self._is_hidden = is_hidden
            case ("screenshot",) if self._display:
                vdu = self._display.vdu
                self._send_picture("screenshot", coloured(vdu.pixels, vdu.palette)[0])
            case "address", address:
                self.address = address
        return []

    def _listen(self, seconds: float) -> list[Event]:
        """Messages that follow a new address are left for the program that it starts."""
        if not self._unread:
            self._unread.extend(json.loads(self._bridge.pause(seconds)))
        events = []
        while self._unread and self.address is None:
            events += self.received(self._unread.popleft())
        return events

    def _pressed(self, key: str, code: str, held: list[str]) -> list[Event]:
        typed = _browser_keys.typed(key, has_ctrl="ctrl" in held)
        if code in self._keys_down:  # it repeats
            return [*typed]
        self._keys_down[code] = _browser_keys.name(key, code, has_shift="shift" in held)
        return [KeyDown(self._keys_down[code]), *typed]

    def _show(self, look: Look) -> None:
        if self._display and look != self._look:
            self._look = look
            self._send_picture("frame", self._display.picture(look))

    def _send_picture(self, kind: str, picture: Picture) -> None:
        assert self._display
        vdu = self._display.vdu
        details = {
            "size": [vdu.mode.width, vdu.mode.height],
            "trueSize": vdu.mode.true_size,
            "border": vdu.border,
        }
        self.send(kind, details, picture.tobytes())
