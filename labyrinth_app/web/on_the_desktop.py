"""The desktop on the page. Its folder and its unsaved mazes last, since the page keeps a copy of each."""

import json
import os
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from riscos_compat import Event, InputError, Machine

from ..desktop.application import MODE, Application, BackToTheDesktop
from ..desktop.document import GROWTH, Document
from ..desktop.maze_window import MazeWindow
from ..desktop.workspace import MOST_WINDOWS
from ..formats.mazes.maze_file import maze_document, read_maze_document
from ..model import Maze
from ..view.settings import Settings
from .host import PageHost
from .links import link_to

AddressReader = Callable[[str], Settings]


class PageDesktop:
    """`host.folder` has a neighbour, with a file for each maze that has unsaved edits.

    Another tab may show the same maze. So each edit gets a new file, and one that a tab removes is stored
    again by any other that still needs it.
    """

    def __init__(
        self, machine: Machine, host: PageHost, settings: Settings, read: AddressReader, *, is_reload: bool
    ) -> None:
        self._host = host
        self._read = read
        self._unsaved = host.folder.with_name("unsaved")
        self._unsaved.mkdir(exist_ok=True)
        self._kept: dict[Document, tuple[Path, Maze]] = {}
        self._linked: tuple[Maze, dict[str, object]] | None = None
        self._application = application = Application(
            machine, settings, host.folder, self._download, self._move
        )
        self._window = application.workspace.windows[0]
        self._reopen(in_front=is_reload and not settings.source.given)
        host.describe = self._describe
        host.open_file = self._open_file
        host.leave = self._leave
        host.on_setting = self._hear_of_a_setting
        host.on_stored = self._follow_another_tab

    def run(self) -> None:
        try:
            self._application.run(asks_on_closing=False)
        finally:
            self._keep_the_edits()

    def _reopen(self, *, in_front: bool) -> None:
        workspace = self._application.workspace
        addressed = self._window
        paths = sorted(self._unsaved.iterdir())
        if in_front and len(paths) >= MOST_WINDOWS:
            workspace.close(addressed)
        for path in paths:
            with suppress(InputError):
                maze = read_maze_document(path.read_bytes())
                if addressed.wimp and maze == addressed.document.maze:  # it has come along in the address
                    document = addressed.document
                    document.was_never_saved()
                else:
                    document = self._application.reopen(maze, json.loads(path.read_bytes()).get("name"))
                if document in workspace.documents:  # else there is no room for it, and it waits
                    self._kept[document] = path, maze
        if not in_front and len(workspace.windows) > 1:
            workspace.bring_forward(addressed)

    def _hear_of_a_setting(self, name: str, address: str) -> None:
        try:
            self._application.later(partial(self._take_a_setting, name, self._read(address)))
        except InputError as error:
            self._host.send("not_set", {"cause": str(error)})

    def _take_a_setting(self, name: str, settings: Settings) -> None:
        """It is meant for the window that was used last, if that is still open."""
        window = self._window
        if window.wimp and name == "speed":
            window.document.set_speed(settings.speed)
        elif window.wimp and name == "solver":
            self._application.workspace.switch(window, settings.solver)
        else:
            self._open_in_place_of(window, settings)

    def _open_in_place_of(self, window: MazeWindow, settings: Settings) -> None:
        """An edited maze stays, beside the new one."""
        workspace = self._application.workspace
        size = settings.size or window.document.size
        has_opened = workspace.open(Document(replace(settings, size=size)), settings.solver)
        if not (has_opened and window.wimp):
            return
        newest = workspace.windows[-1]
        if window.document.is_modified:
            workspace.share_the_screen([window, newest])
        else:
            self._application.wimp.open(newest, window.outline)
            workspace.close(window)
            workspace.choose(newest)

    def _describe(self) -> dict[str, object]:
        application = self._application
        self._keep_the_edits()
        if application.runs_the_original:
            return {"program": "1995"}
        if isinstance(application.wimp.focus, MazeWindow):
            self._window = application.wimp.focus
        caret = application.wimp.caret
        awaits = caret and ("text" if caret.bordered else "line")  # a menu's fields are for numbers
        return {"program": "desktop", "awaits": awaits, "link": self._link(), "unsaved": bool(self._kept)}

    def _link(self) -> dict[str, object]:
        """To the maze in the window that was used last."""
        document, show = self._window.document, self._window.show
        if not self._linked or self._linked[0] is not document.maze:
            self._linked = document.maze, link_to(document.source, document.round, document.maze)
        return self._linked[1] | ({} if show == GROWTH else {"solver": show})

    def _keep_the_edits(self) -> None:
        edited = self._application.edited
        outdated = {
            each: path
            for each, (path, maze) in self._kept.items()
            if each.maze is not maze or each not in edited
        }
        for document in outdated:
            del self._kept[document]
        for document in edited:
            if document not in self._kept:
                name = f"{time.time_ns():016x}-{os.urandom(4).hex()}.json"  # these sort by age
                self._keep(document, self._unsaved / name)
        for path in outdated.values():  # last, so that there is always a file
            path.unlink(missing_ok=True)
            self._host.forget(path)

    def _keep(self, document: Document, path: Path) -> None:
        path.write_text(json.dumps(json.loads(maze_document(document.maze)) | {"name": document.name}))
        self._kept[document] = path, document.maze
        self._host.keep(path)

    def _follow_another_tab(self) -> None:
        self._application.filer.read()
        for document, (path, _) in list(self._kept.items()):
            if not path.exists():
                self._keep(document, path)

    def _open_file(self, name: str, data: bytes) -> list[Event]:
        dropped = self._host.dropped(name, data)
        self._host.keep(dropped.path)
        self._application.filer.read()
        return [dropped]

    def _download(self, path: Path) -> None:
        self._host.keep(path)
        self._host.send("download", path.name, path.read_bytes())

    def _move(self, old: Path, new: Path | None) -> None:
        if new:
            self._host.keep(new)
        self._host.forget(old)

    def _leave(self) -> None:
        if self._application.runs_the_original:
            raise BackToTheDesktop


def show_desktop(host: PageHost, settings: Settings, read: AddressReader, *, is_reload: bool) -> None:
    with Machine(MODE, host=host) as machine:
        PageDesktop(machine, host, settings, read, is_reload=is_reload).run()
