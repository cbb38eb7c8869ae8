"""Cuts a Pascal source into words, strings and signs, and leaves out its comments."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from ..errors import InputError

# In ISO Pascal either kind of bracket closes a comment. Its own kind is preferred, if that comes before the
# next comment begins, so that a comment of the other kind can stand inside.
# Python before 3.11.5 gets a lookahead wrong within a possessive repeat, so an atomic group is used there.
_TOKEN = re.compile(
    r"""
    (?P<blank> [\s\ufeff]+
        | \{ [^{}]*+ \}
        | \(\* (?> .*? (?= \(\* | \*\) ) ) \*\)
        | (?: \{ | \(\* ) .*? (?: \} | \*\) )
    )
    | (?P<open_comment> \{ | \(\* )
    | (?P<string> ' (?: [^'\n] | '' )*+ ' )
    | (?P<open_string> ' )
    | (?P<word> \w+ )
    | (?P<sign> := | \.\. | . )
    """,
    re.VERBOSE | re.DOTALL,
)
_UNCLOSED = {"open_comment": "a comment is never closed", "open_string": "a string is not closed on its line"}


class Token(NamedTuple):
    text: str
    line: int
    is_spaced: bool = True  # whether a blank or a comment comes before it

    @property
    def name(self) -> str:
        """As Pascal compares it."""
        return self.text.lower()


def fault(line: int, cause: str) -> InputError:
    return InputError(f"line {line}: {cause}")


def tokens_of(source: str) -> Iterator[Token]:
    """Up to the final `end.`, after which a file may hold anything."""
    line = 1
    previous = ""
    is_spaced = True
    for match in _TOKEN.finditer(re.sub(r"\r\n|\n\r|\r", "\n", source)):
        text = match[0]
        if match.lastgroup in _UNCLOSED:
            raise fault(line, _UNCLOSED[match.lastgroup])
        if match.lastgroup == "blank":
            line += text.count("\n")
            is_spaced = True
            continue
        yield Token(text, line, is_spaced)
        if (previous, text) == ("end", "."):
            return
        previous = text.lower()
        is_spaced = False


def is_program(source: str) -> bool:
    """Whether it begins with a program's heading."""
    try:
        heading = [token.name for token in islice(tokens_of(source), 3)]
    except InputError:
        return False
    return heading[:1] == ["program"] and heading[2:] in (["("], [";"])


def joined(tokens: list[Token]) -> str:
    """The text again, with each token on the line that it had."""
    pieces = []
    line = 1
    for token in tokens:
        if token.line > line:
            pieces.append("\n" * (token.line - line))
            line = token.line
        elif token.is_spaced:
            pieces.append(" ")
        pieces.append(token.text)
    return "".join(pieces) + "\n"
