"""Pascal's text input and output, on the machine of the enclosing `with Machine():`."""

from collections.abc import Iterator

from ._events import Key
from ._machine import Machine, current
from ._vdu.stream import Splitter, is_printable

__all__ = ["Escape", "Escape_Pressed", "Page", "Readln", "Write", "Writeln"]

_LINE_LIMIT = 255


class Escape(Exception):
    """Escape was pressed during `Readln`."""


def Write(*items: object) -> None:
    """Print in Latin-1, with "?" for what that lacks. As on RISC OS, control characters are VDU codes."""
    machine = current()
    data = _latin_1("".join(map(str, items)))
    machine.write(data)
    codes = (command[0] for command in Splitter().feed(data))
    machine.host.echo("".join(chr(code) for code in codes if is_printable(code) or code == 10))


def Writeln(*items: object) -> None:
    Write(*items, "\n\r")


def Page() -> None:
    """Clear the text window."""
    Write("\f")


def Readln() -> str:
    """Read a line with RISC OS's editing keys. Raises `Escape`, or EOFError when headless input has ended."""
    machine = current()
    line = ""
    for key in _keys(machine):
        if key == Key.RETURN:
            break
        if key == Key.ESCAPE:
            raise Escape
        if key in (Key.BACKSPACE, Key.DELETE, Key.CTRL_U):
            kept = "" if key == Key.CTRL_U else line[:-1]
            machine.write(b"\x7f" * (len(line) - len(kept)))
            line = kept
        elif len(line) == _LINE_LIMIT:
            machine.write(b"\a")
        elif key.isprintable():
            machine.write(_latin_1(key))
            line += key
    machine.write(b"\n\r")
    return line


def Escape_Pressed() -> bool:
    """Whether Escape has been pressed since the last call. How the 1995 program asked is not known."""
    return current().acknowledge_escape()


def _keys(machine: Machine) -> Iterator[str]:
    if (typed := machine.host.typed_line()) is not None:
        yield from typed + Key.RETURN
    while True:
        if isinstance(event := machine.next_event(), str):
            yield event


def _latin_1(text: str) -> bytes:
    return text.encode("latin-1", "replace")
