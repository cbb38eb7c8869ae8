"""Joysticks and game controllers, as the four arrows and Return.

pyglet's joysticks include the arcade encoders that its controllers leave out, but it does not say when one
is plugged in. So it is asked again when the devices have changed.
"""

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import pyglet

from .._events import Event, Key, KeyDown, KeyUp

pyglet.options["win32_disable_xinput"] = True  # or Xbox pads would be left out of the joysticks

_INTERVAL = 2.0  # seconds
_PUSHED, _RELEASED = 0.6, 0.4  # apart, so that a stick on the brink does not chatter


class Sticks:
    def __init__(self, tell: Callable[..., None]) -> None:
        self._tell = tell
        self._sticks: list[Any] = []
        self._down: set[Key] = set()
        self._devices: object = None
        self._due = 0.0

    def look_for_more(self) -> None:
        if time.monotonic() < self._due:
            return
        self._due = time.monotonic() + _INTERVAL
        devices = []
        with suppress(OSError):  # Linux lists them, and grants access a moment later
            devices = [(path.name, path.stat().st_ctime) for path in Path("/dev/input").iterdir()]
        if devices != self._devices or not (devices or self._sticks):
            self._devices = devices
            self.close()
            with suppress(Exception):  # each system fails in its own way
                for stick in pyglet.input.get_joysticks():
                    with suppress(Exception):
                        stick.open()
                        stick.push_handlers(self)
                        self._sticks.append(stick)

    def close(self) -> None:
        while self._sticks:
            with suppress(Exception):
                self._sticks.pop().close()
        self._changed()

    def _changed(self, *_: object) -> None:
        down = set()
        for stick in self._sticks:
            x = stick.hat_x or stick.x
            y = -stick.hat_y or stick.y
            for key, push in {Key.RIGHT: x, Key.LEFT: -x, Key.DOWN: y, Key.UP: -y}.items():
                if push > (_RELEASED if key in self._down else _PUSHED):
                    down.add(key)
            if any(stick.buttons):
                down.add(Key.RETURN)
        events: list[Event] = [KeyUp(key) for key in sorted(self._down - down)]
        for key in sorted(down - self._down):
            events += KeyDown(key), key
        self._down = down
        if events:
            self._tell(*events)

    on_joyaxis_motion = on_joyhat_motion = on_joybutton_press = on_joybutton_release = _changed
