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
        file.write(codes.configure(code, *vdu.font[code]) + command if code in undefined else command)
        undefined.discard(code)

    with replacing(path, however=True) as file:
        file.write(start_up)
        yield watch
