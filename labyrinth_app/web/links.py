"""An address of the page: its query has the options, and its fragment may have a whole maze."""

import base64
import binascii
import zlib
from collections.abc import Collection
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlsplit

from riscos_compat import InputError

from ..formats.mazes.maze_file import maze_document, read_maze_document
from ..model import Maze, Round, Source
from ..model.maze import LARGEST_ON_SCREEN
from ..view.options import OPTIONS, Option

SHOWS = "demo", "desktop", "exhibit", "pascal"

_FRAGMENT = "maze="
_LONGEST_DOCUMENT = 20_000  # bytes; a maze of size 100 has 11,000
_DAMAGED = "the maze in this link is cut off or damaged; ask for the whole link"


class BadValueError(InputError):
    """`name` is that of the part of the address which is at fault."""

    def __init__(self, name: str, cause: object) -> None:
        super().__init__(str(cause))
        self.name = name


class Link(NamedTuple):
    options: dict[str, Any]
    maze: Maze | None


def read_link(address: str, languages: Collection[str]) -> Link:
    """Other names in the query are passed over, since services add their own to links."""
    known = {name: OPTIONS[name] for name in ("size", "maze", "seed", "solver", "speed")}
    known |= {"show": Option("the front end", choices=SHOWS), "language": Option("", choices=languages)}
    parts = urlsplit(address)
    options: dict[str, Any] = {}
    for name, text in parse_qsl(parts.query):
        try:
            if name in known:
                options[name] = known[name].parsed(name, text)
        except InputError as error:
            raise BadValueError(name, error) from None
    return Link(options, _unpacked(parts.fragment) if parts.fragment.startswith(_FRAGMENT) else None)


def fragment_of(maze: Maze) -> str:
    """Its maze file, compressed."""
    return _FRAGMENT + base64.urlsafe_b64encode(zlib.compress(maze_document(maze), 9)).decode().rstrip("=")


def link_to(source: Source, shown: Round, maze: Maze) -> dict[str, object]:
    """The parts of an address that make a maze the first. It may have been edited since it was `shown`."""
    if source.given or maze != shown.maze:
        return {"fragment": fragment_of(maze)}
    return link_to_seed(source, source.build.typed_size(maze.size), shown.seed)


def link_to_seed(source: Source, size: int, seed: int | None) -> dict[str, object]:
    own_seed = "" if seed == source.build.seed else str(seed)
    return {"size": size, "seed": own_seed, "maze": source.kind, "fragment": ""}


def check_size(maze: Maze) -> None:
    if maze.size > LARGEST_ON_SCREEN:
        raise InputError(f"it has size {maze.size}, but a screen shows up to {LARGEST_ON_SCREEN}")


def _unpacked(fragment: str) -> Maze:
    try:
        packed = base64.urlsafe_b64decode(fragment.removeprefix(_FRAGMENT) + "==")
        unpacker = zlib.decompressobj()
        maze = read_maze_document(unpacker.decompress(packed, _LONGEST_DOCUMENT))
        check_size(maze)
    except (binascii.Error, zlib.error, ValueError, InputError):
        raise BadValueError("fragment", _DAMAGED) from None
    if not unpacker.eof:  # so that its checksum is not known to be right
        raise BadValueError("fragment", _DAMAGED)
    return maze
