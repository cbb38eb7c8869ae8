"""A museum's own texts, its opening hours and its usage log."""

import csv
import json
import re
import tomllib
from datetime import datetime, timedelta
from itertools import cycle
from pathlib import Path

import pytest

from labyrinth_app.exhibit.loop import exhibit
from labyrinth_app.exhibit.screen.canvas import LARGE
from labyrinth_app.exhibit.settings.texts import ROOMS, Text, printed, read_language, shipped
from labyrinth_app.exhibit.settings_file import read_config
from labyrinth_app.exhibit.stage import Stage
from labyrinth_app.mazes import Profile, save_profile
from labyrinth_app.messages import LANGUAGES, messages
from riscos_compat import Machine
from riscos_compat.hosts import Scripted
from support import DATA, rgb
from support.lettering import WHITE, find
from support.visitor import Visitor

MONDAY = datetime(2026, 12, 21)


def settings(text):
    (path := Path("c.toml")).write_text(text, "utf-8")
    return path


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_shipped_texts_are_whole_and_pass_the_check(tmp_path, code):
    (path := tmp_path / "own.toml").write_text(printed(shipped(code).texts), "utf-8")
    assert read_language(path).notes == []
    sections = tomllib.loads(path.read_text("utf-8"))
    assert all(sections[name] == messages(code)[name] for name in ROOMS.keys() - {"demo"})
    assert (
        code == "en"
        or len(set(messages(code)["exhibit"].items()) & set(messages("en")["exhibit"].items())) < 9
    )


def test_a_museums_file_comes_first_and_what_it_lacks_is_listed_and_english(labyrinth):
    Path("pl.toml").write_text(
        '[language]\nname = "Polski"\n[exhibit]\nmenu = "Spróbuj: zażółć gęślą jaźń"', "utf-8-sig"
    )
    checked = labyrinth("exhibit --check --config", settings('languages = ["pl.toml", "nl"]'))
    assert (checked.status, "lacks exhibit.watch" in checked.out, "exhibit.menu," in checked.out) == (
        0,
        True,
        False,
    )

    def steps(visitor):
        yield from ("x", 0.1)
        assert find(visitor.sees, "zażółć gęślą jaźń", WHITE, LARGE)
        assert all(find(visitor.sees, text, style=LARGE) for text in ("Just watch", "3  Nederlands"))
        yield from ("3", 0.1)
        assert find(visitor.sees, "3  Polski ", style=LARGE)

    assert labyrinth("exhibit --config c.toml", host=Visitor(steps)) == (0, "", "")


@pytest.mark.parametrize("text", ["", 'language.name = ""'])
def test_a_language_without_a_name_goes_by_its_files(tmp_path, text):
    (path := tmp_path / "Polski.toml").write_text(text)
    assert read_language(path).texts["language"]["name"] == "Polski"


def test_the_check_names_every_text_at_fault(labyrinth):
    faults = {
        "ok": "Dobrze",
        "detour": "{kroki}",
        "origin": "{seed.real}",
        "menu": "a\x16\x0c",
        "won": 5,
        "found": "a\nb\nc",
    }
    Path("pl.toml").write_text(
        "[exhibit]\n" + "".join(f"{key} = {json.dumps(text)}\n" for key, text in faults.items())
    )
    refusals = labyrinth("exhibit --check --config", settings('languages = "pl.toml"')).refusals
    assert {re.search(r"exhibit\.(\w+)", line)[1] for line in refusals} == set(faults)


def test_a_text_is_no_format_string(labyrinth):
    assert Text("{a} {a!r} {0} {} } {a.real} %s").format(a=1) == "1 {a!r} {0} {} } {a.real} %s"
    assert read_config(settings('captions.en.demo = "{x}"')).languages[0].texts["captions"]["demo"] == "{x}"


def test_the_printed_texts_can_be_offered_as_they_are(labyrinth):
    assert labyrinth("exhibit --print-messages it.toml").status == 0
    assert Path("it.toml").read_text("utf-8").count("Room: ") == sum(map(len, ROOMS.values()))
    assert (
        labyrinth("exhibit --check --config", settings('languages = ["it.toml"]')).out == "c.toml is fine.\n"
    )


def test_a_language_file_of_version_1_keeps_every_text(labyrinth):
    stored = tomllib.loads((path := DATA / "released/language-1.toml").read_text("utf-8"))
    assert stored.pop("version") == 1
    texts = read_language(path).texts
    assert all(texts[section].items() >= stored[section].items() for section in stored)


def test_the_defaults_that_version_1_printed_keep_their_scenes():
    stored = tomllib.loads((path := DATA / "released/exhibit-1-printed.toml").read_text("utf-8"))
    assert (stored["version"], read_config(path).scenes) == (1, stored["scenes"])


def test_stored_settings_keep_their_language_and_captions():
    first, second = read_config(DATA / "released/exhibit-1.toml").languages
    assert (first.code, second.code, first.texts["captions"]["demo"]) == ("de", "en", "Saal 3")


