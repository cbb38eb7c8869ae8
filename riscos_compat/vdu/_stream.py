"""The grammar of a VDU stream: where one command ends and the next begins."""

import re
import struct

from . import codes

PARAMETER_BYTES = {
    codes.PRINTER_BYTE: 1,
    codes.COLOUR: 1,
    codes.GCOL: 2,
    codes.PALETTE: 5,
    codes.MODE: 1,
    codes.CONFIGURE: 9,
    codes.GRAPHICS_WINDOW: 8,
    codes.PLOT: 5,
    codes.TEXT_WINDOW: 4,
    codes.ORIGIN: 4,
    codes.TAB: 2,
}

PLOT = struct.Struct("<BBhh")  # 25, plot code, x, y

COMMAND_LENGTHS = [1 + PARAMETER_BYTES.get(code, 0) for code in range(256)]
_COMMAND = re.compile(
    b"|".join(rb"\x%02x.{0,%d}" % entry for entry in PARAMETER_BYTES.items()) + b"|.", re.DOTALL
)


def is_printable(code: int) -> bool:
    return code >= 32 and code != codes.RUB_OUT


class Splitter:
    """Cuts a stream that arrives in any pieces into whole commands."""

    def __init__(self) -> None:
        self.unfinished = b""

    def feed(self, data: bytes) -> list[bytes]:
        commands: list[bytes] = _COMMAND.findall(self.unfinished + data)
        cut_short = commands and len(commands[-1]) < COMMAND_LENGTHS[commands[-1][0]]
        self.unfinished = commands.pop() if cut_short else b""
        return commands
