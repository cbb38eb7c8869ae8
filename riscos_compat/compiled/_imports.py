"""Acorn's IMPORT declarations, and the routines that take their place."""

from itertools import pairwise
from typing import NamedTuple

from ._tokens import Token, fault, tokens_of

PREFIX = "xLibBridge__"  # of all the names in bridge.pas, and of those that are made up

_XLIB = """
Procedure Bell;
Procedure Hourglass_On;
Procedure Hourglass_Off;
Procedure Hourglass_Percentage (percen: Integer);
Procedure Cursor_Off;
Procedure Cursor_On;
Function OS_Confirm: Char;
Procedure Gcol (plotMode, col: Integer);
Procedure Plot (command, xpos, ypos: Integer);
Procedure Move (x, y: Integer);
Procedure Draw (x, y: Integer);
Procedure Line (x1, y1, x2, y2: Integer);
Function Rnd (VAR seed: Integer): Real;
Function Random (low, high: Integer; VAR seed: Integer): Integer;
"""


class Parameter(NamedTuple):
    name: str
    is_var: bool


class Heading(NamedTuple):
    """Of a procedure or a function, up to its semicolon."""

    tokens: list[Token]

    @property
    def is_function(self) -> bool:
        return self.tokens[0].name == "function"

    @property
    def name(self) -> Token:
        return self.tokens[1]

    @property
    def parameters(self) -> list[Parameter]:
        """A parameter's name is what comes before a comma or a colon within the brackets."""
        found = []
        is_var = False
        for token, following in pairwise(self.tokens[2:]):
            if token.text == ")":
                break
            if token.name in ("var", ";"):
                is_var = token.name == "var"
            elif following.text in (",", ":"):
                found.append(Parameter(token.text, is_var))
        return found

    @property
    def shape(self) -> tuple[bool, list[bool]]:
        """What must agree with xLib. The names are free, and the compiler checks the types."""
        return self.is_function, [parameter.is_var for parameter in self.parameters]


class Routine(NamedTuple):
    declaration: str
    heading: Heading


def _routines() -> dict[str, Routine]:
    routines = [Routine(line, Heading(list(tokens_of(line)))) for line in _XLIB.strip().splitlines()]
    return {routine.heading.name.name: routine for routine in routines}


ROUTINES = _routines()


def without_imports(tokens: list[Token]) -> list[Token]:
    """Each IMPORT becomes a routine of the same heading, whose body calls the bridge."""
    result = []
    place = 0
    while place < len(tokens):
        words = [token.name for token in tokens[place : place + 2]]
        if words in (["import", "procedure"], ["import", "function"]):
            heading = _heading_at(tokens, place + 1)
            result += [*heading.tokens, Token(_body(heading), heading.tokens[-1].line)]
            place += len(heading.tokens)
        else:
            result.append(tokens[place])
        place += 1
    return result


def _heading_at(tokens: list[Token], first: int) -> Heading:
    is_in_brackets = False
    for place in range(first + 1, len(tokens)):
        text = tokens[place].text
        if text in ("(", ")"):
            is_in_brackets = text == "("
        elif text == ";" and not is_in_brackets:
            return Heading([tokens[first]._replace(is_spaced=True), *tokens[first + 1 : place + 1]])
    raise fault(tokens[first].line, "this IMPORT has no end")


def _body(heading: Heading) -> str:
    name = heading.name
    if name.name not in ROUTINES:
        known = ", ".join(routine.heading.name.text for routine in ROUTINES.values())
        raise fault(name.line, f"our xLib has no {name.text[:40]}; it has {known}")
    routine = ROUTINES[name.name]
    if heading.shape != routine.heading.shape:
        raise fault(name.line, f"{name.text} is declared otherwise in xLib: IMPORT {routine.declaration}")
    our_name = routine.heading.name.text
    arguments = [parameter.name for parameter in heading.parameters]
    if heading.is_function:
        return f"begin {name.text} := {PREFIX}{our_name}({', '.join(arguments)}) end;"
    return f"begin {PREFIX}Call('{our_name}', [{', '.join(arguments)}]) end;"
