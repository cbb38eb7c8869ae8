"""The host without a window."""

import sys
from typing import TextIO

from .._events import Key
from ..errors import escaped
from ._host import Host

_LONGEST = 1000  # characters of a line; no program takes as many


class Terminal(Host):
    """Each line of standard input answers one question. Text goes to a stream, by default standard output."""

    wants_frames = False

    def __init__(self, output: TextIO | None = None) -> None:
        self._output = output

    def ask(self, *, line: bool) -> str:
        answer = sys.stdin.readline() if sys.stdin else ""
        if not (answer and sys.stdin.isatty()):  # a terminal has shown the answer already
            self.echo(escaped(answer.strip()) + "\n")
        if not answer:
            raise EOFError("standard input has ended")
        if line:
            return answer.rstrip("\r\n").replace("\t", " ")[:_LONGEST] + Key.RETURN
        return answer.strip()[:1] or Key.RETURN

    def echo(self, text: str) -> None:
        print(text, end="", file=self._output, flush=True)
