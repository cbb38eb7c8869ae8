"""Runs a source unseen, answers its questions, and keeps its screen at each of them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from riscos_compat import Event, InputError, Key, Machine, Unwind
from riscos_compat.hosts import Display, Host
from riscos_compat.iso_pascal import Program
from riscos_compat.vdu import GLYPHS, Picture, Vdu, coloured
from riscos_compat.xlib import Seed

Font = Mapping[int, bytes]
Alarm = Callable[[Vdu], bool]

NO_LETTERS: Font = dict.fromkeys((code for code in GLYPHS if code < 256), bytes(8))
SOLID_LETTERS: Font = {code: b"\xff" * 8 for code in NO_LETTERS if code != ord(" ")}

_MOST_QUESTIONS = 6  # for one maze; a source that asks on has refused the size
_PATIENCE = 60.0  # virtual seconds for one maze; our own largest takes a fifth of that


class Setting(NamedTuple):
    """All that a run needs beside its generator. `sizes` are typed for its mazes in turn."""

    program: Program
    sizes: Sequence[int]
    mode: int
    palette: str


class Still(NamedTuple):
    picture: Picture  # [flash phase, row, column]
    cursor_cell: tuple[int, int] | None
    cell_height: int


@dataclass
class Played:
    """`stills` has, for each maze, the screen at each question and at the program's end."""

    stills: list[list[Still]] = field(default_factory=lambda: [[]])
    first_seed: int = 0
    draws: list[int | None] = field(default_factory=list)  # the count of each `Random`, or None for `Rnd`
    seconds: float = 0
    fault: str = ""  # why it did not come to its end
    has_a_wrong_wall: bool = False


class _Answering(Host):
    """It types the size wherever a line is wanted, and says yes until the last maze has been shown."""

    _vdu: Vdu  # from the first frame on

    def __init__(self, setting: Setting, played: Played, seconds: float, is_wrong: Alarm | None) -> None:
        self._sizes = setting.sizes
        self._played = played
        self._seconds = seconds * len(setting.sizes)
        self._is_wrong = is_wrong
        self._questions = 0
        self._has_drawn = False  # since the last question

    def frame(self, display: Display, now: float, *, paced: bool) -> list[Event]:
        self._vdu = display.vdu
        if now > self._seconds:
            self._stop(f"it has not come to an end after {self._seconds:.0f} s on an ARM2")
        if (
            self._has_drawn
            and len(self._played.stills) == 1
            and self._is_wrong
            and self._is_wrong(display.vdu)
        ):
            self._played.has_a_wrong_wall = True
            raise Unwind
        return []

    def hear(self, seed: int, count: int | None) -> None:
        if not self._played.draws:
            self._played.first_seed = seed
        self._played.draws.append(count)
        self._has_drawn = True

    def ask(self, *, line: bool) -> str:
        stills = self._played.stills
        self._questions += 1
        if self._questions > _MOST_QUESTIONS * len(self._sizes):
            self._stop("it keeps on asking")
        stills[-1].append(still_of(self._vdu))
        self._has_drawn = False
        if line:
            return f"{self._sizes[len(stills) - 1]}{Key.RETURN}"
        if self._questions == 1:  # a greeting, before the size
            return "y"
        if len(stills) == len(self._sizes):
            return "n"
        stills.append([])
        return "y"

    def _stop(self, fault: str) -> None:
        self._played.fault = fault
        raise Unwind


def still_of(vdu: Vdu) -> Still:
    return Still(coloured(vdu.pixels, vdu.palette), vdu.cursor_cell, vdu.mode.cell_height)


def fullest(stills: list[Still]) -> Still:
    return max(stills, key=_detail)


def with_the_maze(stills: list[Still]) -> list[bool]:
    """Not the screen at the first question, nor one that the program has cleared before its end."""
    details = list(map(_detail, stills))
    return [2 * detail >= max(details) for detail in details]


def _detail(still: Still) -> int:
    return int(np.count_nonzero(np.diff(still.picture[0])))


def play(
    setting: Setting,
    generator: Seed,
    font: Font = NO_LETTERS,
    seconds: float | None = None,
    is_wrong: Alarm | None = None,
) -> Played:
    """`is_wrong` looks at the screen in each frame of the first maze, and may cut the run short."""
    played = Played()
    host = _Answering(setting, played, seconds or _PATIENCE, is_wrong)
    with Machine(setting.mode, host=host, palette=setting.palette, font=font) as machine:
        machine.next_frame()
        try:
            setting.program.run(generator, host.hear)
        except InputError as error:
            played.fault = str(error)
    played.stills[-1].append(still_of(machine.vdu))
    played.seconds = machine.now
    return played
