"""Films a machine's display by its virtual clock, with the overlays and in the true aspect."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, NamedTuple

import numpy as np

from .._display import Look, Picture
from .._machine import Machine
from .animation import RATE, Gif, Patch, Png
from .atomic import replacing

SUFFIXES = (".gif", ".png")
LIMIT = 600  # seconds

_log = logging.getLogger(__name__)


class _Progress(NamedTuple):
    """Replaced in one step, so that Ctrl-C at any point leaves an account of whole frames."""

    frames: int
    length: int  # of the file
    picture: Picture
    patch: Patch  # not yet written, because its duration is still open
    since: int


class _Recorder:
    def __init__(self, machine: Machine, file: BinaryIO, kind: type[Gif] | type[Png]) -> None:
        self._machine, self._file, self._kind = machine, file, kind
        self._tick = -1
        self._look: Look | None = None
        self._progress: _Progress | None = None

    def sample(self) -> None:
        tick = min(int(self._machine.now * RATE + 1e-6), LIMIT * RATE)
        if tick > self._tick:
            self._tick = tick
            if tick < LIMIT * RATE:
                self._take()
            else:
                _log.warning("the recording has reached its limit of %d s; it is kept, and ends here", LIMIT)

    def finish(self) -> None:
        if self._tick < LIMIT * RATE:
            self._tick += 1
            self._take()
        assert self._progress
        frames, _ = self._write(self._progress, max(self._tick, self._progress.since + 1))
        self._file.write(self._kind.end)
        self._file.truncate()
        self._file.seek(0)
        self._file.write(self._kind.start(*self._machine.vdu.mode.true_size, frames))

    def _take(self) -> None:
        display, mode, before = self._machine.display, self._machine.vdu.mode, self._progress
        if (look := display.look(self._machine.now)) == self._look:
            return
        picture = display.picture(look)
        changed = picture != (before.picture if before else 0)
        if changed.any():
            rows, columns = (np.flatnonzero(changed.any(axis=axis)) for axis in (1, 0))
            box = np.s_[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
            across, down = mode.pixel_shape
            pixels = (picture[box] * changed[box]).repeat(down, axis=0).repeat(across, axis=1)
            patch = Patch(int(columns[0]) * across, int(rows[0]) * down, pixels)
            written = self._write(before, self._tick) if before else (0, len(self._kind.start(0, 0, 0)))
            self._progress = _Progress(*written, picture, patch, self._tick)
        self._look = look

    def _write(self, progress: _Progress, until: int) -> tuple[int, int]:
        self._file.seek(progress.length)
        self._file.write(self._kind.frame(progress.frames, progress.patch, until - progress.since))
        return progress.frames + 1, self._file.tell()


@contextmanager
def recording(machine: Machine, path: Path) -> Iterator[None]:
    """The machine must stay in one mode."""
    with replacing(path) as file:
        recorder = _Recorder(machine, file, Gif if path.name.lower().endswith(".gif") else Png)
        with machine.each_frame(recorder.sample):
            yield
        recorder.finish()
