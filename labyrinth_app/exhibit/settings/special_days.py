"""The dates in a table of opening hours: a day or a run of days, in one year or in every year."""

import re
from datetime import date
from typing import NamedTuple

from riscos_compat import InputError

from ...formats.dates import dates_meant
from ...values import Value, spelt

_LEAP_YEAR = 2000  # stands for every year, since it has every date
_DAYS_OF_A_LEAP_YEAR = 366
_BEFORE_A_YEAR = "", " ", ", ", "/", "-", "."
_UP_TO = re.compile(r"\s*(\.\.|[-\u2013\u2014]|\bto\b)\s*")


class SpecialDays(NamedTuple):
    first: date
    last: date
    is_yearly: bool

    @property
    def rank(self) -> tuple[int, bool]:
        """Where entries overlap, the lowest rank wins: the shorter, and then the one that names a year."""
        days = (self.last - self.first).days
        if self.is_yearly:  # it may run over the new year
            days %= _DAYS_OF_A_LEAP_YEAR
        return days, self.is_yearly

    def holds(self, day: date) -> bool:
        if self.is_yearly:
            day = day.replace(year=_LEAP_YEAR)
        if self.last < self.first:  # it runs over the new year
            return day >= self.first or day <= self.last
        return self.first <= day <= self.last

    def __str__(self) -> str:
        days = self._spelt(self.first)
        if self.last != self.first:
            days += f" to {self._spelt(self.last)}"
        return f"{days}, every year" if self.is_yearly else days

    def _spelt(self, day: date) -> str:
        if self.is_yearly:
            return f"{day.day} {day:%B}"
        return f"{day:%A} {day.day} {day:%B %Y}"


def special_days(text: str) -> SpecialDays:
    text = text.strip()
    if one_day := _day(text):
        return one_day
    for dash in _UP_TO.finditer(text):
        before = text[: dash.start()]
        after = text[dash.end() :]
        if _is_yearly(before) != _is_yearly(after):
            continue
        first, last = _day(before), _day(after)
        if not (first and last):
            continue
        if last.last < first.first and not first.is_yearly:
            raise InputError(f'"hours" has {spelt(text)}, which ends before it begins')
        return SpecialDays(first.first, last.last, first.is_yearly)
    raise Value("hours", text).refusal('given for dates such as 2027-12-25, "25 Dec" or "24 Dec - 2 Jan"')


def _is_yearly(text: str) -> bool:
    return not re.search(r"\d{4}", text)


def _day(text: str) -> SpecialDays | None:
    is_yearly = _is_yearly(text)
    text = re.sub(r"(?<=[A-Za-z])-|-(?=[A-Za-z])", " ", text)  # as in dec-25
    whole_dates = [f"{text}{mark}{_LEAP_YEAR}" for mark in _BEFORE_A_YEAR] if is_yearly else [text]
    readings = sorted({day for each in whole_dates for day in dates_meant(each)})
    if len(readings) > 1:
        spellings = [f'"{day.day} {day:%b}"' if is_yearly else str(day) for day in readings]
        raise InputError(f'"hours" has {spelt(text)}, which is ambiguous; write {" or ".join(spellings)}')
    return SpecialDays(readings[0], readings[0], is_yearly) if readings else None
