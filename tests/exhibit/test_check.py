"""`exhibit --check` says "fine" only of what can play, and the wall label promises only what is so."""

from pathlib import Path

import pytest

from support import DATA, rgb

SETTINGS = DATA / "faults/exhibit"
PROFILES = DATA / "faults/profiles"


def test_all_faults_are_named_at_once(labyrinth):
    lines = [
        'languages = ["en", "xx"]',
        "idle_seconds = -1",
        'scense = "demo"',
        'usage_log = "no/such/log.csv"',
        'cards.a.picture = "lost.png"',
        'hours.monday = "noon"',
    ]
    Path("c.toml").write_text("\n".join(lines))
    faults = labyrinth("exhibit --check --config c.toml --profile", PROFILES / "largest-50.toml").refusals
    causes = "xx", "idle_seconds", "scense", "no/such", "lost.png", "noon", '"crash"'
    assert [sum(cause in fault for fault in faults) for cause in causes] == [1] * len(causes)


@pytest.mark.parametrize("name", ["backslash.toml", "drive.toml"])
def test_a_path_with_backslashes_gets_advice(labyrinth, name):
    assert "single quotes, or write /" in labyrinth("exhibit --check --config", SETTINGS / name).refusal


def test_a_picture_of_fractions_is_shown_and_a_blank_one_is_named(labyrinth):
    out = labyrinth("exhibit --check --config", SETTINGS / "pictures.toml").out
    assert ("cards.moving.picture is animated" in out, "cards.float" in out) == (True, False)
    labyrinth("exhibit --headless --duration 2 --screenshot s.png --config", SETTINGS / "pictures.toml")
    assert rgb("s.png")[200:280, 280:360].mean() > 50


@pytest.mark.parametrize("name", ["rows.toml", "large-modulus.toml"])
def test_the_line_for_home_is_left_out_if_the_maze_needs_a_profile(labyrinth, name):
    assert labyrinth("exhibit --print-label l.html --profile", PROFILES / name).status == 0
    assert "--seed" not in Path("l.html").read_text("utf-8")


def test_a_profile_without_a_maze_for_the_label(labyrinth):
    assert (
        "no maze"
        in labyrinth("exhibit --print-label l.html --profile", PROFILES / "multiplier-1.toml").refusal
    )
