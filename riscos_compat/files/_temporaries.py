"""Temporary files beside an output, and the clearing of those that a killed program left behind.

A writer holds a lock on its temporary file, so one that can be locked has no writer any more. Windows needs
no lock, since it deletes no file that is open.
"""

import os
import re
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_NAME = re.compile(r"\.[0-9a-f]{16}\.tmp")
_FOLDER_LIFE = 60  # seconds; a folder in which names are tried is used for far less


def temporary_name() -> str:
    return f".{os.urandom(8).hex()}.tmp"


@contextmanager
def temporary_beside(target: Path) -> Iterator[Path]:
    """Make an empty file in the target's folder, which nobody clears away during the block."""
    _clear_leftovers(target.parent)
    while True:
        temporary = target.with_name(temporary_name())
        with _locked(temporary, is_new=True):
            if temporary.exists():  # another program may have cleared it just before it was locked
                yield temporary
                return


def _clear_leftovers(folder: Path) -> None:
    names = []
    with suppress(OSError):  # a folder can be writable and yet not be listed
        names = os.listdir(folder)  # noqa: PTH208  Paths for all of a large folder would be slow
    for name in filter(_NAME.fullmatch, names):
        with suppress(OSError):  # it is in use, or somebody else's
            _clear(folder / name)


def _clear(leftover: Path) -> None:
    if leftover.is_file():
        with _locked(leftover, is_new=False) as is_locked:
            if is_locked:
                leftover.unlink()
    elif time.time() - leftover.stat().st_mtime > _FOLDER_LIFE:
        shutil.rmtree(leftover)


@contextmanager
def _locked(path: Path, *, is_new: bool) -> Iterator[bool]:
    """Lock a file, or make and lock it. Gives False if another has the lock, or the disk has no locks."""
    if sys.platform in ("win32", "emscripten"):
        if is_new:
            path.touch(exist_ok=False)
        yield sys.platform == "win32"
        return
    import fcntl

    descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL if is_new else os.O_WRONLY, 0o666)
    try:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX if is_new else fcntl.LOCK_EX | fcntl.LOCK_NB)
            is_locked = True
        except OSError:
            is_locked = False
        yield is_locked
    finally:
        os.close(descriptor)
