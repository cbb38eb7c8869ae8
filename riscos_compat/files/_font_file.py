"""RISC OS font files (type &FF7): a run of VDU 23 character definitions."""

from os import PathLike

from ..errors import InputError, checked_path

_LIMIT = 1 << 16


def read_font(path: str | PathLike[str]) -> dict[int, bytes]:
    try:
        with checked_path(path).open("rb") as file:
            data = file.read(_LIMIT + 1)
    except OSError as error:
        raise InputError(f"cannot use {path}: {error.strerror}") from None
    advice = "give a RISC OS font file (type &FF7), which is a run of VDU 23 definitions"
    if not 0 < len(data) <= _LIMIT:
        raise InputError(f"{path} is {'over 64 KB' if data else 'empty'}; {advice}")
    for offset in range(0, len(data), 10):
        record = data[offset : offset + 10]
        if len(record) < 10 or record[0] != 23 or record[1] < 32:
            raise InputError(f"{path} has no whole character definition at byte {offset}; {advice}")
    return {data[offset + 1]: data[offset + 2 : offset + 10] for offset in range(0, len(data), 10)}
