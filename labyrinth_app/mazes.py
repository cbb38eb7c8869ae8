"""Mazes without a screen: make them, solve them, look into a search, and load and save them."""

from collections.abc import Iterator
from os import PathLike

from riscos_compat.errors import check_type
from riscos_compat.files import replacing

from .formats.mazes.loading import read_maze
from .formats.mazes.maze_file import maze_document
from .formats.picture_files import png
from .formats.profile_file import load_profile, profile_document
from .model import (
    GENERATORS,
    SOLVERS,
    Barrier,
    Cell,
    Kind,
    Maze,
    Move,
    Order,
    Profile,
    Round,
    Side,
    Source,
    Step,
    Trace,
    Try,
    shortest_path,
    solve,
    with_farthest_ends,
)
from .model.maze import check_maze

__all__ = [
    "GENERATORS",
    "SOLVERS",
    "Barrier",
    "Cell",
    "Kind",
    "Maze",
    "Move",
    "Order",
    "Profile",
    "Round",
    "Side",
    "Source",
    "Step",
    "Trace",
    "Try",
    "generate",
    "load_maze",
    "load_profile",
    "rounds",
    "save_maze",
    "save_profile",
    "shortest_path",
    "solve",
    "with_farthest_ends",
]

_Path = str | PathLike[str]


def rounds(
    size: int, seed: int | None = None, kind: str = "original", profile: Profile | _Path | None = None
) -> Iterator[Round]:
    """The endless sequence that `run` plays. The seed is by default 49631, or the profile's."""
    loaded = load_profile(profile) if isinstance(profile, str | PathLike) else profile
    return Source(kind, seed, loaded).rounds(size)


def generate(
    size: int, seed: int | None = None, kind: str = "original", profile: Profile | _Path | None = None
) -> Maze:
    """The first maze of `rounds`."""
    return next(rounds(size, seed, kind, profile)).maze


def load_maze(path: _Path) -> Maze:
    """Read a maze file, or a maze that was typed, drawn or saved by another program."""
    return read_maze(path).maze


def save_maze(maze: Maze, path: _Path) -> None:
    check_maze(maze)
    with replacing(path) as file:
        file.write(maze_document(maze))


def save_profile(profile: Profile, path: _Path) -> None:
    check_type("the profile", profile, Profile, "a Profile")
    with replacing(path) as file:
        file.write(profile_document(profile, path))


def _notebook_picture(shown: Maze | Trace) -> bytes:
    return png(shown.maze, shown.path) if isinstance(shown, Trace) else png(shown, None)


Maze._repr_png_ = Trace._repr_png_ = _notebook_picture  # type: ignore[attr-defined]
