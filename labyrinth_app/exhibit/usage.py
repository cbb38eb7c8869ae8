"""The usage log: one row of counts for each day, and nothing about a person."""

import csv
import io
import logging
from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date
from pathlib import Path

from riscos_compat import InputError
from riscos_compat.files import replacing

from ..documents import contents

_log = logging.getLogger(__name__)

_Rows = dict[str, dict[str, str]]  # by date and column


def read_log(path: Path) -> tuple[list[str], _Rows]:
    if not path.exists():
        return ["date"], {}
    with contents(path) as data:
        text = data.decode("utf-8-sig", "replace")
        delimiter = ";" if text.startswith(("date;", '"date";')) else ","  # as some spreadsheets save it
        try:
            header, *rows = [
                row for row in csv.reader(io.StringIO(text, newline=""), delimiter=delimiter) if row
            ] or [["date"]]
        except csv.Error:
            header = [""]
        if header[0] != "date":
            raise InputError("it is not a usage log, and would be lost; choose another name")
        return header, {row[0]: dict(zip(header, row, strict=False)) for row in rows}


class UsageLog:
    """Each change replaces the whole file, so a power cut leaves the old one or the new one.

    What cannot be written waits, and goes out with the next change.
    """

    def __init__(self, path: Path | None, languages: Iterable[str]) -> None:
        self._path, self._is_failing = path, False
        self._columns = [
            "visits",
            "seconds",
            "walks_finished",
            "walks_won",
            *(f"language_{each}" for each in languages),
        ]
        self._waiting: defaultdict[str, Counter[str]] = defaultdict(Counter)

    def add(self, day: date, **counts: int) -> None:
        if not self._path:
            return
        self._waiting[day.isoformat()].update(counts)
        try:
            self._write(self._path)
        except (ValueError, OSError) as error:
            if not self._is_failing:
                _log.warning("the usage log waits until it can be written: %s", error)
            self._is_failing = True
        else:
            self._waiting.clear()
            self._is_failing = False

    def _write(self, path: Path) -> None:
        header, rows = read_log(path)
        for day, counts in self._waiting.items():
            row = rows.setdefault(day, {"date": day})
            row |= {column: str(int(row.get(column) or 0) + counts[column]) for column in self._columns}
        writer = csv.DictWriter(
            text := io.StringIO(), [*dict.fromkeys([*header, *self._columns])], restval="0"
        )
        writer.writeheader()
        writer.writerows(rows.values())
        with replacing(path) as file:
            file.write(text.getvalue().encode())
