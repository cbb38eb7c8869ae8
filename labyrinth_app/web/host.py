"""The host on our own page, which also opens a visitor's files and says what is on the screen."""

import base64
import re
import sys
import tempfile
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from riscos_compat import Event, InputError
from riscos_compat.hosts import Bridge, Browser, Display

from ..formats.documents import AS_LATIN_1, decoded
from ..formats.mazes.maze_file import maze_document
from ..model import Maze
from .links import check_size, fragment_of

_ZIP = b"PK\x03\x04"


class PageHost(Browser):
    """The running front end sets the callbacks.

    `describe` gives what the page should know of it. `open_file` takes a maze's file, which otherwise goes
    into the address. `leave` ends the demo on the desktop. `on_stored` hears of another tab's files.
    `on_setting` gets the name of a setting that has changed, and the address that now has it.
    """

    describe: Callable[[], dict[str, object]]
    open_file: Callable[[str, bytes], list[Event]] | None
    leave: Callable[[], None]
    on_stored: Callable[[], None]
    on_setting: Callable[[str, str], None]

    def __init__(self, bridge: Bridge, folder: Path, *, is_a_tablet: bool) -> None:
        super().__init__(bridge, folder)
        self.is_a_tablet = is_a_tablet  # or a phone: it has no pointer but fingers
        self._state: dict[str, object] = {}
        self.opened_source: Path | None = None
        self._has_the_translator = False
        self.forget_the_front_end()

    def forget_the_front_end(self) -> None:
        self.describe = dict
        self.open_file = None
        self.leave = self.on_stored = lambda: None
        self.on_setting = lambda name, address: None
        self._state = {}

    def frame(self, display: Display, now: float, *, paced: bool) -> list[Event]:
        state = {"awaits": self.awaited} | self.describe()
        if state != self._state:
            self._state = state
            self.send("state", state)
        return super().frame(display, now, paced=paced)

    def load_the_translator(self) -> None:
        """Before anything of `iso_pascal` is imported."""
        if not self._has_the_translator and not self._bridge.unpack("pascal.zip"):
            raise InputError("the translator of Pascal could not be loaded; try again with a network")
        self._has_the_translator = True
        sys.path_importer_cache.clear()  # which knows the folders as they were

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
            case "setting", name, address:
                self.on_setting(name, address)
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
            if not width and self._is_a_source(data):
                self._open_source(name, data)
                return []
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

    def _is_a_source(self, data: bytes) -> bool:
        """A zip file is taken for an application."""
        text = decoded(data, AS_LATIN_1)
        if not re.search(r"\bprogram\b", text, re.IGNORECASE):
            return data.startswith(_ZIP)
        self.load_the_translator()
        from riscos_compat.iso_pascal import is_program

        return data.startswith(_ZIP) or is_program(text)

    def _open_source(self, name: str, data: bytes) -> None:
        """It lies in a folder of its own, where it can include nothing else."""
        self.opened_source = Path(tempfile.mkdtemp(), Path(name).name.lstrip(".") or "source")
        self.opened_source.write_bytes(data)
        self.send("opened", {"show": "pascal", "fragment": ""})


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
