"""What is counted of the visitors, and how a held key repeats."""

import csv
from datetime import datetime
from types import SimpleNamespace

from labyrinth_app.exhibit.bests_file import BestsFile
from labyrinth_app.exhibit.controls import Controls
from labyrinth_app.exhibit.scores import Scores
from labyrinth_app.exhibit.settings_file import config_from
from riscos_compat import Key, KeyDown, KeyUp


def test_only_a_walk_that_is_shorter_than_the_search_is_won(tmp_path):
    scores = Scores(config_from({"usage_log": "log.csv"}, tmp_path), lambda: datetime(2026, 3, 1, 12))
    for margin in 7, 0, -3, 1, -1:
        scores.finish_walk("level_1", margin)
    (row,) = csv.DictReader((tmp_path / "log.csv").read_text("utf-8-sig").splitlines())
    assert (row["walks_finished"], row["walks_won"]) == ("5", "2")


def test_the_days_best_ends_at_midnight(tmp_path):
    now = datetime(2026, 3, 1, 23, 59)
    scores = Scores(config_from({}, tmp_path), lambda: now)
    scores.finish_walk("level_1", 9)
    scores.finish_walk("level_1", 4)
    assert (scores.best_today("level_1"), scores.best_today("level_2")) == (9, 0)
    now = datetime(2026, 3, 2, 0, 1)
    scores.finish_walk("level_1", 2)
    assert scores.best_today("level_1") == 2


def test_the_days_best_survives_a_restart_but_not_the_night(tmp_path):
    def started(day):
        scores = Scores(
            config_from({}, tmp_path), lambda: datetime(2026, 3, day), BestsFile(tmp_path / "a/b")
        )
        scores.note_the_day()
        return scores

    started(1).finish_walk("level_2", 9)
    started(1).finish_walk("level_2", 4)
    assert [started(day).best_today("level_2") for day in (1, 2)] == [9, 0]


def test_a_damaged_or_unwritable_file_of_bests_costs_only_a_warning(tmp_path, caplog):
    (tmp_path / "b").write_text(
        '{"format": "labyrinth-bests", "version": 1, "date": "2026-03-01", "margins": 3}'
    )
    for name in "b", "b/c":
        scores = Scores(config_from({}, tmp_path), lambda: datetime(2026, 3, 1), BestsFile(tmp_path / name))
        scores.finish_walk("level_1", 5)
        assert scores.best_today("level_1") == 5
    assert ["afresh" in caplog.messages[0], "restart" in caplog.messages[1]] == [True, True]


def test_a_held_direction_repeats_after_a_delay_until_it_is_let_go_or_taken_for_stuck():
    def times_of_left(script):
        host = SimpleNamespace(frame=lambda display, now, paced: script.get(round(now * 100), []))
        controls = Controls(host, {"a": Key.LEFT, "b": Key.RETURN})
        frames = (
            (tick, controls.frame(SimpleNamespace(), tick / 100 + 1e-6 * tick, paced=False))
            for tick in range(900)
        )
        return [tick for tick, events in frames if Key.LEFT in events]

    assert times_of_left({0: [KeyDown("a")], 75: [KeyUp("a")]}) == [0, 40, 54, 68]
    assert times_of_left({0: [KeyDown("a")], 45: [KeyDown("b")]}) == [0, 40]
    assert times_of_left({0: [KeyDown("a")]})[-1] == 586
