"""A Pascal program, from its file or from the folder of a RISC OS application."""

import re
from itertools import islice
from pathlib import Path

from riscos_compat import InputError
from riscos_compat.iso_pascal import SOURCE_LENGTH, SourceFile, is_program

from .documents import AS_LATIN_1, decoded

_MOST_FILES = 2000  # in a folder
_MOST_LISTED = 8

_ARCHIVE = rb"PK\x03\x04|\x1f\x8b\x08|Archive\0|PACK\0|SQSH|\x1a[\x80-\xff]|7z\xbc\xaf|Rar!|.{257}ustar"
_ARM_PROGRAM = rb".{16}\x11\0\0\xef"  # its fifth instruction is SWI OS_Exit
_UNPACK = "is an archive; unpack it (nspark opens Spark and ArcFS files), and give the folder"
_COMPILED = (
    "is a compiled program, which only RISC OS can run; give its Pascal source, "
    "or run it in an emulator and give a screenshot to `labyrinth identify`"
)


class PascalSource:
    """`paths` has the source, and then each file that it has included."""

    def __init__(self, path: Path, text: str) -> None:
        self.path = path
        self.main = SourceFile(str(path), text)
        self.paths = [path]

    def included(self, name: str) -> SourceFile | None:
        """The file of that name, if it is in the source's own folder or below it."""
        folder = self.path.parent
        for parts in _readings(name):
            path = _find(folder, parts)
            if path and path.resolve().is_relative_to(folder.resolve()):
                self.paths.append(path)
                return SourceFile(str(path), decoded(_beginning(path), AS_LATIN_1))
        return None


def _readings(name: str) -> list[list[str]]:
    """A name as this computer would read it, and as RISC OS does, where `xLib:h.os` is `h/os`."""
    on_risc_os = name.rpartition(":")[2].split(".")
    return [re.split(r"[/\\]", name.removeprefix("./")), on_risc_os, on_risc_os[1:]]


def _find(folder: Path, parts: list[str]) -> Path | None:
    """As on RISC OS, case does not matter. A file may have its type after its name, as in `os,fff`."""
    path = folder
    for part in parts:
        entries = sorted(path.iterdir()) if path.is_dir() else []
        alike = [
            entry for entry in entries if re.sub(",[0-9a-f]{3}$", "", entry.name.lower()) == part.lower()
        ]
        if not alike:
            return None
        path = path / part if path / part in alike else alike[0]
    return path if path.is_file() else None


def read_source(path: Path) -> PascalSource:
    if path.is_dir():
        path = _the_program_in(path)
    data = _beginning(path)
    text = decoded(data, AS_LATIN_1)
    if not is_program(text):
        _refuse_if_known(path, data)
        if re.search("[\0-\x08]", text):
            raise InputError(f"{path} is not text; give a Pascal source, or the folder that holds it")
    if len(data) > SOURCE_LENGTH:
        raise InputError(f"{path} is over the limit of {SOURCE_LENGTH // 10**6} MB for a source")
    return PascalSource(path, text)


def _beginning(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(SOURCE_LENGTH + 1)


def _refuse_if_known(path: Path, data: bytes) -> None:
    if re.match(_ARCHIVE, data, re.DOTALL):
        raise InputError(f"{path} {_UNPACK}")
    is_named_so = path.name.lower().startswith("!runimage") and b"\0" in data
    if is_named_so or re.match(_ARM_PROGRAM, data, re.DOTALL):
        raise InputError(f"{path} {_COMPILED}")


def _the_program_in(folder: Path) -> Path:
    entries = list(islice(folder.rglob("*"), _MOST_FILES + 1))
    if len(entries) > _MOST_FILES:
        raise InputError(f"{folder} has more than {_MOST_FILES:,} files; give the application's own folder")
    files = sorted(path for path in entries if path.is_file())
    programs = [path for path in files if is_program(decoded(_beginning(path), AS_LATIN_1))]
    if len(programs) == 1:
        return programs[0]
    if programs:
        names = ", ".join(str(path.relative_to(folder)) for path in programs[:_MOST_LISTED])
        more = " and more" if len(programs) > _MOST_LISTED else ""
        raise InputError(f"{folder} holds {len(programs)} Pascal programs; give one of them: {names}{more}")
    try:
        for path in files:
            _refuse_if_known(path, _beginning(path))
    except InputError as error:
        raise InputError(f"{folder} holds no Pascal program, and {error}") from None
    raise InputError(f"{folder} holds no Pascal program: no file in it begins with a `Program` heading")
