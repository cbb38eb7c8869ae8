"""The 14 routines that !Labyrinth imports from Nick Smith's xLib, written from its help file's account.

They go to the machine of the enclosing `with Machine():`. `Rnd`, `Random` and `Hourglass_Percentage`
also work without one, so that a calculation can run unseen.
"""

from dataclasses import dataclass, field
from typing import Any

from . import _timing
from ._events import Button, ButtonDown
from ._machine import current, running
from .errors import InputError, bad_argument, checked_whole, truncated
from .vdu import codes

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
    "startSeed",
]

startSeed = 49631

_SHORT_RANGE = 1 << 15
_UNUSED_BY_C = 16  # the lowest bits of a seed


@dataclass
class Seed:
    """Pascal's `VAR seed`, with the constants of its linear congruential generator.

    The start value is documented. xLib's formula is not: the default is the textbook Pascal one.
    """

    value: int = startSeed
    multiplier: int = 25173
    increment: int = 13849
    modulus: int = 65536
    value_before: bool = field(default=False, kw_only=True)  # a number comes from the value before the step
    ranging: str = field(default="scaled", kw_only=True)  # how `Random` brings a value into its range
    like_c: bool = field(default=False, kw_only=True)  # only bits 16 to 30 count, as in ANSI C's `rand`

    def __post_init__(self) -> None:
        self.multiplier = checked_whole("the multiplier", self.multiplier)
        self.increment = checked_whole("the increment", self.increment)
        self.modulus = checked_whole("the modulus", self.modulus, 1)
        self.value = checked_whole("the seed", self.value, 0, self.modulus - 1)

    def fraction(self, value: Any) -> tuple[Any, int]:
        """The numerator and the denominator of `Rnd` for a value of this generator, or for an array."""
        if self.like_c:
            return (value >> _UNUSED_BY_C) % _SHORT_RANGE, _SHORT_RANGE
        return value, self.modulus

    def below(self, count: int, value: Any) -> Any:
        """The number from 0 to count - 1 that such a value gives."""
        part, whole = self.fraction(value)
        if self.ranging == "scaled":
            return part * count // whole
        if self.ranging == "mod":
            return part % count
        if self.ranging == "round":
            return (2 * part * (count - 1) + whole) // (2 * whole)
        return part * _SHORT_RANGE // whole % count


def Bell() -> None:
    current().write(bytes([codes.BELL]))


def Hourglass_On() -> None:
    machine = current()
    machine.display.hourglass_on(machine.now)


def Hourglass_Off() -> None:
    current().display.hourglass_off()


def Hourglass_Percentage(percen: int) -> None:
    """Show 0 to 99 under the hourglass. Any other value removes the figure."""
    if machine := running():
        machine.display.hourglass_percentage(machine.now, truncated("the percentage", percen))


def Cursor_Off() -> None:
    current().write(codes.cursor(False))


def Cursor_On() -> None:
    current().write(codes.cursor(True))


def OS_Confirm() -> str:
    """Wait for a key or a click: 'y' for Y or SELECT, and 'n' for anything else."""
    try:
        return confirmation()
    except EOFError:
        return "n"


def confirmation() -> str:
    """`OS_Confirm`, but it raises EOFError when headless input has ended."""
    machine = current()
    machine.input.flush(ButtonDown)  # but keys that were typed ahead count
    machine.display.confirming = machine.display.pointer_on  # the mouse needs the pointer on
    try:
        answer = machine.next_event(str | ButtonDown if machine.display.confirming else str)
    finally:
        machine.display.confirming = False
    is_yes = answer.button is Button.SELECT if isinstance(answer, ButtonDown) else answer in ("y", "Y")
    return "y" if is_yes else "n"


def Gcol(plotMode: int, col: int) -> None:
    """BASIC's GCOL: an action and a colour, to which 128 is added for the background."""
    current().write(codes.gcol(plotMode, col))


def Plot(command: int, xpos: float, ypos: float) -> None:
    """BASIC's PLOT, in OS units."""
    current().write(codes.plot(command, xpos, ypos))


def Move(x: float, y: float) -> None:
    current().write(codes.plot(codes.MOVE_TO, x, y))


def Draw(x: float, y: float) -> None:
    """Draw a line to a point *relative* to the graphics cursor, unlike BASIC's DRAW."""
    current().write(codes.plot(codes.LINE_BY, x, y))


def Line(x1: float, y1: float, x2: float, y2: float) -> None:
    write = current().write
    write(codes.plot(codes.MOVE_TO, x1, y1))
    write(codes.plot(codes.LINE_TO, x2, y2))


def _step(seed: Seed) -> int:
    if not isinstance(seed, Seed):
        raise bad_argument("the seed", "a Seed", seed)
    before = int(seed.value)
    seed.value = (seed.multiplier * before + seed.increment) % seed.modulus
    if machine := running():
        machine.work(_timing.RND)
    return before if seed.value_before else seed.value


def Rnd(seed: Seed) -> float:
    """Step the generator, and give a number with 0.0 <= Rnd < 1.0."""
    value = _step(seed)
    part, whole = seed.fraction(value)
    number: float = part / whole
    return min(number, 1 - 2**-53)  # a modulus above 2**53 could round up to 1.0


def Random(low: int, high: int, seed: Seed) -> int:
    """A number from `low` to `high`, both included: `Rnd` scaled to that range, without rounding errors."""
    low = truncated("low", low)
    count = truncated("high", high) - low + 1
    if count < 1:
        raise InputError(f"Random({low}, {high}): the range is empty")
    value = _step(seed)
    number: int = seed.below(count, value)
    return low + number
