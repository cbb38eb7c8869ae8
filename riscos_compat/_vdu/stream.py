"""The grammar of a VDU stream: where one command ends and the next begins."""

import re
import struct

PARAMETER_BYTES = {1: 1, 17: 1, 18: 2, 19: 5, 22: 1, 23: 9, 24: 8, 25: 5, 28: 4, 29: 4, 31: 2}

PLOT = struct.Struct("<BBhh")  # 25, plot code, x, y

_COMMAND = re.compile(
    b"|".join(rb"\x%02x.{0,%d}" % entry for entry in PARAMETER_BYTES.items()) + b"|.", re.DOTALL
)


def is_printable(code: int) -> bool:
    return code >= 32 and code != 127


class Splitter:
    """Cuts a stream that arrives in any pieces into whole commands."""

    def __init__(self) -> None:
        self.unfinished = b""

    def feed(self, data: bytes) -> list[bytes]:
        commands: list[bytes] = _COMMAND.findall(self.unfinished + data)
        cut_short = commands and len(commands[-1]) <= PARAMETER_BYTES.get(commands[-1][0], 0)
        self.unfinished = commands.pop() if cut_short else b""
        return commands
