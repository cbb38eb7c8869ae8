"""Pascal's run time: text input and output on the machine of the enclosing `with`, and the stack."""

import math
import re
import sys
import unicodedata
from collections.abc import Callable
from contextlib import AbstractContextManager
from threading import Lock
from traceback import walk_stack
from typing import TypeVar

from ._events import CLEAR_LINE, Event, Key
from ._machine import Machine, current
from .errors import check_function, check_type, checked_whole
from .vdu import GLYPHS, Splitter, codes, is_printable

__all__ = [
    "Check_Type",
    "Colour",
    "Default_Windows",
    "Escape",
    "Escape_Pressed",
    "Escape_Raised",
    "In_Range",
    "Page",
    "Readln",
    "Tab",
    "Tint",
    "With_Stack",
    "Write",
    "Writeln",
]

_Result = TypeVar("_Result")

_LINE_LIMIT = 255

_CONTROLS = {*map(chr, range(0x80, 0xA0))}  # letters on RISC OS, but they would steer a terminal
_BORROWED = 159  # the code that is redefined for a moment to print a letter beyond Latin-1

_SPARE_LEVELS = 500  # for the calls that the deepest level makes
_stacks: list[int] = []  # the recursion limits that are needed now, after the one that was found
_stacks_lock = Lock()


class Escape(Exception):
    """Escape was pressed during `Readln`, or within `Escape_Raised`."""


def Write(*items: object) -> None:
    """Print, with "?" for what the font lacks. As on RISC OS, control characters are VDU codes."""
    machine = current()
    text = unicodedata.normalize("NFC", "".join(map(str, items)))
    printed = _printed_part(machine.vdu.splitter.unfinished.decode("latin-1") + text)
    machine.write(_encoded(text, machine))
    machine.host.echo(printed)


def _printed_part(text: str) -> str:
    """The letters and line feeds of a text, without the other VDU commands in it."""
    printed = ""
    place = 0
    for command in Splitter().feed(text.encode("latin-1", "replace")):
        if command[0] == codes.DOWN or (is_printable(command[0]) and text[place] not in _CONTROLS):
            printed += text[place]
        place += len(command)
    return printed


def Writeln(*items: object) -> None:
    Write(*items, "\n\r")


def Page() -> None:
    """Clear the text window."""
    Write(chr(codes.CLEAR_TEXT))


def Default_Windows() -> None:
    """Give text and graphics the whole screen."""
    current().write(bytes([codes.DEFAULT_WINDOWS]))


def Tab(column: int, row: int) -> None:
    current().write(codes.tab(column, row))


def Colour(number: int) -> None:
    """Of text, or with 128 added of its background."""
    current().write(codes.colour(number))


def Tint(which: int, amount: int) -> None:
    """Tint the text (0), its background (1), the graphics (2) or theirs (3) by 0, 64, 128 or 192."""
    current().write(codes.tint(which, amount))


def Readln() -> str:
    """Read a line with RISC OS's editing keys. Raises `Escape`, or EOFError when headless input has ended."""
    machine = current()
    line = ""
    while (key := machine.next_event(str, line=True)) != Key.RETURN:
        if key == Key.ESCAPE:
            raise Escape
        edited = line_after(line, key)
        if len(edited) > _LINE_LIMIT:
            machine.write(bytes([codes.BELL]))
            continue
        rubbed_out = bytes([codes.RUB_OUT]) * (len(line) - len(edited))
        machine.write(rubbed_out + _encoded(edited[len(line) :], machine))
        line = edited
    machine.write(b"\n\r")
    return line


def line_after(line: str, key: str) -> str:
    """What a key makes of the line that is being typed."""
    if key == CLEAR_LINE:
        return ""
    if key in (Key.BACKSPACE, Key.DELETE):
        return line[:-1]
    return line + key if len(key) == 1 and key.isprintable() else line


def Escape_Pressed() -> bool:
    """Whether Escape has been pressed since the last call. How the 1995 program asked is not known."""
    keyboard = current().input
    return keyboard.escape and keyboard.acknowledge_escape()


def Escape_Raised() -> AbstractContextManager[None]:
    """Within this block, Escape raises `Escape` at once, from whichever call is under way."""

    def watch(event: Event) -> Event:
        if event == Key.ESCAPE:
            raise Escape
        return event

    return current().input.filtered(watch)


def In_Range(name: str, value: int, low: float, high: float = math.inf) -> int:
    """Pascal's check of a subrange. Gives the value as an int, or raises InputError."""
    return checked_whole(name, value, low, high)


def Check_Type(name: str, value: object, kind: type) -> None:
    """What a Pascal compiler would see to. Raises InputError."""
    check_type(name, value, kind, f"a {kind.__name__}")


def With_Stack(levels: int, procedure: Callable[..., _Result], *arguments: object) -> _Result:
    """Call a procedure with room to recurse so many levels. Since Python 3.11 they take none on the C stack.

    All threads share the recursion limit, so it is put back when the last of them leaves such a call.
    """
    check_function("the procedure", procedure)
    needed = (
        sum(1 for _ in walk_stack(sys._getframe())) + checked_whole("the levels", levels, 0) + _SPARE_LEVELS
    )
    with _stacks_lock:
        if not _stacks:
            _stacks.append(sys.getrecursionlimit())
        _stacks.append(needed)
        _limit_recursion(max(_stacks))
    try:
        return procedure(*arguments)
    except BaseException as error:
        if sys.platform == "emscripten":
            _drop_frames(error)
        raise
    finally:
        with _stacks_lock:
            del _stacks[_stacks.index(needed, 1)]
            _limit_recursion(max(_stacks) if len(_stacks) > 1 else _stacks.pop())


def _drop_frames(error: BaseException) -> None:
    """Free an error's frames one by one. Freed at once, thousands of them overflow a browser's stack."""
    links = []
    link = error.__traceback__
    while link:
        links.append(link)
        link = link.tb_next
    for link in links:
        link.tb_next = None
    while links:
        link = links.pop()


def _limit_recursion(limit: int) -> None:
    if limit != sys.getrecursionlimit():  # in a browser, merely setting it can upset the count
        sys.setrecursionlimit(limit)


def _encoded(text: str, machine: Machine) -> bytes:
    """The text in Latin-1. The font's other letters borrow a code, which is defined for the moment."""

    def borrowing(letter: re.Match[str]) -> str:
        defined = codes.configure(_BORROWED, *GLYPHS[ord(letter[0])])
        restored = codes.configure(_BORROWED, *machine.vdu.font[_BORROWED])
        return (defined + bytes([_BORROWED]) + restored).decode("latin-1")

    return re.sub("[\u0100-\u017f€]", borrowing, text).encode("latin-1", "replace")
