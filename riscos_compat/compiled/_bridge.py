"""Carries out the calls of a compiled program. `bridge.pas` is the other end."""

import struct
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from .. import pascal, xlib
from .._machine import current
from ..errors import InputError
from ._child import Child, started
from ._compiler import Executable
from ._imports import ROUTINES

_WORD = 1 << 32  # the values of a Pascal Integer


def check_generator(generator: xlib.Seed) -> None:
    if generator.modulus > _WORD:
        raise InputError(f"a seed modulo {generator.modulus} does not fit Pascal's Integer of 32 bits")


def run(executable: Executable, generator: xlib.Seed | None = None) -> bool:
    """Run it on the machine of the enclosing `with`. `generator` has the constants for `Rnd`.

    Gives True if it has come to its own end, and False after Escape or at the end of a terminal's input.
    The 14 routines give a program no way to catch Escape.
    """
    machine = current()
    generator = generator or xlib.Seed()
    check_generator(generator)

    def while_silent() -> None:
        """Pascal's own work takes no virtual time, but a window must be served meanwhile."""
        if machine.host.wants_frames:
            machine.next_frame()

    with (
        suppress(pascal.Escape, EOFError),
        pascal.Escape_Raised(),
        started(executable) as child,
    ):
        calls = _Calls(child, generator)
        for line in child.lines(while_silent):
            calls.obey(line)
        return True
    return False


class _Calls:
    """A call is a line with a name, the caller's address and the arguments. A function gets a line back."""

    def __init__(self, child: Child, generator: xlib.Seed) -> None:
        self._child = child
        self._seed = replace(generator)
        names = [routine.heading.name.text for routine in ROUTINES.values()]
        self._routines: dict[str, Callable[..., Any]] = {name: getattr(xlib, name) for name in names}
        self._routines |= {
            "OS_Confirm": self._confirm,
            "Rnd": self._rnd,
            "Random": self._random,
            "Write": self._write,
            "Readln": self._readln,
        }

    def obey(self, line: bytes) -> None:
        try:
            name, *numbers = line.split()
            routine = self._routines[name.decode()]
            address, *arguments = map(int, numbers)
        except (KeyError, ValueError):
            raise self._child.fault_at(
                0, "the program has written past Output, which is not supported"
            ) from None
        try:
            routine(*arguments)
        except InputError as error:
            raise self._child.fault_at(address, str(error)) from None

    def _confirm(self) -> None:
        self._child.answer(ord(xlib.confirmation()))

    def _rnd(self, seed: int) -> None:
        value = xlib.Rnd(self._seed_of(seed))
        (bits,) = struct.unpack("q", struct.pack("d", value))
        self._child.answer(bits, self._seed.value)

    def _random(self, low: int, high: int, seed: int) -> None:
        value = xlib.Random(low, high, self._seed_of(seed))
        self._child.answer(value, self._seed.value)

    def _seed_of(self, value: int) -> xlib.Seed:
        """The program holds the seed, as a number with a sign."""
        self._seed.value = value % _WORD % self._seed.modulus
        return self._seed

    def _write(self, *codes: int) -> None:
        pascal.Write(bytes(codes).decode("latin-1"))

    def _readln(self) -> None:
        self._child.answer(*pascal.Readln().encode("latin-1", "replace"))
