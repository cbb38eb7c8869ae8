"""Checks of the names of output files, which can be made before the work starts."""

import os
import re
import shutil
import stat
from collections.abc import Iterable
from contextlib import ExitStack, suppress
from pathlib import Path

from .._signals import uninterrupted
from ..errors import InputError, checked_path
from ._temporaries import temporary_name

_STANDARD_STREAMS = range(3)
_DESCRIPTOR = re.compile(r"/(dev|proc/\w+)/fd/\d+")
_WRITE_BITS = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH


def check_ending(path: str | os.PathLike[str], suffixes: tuple[str, ...]) -> None:
    if not checked_path(path).name.lower().endswith(suffixes):
        raise InputError(f"the name {str(path)!r} must end in {' or '.join(suffixes)}")


def resolved(path: str | os.PathLike[str]) -> Path:
    """The file that a name leads to, through any symbolic links."""
    target = Path(os.path.realpath(checked_path(path)))
    if os.path.islink(target):  # noqa: PTH114  which, unlike Path's, takes a name that is too long
        raise InputError(f"cannot write {path}: it is a loop of symbolic links; choose another name")
    return target


def check_replaceable(path: Path) -> None:
    """A read-only file stays as it is, even for a user who has the right to replace it."""
    if not os.path.exists(path):  # noqa: PTH110
        return
    if not (path.is_file() and os.access(path, os.W_OK) and path.stat().st_mode & _WRITE_BITS):
        raise InputError(f"cannot write {path}: it is read-only or not a plain file; choose another name")


def _check_no_stream(path: Path) -> None:
    """A shell may have opened the file, as for `>>`. Replacing it would lose what is in it."""
    is_a_stream = bool(_DESCRIPTOR.fullmatch(str(path.absolute())))
    for descriptor in _STANDARD_STREAMS:
        with suppress(OSError):
            is_a_stream |= os.path.samestat(path.stat(), os.fstat(descriptor))
    if is_a_stream:
        raise InputError(f"cannot write {path}: the shell has it open as a stream; give a file of its own")


def check_outputs(paths: Iterable[Path | None], inputs: Iterable[Path | None] = ()) -> None:
    """Refuse outputs that cannot be written, or that are one file with each other or with an input.

    Each name is tried in a folder beside it, so the file system itself says which two are one file.
    """
    trial = temporary_name()
    sources = [Path(os.path.realpath(path)) for path in inputs if path]
    with uninterrupted(), ExitStack() as folders:
        for path in map(checked_path, filter(None, paths)):
            try:
                target = resolved(path)
                check_replaceable(path)
                _check_no_stream(path)
                folder = target.parent / trial
                folder.mkdir(exist_ok=True)
                folders.callback(shutil.rmtree, folder, ignore_errors=True)
                (folder / target.name).touch(exist_ok=False)
                if any(os.path.lexists(source.parent / trial / source.name) for source in sources):
                    raise FileExistsError
            except FileExistsError:
                raise InputError(
                    f"{path} is named twice, so one file would be lost; choose another name"
                ) from None
            except OSError as error:
                raise InputError(f"cannot write {path}: {error.strerror}; choose a writable folder") from None
