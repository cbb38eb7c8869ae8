"""The 14 routines that !Labyrinth imports from Nick Smith's xLib, written from its help file's account.

They go to the machine of the enclosing `with Machine():`. `Rnd` and `Random` also work without one.
"""

from collections import deque
from dataclasses import dataclass
from struct import error as PackingError

from . import _timing
from ._events import Button, Click
from ._machine import current, running
from ._vdu.stream import PLOT

__all__ = [
    "Bell",
    "Cursor_Off",
    "Cursor_On",
    "Draw",
    "Gcol",
    "Hourglass_Off",
    "Hourglass_On",
    "Hourglass_Percentage",
    "Line",
    "Move",
    "OS_Confirm",
    "Plot",
    "Random",
    "Rnd",
    "Seed",
]


@dataclass
class Seed:
    """Pascal's `VAR seed`, with the constants of its linear congruential generator.

    The start value is documented. xLib's formula is not: the default is the textbook Pascal one.
    """

    value: int = 49631
    multiplier: int = 25173
    increment: int = 13849
    modulus: int = 65536

    def __post_init__(self) -> None:
        if not 0 <= self.value < self.modulus:
            raise ValueError(f"the seed must be from 0 to {self.modulus - 1}, not {self.value}")


def Bell() -> None:
    current().write(b"\a")


def Hourglass_On() -> None:
    machine = current()
    machine.display.hourglass_on(machine.now)


def Hourglass_Off() -> None:
    current().display.hourglass_off()


def Hourglass_Percentage(percen: int) -> None:
    """Show 0 to 99 under the hourglass. Any other value removes the figure."""
    machine = current()
    machine.display.hourglass_percentage(machine.now, percen)


def Cursor_Off() -> None:
    current().write(bytes([23, 1, 0]) + bytes(7))


def Cursor_On() -> None:
    current().write(bytes([23, 1, 1]) + bytes(7))


def OS_Confirm() -> str:
    """Wait for a key or a click: 'y' for Y or SELECT, and 'n' for anything else."""
    machine = current()
    try:
        typed = machine.host.typed_line()
    except EOFError:
        return "n"
    if typed is not None:
        return "y" if typed.strip()[:1] in ("y", "Y") else "n"

    # Earlier clicks are dropped, but keys that were typed ahead count. The mouse needs the pointer on.
    machine.events = deque(
        (event for event in machine.events if isinstance(event, str)), machine.events.maxlen
    )
    machine.display.confirming = machine.display.pointer_on
    try:
        while isinstance(answer := machine.key_or_click(), Click):
            if machine.display.confirming:
                return "y" if answer.button is Button.SELECT else "n"
        return "y" if answer in ("y", "Y") else "n"
    finally:
        machine.display.confirming = False


def Gcol(plotMode: int, col: int) -> None:
    """BASIC's GCOL: an action and a colour, to which 128 is added for the background."""
    if not (0 <= plotMode <= 255 and 0 <= col <= 255):
        raise ValueError(f"Gcol({plotMode}, {col}): both must be from 0 to 255")
    current().write(bytes([18, plotMode, col]))


def Plot(command: int, xpos: int, ypos: int) -> None:
    """BASIC's PLOT, in OS units."""
    try:
        data = PLOT.pack(25, command, xpos, ypos)
    except PackingError:
        raise ValueError(
            f"Plot({command}, {xpos}, {ypos}): the code must be an integer from 0 to 255, "
            "and the coordinates integers from -32768 to 32767"
        ) from None
    current().write(data)


def Move(x: int, y: int) -> None:
    Plot(4, x, y)


def Draw(x: int, y: int) -> None:
    """Draw a line to a point *relative* to the graphics cursor, unlike BASIC's DRAW."""
    Plot(1, x, y)


def Line(x1: int, y1: int, x2: int, y2: int) -> None:
    Move(x1, y1)
    Plot(5, x2, y2)


def Rnd(seed: Seed) -> float:
    """Step the generator, and give a number with 0.0 <= Rnd < 1.0."""
    seed.value = (seed.multiplier * seed.value + seed.increment) % seed.modulus
    if machine := running():
        machine.wait(_timing.RND)
    return min(seed.value / seed.modulus, 1 - 2**-53)  # a modulus above 2**53 could round up to 1.0


def Random(low: int, high: int, seed: Seed) -> int:
    """A number from `low` to `high`, both included."""
    if high < low:
        raise ValueError(f"Random({low}, {high}): the range is empty")
    return low + int(Rnd(seed) * (high - low + 1))
