"""RISC OS font files (type &FF7): a run of VDU 23 character definitions."""

from os import PathLike

from ..errors import InputError, checked_path
from ..vdu import codes

_LIMIT = 1 << 16  # bytes
_DEFINITION = 10  # bytes: 23, the character's code, and its eight rows


def read_font(path: str | PathLike[str]) -> dict[int, bytes]:
    try:
        with checked_path(path).open("rb") as file:
            data = file.read(_LIMIT + 1)
    except OSError as error:
        raise InputError(f"cannot use {path}: {error.strerror}") from None
    advice = "give a RISC OS font file (type &FF7), which is a run of VDU 23 definitions"
    if not 0 < len(data) <= _LIMIT:
        raise InputError(f"{path} is {'over 64 KB' if data else 'empty'}; {advice}")
    font = {}
    for offset in range(0, len(data), _DEFINITION):
        record = data[offset : offset + _DEFINITION]
        if len(record) < _DEFINITION or record[0] != codes.CONFIGURE or record[1] < ord(" "):
            raise InputError(f"{path} has no whole character definition at byte {offset}; {advice}")
        font[record[1]] = record[2:]
    return font
