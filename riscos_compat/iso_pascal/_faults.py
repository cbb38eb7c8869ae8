"""What is wrong with a source, and where."""

from ..errors import SeveralFaultsError
from . import _limits

_MOST_LISTED = 10
_LONGEST_QUOTATION = 40


def quoted(text: str) -> str:
    """A piece of the source, for a sentence."""
    if len(text) > _LONGEST_QUOTATION:
        return f"`{text[:_LONGEST_QUOTATION]}...`"
    return f"`{text}`"


class Lines:
    """Numbers the lines of a source and of its includes in one series, so that one number tells a place."""

    def __init__(self) -> None:
        self._files: list[tuple[int, str]] = []  # the first number of each, and its name
        self._next = 1

    def add(self, name: str, text: str) -> int:
        """Give the number of that file's first line."""
        first = self._next
        self._files.append((first, name))
        self._next += text.count("\n") + 1
        return first

    def sentence(self, line: int, cause: str) -> str:
        first, name = max(file for file in self._files if file[0] <= line)
        return f"{name}: line {line - first + 1}: {cause}"


class Abandoned(Exception):
    """The construct at hand has a fault, which has been noted. Work goes on with the next one."""


class Faults:
    """Gathers the faults of a source, so that they can be listed at once."""

    def __init__(self, lines: Lines) -> None:
        self._lines = lines
        self._causes: dict[tuple[int, str], None] = {}  # a set that keeps its order

    def __bool__(self) -> bool:
        return bool(self._causes)

    def at(self, line: int, cause: str) -> Abandoned:
        """Note a fault. Raise the result if the construct cannot be followed any further."""
        self._causes[line, cause] = None
        return Abandoned()

    def refusal(self) -> SeveralFaultsError:
        by_line = sorted(self._causes, key=lambda fault: fault[0])
        return SeveralFaultsError([self._lines.sentence(*fault) for fault in by_line[:_MOST_LISTED]])


class Nesting:
    """Counts the levels of a recursion over the source: `with nesting.at(line):`."""

    def __init__(self, faults: Faults) -> None:
        self._faults = faults
        self._depth = 0

    def at(self, line: int) -> "Nesting":
        if self._depth >= _limits.NESTING:
            raise self._faults.at(
                line, f"this is nested more than {_limits.NESTING} deep, which is the limit"
            )
        return self

    def __enter__(self) -> None:
        self._depth += 1

    def __exit__(self, *error: object) -> None:
        self._depth -= 1
