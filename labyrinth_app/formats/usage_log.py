"""The usage log: a table with a row of counts for each day, and nothing about a person.

The file belongs to the curator, who may have saved it from any spreadsheet. So only today's row is ever
changed, and all else is added at the end, in the file's own separator, dates and line ends.
"""

import logging
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import AbstractContextManager
from datetime import date
from pathlib import Path
from typing import NamedTuple

from riscos_compat import InputError
from riscos_compat.files import replacing

from .dates import DateForm, is_date
from .documents import KEPT, USUAL_LIMIT, check_length, decoded, encoded

_COUNTS = "visits", "seconds", "walks_finished", "walks_won"
_PATIENCE = 2  # seconds
_FOR_ALL_USERS = 0o666
_SEPARATORS = ",;\t|"
_GROUPING = ",.' \xa0\u202f\u2019\udca0"  # between thousands; the last is Windows' no-break space
_NUMBER = re.compile(
    rf"(?P<whole>\d{{1,3}}(?P<mark>[{_GROUPING}])\d{{3}}(?:\2\d{{3}})*|\d{{1,12}})(?:[.,]00?)?"
)

_log = logging.getLogger(__name__)


class _Row(NamedTuple):
    start: int  # its place in the text, without its line end
    end: int
    cells: list[str]  # as they are written, with any quotes

    def value(self, column: int) -> str:
        return self.cells[column].strip().strip('"').strip() if column < len(self.cells) else ""

    @property
    def names(self) -> list[str]:
        """Its cells as the names of columns."""
        values = (self.value(column).lstrip('\ufeff"') for column in range(len(self.cells)))
        return [re.sub(r"[\s_]+", "_", value.lower()) for value in values]

    @property
    def is_heading(self) -> bool:
        return not set(self.names).isdisjoint(_COUNTS) or self.names == ["date"]

    @property
    def is_counts(self) -> bool:
        """Whether it has a date and then numbers, as a row of a log has."""
        numbers = [_NUMBER.fullmatch(self.value(1 + place)) for place in range(len(_COUNTS))]
        return all(numbers) and is_date(self.value(0).lstrip("\ufeff"))


class UsageLog:
    """Each change replaces the whole file, so a power cut leaves the old one or the new one.

    What cannot be written waits, and goes out with the next change.
    """

    def __init__(self, path: Path | None, languages: Iterable[str]) -> None:
        self._path = path
        self._columns = [*_COUNTS, *(f"language_{each}" for each in languages)]
        self._waiting: defaultdict[date, Counter[str]] = defaultdict(Counter)
        self._is_failing = False

    def add(self, day: date, **counts: int) -> None:
        if not self._path:
            return
        self._waiting[day].update(counts)
        try:
            with _lock_for(self._path):
                self._write(self._path)
        except (ValueError, OSError) as error:
            if not self._is_failing:
                _log.warning("the usage log %s waits until it can be written: %s", self._path, error)
            self._is_failing = True
        else:
            self._waiting.clear()
            self._is_failing = False

    def _write(self, path: Path) -> None:
        data = _read(path)
        text = before = decoded(data, KEPT)
        for day, counts in self._waiting.items():
            text = _Table(text).with_counts(day, {column: counts[column] for column in self._columns})
        if text != before:
            with replacing(path, keeps_spare=False) as file:
                file.write(encoded(text, like=data))


def _lock_for(path: Path) -> AbstractContextManager[object]:
    """Another exhibit may share the log. The lock is a file beside it, since the log itself is replaced."""
    from filelock import FileLock  # which the page has no use for

    log = path.resolve()
    return FileLock(log.with_name(f".{log.name}.lock"), timeout=_PATIENCE, mode=_FOR_ALL_USERS)


def check_log(path: Path) -> None:
    """Refuse a file that is plainly no log. One that is locked for now stops nothing."""
    try:
        _Table(decoded(_read(path), KEPT))
    except OSError:
        pass
    except ValueError:
        raise InputError(f"{path}: it is not a usage log, and would be lost; choose another name") from None


def _read(path: Path) -> bytes:
    if not path.exists():
        return b""
    if not path.is_file():
        raise InputError("it is not a plain file")
    with path.open("rb") as file:
        data = file.read(USUAL_LIMIT + 1)
    check_length(data, USUAL_LIMIT)
    return data


def _rows(text: str, separator: str) -> Iterator[_Row]:
    """The csv module cannot tell where a row lies, nor how its cells were written."""
    mark = re.escape(separator)
    cell = re.compile(rf'( *"(?:[^"]|"")*+" *(?=[{mark}\r\n]|\Z)|[^{mark}\r\n]*)(\r\n|[{mark}\r\n]|\Z)')
    start, cells = 0, []
    for found in cell.finditer(text):
        cells.append(found[1])
        if found[2] != separator:
            if any(cells):
                yield _Row(start, found.end(1), cells)
            start, cells = found.end(), []


