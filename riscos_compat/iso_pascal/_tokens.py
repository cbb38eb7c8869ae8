"""Cuts the text of one file into words, numbers, strings and signs, and leaves out its comments."""

import math
import re
import unicodedata
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from ._faults import quoted
from ._limits import MAXINT, WORD

# The kind of a reserved word or a sign is its spelling. These are the other kinds.
NAME = "a name"
INTEGER = "a whole number"
REAL = "a real number"
STRING = "a string"
INCLUDE = "an include"  # its value is the name of the file
FAULTY = "no token"  # its value is the sentence that says why
END_OF_SOURCE = "the end of the source"

_RESERVED = {
    *("and", "array", "begin", "case", "const", "div", "do", "downto", "else", "end", "file", "for"),
    *("function", "goto", "if", "in", "label", "mod", "nil", "not", "of", "or", "packed", "procedure"),
    *("program", "record", "repeat", "set", "then", "to", "type", "until", "var", "while", "with"),
}
_ALTERNATIVES = {"(.": "[", ".)": "]", "@": "^"}
_ENDS_OF_OPERANDS = {NAME, INTEGER, REAL, STRING, ")", "]", "^"}

_TOKEN = re.compile(
    r"""
    (?P<blank> [\s\ufeff]+ )
    | (?P<comment> \{ | \(\* )
    | (?P<include> [\#%$] [ \t]* include [ \t]* (?: "[^"\n]+" | '[^'\n]+' | <[^>\n]+> ) )
    | (?P<string> ' (?: [^'\n] | '' )*+ ' )
    | (?P<open_string> ' .* )
    | (?P<real> [0-9]+ (?: \.[0-9]+ (?: e[+-]?[0-9]+ )? | e[+-]?[0-9]+ ) )
    | (?P<integer> [0-9] \w* )
    | (?P<word> \w+ )
    | (?P<sign> := | \.\. | <= | >= | <> | << | >> | \(\. | \.\) | [-+*/=<>\[\].,:;^@()&|~] )
    | (?P<stray> . )
    """,
    re.VERBOSE | re.IGNORECASE,
)
_HEXADECIMAL = re.compile(r"&(\w+)")
_COMMENT_BRACKET = re.compile(r"\{|\}|\(\*|\*\)")
_COMMENT_END = re.compile(r"\}|\*\)")
_CLOSING = {"{": "}", "(*": "*)"}
_INCLUDING_COMMENT = re.compile(r"(?:\{|\(\*)\$i(?:nclude)?\s++(.+)(?:\}|\*\))", re.IGNORECASE)
_MOST_DIGITS = 99  # of a whole number; Python is slow with thousands


class Token(NamedTuple):
    kind: str
    text: str  # as it stands in the source
    line: int
    value: int | float | str = ""


def normalised(text: str) -> str:
    """With one kind of line end, and each accent joined to its letter."""
    return unicodedata.normalize("NFC", re.sub(r"\r\n|\n\r|\r", "\n", text))


def signed(number: int) -> int:
    """The integer that has the lowest 32 bits of a number."""
    return (number + MAXINT + 1) % WORD - MAXINT - 1


def is_program(text: str) -> bool:
    """Whether it begins with a program's heading."""
    kinds = (token.kind for token in tokens_of(normalised(text), 1) if token.kind != INCLUDE)
    return list(islice(kinds, 3)) in (["program", NAME, "("], ["program", NAME, ";"])


def tokens_of(text: str, line: int) -> Iterator[Token]:
    """The tokens of a normalised text whose first line has that number."""
    place = 0
    previous_kind = ""
    while match := _TOKEN.match(text, place):
        token: Token | None = None
        end = match.end()
        if match.lastgroup == "comment":
            end = _end_of_comment(text, match)
            if not end:
                yield Token(FAULTY, match[0], line, "this comment is never closed")
                return
            if including := _INCLUDING_COMMENT.fullmatch(text, place, end):
                token = Token(INCLUDE, including[0], line, including[1].strip().strip("'\""))
        elif match[0] == "&" and previous_kind not in _ENDS_OF_OPERANDS:
            if number := _HEXADECIMAL.match(text, place):
                end = number.end()
                token = _based(number[0], "16", number[1], line)
            else:
                token = Token("&", "&", line)
        elif match.lastgroup != "blank":
            token = _token(match.lastgroup, match[0], line)
        if token:
            previous_kind = token.kind
            yield token
        line += text.count("\n", place, end)
        place = end


def _end_of_comment(text: str, opening: re.Match[str]) -> int:
    """The place after a comment, or 0 if it has no end.

    In ISO Pascal either kind of bracket closes it. But people also put whole comments of the other kind
    inside one. That is read as it is meant, since by the standard it would leave a bracket over.
    """
    first_end = _COMMENT_END.search(text, opening.end())
    if not first_end:
        return 0
    own_end = _CLOSING[opening[0]]
    if first_end[0] == own_end:
        return first_end.end()
    brackets = _COMMENT_BRACKET.finditer(text, opening.end())
    for bracket in brackets:
        if bracket[0] == own_end:
            return bracket.end()
        following = next(brackets, None)
        is_inner_comment = following and following[0] == first_end[0] == _CLOSING.get(bracket[0])
        if not is_inner_comment:
            break
    return first_end.end()


def _token(group: str | None, text: str, line: int) -> Token:
    match group:
        case "word" if text.isascii():
            word = text.lower()
            return Token(word if word in _RESERVED else NAME, text, line, word)
        case "sign":
            return Token(_ALTERNATIVES.get(text, text), text, line)
        case "integer":
            return _integer(text, line)
        case "real" if math.isinf(float(text)):
            return Token(FAULTY, text, line, f"{quoted(text)} is too large for a real number")
        case "real":
            return Token(REAL, text, line, float(text))
        case "string":
            return _string(text, line)
        case "open_string":
            return Token(FAULTY, text, line, "a string is not closed on its line")
        case "include":
            _, name = re.split("[\"'<]", text[:-1], maxsplit=1)
            return Token(INCLUDE, text, line, name)
    return Token(FAULTY, text, line, f"{quoted(text)} can stand only in a string or a comment")


def _integer(text: str, line: int) -> Token:
    base, underscore, digits = text.partition("_")
    if underscore:
        return _based(text, base, digits, line)
    if not (text.isascii() and text.isdecimal()):
        return Token(FAULTY, text, line, f"{quoted(text)} is neither a number nor a name")
    if len(text) > _MOST_DIGITS or int(text) > MAXINT:
        return Token(FAULTY, text, line, f"{quoted(text)} is above maxint, which is {MAXINT}")
    return Token(INTEGER, text, line, int(text))


def _based(text: str, base: str, digits: str, line: int) -> Token:
    """A number such as 16_FF. It may give all 32 bits, the sign among them."""
    try:
        number = int(digits, int(base))
    except ValueError:
        return Token(FAULTY, text, line, f"{quoted(text)} is not a number")
    if number >= WORD:
        return Token(FAULTY, text, line, f"{quoted(text)} has more than the 32 bits of an integer")
    return Token(INTEGER, text, line, signed(number))


def _string(text: str, line: int) -> Token:
    for letter in text:
        if letter == "\ufffd":
            return Token(FAULTY, text, line, "an editor has lost a letter of this string; type it again")
        if letter > "\xff":
            return Token(FAULTY, text, line, f"RISC OS has no {letter!r}; use the letters of Latin-1")
    return Token(STRING, text, line, text[1:-1].replace("''", "'"))
