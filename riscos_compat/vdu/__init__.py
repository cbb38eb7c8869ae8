"""The RISC OS 3.10 VDU driver: bytes in, pixels out. It knows no clock, keyboard or window."""

from . import codes
from ._colours import tinted_value
from ._driver import Vdu
from ._font import GLYPHS
from ._geometry import Rect
from ._modes import MODES, Mode, find_mode
from ._palette import PALETTE_NAMES, Picture, coloured, packed, palette_commands, standard_palette
from ._sprite_lines import sprite_as_lines
from ._stream import COMMAND_LENGTHS, Splitter, is_printable

__all__ = [
    "COMMAND_LENGTHS",
    "GLYPHS",
    "MODES",
    "PALETTE_NAMES",
    "Mode",
    "Picture",
    "Rect",
    "Splitter",
    "Vdu",
    "codes",
    "coloured",
    "find_mode",
    "is_printable",
    "packed",
    "palette_commands",
    "sprite_as_lines",
    "standard_palette",
    "tinted_value",
]
