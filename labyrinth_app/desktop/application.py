"""The task: its icons on the bar, its windows, and its poll loop."""

import logging
import math
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from riscos_compat import InputError, Key, Machine, Unwind
from riscos_compat.vdu import Rect, palette_commands
from riscos_compat.wimp import ActionButton, BarIcon, Colour, Item, Label, Menu, Wimp, Window, info_box

from .. import __version__
from ..formats.loading import read_maze
from ..mazes import Maze, Source
from ..messages import messages
from ..original.lab import maxSize
from ..view.films import SearchFilm
from ..view.play import DEFAULT_SIZE, Demo
from ..view.settings import Settings
from . import art
from .document import Document
from .explaining import sentence
from .filer import Filer
from .inspector import WIDTH, Inspector
from .maze_window import MazeWindow
from .saving import Saving

_MOST_WINDOWS = 12
_GAP = 6
_IDLE = 5.0  # seconds


class Application:
    """`name` is that of the file from which the first maze comes. `saved` is told of each file written."""

    def __init__(
        self,
        machine: Machine,
        settings: Settings,
        folder: Path,
        name: str | None = None,
        saved: Callable[[Path], object] = lambda path: None,
    ) -> None:
        self._machine, self._settings, self.language = machine, settings, settings.language
        self.words = messages(self.language)["desktop"]
        self.wimp = Wimp(machine, "Labyrinth", messages(self.language)["wimp"])
        self.mazes: list[MazeWindow] = []
        self.inspector = Inspector(self.words)
        self.filer = Filer(folder, self.words, self.open_file)
        self.saving = Saving(self, folder, saved)
        self._has_quit = False
        self._fill_the_bar()
        self.wimp.on_key, self.wimp.on_drop, self.wimp.on_update = (
            self._pressed,
            self.open_file,
            self.inspector.settle,
        )
        self.show_inspector()
        self._open(Document(settings, settings.size or DEFAULT_SIZE, name), settings.solver)

    def run(self, until: float = math.inf) -> None:
        """Closing the host's window is like Quit, so it may be asked back once."""
        machine = self._machine
        while not self._has_quit and machine.now < until:
            before, was_playing = machine.now, bool(self._playing)
            try:
                self.wimp.poll(0 if was_playing else min(until - before, _IDLE))
            except Unwind:
                self.quit()
            for document in self._playing if was_playing else ():
                self._play(document, min(machine.now - before, 0.1))
        self.wimp.update()

    @property
    def unsaved(self) -> list[Maze]:
        """The edited mazes that the user has neither saved nor given up."""
        documents = [] if self._has_quit else dict.fromkeys(window.document for window in self.mazes)
        return [document.maze for document in documents if document.is_modified]

    @property
    def _playing(self) -> list[Document]:
        return list(dict.fromkeys(window.document for window in self.mazes if window.document.is_playing))

    def _play(self, document: Document, seconds: float) -> None:
        step = document.step
        if document.play_for(seconds):
            films = [document.film(show) for show in document.shows]
            for film in films:  # for a screen reader
                self._machine.host.echo(sentence(film, film.length, self.words) + "\n")
            if any(isinstance(film, SearchFilm) and film.trace.outcome == "found" for film in films):
                self._machine.write(b"\a")
        if document.step != step and not self.wimp.is_dragging:
            self.follow(document)

    def _fill_the_bar(self) -> None:
        bar, words = self.wimp.bar, self.words
        bar.add(
            BarIcon(
                text=words["folder"], help=words["help_folder"], picture=art.FOLDER, action=self.show_folder
            ),
            is_device=True,
        )
        self.icon = BarIcon(
            help=words["help_icon"], picture=art.APPLICATION, action=self.open_another, menu=self._menu
        )
        bar.add(self.icon)
        button = Rect.sized(bar.free.x1 - 53, 24, 54, 26)
        line = Label(bar.free._replace(x1=button.x0 - 9).inset(0, 3), words["help_nothing"], bordered=True)
        self.menu_button = ActionButton(
            button, words["menu"], words["help_bar_menu"], paper=Colour.CREAM, action=self._open_menu
        )
        bar.icons = [*bar.icons, line, self.menu_button]
        self.wimp.on_help = lambda text: setattr(line, "text", text or words["help_nothing"])

    def _menu(self) -> Menu:
        words = self.words
        fields = {
            "name": "!Labyrinth",
            "purpose": words["purpose"],
            "author": words["author"],
            "version": __version__,
        }
        info = info_box(words["about"], {words[f"info_{key}"]: text for key, text in fields.items()})
        actions = {
            "new": self.open_another,
            "folder": self.show_folder,
            "1995": self.run_the_original,
            "quit": self.quit,
        }
        items = [
            Item(words[f"item_{key}"], action, dotted=key == "1995", help=words[f"help_{key}"])
            for key, action in actions.items()
        ]
        return Menu("Labyrinth", [Item(words["item_info"], submenu=info, help=words["help_info"]), *items])

    def _open_menu(self) -> None:
        self.wimp.open_menu(self._menu(), self.wimp.bar.on_screen(self.menu_button)[:2], from_the_bar=True)

    def _pressed(self, key: str) -> None:
        usable: list[Window] = [window for window in self.wimp.windows if window is not self.inspector]
        if key in (Key.F9, Key.F10, "m"):
            self._open_menu()
        elif key == Key.TAB and usable:
            window = next((each for each in usable if each is not self.wimp.focus), usable[0])
            self.wimp.open(window)
            window.touched()

    # Windows

    def choose(self, window: MazeWindow) -> None:
        if self.wimp.focus is not window:
            self.wimp.give_focus(window)
            self.inspector.follow(window)

    def follow(self, document: Document) -> None:
        for window in self._windows_of(document):
            window.follow()

    def show_inspector(self) -> None:
        room = self.wimp.room.inset(_GAP, _GAP)
        self.wimp.open(
            self.inspector, None if self.inspector.wimp else room._replace(x0=room.x1 - WIDTH - 21)
        )

    def show_folder(self) -> None:
        self.filer.read()
        place = self.filer.outline.placed(_GAP, self.wimp.room.y1 - _GAP - self.filer.outline.height)
        self.wimp.open(self.filer, None if self.filer.wimp else place)
        self.filer.touched()

    def shows_the_folder(self, window: Window) -> bool:
        return window in (self.filer, self.wimp.bar)

    def open_another(self) -> None:
        self._attempt(
            lambda: self._open(
                Document(self._generating, self._settings.size or DEFAULT_SIZE), self._settings.solver
            )
        )

    def open_file(self, path: Path) -> None:
        def load() -> None:
            if not path.is_file():
                raise InputError(self.words["not_a_file"].format(name=path.name))
            maze, account = read_maze(path)
            if maze.size > maxSize:
                raise InputError(self.words["too_large"].format(name=path.name, size=maze.size, most=maxSize))
            if account:
                logging.warning("%s: %s", path.name, account)
            source = Source("file", profile=self._settings.source.profile, given=maze)
            self._open(
                Document(replace(self._settings, source=source, size=None), maze.size, path.name),
                self._settings.solver,
            )

        self._attempt(load, path)

    def compare(self, window: MazeWindow, show: str) -> None:
        """Two windows share the screen's width. A third and a fourth go beneath."""
        if not self._open(window.document, show):
            return
        windows, room = self._windows_of(window.document), self.wimp.room.inset(_GAP // 2, _GAP // 2)
        rows = min(-(-len(windows) // 2), 2)
        for number, each in enumerate(windows):
            tile = room.placed(width=room.width // 2, height=room.height // rows)
            self.wimp.open(
                each,
                tile.moved(number % 2 * tile.width, number // 2 % rows * tile.height).inset(
                    _GAP // 2, _GAP // 2
                ),
            )
        window.document.go_to(0, plays_on=window.document.is_playing)

    def switch(self, window: MazeWindow, show: str) -> None:
        shows = window.document.shows
        shows[shows.index(window.show)] = window.show = show
        window.document.go_to(0, plays_on=True)

    def close(self, window: MazeWindow) -> None:
        document = window.document
        if len(document.shows) == 1 and not self._may_discard(document):
            return
        self.wimp.close_menus()
        self.wimp.close(window)
        self.mazes.remove(window)
        document.shows.remove(window.show)
        document.watchers.remove(window.refresh)
        document.changed()
        self.inspector.follow(None)
        self.inspector.point_at(None)
        self.wimp.give_focus(None)
        if len(others := self._windows_of(document)) == 1:
            self.wimp.open(others[0], self._usual_place(0))
        if heirs := others or self.mazes:
            self.choose(heirs[-1])

    def _open(self, document: Document, show: str) -> bool:
        if len(self.mazes) >= _MOST_WINDOWS:
            self.wimp.report(self.words["too_many"].format(most=_MOST_WINDOWS))
            return False
        document.shows.append(show)
        window = MazeWindow(self, document, show)
        document.watchers += (
            [window.refresh] if document.watchers else [self.inspector.refresh, window.refresh]
        )
        self.wimp.open(window, self._usual_place(len(self.mazes)))
        self.mazes.append(window)
        self.choose(window)
        return True

    def _usual_place(self, others: int) -> Rect:
        room, shift = self.wimp.room.inset(_GAP, _GAP), 21 * (others % 4)
        return Rect(room.x0 + shift, room.y0 + shift, room.x1 - WIDTH - 22 - _GAP, room.y1)

    def _windows_of(self, document: Document) -> list[MazeWindow]:
        return [window for window in self.mazes if window.document is document]

    # Questions and errors

    def replace(self, document: Document, change: Callable[[], None]) -> None:
        if self._may_discard(document):
            self._attempt(change)

    def quit(self) -> None:
        self._has_quit = self._may_discard(*(window.document for window in self.mazes))

    def _may_discard(self, *documents: Document) -> bool:
        is_safe = not any(document.is_modified for document in documents)
        return is_safe or self.wimp.ask(self.words["discard"], self.words["do_discard"])

    def _attempt(self, work: Callable[[], object], path: Path | None = None) -> None:
        try:
            work()
        except (InputError, OSError) as error:
            self.report(error, path)

    def report(self, error: InputError | OSError, path: Path | None = None) -> None:
        """The folder's own name would only fill the box."""
        text = (
            str(error)
            if isinstance(error, InputError)
            else f"{Path(error.filename or '').name}: {error.strerror}"
        )
        folder = (path or self.saving.folder / "_").parent
        self.wimp.report(text.replace(str(folder / "_")[:-1], "") if folder.parts else text)

    @property
    def _generating(self) -> Settings:
        source = self._settings.source
        return (
            replace(self._settings, source=Source(profile=source.profile)) if source.given else self._settings
        )

    def run_the_original(self) -> None:
        settings = Settings(
            source=Source(profile=self._settings.source.profile),
            language=self.language,
            mode=self._machine.vdu.mode.number,
        )

        def program() -> None:
            self._machine.write(palette_commands(self._machine.vdu.mode, settings.palette))
            Demo(self._machine, settings).play()

        self.wimp.single_task("Run !Labyrinth", program)
