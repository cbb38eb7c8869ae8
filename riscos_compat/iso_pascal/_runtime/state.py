"""What one run of a program has beside its variables."""

import logging
import sys
from collections import defaultdict
from collections.abc import Iterable
from traceback import walk_stack
from types import FrameType

from .._faults import Lines
from .._tokens import signed
from .control import Levels
from .files import Keyboard, Screen
from .library import Library
from .memory import Heap

CODE_NAME = "<Pascal>"  # the translated code has that for its file, and the source's numbers for its lines

_log = logging.getLogger(__name__)


def line_among(frames: Iterable[tuple[FrameType, int]]) -> int:
    """The line of the first frame that is the program's own."""
    return next((line for frame, line in frames if frame.f_code.co_filename == CODE_NAME and line), 1)


class Run:
    def __init__(self, lines: Lines, library: Library, stack_limit: int, told: set[str]) -> None:
        self.heap = Heap()
        self.library = library
        self.input = [Keyboard(self.heap)]
        self.output = [Screen(self.heap)]
        self.levels: dict[str, Levels] = defaultdict(lambda: Levels(stack_limit))  # by routine
        self._lines = lines
        self._told = told  # the warnings of this run and of earlier ones

    def wrapped(self, number: int) -> int:
        """The result of an operation, in 32 bits."""
        result = signed(number)
        if result != number and "wrapping" not in self._told:
            self._told.add("wrapping")
            line = line_among(walk_stack(sys._getframe()))
            cause = "an integer wraps round at 32 bits, as on the ARM; only the first such line is named"
            _log.warning("%s", self._lines.sentence(line, cause))
        return result
