"""Opening hours, by weekday and local time."""

import re
from datetime import datetime
from typing import NamedTuple

from riscos_compat import InputError

from ..documents import Value

_DAYS = "monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"
_DAY, _WEEK = 24 * 60, 7 * 24 * 60  # minutes
_TIME = r"([01]?\d|2[0-4])(?:[:.h]([0-5]\d)?)?"
_DASH = r"\s*[-\u2013\u2014]\s*"


class Hours(NamedTuple):
    spans: tuple[tuple[int, int], ...] = ((0, _WEEK),)  # each a start, from Monday's midnight, and a length

    def is_open(self, now: datetime) -> bool:
        minute = now.weekday() * _DAY + now.hour * 60 + now.minute
        return any((minute - start) % _WEEK < length for start, length in self.spans)


def read_hours(value: Value) -> Hours:
    """A table of days, of which those left out are closed; or the same times for all days."""
    if value.raw == {}:
        return Hours()
    by_day = {key: value.at(key) for key in value.raw} if isinstance(value.raw, dict) else {"mon-sun": value}
    spans = tuple(
        (day * _DAY + start, length)
        for days, times in by_day.items()
        for day in _days(days)
        for start, length in _spans(times)
    )
    if not spans:
        raise InputError('"hours" are never open; give some, or leave them out')
    return Hours(spans)


def _days(text: str) -> list[int]:
    names = re.split(_DASH, text.strip().lower())
    ends = [
        day for name in names for day, whole in enumerate(_DAYS) if len(name) > 2 and whole.startswith(name)
    ]
    if not len(ends) == len(names) <= 2:
        raise Value("hours", text).refusal("given for days such as monday, tue or wed-fri")
    return [(ends[0] + later) % 7 for later in range((ends[-1] - ends[0]) % 7 + 1)]


def _spans(value: Value) -> list[tuple[int, int]]:
    spans = []
    for each in value.items() if value.raw not in ([], False) else ():
        for text in filter(
            lambda text: text not in ("", "closed"), re.split(r"\s*,\s*", str(each.raw).strip().lower())
        ):
            found = re.fullmatch(_TIME + _DASH + _TIME, text)
            start, end = (int(found[at]) * 60 + int(found[at + 1] or 0) if found else _WEEK for at in (1, 3))
            if max(start, end) > _DAY or start == end:
                raise each.refusal('times such as "10:00-17:30", or "closed"')
            spans.append((start, end - start + _DAY * (end < start)))
    return spans
