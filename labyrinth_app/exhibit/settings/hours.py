"""Opening hours, by weekday or date, and local time."""

import re
from collections.abc import Iterator, Sequence
from datetime import date, datetime, timedelta
from itertools import combinations
from typing import NamedTuple

from riscos_compat import InputError

from ...values import Faults, Value
from .special_days import SpecialDays, special_days

_DAYS = "monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"
_HOUR = 60  # minutes, as all times here are
_HALF_DAY, _DAY = 12 * _HOUR, 24 * _HOUR
_TIME = re.compile(r"(?P<hour>[01]?\d|2[0-4])(?:[:.h](?P<minute>[0-5]\d)?)? ?(?P<half>[ap]m)?")
_DASH = r"\s*[-\u2013\u2014]\s*"
_EARLIEST_OPENING = 7 * _HOUR  # an earlier one that is written as a bare hour may mean the afternoon


class Span(NamedTuple):
    """From a day's midnight. A span that runs overnight ends after more than a day."""

    start: int
    end: int

    def __str__(self) -> str:
        if self.end > _DAY:
            return f"{_clock(self.start)}-{_clock(self.end - _DAY)} of the next day"
        return f"{_clock(self.start)}-{_clock(self.end)}"


class _Special(NamedTuple):
    name: str
    days: SpecialDays
    spans: list[Span]

    @property
    def is_a_season(self) -> bool:
        """Whether it opens on a run of days."""
        return bool(self.spans) and self.days.first != self.days.last


class Hours(NamedTuple):
    days: tuple[tuple[Span, ...], ...] = ((Span(0, _DAY),),) * len(_DAYS)  # from Monday on
    specials: tuple[_Special, ...] = ()
    rest_days: frozenset[int] = frozenset()  # the weekdays that no season opens

    def is_open(self, now: datetime) -> bool:
        """A span that runs overnight belongs to the day on which it begins."""
        minute = now.hour * _HOUR + now.minute
        today = now.date()
        if any(start <= minute < end for start, end in self._spans_on(today)):
            return True
        return any(minute + _DAY < end for _, end in self._spans_on(today - timedelta(days=1)))

    def described(self) -> Iterator[str]:
        """A line for each day of the week, and for each entry of dates."""
        for name, spans in zip(_DAYS, self.days, strict=True):
            yield f"{name.title():10} {_listed(spans)}"
        for special in self.specials:
            line = f"{special.days}: {_listed(special.spans)}"
            if special.is_a_season and self.rest_days:
                line += ", but closed on " + " and ".join(
                    _DAYS[day].title() for day in sorted(self.rest_days)
                )
            yield line

    def _spans_on(self, day: date) -> Sequence[Span]:
        naming = [special for special in self.specials if special.days.holds(day)]
        if day.weekday() in self.rest_days:
            naming = [special for special in naming if not special.is_a_season]
        if not naming:
            return self.days[day.weekday()]
        lowest = min(special.days.rank for special in naming)
        return [span for special in naming if special.days.rank == lowest for span in special.spans]


def _listed(spans: Sequence[Span]) -> str:
    return ", ".join(map(str, spans)) or "closed"


class _Time(NamedTuple):
    minutes: int
    is_clear: bool  # as 05:00, 17 and 5pm are, but not 5 or 10:00
    is_spoken: bool  # with am or pm


class _Entry(NamedTuple):
    name: str
    days: list[int]
    spans: list[Span]


def read_hours(value: Value) -> Hours:
    """From a table of days, of which those left out are closed; or from the same times for all days."""
    if value.raw == {}:
        return Hours()
    entries, specials = [], []
    faults = Faults()
    for days, times in _flattened(value) if isinstance(value.raw, dict) else [("mon-sun", value)]:
        with faults.noting():
            if re.search(r"\d", days):
                specials.append(_Special(times.name, special_days(days), _spans(times)))
            else:
                entries.append(_Entry(times.name, _days(days), _spans(times)))
    faults.of_each(_check_agreement, combinations(specials, 2))
    week = tuple(faults.of_each(lambda day: _spans_of(day, entries), range(len(_DAYS))))
    faults.refuse_any()
    if not any(week) and not any(special.spans for special in specials):
        raise InputError('"hours" are never open; give some, or leave them out')
    return Hours(week, tuple(specials), _rest_days(week, entries))


def _rest_days(week: Sequence[Sequence[Span]], entries: list[_Entry]) -> frozenset[int]:
    """Where only seasons open the exhibit, a weekday must be named to be one."""
    if any(week):
        return frozenset(day for day, spans in enumerate(week) if not spans)
    return frozenset(day for entry in entries if len(entry.days) < len(_DAYS) for day in entry.days)


