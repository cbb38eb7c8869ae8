"""The task: it puts the parts of the desktop together, and runs the poll loop."""

import logging
import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from riscos_compat import InputError, Key, Machine, Unwind
from riscos_compat.vdu import codes, palette_commands
from riscos_compat.wimp import Menu, Wimp

from ..formats.mazes.loading import read_maze
from ..messages import messages
from ..model import Maze, Source
from ..model.maze import LARGEST_ON_SCREEN
from ..pictures import SearchFilm
from ..view.demo import Demo
from ..view.settings import Settings
from .document import Document
from .explaining import sentence
from .filer import Filer
from .icon_bar import BarIcons
from .keyboard import Keyboard
from .maze_window import MazeWindow
from .menus import MazeMenu
from .questions import Questions
from .saving import Saving
from .tidying import Tidying
from .workspace import GAP, Workspace

MODE = 31  # unless another is chosen

_IDLE = 5.0  # seconds for which a poll may wait while nothing plays
_LONGEST_FRAME = 0.1  # seconds; a search does not race after a box has held it up


class BackToTheDesktop(Unwind):
    """A host may raise this to end the 1995 program, wherever that stands."""


class Application:
    """`saved` is told of a file that is written, and `moved` of one that is renamed or deleted."""

    def __init__(
        self,
        machine: Machine,
        settings: Settings,
        folder: Path,
        saved: Callable[[Path], object] = lambda path: None,
        moved: Callable[[Path, Path | None], object] = lambda old, new: None,
    ) -> None:
        texts = messages(settings.language)
        self._machine = machine
        self._settings = settings
        self._words = words = texts["desktop"]
        self._has_quit = False
        self._errands: list[Callable[[], object]] = []
        self.runs_the_original = False
        self.wimp = wimp = Wimp(machine, "Labyrinth", texts["wimp"])
        self._questions = Questions(wimp, words, folder)
        tidying = Tidying(wimp, words, self._questions, moved)
        self.filer = Filer(folder, words, self.open_file, tidying.rename, tidying.delete)
        self._saving = Saving(wimp, texts, self.filer, self._questions, saved)
        self.workspace = Workspace(wimp, words, self._questions, self._saving, self._menu_of)
        actions = {
            "new": self._open_another,
            "folder": self._show_folder,
            "1995": self._run_the_original,
            "quit": self._quit,
        }
        self.bar = BarIcons(wimp, words, actions)
        self._keyboard = Keyboard(wimp, words, self._tell)
        wimp.key_grab = self._keyboard.pressed
        wimp.on_key = self._pressed
        wimp.on_drop = self.open_file
        wimp.on_update = self._before_a_redraw
        self.workspace.show_inspector()
        self._open(settings, settings.maze_file.name if settings.maze_file else None)

    @property
    def edited(self) -> list[Document]:
        """Those with edits that the user has neither saved nor given up."""
        if self._has_quit:
            return []
        return [document for document in self.workspace.documents if document.is_modified]

    def run(self, until: float = math.inf, *, asks_on_closing: bool = True) -> None:
        """Poll up to a virtual time. Closing the host's window is like Quit, so it may be asked back once."""
        machine = self._machine
        while not self._has_quit and machine.now < until:
            before = machine.now
            was_playing = any(document.player.is_playing for document in self.workspace.documents)
            try:
                self.wimp.poll(0 if was_playing else min(until - before, _IDLE))
            except Unwind:
                if not asks_on_closing:
                    raise
                self._quit()
            while self._errands:
                self._questions.attempt(self._errands.pop(0))
            if was_playing:
                for document in self.workspace.documents:
                    self._play(document, min(machine.now - before, _LONGEST_FRAME))
        self.wimp.update()

    def later(self, errand: Callable[[], object]) -> None:
        """For a host: have it done after the present poll, where a box may be opened."""
        self._errands.append(errand)
        self.wimp.invalidate()  # so that the poll does not idle

    def open_file(self, path: Path) -> None:
        self._questions.attempt(partial(self._load, path), path.parent)

    def reopen(self, maze: Maze, name: str | None) -> Document:
        """Open a maze that was left with unsaved edits."""
        document = Document(self._with_maze(maze), name)
        document.was_never_saved()
        self.workspace.open(document, self._settings.solver)
        return document

    def _play(self, document: Document, seconds: float) -> None:
        position = document.player.position
        if document.player.pass_time(seconds):
            self._announce_the_end(document)
        if document.player.position != position and not self.wimp.is_dragging:
            self.workspace.follow(document)

    def _announce_the_end(self, document: Document) -> None:
        films = [document.film(show) for show in document.shows]
        for film in films:  # for a screen reader
            self._machine.host.echo(sentence(film, film.length, self._words) + "\n")
        if any(isinstance(film, SearchFilm) and film.trace.outcome == "found" for film in films):
            self._machine.write(bytes([codes.BELL]))

    def _pressed(self, key: str) -> None:
        if key in (Key.F9, Key.F10, "m"):
            self.bar.open_menu()

    def _tell(self, text: str) -> None:
        self.bar.show_help(text)
        self._machine.host.echo(f"{text}\n")

    def _before_a_redraw(self) -> None:
        self.workspace.keep_a_focus()
        self._keyboard.notice_the_focus()
        self.workspace.inspector.settle()

    def _menu_of(self, window: MazeWindow) -> Menu:
        return MazeMenu(window, self.wimp, self._words, self.workspace, self._saving, self._questions).menu()

    def _open(self, settings: Settings, name: str | None = None) -> None:
        self.workspace.open(Document(settings, name), settings.solver)

    def _load(self, path: Path) -> None:
        if not path.is_file():
            raise InputError(self._words["not_a_file"].format(name=path.name))
        maze, account = read_maze(path)
        if maze.size > LARGEST_ON_SCREEN:
            raise InputError(
                self._words["too_large"].format(name=path.name, size=maze.size, most=LARGEST_ON_SCREEN)
            )
        if account:
            logging.warning("%s: %s", path.name, account)
        self._open(self._with_maze(maze), path.name)

    def _with_maze(self, maze: Maze) -> Settings:
        source = Source("file", profile=self._settings.source.profile, given=maze)
        return replace(self._settings, source=source, size=maze.size)

    # The icon bar's menu

    def _open_another(self) -> None:
        settings = self._settings
        if settings.source.given:
            settings = replace(settings, source=Source(profile=settings.source.profile))
        self._questions.attempt(partial(self._open, settings))

    def _show_folder(self) -> None:
        filer = self.filer
        filer.read()
        bottom_left = filer.outline.placed(GAP, self.wimp.room.y1 - GAP - filer.outline.height)
        self.wimp.open(filer, None if filer.wimp else bottom_left)
        filer.touched()

    def _run_the_original(self) -> None:
        machine = self._machine
        source = Source(profile=self._settings.source.profile)
        has_own_mode = not source.build.has_ours(["mode", "room"])
        mode = source.build.mode if has_own_mode else machine.vdu.mode.number
        settings = Settings(source=source, language=self._settings.language, mode=mode)

        def program() -> None:
            if has_own_mode:
                machine.write(codes.mode(mode))
            machine.write(palette_commands(machine.vdu.mode, settings.palette))
            Demo(machine, settings).play()

        self.runs_the_original = True
        with suppress(BackToTheDesktop):
            self.wimp.single_task("Run !Labyrinth", program)
        self.runs_the_original = False

    def _quit(self) -> None:
        self._has_quit = self._questions.may_discard(*self.workspace.documents)
