"""The compiled program as a process: its lines, our answers, and its end."""

import re
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from queue import Empty, Full, Queue
from tempfile import TemporaryFile
from threading import Event, Thread
from typing import IO

from ..errors import InputError
from ._compiler import MAIN, Executable

_PIECE = 1 << 14  # bytes
_MOST_PIECES = 4  # by which the program may be ahead of the machine
_SILENCE = 0.02  # seconds

_LINE = re.compile(rf"line (\d+) of {MAIN}")
_CAUSES = {
    100: "a read past the end of a file",
    102: "a file that has not been opened",
    103: "a file that is not open",
    104: "a file that is not open for reading",
    105: "a file that is not open for writing",
    106: "the input is not a number",
    200: "a division by zero",
    201: "a value is out of range",
    202: "the stack has overflowed",
    203: "the memory has run out",
    204: "a bad pointer",
    205: "a real number is too large",
    207: "an impossible operation on real numbers",
    208: "a division by zero",
    215: "a number is too large",
    216: "a bad pointer, or an index outside its array",
}


class Child:
    def __init__(
        self, executable: Executable, process: subprocess.Popen[bytes], complaints: IO[bytes]
    ) -> None:
        self._executable = executable
        self._process = process
        self._complaints = complaints
        self._has_ended = Event()

    def lines(self, while_silent: Callable[[], None] | None) -> Iterator[bytes]:
        """Each line that the program sends, until it ends. Raises InputError if it has failed."""
        pieces = iter(self._read, b"")
        if while_silent:
            pieces = _without_blocking(pieces, while_silent, self._has_ended)
        rest = b""
        for piece in pieces:
            *lines, rest = (rest + piece).split(b"\n")
            yield from lines
        if self._process.wait():
            raise self._failure()

    def answer(self, *numbers: int) -> None:
        assert self._process.stdin
        with suppress(BrokenPipeError):  # `lines` will tell why
            self._process.stdin.write(" ".join(map(str, numbers)).encode() + b"\n")

    def fault_at(self, address: int, cause: str) -> InputError:
        """Given an address, the program only prints the line to which it belongs."""
        command = [str(self._executable.path), str(address)]
        place = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, encoding="latin-1")
        return self._fault(place.stderr, cause)

    def end(self) -> None:
        self._has_ended.set()
        self._process.kill()

    def _read(self) -> bytes:
        assert self._process.stdout
        return self._process.stdout.read(_PIECE)

    def _failure(self) -> InputError:
        self._complaints.seek(0)
        report = self._complaints.read(_PIECE).decode("latin-1")
        error = re.search(r"Runtime error (\d+)", report)
        if not error:
            return self._fault(report, f"the program has ended with status {self._process.returncode}")
        cause = _CAUSES.get(int(error[1]), "the program has failed")
        return self._fault(report, f"{cause} (Free Pascal's run-time error {error[1]})")

    def _fault(self, report: str, cause: str) -> InputError:
        line = _LINE.search(report)
        place = f"line {line[1]}: " if line else ""
        return InputError(f"{self._executable.name}: {place}{cause}")


def _without_blocking(
    pieces: Iterator[bytes], while_silent: Callable[[], None], has_ended: Event
) -> Iterator[bytes]:
    """A thread reads them, since on Windows a pipe cannot be polled."""
    queue: Queue[bytes] = Queue(_MOST_PIECES)

    def hand_over(piece: bytes) -> None:
        while not has_ended.is_set():
            with suppress(Full):
                queue.put(piece, timeout=_SILENCE)
                return

    def read() -> None:
        with suppress(OSError, ValueError):  # the pipe is closed when the program is ended
            for piece in pieces:
                hand_over(piece)
        hand_over(b"")

    Thread(target=read, daemon=True).start()
    while True:
        try:
            piece = queue.get(timeout=_SILENCE)
        except Empty:
            while_silent()
            continue
        if not piece:
            return
        yield piece


@contextmanager
def started(executable: Executable) -> Iterator[Child]:
    """However the block ends, the process is gone afterwards. Ctrl-C reaches us alone."""
    with (
        TemporaryFile() as complaints,
        subprocess.Popen(
            [str(executable.path)],
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=complaints,
            start_new_session=True,
        ) as process,
    ):
        child = Child(executable, process, complaints)
        try:
            yield child
        finally:
            child.end()
