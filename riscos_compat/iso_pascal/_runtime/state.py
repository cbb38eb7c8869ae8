"""What one run of a program has beside its variables."""

import logging
import sys
from collections import defaultdict
from collections.abc import Iterable
from traceback import walk_stack
from types import FrameType

from ...xlib import Seed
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
    def __init__(self, lines: Lines, generator: Seed, stack_limit: int) -> None:
        self.heap = Heap()
        self.library = Library(generator)
        self.input = [Keyboard(self.heap)]
        self.output = [Screen(self.heap)]
        self.levels: dict[str, Levels] = defaultdict(lambda: Levels(stack_limit))  # by routine
        self._lines = lines
        self._has_wrapped = False

    def wrapped(self, number: int) -> int:
        """The result of an operation, in 32 bits."""
        result = signed(number)
        if result != number and not self._has_wrapped:
            self._has_wrapped = True
            line = line_among(walk_stack(sys._getframe()))
            cause = "an integer wraps round at 32 bits, as on the ARM; only the first such line is named"
            _log.warning("%s", self._lines.sentence(line, cause))
        return result
