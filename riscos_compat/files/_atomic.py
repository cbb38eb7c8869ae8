"""Output files are checked before the work starts, and appear whole or not at all."""

import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from typing import BinaryIO

from .._errors import InputError


def check_outputs(outputs: Iterable[Path | None], inputs: Iterable[Path | None] = ()) -> None:
    taken = {os.path.realpath(path) for path in inputs if path}
    for path in filter(None, outputs):
        target = os.path.realpath(path)
        if target in taken:
            raise InputError(f"{path} is named twice, so one file would be lost; choose another name")
        taken.add(target)
        if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
            raise InputError(f"cannot write {path}: it is read-only or not a plain file; choose another name")
        try:
            TemporaryFile(dir=Path(target).parent).close()
        except OSError as error:
            raise InputError(f"cannot write {path}: {error.strerror}; choose a writable folder") from None


def check_ending(path: Path, suffixes: tuple[str, ...]) -> None:
    if not path.name.lower().endswith(suffixes):
        raise InputError(f"the name {str(path)!r} must end in {' or '.join(suffixes)}")


@contextmanager
def replacing(path: str | os.PathLike[str]) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` if the block ends normally."""
    target = Path(path).resolve()
    temporary = target.with_name(f".{os.urandom(8).hex()}.tmp")
    try:
        with temporary.open("xb") as file:
            yield file
        if target.exists():
            shutil.copymode(target, temporary)
        temporary.replace(target)
    finally:
        temporary.unlink(missing_ok=True)
