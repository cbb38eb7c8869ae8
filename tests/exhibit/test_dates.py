"""Opening hours for holidays and special openings."""

from datetime import date, datetime, timedelta

import pytest

from labyrinth_app.exhibit.settings_file import read_config
from riscos_compat import InputError

CHRISTMAS = [date(2027, 12, day) for day in (24, 25, 26)]


@pytest.fixture
def hours(tmp_path):
    def read(*lines):
        (tmp_path / "c.toml").write_text("\n".join(["[hours]", *lines]), "utf-8")
        return read_config(tmp_path / "c.toml").hours

    return read


def closed_at_noon(hours):
    """The days of 2027 and of the leap year after it."""
    noons = (datetime(2027, 1, 1, 12) + timedelta(days) for days in range(731))
    return [noon.date() for noon in noons if not hours.is_open(noon)]


@pytest.mark.parametrize(
    ("key", "days"),
    [
        *(
            (key, CHRISTMAS[1:2])
            for key in ("2027-12-25", "25.12.2027", '"25/12/2027"', '"25 December 2027"')
        ),
        *((f'"2027-12-24{dash}2027-12-26"', CHRISTMAS) for dash in ("..", " - ", "-", " to ", "\u2013")),
        *(
            (key, [date(2027, 12, 25), date(2028, 12, 25)])
            for key in ('"25 Dec"', "dec-25", "12-25", '"25.12."')
        ),
        ('"29 Feb"', [date(2028, 2, 29)]),
        ('"31 Dec - 1 Jan"', [date(2027, 1, 1), date(2027, 12, 31), date(2028, 1, 1), date(2028, 12, 31)]),
    ],
)
def test_a_holiday_as_people_write_it(hours, key, days):
    assert closed_at_noon(hours('mon-sun = "10-17"', f'{key} = "closed"')) == days


@pytest.mark.parametrize("order", [1, -1])
def test_the_entry_for_the_fewest_days_counts_and_then_that_with_a_year(hours, order):
    lines = [
        '"24 Dec - 26 Dec" = "closed"',
        '"25 Dec" = "10-13"',
        '2028-12-25 = "closed"',
        'mon-sun = "10-17"',
    ]
    expected = [CHRISTMAS[0], CHRISTMAS[2], *(day.replace(year=2028) for day in CHRISTMAS)]
    assert closed_at_noon(hours(*lines[::order])) == expected


def test_a_night_of_museums_runs_into_a_closed_day(hours):
    is_open = hours('2027-05-15 = "18:00-01:00"', '2027-05-16 = "closed"').is_open
    times = (datetime(2027, 5, 14, 0, 30) + timedelta(hours=hour) for hour in range(96))
    assert [(time.day, time.hour) for time in times if is_open(time)] == [
        *((15, hour) for hour in range(18, 24)),
        (16, 0),
    ]


def test_the_dates_are_printed_as_they_were_understood(hours):
    lines = list(hours('2027-05-15 = "18:00-01:00"', '"24 Dec - 2 Jan" = false').described())
    assert lines[7:] == [
        "Saturday 15 May 2027: 18:00-01:00 of the next day",
        "24 December to 2 January, every year: closed",
    ]


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (['"01/05/2027" = "10-17"'], "ambiguous; write 2027-01-05 or 2027-05-01"),
        (['01-05 = "10-17"'], 'ambiguous; write "5 Jan" or "1 May"'),
        (['2027-02-29 = "10-17"'], "dates such as"),
        (['27-12-25 = "10-17"'], "dates such as"),
        (['"24 Dec - 2028-01-02" = "10-17"'], "dates such as"),
        (['"2027-12-26..2027-12-24" = "10-17"'], "ends before it begins"),
        (['"24 Dec - 25 Dec" = "10-17"', '"25 Dec - 26 Dec" = "closed"'], "disagree"),
        (['2027-12-25 = "closed"'], "never open"),
    ],
)
def test_dates_that_are_unclear_are_refused(hours, lines, cause):
    with pytest.raises(InputError, match=cause):
        hours(*lines)


def test_a_season_leaves_a_closed_weekday_closed_but_a_single_date_opens_it(hours):
    found = hours(
        'mon-sun = "10-18"', 'monday = "closed"', '"1 Apr - 31 Oct" = "10-20"', '2027-05-17 = "10-18"'
    )
    mondays = [found.is_open(datetime(2027, 5, day, 12)) for day in (3, 10, 17)]
    assert (mondays, found.is_open(datetime(2027, 5, 4, 19))) == ([False, False, True], True)