class _Table:
    """The last heading of a log, and the rows under it. Without a heading, `_heading` is None."""

    def __init__(self, text: str) -> None:
        self._text = text
        line_end = re.search(r"\r\n|\n|\r", text)
        self._line_end = line_end[0] if line_end else "\r\n"
        self._separator = ","
        self._heading: _Row | None = None
        self._rows: list[_Row] = []
        readings = {each: list(_rows(text, each)) for each in _SEPARATORS if each in text or each == ","}
        for separator, rows in readings.items():
            for place, row in enumerate(rows):
                if self._is_later_heading(row):
                    self._separator, self._heading, self._rows = separator, row, rows[place + 1 :]
        if not self._heading and text.strip(f'\ufeff"\r\n {_SEPARATORS}'):
            self._find_rows_without_heading(readings)

    def with_counts(self, day: date, counts: Mapping[str, int]) -> str:
        """The text with those counts added to the day's row, or in a new row at its end."""
        names = self._names()
        date_column = names.index("date")
        dates = DateForm([row.value(date_column) for row in self._rows], day)
        lacking = [name for name in counts if _key(name) not in names]
        if not self._heading or any(counts[name] for name in lacking):
            heading = [*self._heading_cells(), *lacking]
            return _Table(self._appended(heading))._with_new_row(dates.written, counts)
        for row in reversed(self._rows):
            if dates.is_that_day(row.value(date_column)) and (cells := self._added(row, counts)):
                return self._text[: row.start] + self._separator.join(cells) + self._text[row.end :]
        return self._with_new_row(dates.written, counts)

    def _is_later_heading(self, row: _Row) -> bool:
        """A title may have a column's name too, so a heading needs two, or only that of the date."""
        if not row.is_heading or (self._heading and row.start <= self._heading.start):
            return False
        return len(set(row.names) & {"date", *_COUNTS}) > 1 or (row.names == ["date"] and not self._heading)

    def _find_rows_without_heading(self, readings: dict[str, list[_Row]]) -> None:
        """The curator may have translated or removed the heading."""
        for separator, rows in readings.items():
            if any(row.is_counts for row in rows):
                self._separator, self._rows = separator, rows
                return
        raise InputError("it is no longer a usage log")

    def _names(self) -> list[str]:
        """The names of the columns. If none is "date", that is the first one which has no count."""
        names = self._heading.names if self._heading else []
        if "date" in names:
            return names
        for column, name in enumerate(names):
            if name and not _is_count(name):
                return [*names[:column], "date", *names[column + 1 :]]
        return [*names, "date"]

    def _heading_cells(self) -> list[str]:
        cells = [cell.lstrip("\ufeff") for cell in self._heading.cells] if self._heading else []
        return cells + self._names()[len(cells) :]

    def _added(self, row: _Row, counts: Mapping[str, int]) -> list[str] | None:
        """The cells of a row with the counts added, or None if they are not plain numbers."""
        names = self._names()
        if any(row.value(column).isdigit() for column in range(len(names), len(row.cells))):
            return None  # a separator in a number may have moved its cells along
        cells = list(row.cells)
        for name, count in counts.items():
            if not count:
                continue
            column = names.index(_key(name))
            cells += ["0" if _is_count(each) else "" for each in names[len(cells) : column + 1]]
            if not row.value(column):
                cells[column] = str(count)
            elif number := _NUMBER.fullmatch(row.value(column)):
                total = int(re.sub(r"\D", "", number["whole"])) + count
                written = f"{total:,}".replace(",", number["mark"] or "")
                cells[column] = cells[column].replace(number["whole"], written, 1)
            else:
                return None
        return cells

    def _with_new_row(self, day: str, counts: Mapping[str, int]) -> str:
        values = {"date": day} | {_key(name): str(count) for name, count in counts.items()}
        cells = [values.pop(name, "0" if _is_count(name) else "") for name in self._names()]
        return self._appended([f'"{cell}"' if self._separator in cell else cell for cell in cells])

    def _appended(self, cells: list[str]) -> str:
        is_open = self._text.strip("\ufeff") and not self._text.endswith(("\n", "\r"))
        return self._text + (self._line_end if is_open else "") + self._separator.join(cells) + self._line_end


def _key(name: str) -> str:
    """A column's name as `_Row.names` gives it. A language's file may have any name."""
    return re.sub(r"[\s_]+", "_", name.lower())


def _is_count(name: str) -> bool:
    return name in _COUNTS or name.startswith("language_")
