"""The one table of the files that a maze can be written as, by their endings."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from ..model import Cell, Maze
from . import outputs
from .graphml import graphml
from .mazes.maze_file import maze_document
from .mazes.micromouse_text import micromouse_text
from .picture_files import png, sheet


@dataclass(frozen=True)
class Puzzle:
    """A maze, with what some files show beside it."""

    maze: Maze
    solution: list[Cell] | None = None
    caption: str = ""
    words: Mapping[str, str] = field(default_factory=dict)
    trail_style: str = "lines"


class Writer(NamedTuple):
    kind: outputs.FileKind
    pieces: Callable[[Puzzle], Iterable[bytes]]
    shows_solution: bool = False
    has_words: bool = False


def _sheet(puzzle: Puzzle) -> Iterable[bytes]:
    return map(
        str.encode, sheet(puzzle.maze, puzzle.solution, puzzle.caption, puzzle.words, puzzle.trail_style)
    )


WRITERS = {
    ".json": Writer(outputs.WORK, lambda puzzle: [maze_document(puzzle.maze)]),
    ".svg": Writer(outputs.SHEET, _sheet, shows_solution=True, has_words=True),
    ".png": Writer(
        outputs.MAZE_PICTURE,
        lambda puzzle: [png(puzzle.maze, puzzle.solution, puzzle.trail_style)],
        shows_solution=True,
    ),
    ".graphml": Writer(
        outputs.GRAPH, lambda puzzle: graphml(puzzle.maze, puzzle.solution), shows_solution=True
    ),
    ".txt": Writer(outputs.WORK, lambda puzzle: [micromouse_text(puzzle.maze)]),
}


def ending_of(path: Path) -> str:
    return "." + path.name.rpartition(".")[2].lower()


def write_puzzle(puzzle: Puzzle, path: Path, *, force: bool) -> None:
    writer = WRITERS[ending_of(path)]
    outputs.Output(path, writer.kind, force).write_all(writer.pieces(puzzle))