@pytest.mark.parametrize(
    ("hours", "open_at"),
    [
        ('hours = "10:00-17:30"', lambda day, hour: 10 <= hour < 17.5),
        (
            '[hours]\nTue-Fri = "9.30 \u2013 12:00, 14-24"\nmonday = "closed"',
            lambda day, hour: 1 <= day <= 4 and (9.5 <= hour < 12 or hour >= 14),
        ),
        (
            '[hours]\nsat-sun = ["18h-2h"]',
            lambda day, hour: (day >= 5 and hour >= 18) or (day in (6, 0) and hour < 2),
        ),
    ],
)
def test_hours(labyrinth, hours, open_at):
    is_open = read_config(settings(hours)).hours.is_open
    for day, hour in ((day, half / 2) for day in range(7) for half in range(48)):
        assert is_open(MONDAY + timedelta(day, hours=hour)) == open_at(day, hour)


@pytest.mark.parametrize(
    "hours", ['hours = "10-25"', 'hours = "closed"', '[hours]\nlundi = "9-17"', "hours.mon = 9"]
)
def test_bad_hours(labyrinth, hours):
    assert "hours" in labyrinth("exhibit --check --config", settings(hours)).refusal


def test_outside_the_hours_it_is_black_silent_and_deaf_and_the_log_has_each_day(labyrinth):
    config = read_config(
        settings('hours = "00:00-00:02"\nusage_log = "log.csv"\nidle_seconds = 20\nscenes = "demo"')
    )

    def steps():
        yield from (
            "x",
            5,
            "3",
            5,
            "2",
            "1",
            "\r",
            30,
            "x",
            7,
            "4",
            50,
            "x",
            25,
        )  # the last is there at closing time
        bells = host.bells
        yield from ("x", "1", 3600)
        assert (host.picture().any(), host.bells) == (False, bells)
        yield 23 * 3600 - 100
        assert host.picture().any()

    with Machine(host=(host := Scripted(steps()))) as machine:
        exhibit(Stage(machine, config, lambda: MONDAY + timedelta(seconds=machine.now)), cycle(config.scenes))
    assert list(csv.reader(Path("log.csv").read_text().splitlines())) == [
        ["date", "visits", "seconds", "walks_finished", "walks_won", "language_en", "language_de"],
        ["2026-12-21", "3", "17", "0", "0", "2", "1"],
        ["2026-12-22", "0", "0", "0", "0", "0", "0"],
    ]


def test_a_preview_never_writes_the_log(labyrinth):
    assert (
        labyrinth("exhibit --headless --duration 2 --config", settings('usage_log = "log.csv"')).status == 0
    )
    assert not Path("log.csv").exists()


@pytest.mark.parametrize("order", [1, -1])
def test_the_more_specific_day_wins_and_the_check_prints_the_week(labyrinth, order):
    lines = ['mon-sun = "10-17"', 'mon = "closed"', 'sat-sun = "9.30-4:45pm"', 'sun = "22-2"'][::order]
    week = labyrinth("exhibit --check --config", settings("\n".join(["[hours]", *lines]))).out.splitlines()
    assert [line.split(maxsplit=1)[1] for line in week[:7]] == [
        "closed",
        *["10:00-17:00"] * 4,
        "09:30-16:45",
        "22:00-02:00 of the next day",
    ]
    assert not read_config(DATA / "faults/exhibit/hours-monday-closed.toml").hours.is_open(
        MONDAY + timedelta(hours=12)
    )


@pytest.mark.parametrize(
    ("hours", "one", "other"),
    [
        ("10-5", "10:00-17:00", "10:00-05:00"),
        ("9-4", "09:00-16:00", "09:00-04:00"),
        ("09:30-4:45", "09:30-16:45", "09:30-04:45"),
        ("10-13, 2-6", "14:00-18:00", "02:00-06:00"),
        ("10-13, 7-9", "19:00-21:00", "07:00-09:00"),
        ("2-6pm", "14:00-18:00", "02:00-18:00"),
        ("11-10", "11:00-22:00", "11:00-10:00am"),
    ],
)
def test_ambiguous_hours_are_refused_with_two_spellings_that_work(labyrinth, hours, one, other):
    refusal = labyrinth("exhibit --check --config", settings(f'hours = "{hours}"')).refusal
    assert f'ambiguous; write "{one}" or "{other}"' in refusal
    for spelling in one, other:
        brief = settings(f'scenes = "title"\nhours = "{spelling}"')
        assert spelling[:11] in labyrinth("exhibit --check --config", brief).out


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('exit_chord = "ctrl+alt+num_foo"', "num_foo"),
        ('keys.up = "num_10"', "num_10"),
        ('[hours]\nmon = "closed"\nmonday = "10-17"', "disagree"),
    ],
)
def test_settings_that_cannot_work(labyrinth, text, cause):
    assert cause in labyrinth("exhibit --check --config", settings(text)).refusal


def test_the_log_replaces_no_other_file(labyrinth):
    assert (
        "not a usage log"
        in labyrinth("exhibit --headless --config", settings('usage_log = "c.toml"')).refusal
    )


def test_a_profile_is_sought_beside_the_settings(labyrinth):
    Path("room").mkdir()
    save_profile(Profile(multiplier=69069, increment=1, modulus=2**32), "room/p.json")
    Path("room/c.toml").write_text('profile = "p.json"\nscenes = "demo"')
    labyrinth("exhibit --headless --config room/c.toml --screenshot s.png")
    seeds = (
        line["seed"]
        for line in labyrinth("run --headless --json --size 12 --rounds 9 --profile room/p.json").json
    )
    assert any(find(rgb("s.png"), f"Seed {seed} ", WHITE) for seed in seeds)
