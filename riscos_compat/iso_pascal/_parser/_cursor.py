"""The parser's place among the tokens, and how it finds its feet after a fault."""

from collections.abc import Callable
from typing import TypeVar

from .._faults import Abandoned, Faults, Nesting, quoted
from .._tokens import END_OF_SOURCE, FAULTY, NAME, Token
from .._tree import Name

_Item = TypeVar("_Item")

STATEMENT_WORDS = {"begin", "case", "for", "goto", "if", "repeat", "while", "with"}

# No statement and no single declaration reaches beyond these.
_LANDMARKS = {"label", "const", "type", "var", "procedure", "function", END_OF_SOURCE}
_AFTER_A_SEMICOLON = {NAME, *_LANDMARKS, *STATEMENT_WORDS} - {END_OF_SOURCE}


class Cursor:
    def __init__(self, tokens: list[Token], faults: Faults) -> None:
        self._tokens = tokens
        self._faults = faults
        self._last_trouble = -2  # the place of the latest fault, or the place to which it made us skip
        self.nesting = Nesting(faults)
        self.place = 0
        self.token = tokens[0]
        self.defined: set[str] = set()  # every name that has been declared so far
        self.skipped: set[str] = set()  # the names in what could not be read

    @property
    def following(self) -> Token:
        return self._tokens[min(self.place + 1, len(self._tokens) - 1)]

    def is_at_word(self, word: str) -> bool:
        """Whether the token is that word of an extension. They are not reserved."""
        return self.token.kind == NAME and self.token.value == word

    def take(self) -> Token:
        token = self.token
        self._go_to(self.place + 1)
        return token

    def accept(self, kind: str) -> bool:
        if self.token.kind != kind:
            return False
        self.take()
        return True

    def expect(self, kind: str, wanted: str = "") -> Token:
        if self.token.kind != kind:
            raise self.unexpected(wanted or quoted(kind))
        return self.take()

    def semicolon(self, wanted: str = "`;`") -> None:
        """If it is only missing from the end of its line, say so and read on."""
        if self.accept(";"):
            return
        before = self._tokens[self.place - 1]
        if self.token.line == before.line or self.token.kind not in _AFTER_A_SEMICOLON:
            raise self.unexpected(wanted)
        self.fault(before.line, f"a `;` is missing after {quoted(before.text)}")

    def name(self) -> Name:
        token = self.expect(NAME, NAME)
        return Name(token.line, token.text)

    def new_name(self) -> Name:
        name = self.name()
        self.defined.add(name.key)
        return name

    def listed(self, item: Callable[[], _Item], separator: str = ",") -> list[_Item]:
        items = [item()]
        while self.accept(separator):
            items.append(item())
        return items

    def unexpected(self, wanted: str) -> Abandoned:
        token = self.token
        if token.kind == FAULTY:
            return self.fault(token.line, str(token.value))
        if token.kind == END_OF_SOURCE:
            return self.fault(token.line, f"the source ends where {wanted} should come")
        return self.fault(token.line, f"{quoted(token.text)} stands where {wanted} should come")

    def fault(self, line: int, cause: str) -> Abandoned:
        """Note a fault, unless it is so close to the last that it may only follow from it."""
        if self.place > self._last_trouble + 1:
            self._faults.at(line, cause)
        self._last_trouble = self.place
        return Abandoned()

    def skip(self, start: int, openers: set[str], closers: set[str]) -> None:
        """Pass over the faulty construct that began at `start`, up to its `;` or to what closes around it."""
        depth = 0
        for place in range(start, len(self._tokens)):
            token = self._tokens[place]
            is_past_fault = place >= self.place
            is_its_end = depth <= 0 and (token.kind == ";" or token.kind in closers)
            if is_past_fault and (is_its_end or token.kind in _LANDMARKS):
                break
            if token.kind in openers:
                depth += 1
            elif token.kind in closers:
                depth -= 1
            elif token.kind == NAME:
                self.skipped.add(str(token.value))
        self._go_to(place)
        self._last_trouble = place

    def _go_to(self, place: int) -> None:
        self.place = min(place, len(self._tokens) - 1)
        self.token = self._tokens[self.place]
