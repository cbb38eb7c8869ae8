"""The tokens of a whole program: those of its source, with each included file in its place."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from . import _limits
from ._faults import Faults, Lines
from ._tokens import END_OF_SOURCE, INCLUDE, Token, normalised, tokens_of


class SourceFile(NamedTuple):
    name: str  # for messages
    text: str


# Gives the file that an include names, or None if it is not there.
Finder = Callable[[str], SourceFile | None]


class Reader:
    def __init__(self, find: Finder, lines: Lines, faults: Faults) -> None:
        self._find = find
        self._lines = lines
        self._faults = faults
        self._tokens: list[Token] = []
        self._length = 0
        self._includes = 0
        self.missing: list[Token] = []  # the includes that were not found

    def tokens(self, source: SourceFile) -> list[Token]:
        """Up to the final `end.`, after which a file may hold anything."""
        for token in self._tokens_in(source):
            is_final = token.kind == "." and self._last_kind == "end"
            self._tokens.append(token)
            if len(self._tokens) > _limits.TOKENS:
                cause = f"the program has more than {_limits.TOKENS:,} words and signs, which is the limit"
                raise self._faults.at(token.line, cause)
            if is_final:
                break
        last_line = self._tokens[-1].line if self._tokens else 1
        return [*self._tokens, Token(END_OF_SOURCE, "", last_line)]

    @property
    def _last_kind(self) -> str:
        return self._tokens[-1].kind if self._tokens else ";"

    def _tokens_in(self, file: SourceFile) -> Iterator[Token]:
        text = normalised(file.text)
        first_line = self._lines.add(file.name, text)
        self._length += len(text)
        if self._length > _limits.SOURCE_LENGTH:
            raise self._faults.at(first_line, "the source and its includes are over the limit of 1 MB")
        follows_include = False
        for token in tokens_of(text, first_line):
            is_spare = follows_include and token.kind == ";" == self._last_kind
            follows_include = token.kind == INCLUDE
            if follows_include:
                yield from self._included(token)
            elif not is_spare:
                yield token

    def _included(self, include: Token) -> Iterator[Token]:
        self._includes += 1
        if self._includes > _limits.INCLUDES:
            cause = f"there are more than {_limits.INCLUDES} includes; does a file include itself?"
            raise self._faults.at(include.line, cause)
        if file := self._find(str(include.value)):
            yield from self._tokens_in(file)
        else:
            self.missing.append(include)
