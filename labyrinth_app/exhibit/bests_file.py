"""The file in which the day's best races last through a restart."""

import json
import logging
import os
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from riscos_compat import InputError
from riscos_compat.files import replacing

from ..formats.documents import contents, from_json
from ..values import Value

_FORMAT, _VERSION = "labyrinth-bests", 1
_LIMIT = 10_000  # bytes
_LARGEST_MARGIN = 99_999

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class BestsFile:
    """The exhibit goes on without it, if it cannot be read or written. `written` is told of each change."""

    path: Path
    written: Callable[[Path], None] = lambda path: None

    @classmethod
    def of_this_user(cls, settings: Path | None) -> "BestsFile":
        """Each settings file has its own, since two exhibits on one computer may race in other sizes."""
        from platformdirs import user_state_path  # which the page has no use for

        name = f"bests-{zlib.crc32(bytes(settings.resolve())):08x}" if settings else "bests"
        return cls(user_state_path("labyrinth", appauthor=False) / f"{name}.json")

    def read(self, day: date) -> dict[str, int]:
        """The margins by level, if they are that day's."""
        if not os.path.isfile(self.path):  # noqa: PTH113  which, unlike Path's, takes a forbidden folder
            return {}
        try:
            with contents(self.path, _LIMIT) as data:
                file = from_json(data, _FORMAT)
                file.at("version").version(_VERSION)
                return _margins(file.at("margins")) if file.at("date").raw == day.isoformat() else {}
        except InputError as error:
            _log.warning("%s; the day's best races begin afresh", error)
            return {}

    def write(self, day: date, margins: dict[str, int]) -> None:
        fields = {"format": _FORMAT, "version": _VERSION, "date": day.isoformat(), "margins": margins}
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with replacing(self.path, keeps_spare=False) as file:
                file.write(json.dumps(fields).encode())
        except (OSError, InputError) as error:
            _log.warning("the day's best races will not survive a restart: %s", error)
        else:
            self.written(self.path)


def _margins(table: Value) -> dict[str, int]:
    return {level: margin.whole(0, _LARGEST_MARGIN) for level, margin in table.entries().items()}
