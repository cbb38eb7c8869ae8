"""The window on other keyboards and screens, under a window manager, and when its display goes."""

import os
from itertools import takewhile
from select import select

import numpy as np
import pytest

from riscos_compat.hosts._viewport import fitting, pixel_under
from riscos_compat.vdu import MODES, Rect
from support import rgb
from support.desktop import eventually
from support.long_runs import long

# It shows stripes one pixel wide, and prints the clicks and the text that it gets.
STRIPES = """
import sys
from riscos_compat import *
from riscos_compat.hosts import WindowOptions, open_window
from riscos_compat.vdu import MODES

with Machine(host=open_window(MODES[27], WindowOptions("Stripes", len(sys.argv) > 1, 0))) as machine:
    machine.vdu.pixels[:, 1::2] = 7
    while (event := machine.next_event(str | ButtonDown)) != Key.ESCAPE:
        print(ascii(event if isinstance(event, str) else (event.button.name, event.x, event.y)), flush=True)
"""


def has_focus(desktop):
    return desktop.start(["xdotool", "getwindowfocus", "getwindowname"]).communicate()[0] == "Stripes\n"


def next_line(program):
    """Wait for it, since an Escape that came in the same frame would discard its event."""
    eventually(lambda: select([program.stdout], [], [], 0)[0], "a line")
    return program.stdout.readline()


def stripes(desktop, *arguments, **environment):
    program = desktop.python("-c", STRIPES, *arguments, **environment)
    eventually(lambda: desktop.grab().any(), "the window")
    desktop.window = desktop.xdotool("search", "--name", "Stripes").split()[0]
    desktop.point_at(10, 20)
    return program


@pytest.mark.parametrize(
    ("layout", "locale"),
    [("de", "C"), ("fr", "xx_XX.UTF-8"), ("gr", "C.UTF-8"), long("de", "C.UTF-8"), long("ru", "C")],
)
def test_no_sequence_of_keys_raises(desktop, layout, locale):
    assert desktop.start(["setxkbmap", layout]).wait(20) == 0
    program = stripes(desktop, LC_ALL=locale)
    dead = [*(f"{shift}{code}" for code in (21, 34, 47, 49) for shift in ("", "shift+")), "108+47"]
    sequences = [key for first in dead for second in (44, 26, 65) for key in (first, second)]
    desktop.xdotool("key", "--delay", 1, *sequences, *range(24, 36), *range(38, 50), 65)
    desktop.xdotool("click", 1)
    typed = list(takewhile(lambda line: "SELECT" not in line, program.stdout))
    desktop.xdotool("key", "Escape")
    assert (program.wait(20), program.stderr.read()) == (0, "")
    assert len(typed) > len(dead)  # each is followed by a space, if by nothing else


def test_under_openbox_every_tap_of_f11_counts_and_menu_has_two_more_ways(desktop):
    desktop.start(["openbox"])
    eventually(lambda: desktop.start(["xdotool", "get_desktop"]).wait() == 0, "openbox")
    program = stripes(desktop)
    for tap in range(8):
        eventually(lambda: has_focus(desktop), "the focus")
        desktop.xdotool("key", "--delay", 0, "F11")
        eventually(lambda tap=tap: desktop.grab()[-1].any() == (tap % 2 == 0) and desktop.grab().any(), "F11")
    eventually(lambda: has_focus(desktop), "the focus")
    desktop.xdotool("mousemove", 500, 400, "sleep", 0.3)  # openbox may still be placing the window
    for gesture in ("keydown", "ctrl", "click", 1, "keyup", "ctrl"), ("key", "Menu"):
        desktop.xdotool(*gesture)
        assert next_line(program).startswith("('MENU'")


@pytest.mark.parametrize("desktop", ["1366x768", "1080x1920"], indirect=True)
def test_a_full_screen_touches_two_edges_and_clicks_land(desktop):
    program = stripes(desktop, "fullscreen")
    picture = desktop.grab()
    ys, xs = picture[..., 0].nonzero()
    left, top, width, height = (171, 0, 1024, 768) if len(picture) == 768 else (0, 555, 1080, 810)
    assert (xs.min(), ys.min(), ys.max() + 1) == (left, top, top + height)
    for x, y in (0, 0), (317, 203), (639, 479):
        desktop.xdotool(
            "mousemove", left + int((x + 0.5) * width / 640), top + int((y + 0.5) * height / 480), "click", 1
        )
        assert program.stdout.readline() == f"('SELECT', {x}, {y})\n"


@pytest.mark.parametrize("desktop", ["1920x1080"], indirect=True)
def test_only_the_remainder_is_smoothed(desktop):
    """Doubled first, each stripe keeps a pure middle. Smoothed at once, few would."""
    stripes(desktop, "fullscreen")
    row = desktop.grab()[500, 240:1680, 0]
    assert np.all(row[((np.arange(640) + 0.5) * 2.25).astype(int)] == np.tile([255, 0], 320))
    assert len(np.unique(row)) > 2


@pytest.mark.parametrize(
    ("window", "scale", "size"),
    [
        ((1920, 1080), None, 1440),
        ((1920, 1080), "whole", 1280),
        ((1600, 1000), None, 1280),
        ((1600, 1000), "fit", 1333),
    ],
)
def test_a_whole_scale_is_taken_where_it_fills_nine_tenths(window, scale, size):
    assert fitting(MODES[27], *window, scale).width == size


def test_clicks_land_where_the_framebuffer_is_twice_the_window():
    viewport = Rect.sized(0, 0, 1280, 960)
    assert [pixel_under(viewport, MODES[27], x, y, 2) for x, y in ((0, 0), (100, 479), (639.6, 7.2))] == [
        (0, 479),
        (100, 0),
        (639, 472),
    ]


@pytest.mark.parametrize("how", ["windowkill", "windowclose", "server"])
def test_a_lost_display_gives_one_line_and_keeps_the_outputs(desktop, tmp_path, how):
    program = desktop.labyrinth(
        "--size", 100, "--screenshot", tmp_path / "s.png", "--record", tmp_path / "r.gif"
    )
    desktop.stop_server() if how == "server" else desktop.xdotool(how, desktop.window)
    assert (program.wait(20), program.stderr.read()) == (
        2,
        "labyrinth: the connection to the display was lost\n",
    )
    assert rgb(tmp_path / "s.png").shape == rgb(tmp_path / "r.gif").shape


def test_replay_of_a_file_with_a_latin_1_name(desktop, tmp_path):
    (path := tmp_path / os.fsdecode(b"Gr\xf6\xdfe")).write_bytes(b"Hello")
    program = desktop.labyrinth("replay", path, LC_ALL="C.UTF-8")
    desktop.xdotool("key", "space")
    assert (program.wait(20), program.stderr.read()) == (0, "")


def test_a_fullscreen_run_starts_with_the_hourglass_in_view(desktop):
    def hourglass_rows():
        red, _, blue = np.moveaxis(desktop.grab(), 2, 0)
        return ((red < 128) & (blue > 240)).any(axis=1).sum()

    desktop.python("-m", "labyrinth_app", "--fullscreen", "--size", "100", "--mute")
    eventually(lambda: hourglass_rows() > 40, "a whole hourglass with its figure", seconds=10)
