"""All that a machine puts on its screen, as a VDU stream for `*Print`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .._machine import Machine
from .._vdu.font import definition
from .._vdu.stream import is_printable
from .atomic import replacing


@contextmanager
def spooling(machine: Machine, path: Path) -> Iterator[None]:
    """Each glyph is defined before its first use, so the stream does not depend on the system font."""
    undefined = set(filter(is_printable, range(256)))

    def watch(command: bytes) -> None:
        code = command[0]
        file.write(definition(code, machine.vdu.font[code]) + command if code in undefined else command)
        undefined.discard(code)

    with replacing(path) as file:
        file.write(machine.start_up)
        machine.on_command.append(watch)
        yield
