"""What reaches a program from outside: keys, clicks, and the order to stop."""

from dataclasses import dataclass
from enum import Enum


class Key:
    """A key is the character that it types. The arrows have RISC OS's codes."""

    BACKSPACE = "\x08"
    TAB = "\t"
    RETURN = "\r"
    CTRL_U = "\x15"
    ESCAPE = "\x1b"
    DELETE = "\x7f"
    LEFT = "\x88"
    RIGHT = "\x89"
    DOWN = "\x8a"
    UP = "\x8b"
    FUNCTION = "\x80"  # any function or paging key
    MODIFIER = ""  # Shift and its like type nothing, but show that somebody is there


class Button(Enum):
    SELECT = "left"
    MENU = "middle"
    ADJUST = "right"


@dataclass(frozen=True)
class Click:
    """Positions are in screen pixels, from the top left."""

    button: Button
    x: int
    y: int


@dataclass(frozen=True)
class Motion:
    x: int
    y: int
    dragging: bool = False


Event = str | Click | Motion


class Unwind(BaseException):
    """Ends the running program from any depth: its window was closed, or its time is up."""
