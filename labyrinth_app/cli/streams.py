"""Standard streams that are closed, full or no longer read."""

import errno
import io
import logging
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import Any, TextIO

from riscos_compat import InputError
from riscos_compat.errors import escaped

_NO_READER = errno.EPIPE, errno.EINVAL, errno.EIO  # EINVAL is a pipe on Windows, and EIO a terminal


class _Guarded:
    """Writes at once, so that a failure shows however it is buffered. After one, all goes nowhere."""

    def __init__(self, stream: TextIO, *, is_quiet: bool) -> None:
        self._stream = stream
        self._is_quiet = is_quiet

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        try:
            self._stream.write(text)
            self._stream.flush()
        except OSError as error:
            with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
                os.dup2(nowhere.fileno(), self._stream.fileno())
            if not self._is_quiet and error.errno in _NO_READER:
                raise BrokenPipeError from None
            if not self._is_quiet:
                raise InputError(f"cannot write to standard output: {error.strerror}") from None
        return len(text)


@contextmanager
def guarded_streams() -> Iterator[None]:
    """Printing raises BrokenPipeError when the reader has gone, and InputError for any other failure."""
    for name in "stdin", "stdout", "stderr":
        if getattr(sys, name) is None:  # in this order each gets its own descriptor, which no output then can
            setattr(sys, name, open(os.devnull, "r+", encoding="utf-8"))  # noqa: PTH123, SIM115
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    out = _Guarded(sys.stdout, is_quiet=False)
    err = _Guarded(sys.stderr, is_quiet=True)
    with redirect_stdout(out), redirect_stderr(err):
        yield


class _OneLine(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return f"labyrinth: {escaped(record.getMessage())}"


def log_to_stderr() -> None:
    """Each message is one line, in which a file's name or content cannot steer the terminal."""
    handler = logging.StreamHandler()
    handler.setFormatter(_OneLine())
    logging.basicConfig(handlers=[handler], force=True)


def tell(*lines: str) -> None:
    """Print a result whose status holds whether or not anybody reads on."""
    with suppress(BrokenPipeError):
        print(*map(escaped, lines), sep="\n")
