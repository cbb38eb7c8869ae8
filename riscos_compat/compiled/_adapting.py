"""Turns a source for Acorn's compiler into one for Free Pascal. Every line keeps its number.

Comments are left out, and with them all directives to the compiler.
"""

import unicodedata
from itertools import pairwise

from ..errors import InputError
from ._imports import PREFIX, without_imports
from ._tokens import Token, fault, is_program, joined, tokens_of

# Free Pascal reserves these, but in ISO Pascal they are names like any other.
_RESERVED = {
    *("asm", "bitpacked", "constructor", "cppclass", "destructor", "exports", "implementation", "inherited"),
    *("interface", "library", "object", "operator", "otherwise", "resourcestring", "shl", "shr", "string"),
    *("threadvar", "unit", "uses", "xor"),
}
_NOT_FREE_PASCALS = "random", "randomize"  # whose own would give other numbers without a word


def adapted(source: str) -> str:
    tokens = list(tokens_of(unicodedata.normalize("NFC", source)))
    if not is_program(source):
        raise InputError("it does not begin with a heading such as `Program Name (Input, Output);`")
    declared = _declared_names(tokens)
    for token in tokens:
        _check_letters(token)
        if token.name in _NOT_FREE_PASCALS and token.name not in declared:
            raise fault(token.line, f"{token.text} is neither declared nor imported")
    renamed = _RESERVED & declared
    tokens = [
        token._replace(text=PREFIX + token.text) if token.name in renamed else token for token in tokens
    ]
    return joined(without_imports(_with_our_heading(tokens)))


def _declared_names(tokens: list[Token]) -> set[str]:
    """A little more than that: all that follows `procedure` or `function`, or is followed as a name is."""
    names = set()
    for token, following in pairwise(tokens):
        if token.name in ("procedure", "function"):
            names.add(following.name)
        elif following.text in (",", ":", "="):
            names.add(token.name)
    return names


def _check_letters(token: Token) -> None:
    if token.text.isascii():
        return
    if not token.text.startswith("'"):
        raise fault(token.line, f"{token.text[:40]!r} can stand only in a string or a comment")
    for letter in token.text:
        if letter == "\ufffd":
            raise fault(token.line, "an editor has lost a letter of this string; type it again")
        if letter > "\xff":
            raise fault(token.line, f"RISC OS has no {letter!r}; use the letters of Latin-1")


def _with_our_heading(tokens: list[Token]) -> list[Token]:
    """ISO Pascal lets a program use its own name again. Files in the heading would come between the calls."""
    end = next((place for place, token in enumerate(tokens) if token.text == ";"), len(tokens))
    for token in tokens[2:end]:
        if token.name not in ("(", "input", ",", "output", ")"):
            raise fault(
                token.line, f"the heading names {token.text[:40]}, but only Input and Output are supported"
            )
    return [Token(f"program {PREFIX}Main (input, output)", tokens[0].line), *tokens[end:]]
