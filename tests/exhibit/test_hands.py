"""A press counts only for a control that was there when the visitor could have seen it."""

import numpy as np
import pytest

from labyrinth_app.exhibit.screen.canvas import LARGE, Style
from labyrinth_app.mazes import shortest_path
from riscos_compat import Button, ButtonDown, Key, KeyDown, Motion
from riscos_compat.hosts import click, press
from support.lettering import WHITE, WORDS, find, has_count, has_heading, is_attracting
from support.picks import first_pick
from support.visitor import arrows_along, middle_of

EN = WORDS["en"]
PATH = shortest_path(first_pick("level_1").maze)
SIZE_20 = "x", Key.RETURN, 0.1, "2", "0", Key.RETURN


@pytest.mark.parametrize("gap", [0.02, 0.2, 0.4])
@pytest.mark.parametrize("hand", ["finger", "key"])
def test_a_second_press_does_not_fall_through_to_the_next_screen(visit, hand, gap):
    @visit
    def _(visitor):
        def twice(x, y):
            once, again = (
                (click(x, y), click(x + 9, y - 6)) if hand == "finger" else [press(Key.RETURN, 0)] * 2
            )
            return once, gap, again, 1

        yield twice(300, 104)
        assert has_heading(visitor.sees, "menu")
        yield from (Key.DOWN, twice(300, 198))
        assert has_heading(visitor.sees, "levels")
        yield twice(300, 104)
        assert (has_heading(visitor.sees, "walk"), has_count(visitor.sees, "your_steps", 0)) == (True, True)
        yield twice(530, 375)  # Give up
        assert has_heading(visitor.sees, "walked")


def test_a_double_tap_on_stop_does_not_leave_the_program(visit):
    @visit
    def _(visitor):
        yield from ("x", Key.RETURN, 0.1, "2", "0", Key.RETURN, 1, click(530, 425), 0.2, click(530, 425), 1)
        assert find(visitor.sees, EN["another"])


def test_an_arrow_that_is_held_at_the_goal_does_not_work_the_result(visit):
    *first, last = arrows_along(PATH[:2] * 20 + PATH)
    assert last in (Key.UP, Key.DOWN)  # which would move the focus

    @visit
    def _(visitor):
        yield from ("x", "2", "1", *first, KeyDown(last), 0.1)
        result = visitor.sees
        assert has_heading(result, "walked")
        for _ in range(20):
            yield 0.05
            assert np.array_equal(visitor.sees, result)


def test_a_finger_that_slides_off_a_level_does_not_walk_but_the_next_one_does(visit):
    start, first, second = (middle_of(cell, 8) for cell in PATH[:3])

    @visit
    def _(visitor):
        yield from ("x", "2", ButtonDown(Button.SELECT, 300, 104), 1, Motion(*first, dragging=True), 0.2)
        assert has_count(visitor.sees, "your_steps", 0)
        yield from (ButtonDown(Button.SELECT, *start), Motion(*first, dragging=True), 0.2)
        yield from (Motion(*second, dragging=True), 0.2)
        assert has_count(visitor.sees, "your_steps", 2)


def test_a_thumb_on_the_border_does_not_walk(visit):
    @visit
    def _(visitor):
        yield from ("x", "2", "1", 1, ButtonDown(Button.SELECT, 0, 240))
        yield [[Motion(0, y, dragging=True), 0.1] for y in range(40, 450, 20)]
        assert has_count(visitor.sees, "your_steps", 0)


@pytest.mark.parametrize("hand", ["finger", "key"])
def test_a_double_press_on_just_watch_leaves_the_loop_running(visit, hand):
    @visit
    def _(visitor):
        yield from ("x", 1, Key.UP, 0.1)
        once = visitor.click_on(EN["watch"], LARGE) if hand == "finger" else press(Key.RETURN, 0)
        yield from (once, 0.2, once, 1)
        assert is_attracting(visitor.sees)
        yield from (once, 0.1)
        assert has_heading(visitor.sees, "menu")


def test_a_tap_on_its_way_to_pause_does_not_start_another_maze(visit):
    @visit
    def _(visitor):
        yield from (*SIZE_20, 1)
        pause = visitor.click_on(EN["pause"], Style(1, 2))
        while "Path found" not in visitor.printed:
            yield 0.02
        yield from (0.3, pause, 1)
        assert has_count(visitor.sees, "seed", 49631)
        yield from (pause, 1)
        assert has_count(visitor.sees, "seed", 22267)


def test_stepping_on_to_the_goal_after_stop_says_that_the_path_is_found(visit):
    @visit
    def _(visitor):
        yield from (*SIZE_20, 1, Key.ESCAPE, 1)
        assert not find(visitor.sees, EN["found"], WHITE)
        yield [[Key.RIGHT, 0.02]] * 300
        assert find(visitor.sees, EN["found"], WHITE)
        assert "Path found. Length: 35, cells visited: 122." in visitor.printed
