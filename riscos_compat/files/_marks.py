"""The mark in a file that says what it was written as. By that alone an earlier output is known again."""

from os import SEEK_END
from pathlib import Path

_NEAR_AN_END = 512  # bytes


def mark_of(kind: str) -> str:
    """It is the same in every release."""
    return f"Written by labyrinth-riscos as {kind}."


SCREENSHOT_MARK = mark_of("a screenshot")
RECORDING_MARK = mark_of("a recording")


def has_mark(path: Path, mark: str) -> bool:
    """A mark stands at a file's beginning or at its end. Further in, it belongs to something embedded."""
    with path.open("rb") as file:
        beginning = file.read(_NEAR_AN_END)
        file.seek(max(file.seek(0, SEEK_END) - _NEAR_AN_END, 0))
        return mark.encode() in beginning or mark.encode() in file.read()