def _flattened(table: Value) -> Iterator[tuple[str, Value]]:
    """Its keys and values. TOML takes a key such as 24.12.2027 for tables within tables."""
    for key, value in table.entries().items():
        if key[-1:].isdigit() and isinstance(value.raw, dict):
            yield from ((f"{key}.{rest}", times) for rest, times in _flattened(value))
        else:
            yield key, value


def _check_agreement(pair: tuple[_Special, _Special]) -> None:
    one, other = pair
    overlap = one.days.holds(other.days.first) or other.days.holds(one.days.first)
    if overlap and one.days.rank == other.days.rank and bool(one.spans) != bool(other.spans):
        raise InputError(f'"{one.name}" and "{other.name}" disagree on whether it is closed; keep one')


def _spans_of(day: int, entries: list[_Entry]) -> tuple[Span, ...]:
    """The entry for the fewest days counts. Several of that kind add up, unless one says closed."""
    naming = [entry for entry in entries if day in entry.days]
    fewest = min((len(entry.days) for entry in naming), default=0)
    counting = [entry for entry in naming if len(entry.days) == fewest]
    spans = {span for entry in counting for span in entry.spans}
    if spans and not all(entry.spans for entry in counting):
        names = " and ".join(f'"{entry.name}"' for entry in counting)
        raise InputError(f"{names} disagree on whether {_DAYS[day].title()} is closed; keep one")
    return tuple(sorted(spans))


def _days(text: str) -> list[int]:
    ends: list[int] = []
    for name in re.split(_DASH, text.strip().lower()):
        meant = [day for day, whole in enumerate(_DAYS) if len(name) > 2 and whole.startswith(name)]
        if not meant or len(ends) == 2:
            raise Value("hours", text).refusal("given for days such as monday, tue, wed-fri or 2027-12-25")
        ends += meant
    count = (ends[-1] - ends[0]) % len(_DAYS) + 1
    return [(ends[0] + later) % len(_DAYS) for later in range(count)]


def _spans(value: Value) -> list[Span]:
    if value.raw in ([], False):
        return []
    spans: list[Span] = []
    for each in value.items():
        for text in re.split(r"\s*,\s*", str(each.raw).strip().lower()):
            if text not in ("", "closed"):
                spans.append(_span(each, text, spans[-1].end if spans else 0))
    return spans


def _span(value: Value, text: str, previous_end: int) -> Span:
    times = [_time(part) for part in re.split(_DASH, text)]
    if len(times) != 2 or not (times[0] and times[1]):
        raise value.refusal('times such as "10:00-17:30", or "closed"')
    start, end = times[0], times[1]
    if other := _by_the_twelve_hour_clock(start, end, previous_end):
        literal = f"{_clock(start.minutes)}-{_clock(end.minutes)}"
        if 10 * _HOUR <= end.minutes < _HALF_DAY:  # for which no leading zero tells
            literal += "am"
        choices = f'"{other}"' if start.minutes == end.minutes else f'"{other}" or "{literal}"'
        raise InputError(f'"{value.name}" has {text}, which is ambiguous; write {choices}')
    if start.minutes == end.minutes:
        raise value.refusal('times such as "10:00-17:30", or "00:00-24:00" for the whole day')
    return Span(start.minutes, end.minutes + _DAY if end.minutes < start.minutes else end.minutes)


def _time(text: str) -> _Time | None:
    found = _TIME.fullmatch(text)
    if not found:
        return None
    hour = int(found["hour"])
    is_clear = bool(found["half"]) or found["hour"].startswith("0") or hour > 12
    if found["half"]:
        if not 1 <= hour <= 12:
            return None
        hour = hour % 12 + (12 if found["half"] == "pm" else 0)
    minutes = hour * _HOUR + int(found["minute"] or 0)
    return _Time(minutes, is_clear, bool(found["half"])) if minutes <= _DAY else None


def _by_the_twelve_hour_clock(start: _Time, end: _Time, previous_end: int) -> Span | None:
    """What a span may mean instead, if it reads as people speak."""
    later_end = end.minutes + _HALF_DAY
    runs_backwards = end.minutes <= start.minutes
    if runs_backwards and not end.is_clear and start.minutes < later_end <= _DAY:  # as 10-5 does
        is_late_night = start.is_clear and start.minutes > _HALF_DAY and end.minutes >= 10 * _HOUR
        return None if is_late_night else Span(start.minutes, later_end)
    afternoon = start.minutes + _HALF_DAY
    is_before_the_previous = start.minutes < previous_end <= afternoon
    if start.is_clear or not (start.minutes < _EARLIEST_OPENING or is_before_the_previous):
        return None
    if not end.is_clear and start.minutes < end.minutes < _HALF_DAY:  # as 2-6 does
        return Span(afternoon, later_end)
    if end.is_spoken and afternoon < end.minutes:  # as 2-6pm does
        return Span(afternoon, end.minutes)
    return None


def _clock(minutes: int) -> str:
    return f"{minutes // _HOUR:02}:{minutes % _HOUR:02}"
