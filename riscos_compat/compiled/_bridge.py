"""Carries out the calls of a compiled program. `bridge.pas` is the other end."""

import struct
from collections.abc import Callable
from contextlib import suppress
from contextvars import Context
from dataclasses import replace
from functools import partial
from typing import Any

from .. import pascal, xlib
from .._machine import current
from ..errors import InputError
from ._child import Child, started
from ._compiler import Executable
from ._imports import ROUTINES

_WORD = 1 << 32  # the values of a Pascal Integer
_FORESEEN = 99  # numbers; bridge.pas has room for 100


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
    # Pascal's own work takes no virtual time, but a window must be served meanwhile.
    while_silent = machine.next_frame if machine.host.wants_frames else None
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


def _bits_of_rnd(seed: xlib.Seed) -> int:
    """As a whole number, so that none is lost on the way."""
    (bits,) = struct.unpack("q", struct.pack("d", xlib.Rnd(seed)))
    return int(bits)


def _foreseen(draw: Callable[..., int], limits: tuple[int, ...], seed: xlib.Seed) -> list[int]:
    """Each of the next numbers, with the seed that it leaves."""
    numbers = []
    for _ in range(_FORESEEN):
        value = draw(*limits, seed)
        numbers += [value, seed.value]
    return numbers


class _Calls:
    """A call is a line with a name, the caller's address and the arguments. A function gets a line back."""

    def __init__(self, child: Child, generator: xlib.Seed) -> None:
        self._child = child
        self._seed = replace(generator)
        self._last_draw: tuple[object, tuple[int, ...]] | None = None
        names = [routine.heading.name.text for routine in ROUTINES.values()]
        self._routines: dict[str, Callable[..., Any]] = {name: getattr(xlib, name) for name in names}
        self._routines |= {
            "OS_Confirm": self._confirm,
            "Rnd": partial(self._draw, _bits_of_rnd),
            "Random": partial(self._draw, xlib.Random),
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

    def _draw(self, draw: Callable[..., int], is_answered: int, seed: int, *limits: int) -> None:
        """A random number. The program holds the seed, as a number with a sign.

        Waiting for each answer would be slow. So the answer to a repeated call also has the numbers that
        come next. The program uses them while it calls alike, and each call still takes its time here.
        """
        self._seed.value = seed % _WORD % self._seed.modulus
        value = draw(*limits, self._seed)
        if is_answered:
            return
        numbers = [value, self._seed.value]
        if self._last_draw == (draw, limits):
            numbers += Context().run(_foreseen, draw, limits, self._seed)  # in which no machine is running
        self._last_draw = draw, limits
        self._child.answer(*numbers)

    def _write(self, *codes: int) -> None:
        pascal.Write(bytes(codes).decode("latin-1"))

    def _readln(self) -> None:
        self._child.answer(*pascal.Readln().encode("latin-1", "replace"))
