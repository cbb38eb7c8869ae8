"""Output files are checked before the work starts, and appear whole or not at all."""

import io
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any, BinaryIO

from .._errors import InputError
from .._signals import uninterrupted


def _temporary_name() -> str:
    return f".{os.urandom(8).hex()}.tmp"


def _target(path: str | os.PathLike[str]) -> Path:
    if (target := Path(os.path.realpath(path))).is_symlink():
        raise InputError(f"cannot write {path}: it is a loop of symbolic links; choose another name")
    return target


def check_outputs(outputs: Iterable[Path | None], inputs: Iterable[Path | None] = ()) -> None:
    """Each name is tried in a folder beside it, so the file system itself says which two are one file."""
    trial, sources = _temporary_name(), [Path(os.path.realpath(path)) for path in inputs if path]
    with uninterrupted(), ExitStack() as folders:
        for path in filter(None, outputs):
            try:
                target = _target(path)
                if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
                    raise InputError(
                        f"cannot write {path}: it is read-only or not a plain file; choose another name"
                    )
                (folder := target.parent / trial).mkdir(exist_ok=True)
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


def check_ending(path: Path, suffixes: tuple[str, ...]) -> None:
    if not path.name.lower().endswith(suffixes):
        raise InputError(f"the name {str(path)!r} must end in {' or '.join(suffixes)}")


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
def replacing(path: str | os.PathLike[str], *, however: bool = False) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` if the block ends normally, or `however` it ends."""
    target = _target(path)
    temporary, is_wanted = target.with_name(_temporary_name()), however
    try:
        file = io.BufferedWriter(raw := _PatientFile(temporary, "x"))
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None
    try:
        yield file
        is_wanted = True
    finally:
        with uninterrupted():
            try:
                with file:
                    file.flush()
                    if is_wanted:
                        os.fsync(raw.fileno())
            except OSError as error:
                raw.failure = raw.failure or error
            if is_wanted and not raw.failure:
                _put_in_place(temporary, target, path)
            temporary.unlink(missing_ok=True)
            if is_wanted and raw.failure:
                raise InputError(f"cannot write {path}: {raw.failure.strerror}") from None


def _put_in_place(temporary: Path, target: Path, name: object) -> None:
    with suppress(OSError):  # there may be no such file yet, or no modes on that disk
        if target.is_file():
            shutil.copymode(target, temporary)
    try:
        temporary.replace(target)
    except OSError as error:
        spares = (target.with_name(f"kept-{number}-{target.name[-200:]}") for number in count(1))
        with suppress(OSError):
            temporary = temporary.rename(next(spare for spare in spares if not os.path.lexists(spare)))
        kept = f"; it is kept as {temporary}" * os.path.lexists(temporary)
        raise InputError(f"cannot replace {name}: {error.strerror}{kept}") from None
