"""What a small BBC BASIC graphics program needs beyond xLib, on the machine of the enclosing `with`.

Real numbers are truncated, as BASIC does. Each enquiry takes a little time, so a loop that only polls
still serves the window.
"""

from . import _timing
from ._events import Button, ButtonDown, ButtonUp, Key
from ._machine import Machine, current
from .errors import InputError, truncated
from .pascal import Tint as TINT
from .vdu import codes

__all__ = [
    "COLOUR",
    "GET",
    "INKEY",
    "MODE",
    "MOUSE",
    "MOUSE_OFF",
    "MOUSE_ON",
    "POINT",
    "TIME",
    "TINT",
    "VDU",
    "WAIT",
]

_TRUE, _FALSE = -1, 0

# The keys of INKEY(-1) to INKEY(-128), sixteen to a row. "·" is one that we do not tell.
_NEGATIVE_INKEY = [
    Key.__members__.get(name, " " if name == "SPACE" else name)
    for name in """
    SHIFT CTRL ALT · · · · · · SELECT MENU ADJUST · · · ·
    q 3 4 5 F4 8 F7 - · LEFT · · F11 F12 F10 ·
    · w e t 7 i 9 0 · DOWN · · · ` · BACKSPACE
    1 2 d r 6 u o p [ UP · · · INSERT HOME PAGE_UP
    · a x f y j k · · RETURN · · · · PAGE_DOWN '
    · s c g h n l ; ] DELETE · · · = · ·
    TAB z SPACE v b m , . / COPY · · · · · ·
    ESCAPE F1 F2 F3 F5 F6 F8 F9 \\ RIGHT · · · · · ·
    """.split()  # noqa: SIM905
]


def _asked() -> Machine:
    machine = current()
    machine.work(_timing.ENQUIRY)
    return machine


def MODE(number: int) -> None:
    """As on RISC OS, this brings the default palette and turns the pointer off."""
    current().write(codes.mode(number))


def VDU(*items: float | bytes) -> None:
    """A number sends its low byte. For BASIC's `;`, pass a whole command from `riscos_compat.vdu.codes`."""
    parts = (item if isinstance(item, bytes) else bytes([truncated("a code", item) % 256]) for item in items)
    current().write(b"".join(parts))


def COLOUR(number: int, *shade: int) -> None:
    """The text colour. With a BBC colour, or with red, green and blue, it sets that palette entry."""
    commands = {0: codes.colour, 1: codes.basic_palette, 3: codes.palette}
    if len(shade) not in commands:
        raise InputError(f"COLOUR takes 1, 2 or 4 numbers, not {len(shade) + 1}")
    current().write(commands[len(shade)](number, *shade))  # type: ignore[operator]


def POINT(x: float, y: float) -> int:
    """The colour number there, without its tint; -1 outside the graphics window."""
    return _asked().vdu.colour_at(truncated("x", x), truncated("y", y))


def GET() -> int:
    """Wait for a key, and give its code. Escape is 27. Raises EOFError when headless input has ended."""
    while True:
        key = current().next_event(str)
        if len(key) == 1:  # a key such as F1 has no code
            return ord(key)


def INKEY(what: float | str) -> int:
    """Wait up to so many centiseconds for a key, and give its code or -1.

    Given a key, or its negative number from the BASIC manual: -1 (TRUE) if it is down, and 0 if not.
    """
    machine = _asked()
    if isinstance(what, str):
        return _TRUE if what.lower() in machine.input.held else _FALSE
    number = truncated("the time or key", what)
    if number < 0:
        key = _NEGATIVE_INKEY[-number - 1] if -number <= len(_NEGATIVE_INKEY) else ""
        return _TRUE if Button.__members__.get(key, key) in machine.input.held else _FALSE
    end = machine.now + number / 100
    while True:
        typed = machine.input.take(str)
        if typed is None:
            if machine.now >= end:
                return -1
            machine.wait(end - machine.now, until=lambda: True, idle=True)  # for one frame at most
        elif len(typed) == 1:  # a key such as F1 has no code
            return ord(typed)


def MOUSE() -> tuple[int, int, int]:
    """x and y in OS units from the origin, and the buttons: 4 for SELECT, 2 for MENU and 1 for ADJUST.

    As on RISC OS, presses and releases are buffered, so that a busy program misses no click.
    """
    machine = _asked()
    buttons = sum(button.value for button in Button if button in machine.input.held)
    match machine.input.take(ButtonDown | ButtonUp):
        case ButtonDown(button, x, y):
            buttons |= button.value
        case ButtonUp(button, x, y):
            buttons &= ~button.value
        case _:
            x, y = machine.display.pointer_at
    return *machine.vdu.os_units(x, y), buttons


def MOUSE_ON() -> None:
    current().display.pointer_on = True


def MOUSE_OFF() -> None:
    current().display.hide_pointer()


def TIME() -> int:
    """Centiseconds of virtual time since the machine started."""
    return int(_asked().now * 100)


def WAIT() -> None:
    """Until the next frame begins."""
    current().next_frame()
