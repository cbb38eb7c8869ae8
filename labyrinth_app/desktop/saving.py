"""The Save boxes, and what each writes into the one folder."""

import os
import re
from collections.abc import Callable, Mapping
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from riscos_compat import InputError, Machine
from riscos_compat.files import replacing
from riscos_compat.hosts import Host
from riscos_compat.vdu import Rect, codes
from riscos_compat.wimp import Colour, Pen, SaveBox, Window, lines_of

from ..formats.outputs import GIF, MAZE, PNG, SHEET, SPRITE, Output, check_all
from ..formats.pictures import sheet
from ..mazes import save_maze
from ..messages import messages
from ..view.films import Board, SearchFilm
from . import explaining
from .art import FILES

if TYPE_CHECKING:
    from .application import Application
    from .maze_window import MazeWindow

ENDINGS = {"maze": ".json", "picture": ".png", "sprite": ",ff9", "sheet": ".svg", "clip": ".gif"}

_KINDS = {"maze": MAZE, "picture": PNG, "sprite": SPRITE, "sheet": SHEET, "clip": GIF}
_NEED_PILLOW = "picture", "clip"
_LONGEST_CLIP, _FRAME, _HOLD = 12.0, 0.08, 2.0  # seconds
_LEGEND = {
    "start": Colour.GREEN,
    "goal": Colour.RED,
    "here": Colour.ORANGE,
    "trail": Colour.NAVY,
    "failed": Colour.SKY,
}
# Names that lead elsewhere, are hidden, or are refused on some system.
_UNFIT = re.compile(r'[\\/:*?"<>|]|\A[.\s]|\A\Z|\A(con|prn|aux|nul|com\d|lpt\d)\s*(\.|\Z)', re.IGNORECASE)


class Saving:
    """`saved` is told of each file."""

    def __init__(self, application: "Application", folder: Path, saved: Callable[[Path], object]) -> None:
        self._application, self._words, self.folder, self._saved = (
            application,
            application.words,
            folder,
            saved,
        )
        self.kinds = [kind for kind in ENDINGS if kind not in _NEED_PILLOW or find_spec("PIL")]

    def box(self, window: "MazeWindow", kind: str) -> SaveBox:
        name = window.document.name if kind == "maze" else None
        name = name.removesuffix(ENDINGS[kind]) if name else self._words[f"name_{kind}"]
        return SaveBox(
            self._application.wimp,
            name,
            FILES[kind],
            lambda name, target: self._save(window, kind, name.strip(), target),
        )

    def _save(self, window: "MazeWindow", kind: str, name: str, target: Window | None) -> bool:
        application, wimp, words = self._application, self._application.wimp, self._words
        if target and not application.shows_the_folder(target):
            wimp.report(words["drop_on_folder"])
            return False
        path = self.folder / (name if name.lower().endswith(ENDINGS[kind]) else name + ENDINGS[kind])
        try:
            if _UNFIT.search(name) or path.is_symlink() or (path.exists() and not path.is_file()):
                raise InputError(words["bad_name"])
            check_all([Output(path, _KINDS[kind])])
            if os.path.lexists(path) and not wimp.ask(
                words["replace"].format(name=path.name), words["do_replace"]
            ):
                return False
            self._write(window, kind, path)
        except (InputError, OSError) as error:
            application.report(error)
            return False
        application.filer.read()
        self._saved(path)
        return True

    def _write(self, window: "MazeWindow", kind: str, path: Path) -> None:
        document, (film, step) = window.document, window.scene
        if kind == "maze":
            save_maze(document.maze, path)
            document.was_saved(path.name)
        elif kind == "sheet":
            caption, words = (
                f"{film.maze.size} × {film.maze.size}",
                messages(self._application.language)["sheet"],
            )
            with replacing(path) as file:
                file.writelines(map(str.encode, sheet(film.maze, None, caption, words)))
        else:
            with Machine(27, host=Host()) as machine:
                machine.display.pointer_on = False
                machine.write(codes.cursor(False))
                if kind == "clip":
                    _film(machine, window, self._words, path)
                else:
                    _draw_card(machine, window, step, self._words)
                    machine.screenshot(path)


def _film(machine: Machine, window: "MazeWindow", words: Mapping[str, str], path: Path) -> None:
    """At the window's speed, or as much faster as keeps it short."""
    length = window.scene[0].length
    frames = max(round(min(length / window.document.rate, _LONGEST_CLIP) / _FRAME), 1)
    with machine.recording(path):
        for frame in range(frames + 1):
            _draw_card(machine, window, length * frame // frames, words)
            machine.wait(_FRAME)
        machine.wait(_HOLD)


def _draw_card(machine: Machine, window: "MazeWindow", step: int, words: Mapping[str, str]) -> None:
    pen, film, size = Pen(machine), window.scene[0], window.document.maze.size
    pen.fill(pen.area, Colour.WHITE)
    pitch = Board.fitting_pitch(size, 440, 1)
    Board(size, pitch, (228 - size * pitch // 2,) * 2, 1).draw(pen, film, step)
    pen.text(8, 460, explaining.counts(film, step, words))
    for row, line in enumerate(lines_of(words.get(window.show, window.show), 176)):
        pen.text(460, 12 + 18 * row, line, Colour.NAVY)
    for row, (key, colour) in enumerate(_LEGEND.items() if isinstance(film, SearchFilm) else ()):
        pen.card(Rect.sized(460, 60 + 24 * row, 16, 16), colour)
        pen.text(484, 60 + 24 * row, words[f"key_{key}"])
    for row, line in enumerate(
        lines_of(explaining.sentence(film, step, words), 176) if step == film.length else ()
    ):
        pen.text(460, 200 + 18 * row, line)
