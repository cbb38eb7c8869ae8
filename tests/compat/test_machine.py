"""The Machine as another program uses it, and BASIC's calls."""

import io
import sys
import threading

import numpy as np
import pytest
from PIL import Image

from riscos_compat import (
    Button,
    ButtonDown,
    InputError,
    Key,
    KeyDown,
    KeyUp,
    Machine,
    Motion,
    Vdu,
    pascal,
    xlib,
)
from riscos_compat.basic import (
    COLOUR,
    GET,
    INKEY,
    MODE,
    MOUSE,
    MOUSE_OFF,
    MOUSE_ON,
    POINT,
    TIME,
    TINT,
    VDU,
    WAIT,
)
from riscos_compat.hosts import Scripted, Terminal, click, press
from riscos_compat.vdu import codes
from support import rgb


@pytest.fixture
def machine():
    with Machine(headless=True) as machine:
        yield machine


def test_real_coordinates_are_truncated_towards_zero(machine):
    xlib.Move(10.9, np.float32(-3.9))
    assert machine.vdu.graphics_cursor == (10, -3)


@pytest.mark.parametrize("whole", [np.uint8, np.int16, np.int32, np.uint64])
def test_numpy_integers_act_as_ints(whole):
    seed = xlib.Seed(whole(200), np.int32(1103515245), whole(12), np.int64(2**31))
    assert xlib.Random(whole(0), whole(255), seed) == (1103515245 * 200 + 12) % 2**31 >> 23
    seed.value = whole(200)
    assert xlib.Rnd(seed) == (1103515245 * 200 + 12) % 2**31 / 2**31
    with Machine(whole(12), headless=True):
        xlib.Gcol(whole(0), whole(3))
        xlib.Plot(whole(69), whole(250), whole(250))
        assert (POINT(whole(250), whole(250)), INKEY(whole(200))) == (3, -1)


def test_random_scales_without_rounding_errors():
    assert xlib.Random(0, 49, xlib.Seed(580, 1, 0, 1000)) == 29  # in floating point, 0.58 * 50 < 29


def test_point_gives_the_colour_without_its_tint_from_the_origin(machine):
    MODE(13)
    VDU(codes.origin(100, 100), 18, 0, 256 + 39.5)
    TINT(2, 64)
    xlib.Plot(69, 0, 0)
    assert (machine.vdu.pixels[230, 25], POINT(0, 0), POINT(4, 0), POINT(-101, 0)) == (0b10110101, 39, 0, -1)


def test_colour_in_its_three_forms(machine):
    COLOUR(128 + 3)
    COLOUR(1, 4)
    COLOUR(3, 0x10, 0x20, 0x30)
    pascal.Page()
    assert machine.vdu.palette[0, [1, machine.vdu.pixels.min()]].tobytes().hex() == "0000ff112233"


