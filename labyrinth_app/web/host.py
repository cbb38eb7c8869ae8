"""The host on our own page, which also opens a visitor's files and says what is on the screen."""

import base64
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from riscos_compat import Event, InputError
from riscos_compat.hosts import Bridge, Browser, Display

from ..formats.mazes.maze_file import maze_document
from ..model import Maze
from .links import check_size, fragment_of


class PageHost(Browser):
    """The running front end sets the four callbacks.

    `describe` gives what the page should know of it. `open_file` takes a maze's file, which otherwise goes
    into the address. `leave` ends the demo on the desktop. `on_stored` hears of another tab's files.
    """

    describe: Callable[[], dict[str, object]]
    open_file: Callable[[str, bytes], list[Event]] | None
    leave: Callable[[], None]
    on_stored: Callable[[], None]

    def __init__(self, bridge: Bridge, folder: Path) -> None:
        super().__init__(bridge, folder)
        self._state: dict[str, object] = {}
        self.forget_the_front_end()

    def forget_the_front_end(self) -> None:
        self.describe = dict
        self.open_file = None
        self.leave = self.on_stored = lambda: None
        self._state = {}

    def frame(self, display: Display, now: float, *, paced: bool) -> list[Event]:
        state = {"awaits": self.awaited} | self.describe()
        if state != self._state:
            self._state = state
            self.send("state", state)
        return super().frame(display, now, paced=paced)

    def keep(self, path: Path) -> None:
        """Have the page store a file of `folder` or of a neighbour of it, for later visits."""
        self.send("keep", self._key(path), path.read_bytes())

    def forget(self, path: Path) -> None:
        self.send("forget", self._key(path))

    def _key(self, path: Path) -> str:
        return path.relative_to(self.folder.parent).as_posix()

    def received(self, message: list[Any]) -> list[Event]:
        match message:
            case "open", name, data, width:
                return self._open(name, base64.b64decode(data), width)
            case "stored", key, data:
                self._follow_another_tab(self.folder.parent / key, data and base64.b64decode(data))
            case ("leave",):
                self.leave()
        return super().received(message)

    def _follow_another_tab(self, path: Path, data: bytes | None) -> None:
        if data is None:
            path.unlink(missing_ok=True)
        else:
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(data)
        self.on_stored()

    def _open(self, name: str, data: bytes, width: int | None) -> list[Event]:
        """A picture comes as the browser has decoded it: compressed rows of `width` pixels."""
        try:
            maze, account = _drawn_maze(data, width) if width else _maze_in(data, name)
            if maze:
                check_size(maze)
        except InputError as error:
            self.send("not_opened", {"name": name, "cause": str(error)})
            return []
        if not maze:
            self.send("not_opened", {"name": name})
            return []
        if not self.open_file:
            self.send("opened", {"fragment": fragment_of(maze), "account": account and f"{name}: {account}"})
            return []
        if account:
            self.echo(f"{name}: {account}\n")
        return (
            self.open_file(f"{Path(name).stem}.json", maze_document(maze))
            if width
            else self.open_file(name, data)
        )


# The readers are imported on use, so that the demo starts sooner.


def _maze_in(data: bytes, name: str) -> tuple[Maze | None, str]:
    from ..formats.mazes.loading import maze_in

    return maze_in(data, Path(name))


def _drawn_maze(data: bytes, width: int) -> tuple[Maze | None, str]:
    from ..formats.mazes.block_picture import read_block_picture
    from ..formats.mazes.blocks import loaded

    pixels = np.frombuffer(zlib.decompress(data), np.uint8).reshape(-1, width, 4)
    drawing = read_block_picture(pixels[..., :3])
    return loaded(drawing, ()) if drawing else (None, "")
