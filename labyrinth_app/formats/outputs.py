"""The one rule on what an output may replace.

It never replaces an input of the same command. Without `force` it replaces only an earlier output of its own
kind, which it knows by the mark that was written into that. A kind without a mark replaces nothing.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from riscos_compat import InputError
from riscos_compat.files import RECORDING_MARK, SCREENSHOT_MARK, check_outputs, has_mark, mark_of, replacing


class FileKind(NamedTuple):
    mark: str = ""
    holds_work: bool = False  # of people's, so that only the very same bytes may be written again


WORK = FileKind(holds_work=True)  # a maze, a profile, settings, texts or a wall label
UNMARKED = FileKind()  # RISC OS's own formats, which have no room for a mark

SCREENSHOT = FileKind(SCREENSHOT_MARK)
RECORDING = FileKind(RECORDING_MARK)
TRACE = FileKind('{"format": "labyrinth-trace"')  # as its first line begins
MAZE_PICTURE = FileKind(mark_of("the picture of a maze"))
SHEET = FileKind(mark_of("a puzzle sheet"))
GRAPH = FileKind(mark_of("the graph of a maze"))
DIFFERENCES = FileKind(mark_of("a comparison"))
REPORT = FileKind(mark_of("a report"))


@dataclass(frozen=True)
class Output:
    """A file that a command will write."""

    path: Path
    kind: FileKind
    force: bool = False

    @property
    def is_guarded(self) -> bool:
        """Whether there is a file that may not simply be replaced."""
        if self.force or not self.path.is_file() or not self.path.stat().st_size:
            return False
        return not (self.kind.mark and has_mark(self.path, self.kind.mark))

    def check_content(self, data: bytes) -> None:
        """Call this as soon as the content is known."""
        if self.is_guarded and (self.path.stat().st_size != len(data) or self.path.read_bytes() != data):
            raise self.refusal()

    def refusal(self) -> InputError:
        return InputError(
            f"{self.path} exists already and would be lost; choose another name, or add --force"
        )

    def write(self, data: bytes) -> None:
        self.check_content(data)  # again, since a file may have come there during the work
        with replacing(self.path) as file:
            file.write(data)

    def write_all(self, pieces: Iterable[bytes]) -> None:
        """Write a file that may be too large to hold at once."""
        if self.is_guarded:
            self.write(b"".join(pieces))
            return
        with replacing(self.path) as file:
            file.writelines(pieces)


def check_all(outputs: Iterable[Output | None], inputs: Iterable[Path | None] = ()) -> None:
    """Refuse, before the work starts, what can be refused then."""
    given = [output for output in outputs if output]
    check_outputs([output.path for output in given], inputs)
    for output in given:
        if output.is_guarded and not output.kind.holds_work:
            raise output.refusal()
