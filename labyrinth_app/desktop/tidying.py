"""Renaming and deleting the files of the folder."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path

from riscos_compat import InputError
from riscos_compat.wimp import SaveBox, Wimp, Window

from .filer import ending_of, picture_of
from .questions import Questions
from .saving import check_name, with_ending


class Tidying:
    """`moved` is told of a file's old path and its new one, or None. `done` follows each change."""

    def __init__(
        self,
        wimp: Wimp,
        words: Mapping[str, str],
        questions: Questions,
        moved: Callable[[Path, Path | None], object],
    ) -> None:
        self._wimp = wimp
        self._words = words
        self._questions = questions
        self._moved = moved

    def rename(self, path: Path, done: Callable[[], object]) -> None:
        """The file keeps its ending, and replaces no other."""
        ending = ending_of(path.name)

        def move(typed: str) -> None:
            check_name(typed.strip(), self._words)
            new = path.with_name(with_ending(typed.strip(), ending))
            if new == path:
                return
            differs_in_case_only = (
                new.name.lower() == path.name.lower() and new.exists() and new.samefile(path)
            )
            if os.path.lexists(new) and not differs_in_case_only:
                raise InputError(self._words["name_taken"].format(name=new.name))
            path.rename(new)
            self._moved(path, new)
            done()

        def confirm(typed: str, target: Window | None) -> bool:
            return self._questions.attempt(lambda: move(typed))

        box = SaveBox(self._wimp, path.name.removesuffix(ending), picture_of(path.name), confirm)
        box.title = self._words["rename"]
        self._wimp.open_menu(box)

    def delete(self, path: Path, done: Callable[[], object]) -> None:
        is_meant = self._wimp.ask(self._words["ask_delete"].format(name=path.name), self._words["delete"])
        if is_meant and self._questions.attempt(path.unlink):
            self._moved(path, None)
            done()