def test_inkey_waits_its_time_or_for_a_key():
    with Machine(host=Scripted(1, Key.F1, "a", Key.LEFT, Key.ESCAPE, 1)):
        seen = [INKEY(50), TIME(), INKEY(500), TIME() // 10, GET(), GET()]
    assert seen == [-1, 50, ord("a"), 10, 136, 27]


@pytest.mark.parametrize(
    ("key", "number"),
    [(Key.SHIFT, -1), ("a", -66), (" ", -99), ("z", -98), ("x", -67), (Key.RETURN, -74), (Key.RIGHT, -122)],
)
def test_inkey_tells_whether_a_key_is_down(key, number):
    states = []
    with Machine(host=Scripted(0.1, press(key), 0.1)):
        while True:
            states.append((INKEY(number), INKEY(key), INKEY(-17)))  # without WAIT, and yet time passes
    assert (states[0], states[-1], set(states) >= {(-1, -1, 0)}) == ((0, 0, 0), (0, 0, 0), True)


def test_mouse_is_in_os_units_and_misses_no_click():
    with Machine(12, host=Scripted(click(10, 255, Button.ADJUST), "k", Motion(639, 0), 1)) as machine:
        machine.wait(0.5)
        seen = [INKEY(0), MOUSE(), MOUSE(), MOUSE()]
    assert seen == [ord("k"), (20, 0, 1), (20, 0, 0), (1278, 1020, 0)]


def test_the_pointer_goes_on_and_off(machine):
    shown = []
    for call in lambda: MODE(12), MOUSE_ON, MOUSE_OFF:
        call()
        shown.append(bool(machine.display.look(0).pointer))
    assert shown == [False, True, False]


def test_wait_ends_with_each_frame(machine):
    for _ in range(31):
        WAIT()
    assert machine.now == pytest.approx(0.5)


def test_every_event_reaches_the_program_in_order():
    events = [KeyDown("a"), "a", KeyUp("a"), *click(1, 2), Motion(3, 4)]
    with Machine(host=Scripted(events)) as machine:
        taken = [machine.next_event() for _ in events]
    assert taken == events


def test_headless_a_posted_key_comes_before_standard_input(machine, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("no\n yes\nabc\n"))
    machine.post("y12\r")
    assert [xlib.OS_Confirm(), pascal.Readln(), xlib.OS_Confirm(), xlib.OS_Confirm()] == ["y", "12", "n", "y"]
    assert (GET(), xlib.OS_Confirm()) == (ord("a"), "n")


def test_a_filter_changes_what_waits_and_what_arrives(machine):
    machine.post("a")
    with machine.input.filtered(lambda event: event.upper() if isinstance(event, str) else None):
        machine.post(ButtonDown(Button.SELECT, 0, 0))
        machine.post("b")
    machine.post("c")
    assert list(iter(machine.input.take, None)) == ["A", "B", "c"]


def test_each_thread_has_its_own_machine():
    def draw(x):
        with Machine(headless=True) as machine:
            together.wait()
            xlib.Move(x, x)
            together.wait()
        cursors[x] = machine.vdu.graphics_cursor

    together, cursors = threading.Barrier(2, timeout=20), {}
    threads = [threading.Thread(target=draw, args=[x]) for x in (2, 4)]
    for action in threading.Thread.start, threading.Thread.join:
        list(map(action, threads))
    assert cursors == {2: (2, 2), 4: (4, 4)}


def test_the_recursion_limit_is_put_back_when_the_last_thread_is_done():
    def hold():
        inside.set()
        done.wait(20)

    inside, done, limit = threading.Event(), threading.Event(), sys.getrecursionlimit()
    (thread := threading.Thread(target=pascal.With_Stack, args=[9000, hold])).start()
    inside.wait(20)
    assert pascal.With_Stack(20_000, sys.getrecursionlimit) > 20_000 > sys.getrecursionlimit() > 9000
    done.set()
    thread.join()
    assert sys.getrecursionlimit() == limit


def test_speed_is_a_factor_on_an_arm2():
    with Machine(headless=True, speed=8) as machine:
        xlib.Move(0, 0)
    assert machine.now == pytest.approx(9e-6)
    with pytest.raises(InputError, match="above 0"):
        Machine(headless=True, speed=0)


def test_a_long_wait_that_nobody_sees_takes_few_frames():
    class Counting(Terminal):
        def frame(self, display, now, *, paced):
            frames.append(now)
            return []

    frames = []
    with Machine(host=Counting()) as machine:
        machine.wait(1000.005)
        WAIT()
    assert (len(frames) <= 3, machine.now) == (True, pytest.approx(1000 + 1 / 60))


def test_screenshot_spool_and_recording_with_a_font_and_two_modes(tmp_path):
    (tmp_path / "font").write_bytes(codes.configure(ord("M"), *[255] * 8))
    machine = Machine(headless=True, font=str(tmp_path / "font"))
    with machine, machine.recording(tmp_path / "r.gif"), machine.spooling(tmp_path / "spool"):
        machine.wait(0.1)
        MODE(13)
        MOUSE_ON()
        with machine.untimed():
            for value in range(256):  # with the pointer's, more colours than a GIF has
                xlib.Gcol(0, value // 4)
                TINT(2, value % 4 * 64)
                xlib.Line(4 * value, 0, 4 * value, 500)
            pascal.Write("M")
        machine.screenshot(str(tmp_path / "s.png"))
    (vdu := Vdu()).write((tmp_path / "spool").read_bytes())
    assert np.array_equal(vdu.palette[0][vdu.pixels], shot := rgb(tmp_path / "s.png"))
    assert (shot[:8, :8] == 255).all()
    with Image.open(tmp_path / "r.gif") as film:
        film.seek(film.n_frames - 1)
        assert np.abs(np.array(film.convert("RGB"), int)[-1, ::2] - shot[-1]).max() <= 17
