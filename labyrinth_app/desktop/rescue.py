"""Keeps the edits that were not saved, when the desktop has to end without asking."""

import logging
import os
import tempfile
from collections.abc import Iterable
from itertools import count
from pathlib import Path

from riscos_compat import InputError, uninterrupted

from ..mazes import save_maze
from ..model import Maze


def rescue(mazes: Iterable[Maze], folder: Path) -> None:
    with uninterrupted():
        for maze in mazes:
            try:
                path = _saved_in(folder, maze)
            except InputError:  # the folder has gone, or is read-only
                path = _saved_in(Path(tempfile.mkdtemp(prefix="labyrinth-")), maze)
            logging.warning("a maze with unsaved edits is kept as %s", path)


def _saved_in(folder: Path, maze: Maze) -> Path:
    names = (folder / f"rescued-{number}.json" for number in count(1))
    path = next(name for name in names if not os.path.lexists(name))
    save_maze(maze, path)
    return path
