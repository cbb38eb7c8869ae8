"""xLib, as a translated program calls it.

Like any of its own routines, each gets the room on the stack first, and a VAR parameter as two arguments.
"""

from collections.abc import Callable
from dataclasses import replace

from ... import xlib
from .._limits import WORD
from .._tokens import signed
from .arithmetic import truncated
from .memory import Block

# Hears of each random number: the program's seed before it, and how many values `Random` has to choose from.
DrawWatcher = Callable[[int, int | None], None]


class Library:
    """`generator` has the constants for `Rnd`. The program holds the seed, as a number with a sign."""

    def __init__(self, generator: xlib.Seed, on_draw: DrawWatcher) -> None:
        self._on_draw = on_draw
        self._seed = replace(generator)

    def routine(self, name: str) -> Callable[..., object]:
        functions: dict[str, Callable[..., object]] = {
            "OS_Confirm": self._confirm,
            "Rnd": self._rnd,
            "Random": self._random,
        }
        procedure = getattr(xlib, name)
        return functions.get(name, lambda room, *arguments: procedure(*arguments))

    def _confirm(self, room: int) -> int:
        return ord(xlib.confirmation())

    def _rnd(self, room: int, block: Block, offset: int) -> float:
        self._on_draw(block[offset], None)
        number = xlib.Rnd(self._seed_of(block[offset]))
        block[offset] = signed(self._seed.value)
        return number

    def _random(self, room: int, low: int, high: int, block: Block, offset: int) -> int:
        self._on_draw(block[offset], high - low + 1)
        number = xlib.Random(low, high, self._seed_of(block[offset]))
        block[offset] = signed(self._seed.value)
        return number

    def _seed_of(self, value: int) -> xlib.Seed:
        self._seed.value = value % WORD % self._seed.modulus
        return self._seed


def random_from(rnd: Callable[[int, Block, int], float]) -> Callable[..., int]:
    """xLib's `Random` needs `Rnd`, and gets the program's own if it has one."""

    def random(room: int, low: int, high: int, block: Block, offset: int) -> int:
        return signed(low + truncated(rnd(room, block, offset) * (high - low + 1)))

    return random
