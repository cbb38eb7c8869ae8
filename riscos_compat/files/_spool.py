"""All that a machine puts on its screen, as a VDU stream for `*Print`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from ..vdu import Vdu, codes, is_printable
from ._atomic import replacing


@contextmanager
def spooling(vdu: Vdu, path: Path, start_up: bytes) -> Iterator[Callable[[bytes], None]]:
    """Gives the function to call with each command.

    Each glyph is defined before its first use, so the stream does not depend on the system font.
    """
    undefined = set(filter(is_printable, range(256)))

    def watch(command: bytes) -> None:
        code = command[0]
        if code in undefined:
            undefined.remove(code)
            file.write(codes.configure(code, *vdu.font[code]))
        file.write(command)

    with replacing(path, however=True) as file:
        file.write(start_up)
        yield watch
