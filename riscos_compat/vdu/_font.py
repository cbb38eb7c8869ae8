"""The port's own 8x8 font: Latin-1, Latin Extended-A and €. It is in the Acorn manner, but not Acorn's.

`font.txt` has the glyphs that are drawn. Every other accented letter is composed of its base and its mark.
"""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Glyph = NDArray[np.bool_]  # 8 by 8, top row first

_PLACEHOLDER = bytes.fromhex("00 7E 42 42 42 42 7E 00")
_BITS = str.maketrans(".#", "01")

# A mark above has the two rows over a small letter, or the one row over a capital, which so stays taller.
_ABOVE = {
    "\u0300": ("60 10", "30"),  # grave
    "\u0301": ("06 08", "0C"),  # acute
    "\u0302": ("18 24", "18"),  # circumflex
    "\u0303": ("32 4C", "34"),  # tilde
    "\u0304": ("7E 00", "38"),  # macron
    "\u0306": ("42 3C", "44"),  # breve
    "\u0307": ("18 00", "10"),  # dot
    "\u0308": ("66 00", "28"),  # diaeresis
    "\u030a": ("18 18", "10"),  # ring
    "\u030b": ("36 6C", "14"),  # double acute
    "\u030c": ("24 18", "24"),  # caron
}
_BELOW = {"\u0327": 0x18, "\u0328": 0x07}  # cedilla and ogonek, which have the last row

_SPARE_ROWS = {"A": 5, "E": 4, "G": 2, "N": 5, "R": 2, "S": 4, "W": 1, "Y": 4, "Z": 3}  # left out for a mark
_USUAL_SPARE_ROW = 2
_WIDE_U = bytes.fromhex("C6 C6 C6 C6 C6 C6 7C 00")  # has room for a mark between its stems


def _drawn_glyphs() -> Iterator[tuple[str, bytes]]:
    """Each block of the sheet is a line of characters above eight lines of their pictures."""
    sheet = Path(__file__).with_name("font.txt").read_text(encoding="utf-8")
    for block in sheet.strip().split("\n\n"):
        characters, pictures = block.split("\n", 1)
        rows = bytes(int(row, 2) for row in pictures.translate(_BITS).split())
        names = characters.split()
        for place, character in enumerate(names):
            yield character, rows[place :: len(names)]


_DRAWN = dict(_drawn_glyphs()) | {" ": bytes(8), "\xa0": bytes(8)}
_DRAWN["\xad"] = _DRAWN["-"]


def _composed(character: str) -> bytes:
    base, mark = list(unicodedata.normalize("NFD", character))
    rows = _DRAWN[base]
    if mark in _BELOW:
        return rows[:7] + bytes([_BELOW[mark]])
    over_small, over_capital = map(bytes.fromhex, _ABOVE[mark])
    if base.islower():
        return over_small + rows[2:]
    rows = _WIDE_U if base == "U" else rows
    spare = _SPARE_ROWS.get(base, _USUAL_SPARE_ROW)
    return over_capital + rows[:spare] + rows[spare + 1 :]


_CODES = *range(32, 127), *range(160, 384), ord("€")
GLYPHS = {code: _DRAWN.get(chr(code)) or _composed(chr(code)) for code in _CODES}
FONT = {code: GLYPHS.get(code, _PLACEHOLDER) for code in range(32, 256)}


@lru_cache(maxsize=1024)
def unpack_glyph(rows: bytes) -> Glyph:
    return np.unpackbits(np.frombuffer(rows, np.uint8)).reshape(8, 8).astype(np.bool_)
