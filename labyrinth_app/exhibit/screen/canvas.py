"""Large lettering on the exhibit's screen, in pixels from the top left.

Nothing here takes virtual time, so a visitor never sees a half-drawn panel.
"""

from textwrap import wrap
from typing import NamedTuple

from riscos_compat import Machine
from riscos_compat.pen import CENTRE, LEFT, LETTER, Colour, Pen
from riscos_compat.vdu import MODES, Rect, codes, palette_commands, standard_palette

from ...original import tGrid
from ...pictures import Board
from ...values import LONGEST_QUOTATION, SOFT_HYPHEN, lacking_letter

MODE, WIDTH, HEIGHT = 27, 640, 480
PIXEL = 2  # OS units
SCREEN = Rect.sized(0, 0, WIDTH, HEIGHT)
RGB = standard_palette(MODES[MODE], "desktop")[0]  # [colour, gun]


class Style(NamedTuple):
    """How many times the font is enlarged."""

    across: int
    down: int

    @property
    def line_height(self) -> int:
        return (LETTER + 1) * self.down

    def columns_in(self, area: Rect) -> int:
        return area.width // (LETTER * self.across)


BODY, WIDE, LARGE = Style(1, 2), Style(2, 2), Style(2, 3)


def in_os_units(area: Rect) -> Rect:
    bottom, top = HEIGHT - 1 - area.y1, HEIGHT - 1 - area.y0
    return Rect(area.x0 * PIXEL, bottom * PIXEL, area.x1 * PIXEL, top * PIXEL)


def board_of(grid: tGrid) -> Board:
    """The very place where the 1995 program draws on that grid."""
    pitch = grid.pitch // PIXEL
    top = HEIGHT - 1 - grid.y0 // PIXEL - grid.size * pitch
    return Board.in_points(grid.size, pitch, (grid.x0 // PIXEL, top))


def _wrapped(paragraph: str, columns: int) -> list[str]:
    """A word is broken at a soft hyphen if that fills the line better."""
    head, *syllables = paragraph.split(SOFT_HYPHEN)
    lines = []
    for number, syllable in enumerate(syllables, 1):
        before = wrap(head + "-", columns, break_long_words=False)
        is_followed = number < len(syllables) and " " not in syllable
        joined = wrap(head + syllable.partition(" ")[0] + "-" * is_followed, columns, break_long_words=False)
        if len(joined) > len(before) or len(joined[-1]) > columns:
            lines += before
            head = syllable
        else:
            head += syllable
    return lines + wrap(head, columns, break_long_words=False)


def broken_into_lines(text: str, columns: int, rows: int) -> list[str]:
    """Raises ValueError, with words that complete "The text ...", if it cannot be shown."""
    if lack := lacking_letter(text):
        raise ValueError(lack)
    lines = []
    for part in text.split("\n"):
        lines += _wrapped(part, columns) or [""]
    for line in lines:
        if len(line) > columns:
            word = line[:LONGEST_QUOTATION]
            raise ValueError(f"cannot fit: the word {word!r} is longer than a line of {columns}")
    if len(lines) > rows:
        raise ValueError(f"cannot fit: it needs {len(lines)} lines of {columns} characters, and has {rows}")
    return lines


class Canvas(Pen):
    """`palette` has the commands for the colours that differ from the desktop's."""

    def __init__(self, machine: Machine, palette: bytes = b"") -> None:
        super().__init__(machine)
        self._palette = palette
        self._vdu = machine.vdu

    def reset(self, colour: int, border: Colour = Colour.NAVY) -> None:
        """Clear the whole screen, in the exhibit's own mode, and leave no text window and no cursor."""
        if self._machine.vdu is not self._vdu:  # a Pascal program has had one of its own
            self._machine.plug_in(self._vdu)
        if self._machine.vdu.mode.number != MODE:
            self._write(codes.mode(MODE) + palette_commands(MODES[MODE], "desktop"))
        self._write(bytes([codes.DEFAULT_WINDOWS]) + codes.cursor(False))
        self._write(self._palette + codes.border(*RGB[border]))
        self.fill(SCREEN, colour)

    def write(
        self,
        area: Rect,
        text: str,
        colour: int,
        style: Style = BODY,
        align: float = LEFT,
        drop: float = 0,
        spacing: int | None = None,
    ) -> None:
        """`drop` is the share of the spare room that stays above. What cannot fit raises ValueError."""
        spacing = spacing or style.line_height
        height = area.height + spacing - LETTER * style.down  # the last line needs no gap under it
        lines = broken_into_lines(text, style.columns_in(area), height // spacing)
        spare = height - len(lines) * spacing
        box = area.moved(0, int(spare * drop))
        self.text_box(box, lines, colour, scale=style, align=align, spacing=spacing)

    def label(self, area: Rect, text: str, colour: int, style: Style = BODY, align: float = LEFT) -> None:
        """Write halfway down the area."""
        self.write(area, text, colour, style, align, drop=CENTRE)
