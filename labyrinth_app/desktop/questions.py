"""The questions and the errors with which the application stops the user."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path

from riscos_compat import InputError
from riscos_compat.wimp import Wimp

from .document import Document


class Questions:
    def __init__(self, wimp: Wimp, words: Mapping[str, str], folder: Path) -> None:
        self._wimp = wimp
        self._words = words
        self._folder = folder

    def may_discard(self, *documents: Document) -> bool:
        is_safe = not any(document.is_modified for document in documents)
        return is_safe or self._wimp.ask(self._words["discard"], self._words["do_discard"])

    def replace(self, document: Document, change: Callable[[], None]) -> None:
        """Give a document another maze, unless the user would rather keep its edits."""
        if self.may_discard(document):
            self.attempt(change)

    def attempt(self, work: Callable[[], object], folder: Path | None = None) -> bool:
        """Report what goes wrong, and then give False. The folder's name would only fill the box."""
        try:
            work()
        except InputError as error:
            message = str(error)
        except OSError as error:
            message = f"{Path(error.filename or '').name}: {error.strerror}"
        else:
            return True
        folder = folder or self._folder
        self._wimp.report(message.replace(os.path.join(folder, ""), "") if folder.parts else message)  # noqa: PTH118
        return False
