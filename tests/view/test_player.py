"""The one player, and its keys."""

from types import SimpleNamespace

import pytest

from labyrinth_app.view.player import COMMANDS, Player
from riscos_compat import Key


@pytest.mark.parametrize(
    ("keys", "position", "is_playing"),
    [
        ([], 50, True),
        ([" "], 50, False),
        ([" ", " "], 50, True),
        ([Key.RIGHT], 51, False),
        ([Key.LEFT], 49, False),
        ([Key.PAGE_DOWN], 70, False),
        ([Key.PAGE_UP] * 3, 0, False),
        ([Key.HOME], 0, False),
        ([Key.COPY, Key.RIGHT], 200, False),
        ([Key.COPY, " "], 0, True),
    ],
)
def test_keys_after_five_seconds_of_200_steps(keys, position, is_playing):
    player = Player(SimpleNamespace(length=200), 10)
    player.pass_time(5)
    for key in keys:
        player.obey(COMMANDS[key])
    assert (player.position, player.is_playing) == (position, is_playing)


def test_parts_of_a_step_add_up_and_the_end_is_told_once():
    player = Player(SimpleNamespace(length=2), 1)
    seen = [(player.pass_time(0.5), player.position) for _ in range(5)]
    assert seen == [(False, 0), (False, 1), (False, 1), (True, 2), (False, 2)]


@pytest.mark.parametrize(("keys", "rate"), [("+", 5), ("=", 5), ("+++", 9), ("-", 1), ("--+", 3)])
def test_the_speed_goes_through_its_list_and_stops_at_the_ends(keys, rate):
    player = Player(SimpleNamespace(length=2), 3, [1, 3, 5, 9])
    for key in keys:
        player.obey(COMMANDS[key])
    assert player.rate == rate


def test_the_end_stays_the_end_when_the_search_grows():
    steps = SimpleNamespace(length=5)
    player = Player(steps, 1)
    player.obey(COMMANDS[Key.COPY])
    steps.length = 8
    assert player.position == 8
