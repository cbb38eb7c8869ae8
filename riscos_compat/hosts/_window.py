"""The window host: it turns pyglet's events into the Machine's, and redraws when the picture changes."""

import numpy as np
import pyglet
from pyglet.window import key, mouse

from .._display import Display, Look
from .._events import Button, ButtonDown, ButtonUp, Event, KeyDown, KeyUp, Motion, Unwind
from ..vdu import Mode, Picture
from . import _keys
from ._host import Host, WindowOptions
from ._pacing import Pacer
from ._sound import Speaker
from ._surface import Surface

_BUTTONS = {mouse.LEFT: Button.SELECT, mouse.MIDDLE: Button.MENU, mouse.RIGHT: Button.ADJUST}
_ALT = key.MOD_ALT | key.MOD_OPTION


class Window(Host):
    def __init__(self, mode: Mode, options: WindowOptions) -> None:
        self._mode, self._options = mode, options
        self._surface = Surface(mode, options)
        self._window = self._surface.window
        self._window.push_handlers(self)
        if options.kiosk and options.fullscreen:
            self._surface.hold_keyboard()
        self._speaker = Speaker(options.volume)
        self._pacer = Pacer()
        self._events: list[Event] = []
        self._keys_down: set[str] = set()
        self._buttons_down: dict[int, Button] = {}
        self._look: Look | None = None
        self._shown: tuple[Picture, tuple[int, int, int]] | None = None
        self._closing = self._toggling = self._own_pointer = False

    def frame(self, display: Display, now: float, *, paced: bool) -> list[Event]:
        if not self._pacer.wait_for(now, paced=paced):
            return []
        self._mode = display.vdu.mode
        self._window.dispatch_events()
        pyglet.app.platform_event_loop.dispatch_posted_events()  # from the audio driver
        if self._closing:
            raise Unwind
        if self._toggling:
            self._toggling = False
            self._window.set_fullscreen(not self._window.fullscreen)
            self.on_expose()
        events, self._events = self._events, []
        if not any(isinstance(event, str | ButtonDown) for event in events):  # else the program answers first
            self._show(display, now)
        self._pacer.attended()
        return events

    def bell(self) -> None:
        self._speaker.ring()

    def close(self) -> None:
        self._speaker.hush()
        self._window.close()

    def _show(self, display: Display, now: float) -> None:
        look = display.look(now)
        if look == self._look:
            return
        self._look = look
        if self._own_pointer != (own_pointer := bool(look.pointer) or self._options.kiosk):
            self._own_pointer = own_pointer
            self._window.set_mouse_visible(not own_pointer)
        picture, border = display.picture(look), display.vdu.border
        if not (self._shown and border == self._shown[1] and np.array_equal(picture, self._shown[0])):
            self._shown = picture, border
            self._surface.show(picture, self._mode, border)

    # pyglet's handlers. Returning True keeps its own from closing the window on Escape or on request.

    def on_expose(self) -> None:
        self._look = self._shown = None

    def on_resize(self, width: int, height: int) -> None:
        self.on_expose()

    def on_close(self) -> bool:
        self._closing |= not self._options.kiosk
        return True

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        control = modifiers & key.MOD_CTRL
        if symbol == key.Q and control and modifiers & _ALT and modifiers & key.MOD_SHIFT:
            self._closing = True
        elif symbol == key.F11 and not self._options.kiosk:
            self._toggling = True
        else:
            self._keys_down.add(name := _keys.name(symbol))
            self._events.append(KeyDown(name))
            if typed := "\x15" if symbol == key.U and control else _keys.TYPED.get(symbol):
                self._events.append(typed)
        return True

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self._release({_keys.name(symbol)})

    def on_deactivate(self) -> None:
        """Another window will be told when the keys come up."""
        self._release(self._keys_down)

    def _release(self, names: set[str]) -> None:
        self._events += map(KeyUp, names & self._keys_down)
        self._keys_down -= names

    def on_text(self, text: str) -> None:
        self._events += [character for character in text if character.isprintable()]

    def on_text_motion(self, motion: int) -> None:
        if motion in _keys.MOTIONS:
            self._events.append(_keys.MOTIONS[motion])

    on_text_motion_select = on_text_motion

    def on_mouse_motion(self, x: float, y: float, dx: float, dy: float) -> None:
        self._events.append(Motion(*self._surface.pixel_under(self._mode, x, y)))

    def on_mouse_drag(self, x: float, y: float, dx: float, dy: float, buttons: int, modifiers: int) -> None:
        self._events.append(Motion(*self._surface.pixel_under(self._mode, x, y), dragging=True))

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        if button in _BUTTONS:
            pressed = self._buttons_down[button] = Button.MENU if modifiers & _ALT else _BUTTONS[button]
            self._events.append(ButtonDown(pressed, *self._surface.pixel_under(self._mode, x, y)))

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None:
        if released := self._buttons_down.pop(button, None):
            self._events.append(ButtonUp(released, *self._surface.pixel_under(self._mode, x, y)))
