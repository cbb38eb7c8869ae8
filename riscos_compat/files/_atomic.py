"""Output files appear whole or not at all."""

import io
import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any, BinaryIO

from .._signals import uninterrupted
from ..errors import InputError, checked_path
from ._names import check_replaceable, resolved
from ._temporaries import temporary_beside

_LONGEST_NAME = 200  # characters of a name that leave room for "kept-1-" before them


class _PatientFile(io.FileIO):
    """A full disk must not stop whatever is writing, so it is only noted. The room is then given back."""

    failure: OSError | None = None

    def write(self, data: Any) -> int:
        if not self.failure:
            try:
                return super().write(data)
            except OSError as error:
                self.failure = error
                self.truncate(0)
        return len(data)

    def truncate(self, size: int | None = None) -> int:
        with suppress(OSError):  # it only ever shortens, unless writing has failed
            return super().truncate(size)
        return 0


@contextmanager
def replacing(
    path: str | os.PathLike[str], *, however: bool = False, keeps_spare: bool = True
) -> Iterator[BinaryIO]:
    """Give a file that takes the place of `path` if the block ends normally, or `however` it ends.

    If it cannot take that place, it is kept under another name, unless `keeps_spare` is false.
    """
    target = resolved(path)
    check_replaceable(checked_path(path))
    with ExitStack() as stack:
        try:
            temporary = stack.enter_context(temporary_beside(target))
            raw = _PatientFile(temporary, "w")
        except OSError as error:
            raise InputError(f"cannot write {path}: {error.strerror}") from None
        file = io.BufferedWriter(raw)
        is_wanted = however
        try:
            yield file
            is_wanted = True
        finally:
            with uninterrupted():
                failure = _closed(file, is_wanted=is_wanted) or raw.failure
                if is_wanted and not failure:
                    _put_in_place(temporary, target, path, keeps_spare=keeps_spare)
                temporary.unlink(missing_ok=True)
                if is_wanted and failure:
                    raise InputError(f"cannot write {path}: {failure.strerror}") from None


def _closed(file: BinaryIO, *, is_wanted: bool) -> OSError | None:
    """Close a file, with all of it on the disk if it is wanted. Gives what went wrong."""
    try:
        with file:
            file.flush()
            if is_wanted:
                os.fsync(file.fileno())
    except OSError as error:
        return error
    return None


def _put_in_place(temporary: Path, target: Path, name: object, *, keeps_spare: bool) -> None:
    with suppress(OSError):  # there may be no such file yet, or no modes on that disk
        if target.is_file():
            shutil.copymode(target, temporary)
    try:
        temporary.replace(target)
    except OSError as error:
        refusal = f"cannot replace {name}: {error.strerror}"
        with suppress(OSError):
            if keeps_spare:
                refusal += f"; it is kept as {temporary.rename(_spare_name(target))}"
            else:
                temporary.unlink()
        raise InputError(refusal) from None


def _spare_name(target: Path) -> Path:
    names = (target.with_name(f"kept-{number}-{target.name[-_LONGEST_NAME:]}") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))
