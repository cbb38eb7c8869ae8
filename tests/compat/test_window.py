"""The program in a real window."""

import json
import os
import signal
import subprocess
import sys
from types import SimpleNamespace

import numpy as np
import pytest

from riscos_compat.hosts import _pacing as pacing
from riscos_compat.hosts._viewport import fitting
from riscos_compat.vdu import MODES, Rect
from support import rgb
from support.desktop import eventually

NAVY = (0, 0x44, 0x99)
BESIDE_POINTER = np.s_[:, 40:]  # the tests keep the mouse at the left edge
EVENTS = """
from riscos_compat import *
from riscos_compat.basic import GET

def tell(event):
    what = getattr(event, "key", getattr(event, "button", event))
    if not isinstance(event, Motion):
        name = what if what == Key.SHIFT else getattr(what, "name", what)
        print(name if isinstance(event, str) else f"{type(event).__name__}:{name}")
    return event

with Machine(title="Events") as machine, machine.input.filtered(tell):
    machine.write(b"\\x11\\x80\\x0c")
    while GET() != 27:
        pass
"""


def headless_frame(labyrinth, options, stdin=""):
    labyrinth(f"run --headless --screenshot frame.png {options}", stdin=stdin)
    return rgb("frame.png")


def wait_until_shown(desktop, frame):
    eventually(
        lambda: np.array_equal(desktop.window_pixels()[BESIDE_POINTER], frame[BESIDE_POINTER]), "a frame"
    )


def test_a_whole_visit(desktop, labyrinth):
    program = desktop.labyrinth("--json", "--speed", "12")
    desktop.xdotool("key", "2", "9", "BackSpace", "0", "Return")
    eventually(lambda: (desktop.window_pixels() == NAVY).all(axis=2).any(), "a trail")
    desktop.xdotool("key", "Escape")
    first = json.loads(program.stdout.readline())
    assert (first["size"], first["outcome"]) == (20, "escape")
    eventually(lambda: not desktop.window_pixels()[464:472].all(), "the question")
    desktop.xdotool("click", 1)
    wait_until_shown(desktop, headless_frame(labyrinth, "", stdin="20\ny\n"))
    desktop.xdotool("click", 3)
    assert program.wait(20) == 0
    assert program.stderr.read() == ""


def test_alt_click_is_menu_and_so_says_no(desktop, labyrinth):
    program = desktop.labyrinth("--size", 4, "--speed", "max")
    wait_until_shown(desktop, headless_frame(labyrinth, "--size 4"))
    desktop.xdotool("keydown", "alt", "click", 1, "keyup", "alt")
    assert program.wait(20) == 0


def test_opengl_es_draws_the_same_pixels(desktop, labyrinth):
    desktop.labyrinth("--size", 20, "--speed", "max", MESA_GL_VERSION_OVERRIDE="3.1")
    wait_until_shown(desktop, headless_frame(labyrinth, "--size 20"))


def test_f11_fills_the_screen_and_mode_12_keeps_its_aspect(desktop, labyrinth):
    desktop.labyrinth("--size", 20, "--speed", "max", "--mode", 12, "--scale", "whole")
    frame = headless_frame(labyrinth, "--size 20 --mode 12").repeat(2, axis=0)
    wait_until_shown(desktop, frame)
    desktop.xdotool("key", "F11")
    eventually(
        lambda: np.array_equal(desktop.grab()[128:640, 192:832][BESIDE_POINTER], frame[BESIDE_POINTER]), "F11"
    )


def test_ctrl_c_ends_with_130_and_saves_the_screen(desktop, tmp_path):
    program = desktop.labyrinth("--size", 100, "--screenshot", tmp_path / "s.png")
    program.send_signal(signal.SIGINT)
    assert (program.wait(20), program.stderr.read()) == (130, "")
    assert rgb(tmp_path / "s.png").shape == (480, 640, 3)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_without_a_display_it_says_so_and_carries_on():
    done = subprocess.run(
        [sys.executable, "-m", "labyrinth_app", "--json", "--size", "20", "--rounds", "1"],
        env={name: value for name, value in os.environ.items() if name != "DISPLAY"},
        capture_output=True,
        text=True,
        check=True,
    )
    assert "--screenshot" in done.stderr.splitlines()[0]
    assert json.loads(done.stdout)["visited"] == 122


@pytest.mark.parametrize(
    ("mode", "window", "expected"),
    [
        (27, (1920, 1080), (320, 60, 1280, 960)),
        (12, (1920, 1080), (320, 28, 1280, 1024)),
        (27, (320, 480), (0, 120, 320, 240)),
    ],
)
def test_the_viewport_is_centred_true_and_whole_where_it_fits(mode, window, expected):
    assert fitting(MODES[mode], *window) == Rect.sized(*expected)


def test_after_a_stall_the_pace_carries_on_without_racing(monkeypatch):
    wall = 0
    monkeypatch.setattr(pacing, "time", SimpleNamespace(monotonic=lambda: wall))
    pacer = pacing.Pacer()
    assert pacer.spare_time(1, paced=True) == 1
    wall = 3601
    assert [pacer.spare_time(now, paced=True) for now in (2, 3)] == [0, 1]


def test_real_keys_and_buttons_go_down_and_up(desktop):
    program = desktop.python("-u", "-c", EVENTS)
    eventually(lambda: desktop.grab().any(), "the window")
    desktop.window = desktop.xdotool("search", "--name", "Events").split()[0]
    desktop.point_at(10, 20)
    desktop.xdotool("key", "shift+a", "Left", "F1", "click", 3, "key", "Escape")
    assert program.communicate(timeout=20)[0].split()[:15] == [
        *("KeyDown:shift", "KeyDown:a", "A", "KeyUp:shift", "KeyUp:a"),
        *("KeyDown:LEFT", "LEFT", "KeyUp:LEFT", "KeyDown:F1", "F1", "KeyUp:F1"),
        *("ButtonDown:ADJUST", "ButtonUp:ADJUST", "KeyDown:ESCAPE", "ESCAPE"),
    ]
