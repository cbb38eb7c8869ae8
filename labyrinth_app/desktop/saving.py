"""The Save boxes, and what each writes into the one folder."""

import os
import re
from collections.abc import Callable, Mapping
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from riscos_compat import InputError
from riscos_compat.files import check_outputs
from riscos_compat.wimp import SaveBox, Wimp, Window

from ..formats.writers import Puzzle, write_puzzle
from ..messages import Messages
from . import cards
from .art import FILES
from .filer import ENDINGS, Filer
from .maze_window import MazeWindow
from .questions import Questions

_NEED_PILLOW = "picture", "clip"
# Names that lead elsewhere, are hidden, or are refused on some system.
_UNFIT = re.compile(r'[\\/:*?"<>|]|\A[.\s]|\A\Z|\A(con|prn|aux|nul|com\d|lpt\d)\s*(\.|\Z)', re.IGNORECASE)


def check_name(name: str, words: Mapping[str, str]) -> None:
    if _UNFIT.search(name):
        raise InputError(words["bad_name"])


def with_ending(name: str, ending: str) -> str:
    return name if name.lower().endswith(ending.lower()) else name + ending


class Saving:
    """`saved` is told of each file that has been written."""

    def __init__(
        self, wimp: Wimp, texts: Messages, filer: Filer, questions: Questions, saved: Callable[[Path], object]
    ) -> None:
        self._wimp = wimp
        self._words = texts["desktop"]
        self._sheet_words = texts["sheet"]
        self._filer = filer
        self._questions = questions
        self._saved = saved
        self.kinds = [kind for kind in ENDINGS if kind not in _NEED_PILLOW or find_spec("PIL")]

    def box(self, window: MazeWindow, kind: str) -> SaveBox:
        name = self._words[f"name_{kind}"]
        if kind == "maze" and window.document.name:
            name = window.document.name.removesuffix(ENDINGS[kind])
        return SaveBox(self._wimp, name, FILES[kind], partial(self._save, window, kind))

    def _save(self, window: MazeWindow, kind: str, typed: str, target: Window | None) -> bool:
        wimp, words = self._wimp, self._words
        if target not in (None, self._filer, wimp.bar):
            wimp.report(words["drop_on_folder"])
            return False
        name = typed.strip()
        path = self._filer.folder / with_ending(name, ENDINGS[kind])
        if not self._questions.attempt(partial(self._check, name, path)):
            return False
        if os.path.lexists(path) and not wimp.ask(
            words["replace"].format(name=path.name), words["do_replace"]
        ):
            return False
        if not self._questions.attempt(partial(self._write, window, kind, path)):
            return False
        self._filer.read()
        self._saved(path)
        return True

    def _check(self, name: str, path: Path) -> None:
        check_name(name, self._words)
        if path.is_symlink() or (path.exists() and not path.is_file()):
            raise InputError(self._words["bad_name"])
        check_outputs([path])

    def _write(self, window: MazeWindow, kind: str, path: Path) -> None:
        maze = window.document.maze
        if kind in ("maze", "sheet"):
            puzzle = Puzzle(maze, None, f"{maze.size} × {maze.size}", self._sheet_words)
            write_puzzle(puzzle, path, force=True)  # the user has been asked
        elif kind == "clip":
            cards.save_clip(window, self._words, path)
        else:
            cards.save_picture(window, self._words, path)
        if kind == "maze":
            window.document.was_saved(path.name)
