"""The port's own 8x8 font, drawn in `font.txt`. It is in the Acorn manner, but it is not Acorn's."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

_PLACEHOLDER = bytes.fromhex("00 7E 42 42 42 42 7E 00")


def _drawn_glyphs() -> Iterator[tuple[int, bytes]]:
    """Each block of the sheet is a line of characters above eight lines of their pictures."""
    sheet = Path(__file__).with_name("font.txt").read_text(encoding="utf-8")
    for block in sheet.strip().split("\n\n"):
        characters, *rows = (line.split() for line in block.splitlines())
        for character, *picture in zip(characters, *rows, strict=True):
            yield ord(character), bytes(int(row.replace(".", "0").replace("#", "1"), 2) for row in picture)


GLYPHS = {32: bytes(8), 160: bytes(8), **dict(_drawn_glyphs())}
FONT = {code: GLYPHS.get(code, _PLACEHOLDER) for code in range(32, 256)}


@lru_cache(maxsize=1024)
def unpack_glyph(rows: bytes) -> NDArray[np.bool_]:
    return np.unpackbits(np.frombuffer(rows, np.uint8)).reshape(8, 8).astype(np.bool_)
