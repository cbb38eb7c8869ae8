"""A Pascal program: from its file, from the folder of a RISC OS application, or from a zip file of that."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import cast

from riscos_compat import InputError
from riscos_compat.iso_pascal import SOURCE_LENGTH, Program, SourceFile, is_program, translate

from .documents import AS_LATIN_1, contents, decoded

_Place = Path | zipfile.Path

_MOST_FILES = 2000  # in a folder
_MOST_LISTED = 8
_HEADING_WITHIN = 100_000  # bytes of each of a folder's files

_ZIP = b"PK\x03\x04"
_ARCHIVE = rb"PK\x03\x04|\x1f\x8b\x08|Archive\0|PACK\0|SQSH|\x1a[\x80-\xff]|7z\xbc\xaf|Rar!|.{257}ustar"
_ARM_PROGRAM = rb".{16}\x11\0\0\xef"  # its fifth instruction is SWI OS_Exit
_UNPACK = "is an archive; unpack it (nspark opens Spark and ArcFS files), and give the folder"
_COMPILED = (
    "is a compiled program, which only RISC OS can run; give its Pascal source, "
    "or run it in an emulator and give a screenshot to `labyrinth identify`"
)


class PascalSource:
    """`paths` has the files of this computer that it has read, and so grows when it is translated."""

    def __init__(self, given: Path, place: _Place, text: str) -> None:
        self.name = place.name
        self.paths = [place if isinstance(place, Path) else given]
        self._main = SourceFile(str(place), text)
        self._folder = cast("_Place", place.parent)
        self._texts = {place.name: text}  # by their names within the folder

    def translated(self, *, is_checked: bool = True, stack_limit: int | None = None) -> Program:
        return translate(self._main, self._included, is_checked=is_checked, stack_limit=stack_limit)

    def zipped(self) -> bytes:
        """Only the source and what it has included. Translate it first."""
        data = io.BytesIO()
        with zipfile.ZipFile(data, "w") as archive:
            for name, text in self._texts.items():
                archive.writestr(zipfile.ZipInfo(name), text)
        return data.getvalue()

    def _included(self, name: str) -> SourceFile | None:
        """The file of that name, if it is in the source's own folder or below it."""
        for parts in _readings(name):
            found = _as_spelt_there(self._folder, parts)
            place = self._folder.joinpath(*found)
            if not (found and place.is_file()):
                continue
            if isinstance(place, Path) and isinstance(self._folder, Path):
                if not place.resolve().is_relative_to(self._folder.resolve()):  # as a link may lead
                    continue
                self.paths.append(place)
            text = self._texts["/".join(found)] = decoded(_beginning(place), AS_LATIN_1)
            return SourceFile(str(place), text)
        return None


def _readings(name: str) -> list[list[str]]:
    """A name as this computer would read it, and as RISC OS does, where `xLib:h.os` is `h/os`."""
    on_risc_os = name.rpartition(":")[2].split(".")
    return [re.split(r"[/\\]", name.removeprefix("./")), on_risc_os, on_risc_os[1:]]


def _as_spelt_there(folder: _Place, parts: list[str]) -> list[str]:
    """As on RISC OS, case does not matter. A file may have its type after its name, as in `os,fff`."""
    found = []
    for part in parts:
        names = sorted(entry.name for entry in folder.iterdir()) if folder.is_dir() else []
        alike = [name for name in names if re.sub(",[0-9a-f]{3}$", "", name.lower()) == part.lower()]
        if not alike:
            return []
        found.append(part if part in alike else alike[0])
        folder = folder / found[-1]
    return found


def read_source(path: Path) -> PascalSource:
    place: _Place = path
    if path.is_dir():
        place = _the_program_in(path, str(path))
        data = _beginning(place)
    elif (data := _beginning(path)).startswith(_ZIP):
        place = _the_program_in(_opened_zip(path), str(path))
        data = _beginning(place)
    text = decoded(data, AS_LATIN_1)
    if not is_program(text):
        _refuse_if_known(place, data)
        if re.search("[\0-\x08]", text):
            raise InputError(f"{place} is not text; give a Pascal source, or the folder that holds it")
    if len(data) > SOURCE_LENGTH:
        raise InputError(f"{place} is over the limit of {SOURCE_LENGTH // 10**6} MB for a source")
    return PascalSource(path, place, text)


def _opened_zip(path: Path) -> zipfile.Path:
    """Nothing of it is unpacked onto the disk."""
    with contents(path) as data:
        try:
            archive = zipfile.ZipFile(io.BytesIO(data))
        except (zipfile.BadZipFile, NotImplementedError, ValueError):
            raise InputError("the zip file is damaged; fetch it again") from None
        if len(archive.namelist()) > _MOST_FILES:
            raise InputError(f"it has more than {_MOST_FILES:,} files; zip only the application's own folder")
        if any(re.search(r"(^|/)\.{0,2}/|(/[^/]*){50}", name) for name in archive.namelist()):
            raise InputError("a name in it leads outside it, or too deep; unpack it, and give the folder")
    archive.filename = str(path)
    return zipfile.Path(archive)


def _beginning(place: _Place, length: int = SOURCE_LENGTH + 1) -> bytes:
    try:
        with place.open("rb") as file:
            return file.read(length)
    except (
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        RuntimeError,
    ):  # the last for a password or a rare method
        raise InputError(f"{place} cannot be unpacked; unpack the zip file, and give the folder") from None


def _entries(folder: _Place) -> Iterator[_Place]:
    for entry in folder.iterdir():
        yield entry
        if entry.is_dir() and not (isinstance(entry, Path) and entry.is_symlink()):
            yield from _entries(entry)


def _refuse_if_known(path: _Place, data: bytes) -> None:
    if re.match(_ARCHIVE, data, re.DOTALL):
        raise InputError(f"{path} {_UNPACK}")
    is_named_so = path.name.lower().startswith("!runimage") and b"\0" in data
    if is_named_so or re.match(_ARM_PROGRAM, data, re.DOTALL):
        raise InputError(f"{path} {_COMPILED}")


def _the_program_in(place: _Place, folder: str) -> _Place:
    entries = list(islice(_entries(place), _MOST_FILES + 1))
    if len(entries) > _MOST_FILES:
        raise InputError(f"{folder} has more than {_MOST_FILES:,} files; give the application's own folder")
    files = sorted((path for path in entries if path.is_file()), key=str)
    programs = [path for path in files if is_program(decoded(_beginning(path, _HEADING_WITHIN), AS_LATIN_1))]
    if len(programs) == 1:
        return programs[0]
    if programs:
        names = ", ".join(str(path).removeprefix(folder).lstrip("/\\") for path in programs[:_MOST_LISTED])
        more = " and more" if len(programs) > _MOST_LISTED else ""
        raise InputError(f"{folder} holds {len(programs)} Pascal programs; give one of them: {names}{more}")
    try:
        for path in files:
            _refuse_if_known(path, _beginning(path, _HEADING_WITHIN))
    except InputError as error:
        raise InputError(f"{folder} holds no Pascal program, and {error}") from None
    raise InputError(f"{folder} holds no Pascal program: no file in it begins with a `Program` heading")
