"""The exhibit in a real window."""

import json
import os
import signal

import pytest

from labyrinth_app.exhibit.screen.canvas import LARGE
from labyrinth_app.mazes import shortest_path
from riscos_compat import Key
from support.desktop import eventually
from support.lettering import NAVY, YELLOW, find, has_heading, is_attracting
from support.long_runs import long
from support.picks import first_pick
from support.visitor import arrows_along

X_KEYS = {Key.UP: "Up", Key.RIGHT: "Right", Key.DOWN: "Down", Key.LEFT: "Left"}
LEFT, TOP = 192, 144  # of the picture, in the middle of the display

GRABBER = """
import time
from pyglet.libs.x11 import xlib
display = xlib.XOpenDisplay(None)
print(xlib.XGrabKeyboard(display, xlib.XDefaultRootWindow(display), False, 1, 1, 0), flush=True)
time.sleep(60)
"""
BELLS = """
import gc, json, threading
from riscos_compat import Machine
from riscos_compat.xlib import Bell

with Machine() as machine:
    import pyglet
    playing = 0
    for bell in range(1000):
        Bell()
        playing += machine.host._speaker._player.playing
        if bell % 10 == 0:
            machine.next_frame()
    gc.collect()
    players = sum(isinstance(each, pyglet.media.Player) for each in gc.get_objects())
    driver = type(pyglet.media.get_audio_driver()).__name__
    print(json.dumps([driver, playing, players, threading.active_count()]))
"""


def picture(desktop):
    return desktop.grab()[TOP : TOP + 480, LEFT : LEFT + 640]


def test_the_menu_the_walk_the_idle_return_and_the_operators_exit(desktop, tmp_path):
    (config := tmp_path / "c.toml").write_text("idle_seconds = 5")
    program = desktop.labyrinth("exhibit", "--config", config, "--scale", "whole")
    eventually(lambda: is_attracting(picture(desktop)), "the attract loop")
    desktop.xdotool("click", 1)
    eventually(lambda: has_heading(picture(desktop), "menu"), "the menu")
    desktop.xdotool("key", "F11", "alt+F4", "ctrl+q", "ctrl+c", "3")
    x, y = eventually(lambda: find(picture(desktop), "Wettlauf", style=LARGE), "the menu in German")
    desktop.xdotool("mousemove", LEFT + x, TOP + y, "click", 1)
    eventually(lambda: has_heading(picture(desktop), "levels", "de"), "the levels")
    desktop.xdotool("key", "2")
    eventually(lambda: has_heading(picture(desktop), "walk", "de"), "the walk")
    path = shortest_path(first_pick("level_2").maze)
    desktop.xdotool("key", *(X_KEYS[arrow] for arrow in arrows_along(path)))
    eventually(lambda: find(picture(desktop), "Perfekt!"), "the result")
    eventually(lambda: is_attracting(picture(desktop)), "the attract loop in English")
    assert desktop.window_pixels().shape == (768, 1024, 3)
    desktop.xdotool("key", "ctrl+alt+shift+q")
    assert (program.wait(20), program.stderr.read()) == (0, "")


@pytest.mark.parametrize(
    ("layout", "chord", "codes"),
    [
        ("ru", "ctrl+alt+shift+q", "37+64+50+24"),
        long("gr", "ctrl+alt+shift+q", "37+64+50+24"),
        ("us,ru -option grp:alt_shift_toggle", "ctrl+alt+shift+q", "37+64+50+24"),
        ("de", "Ctrl + F12", "37+96"),
    ],
)
@pytest.mark.parametrize("desktop", ["640x480"], indirect=True)
def test_the_exit_chord_works_on_any_layout(desktop, tmp_path, layout, chord, codes):
    (config := tmp_path / "c.toml").write_text(f'exit_chord = "{chord}"')
    assert desktop.start(["setxkbmap", *layout.split()]).wait(20) == 0
    program = desktop.labyrinth("exhibit", "--config", config)
    desktop.xdotool("keydown", *codes.split("+"), "keyup", *codes.split("+"))
    assert program.wait(20) == 0


@pytest.mark.parametrize("desktop", ["1280x720"], indirect=True)
@pytest.mark.parametrize("has_window_manager", [False, True])
def test_fullscreen_follows_a_change_of_resolution_and_the_bars_are_blue(desktop, has_window_manager):
    def xrandr(line):
        assert desktop.start(["xrandr", *line.split()]).wait(20) == 0

    xrandr("--newmode small 25 640 656 752 800 480 490 492 525")
    xrandr("--addmode screen small")
    xrandr("-s 640x480")
    if has_window_manager:
        desktop.start(["openbox"])
    program = desktop.labyrinth("exhibit")
    eventually(lambda: is_attracting(desktop.grab()), "the attract loop")
    xrandr("-s 1280x720")
    eventually(lambda: (desktop.grab()[715, 165] == YELLOW).all(), "the invitation's corner, further out")
    assert (desktop.grab()[:, [0, 155, 1125, 1279]] == NAVY).all()
    xrandr("-s 640x480")
    eventually(lambda: is_attracting(desktop.grab()), "the small picture")
    desktop.xdotool("mousemove", 300, 198, "click", 1, "sleep", 0.6, "click", 1)
    eventually(lambda: has_heading(desktop.grab(), "levels"), "a click to hit")
    assert program.poll() is None


@pytest.mark.parametrize("desktop", ["640x480"], indirect=True)
def test_the_keyboard_is_held_as_soon_as_another_program_lets_go(desktop):
    other = desktop.python("-c", GRABBER)
    other.stdout.readline()
    program = desktop.labyrinth("exhibit")
    assert "cannot be held" in program.stderr.readline()
    other.kill()
    assert "now held" in program.stderr.readline()


def test_it_runs_on_opengl_es_and_sigterm_ends_it_with_0(desktop):
    program = desktop.labyrinth("exhibit", "--windowed", "--scale", "whole", MESA_GL_VERSION_OVERRIDE="3.1")
    eventually(lambda: is_attracting(desktop.window_pixels()), "the attract loop")
    program.send_signal(signal.SIGTERM)
    assert (program.wait(20), program.stderr.read()) == (0, "")


@pytest.mark.parametrize(
    ("settings", "environment", "named"),
    [("", {"DISPLAY": ""}, "--headless"), ("screen = 3", {}, "no screen 3")],
)
def test_without_its_screen_it_fails_with_2(desktop, tmp_path, settings, environment, named):
    (config := tmp_path / "c.toml").write_text(settings)
    program = desktop.python("-m", "labyrinth_app", "exhibit", "--config", config, **environment)
    assert program.wait(20) == 2
    (line,) = program.stderr.readlines()
    assert named in line


def test_a_thousand_bells_leak_no_players(desktop):
    output, errors = desktop.python("-c", BELLS).communicate(timeout=100)
    assert errors == ""
    driver, playing, players, threads = json.loads(output)
    if driver == "SilentDriver" and not os.environ.get("CI"):
        pytest.skip("the bells need OpenAL, whose null device stands in for a sound card")
    assert (driver != "SilentDriver", playing) == (True, 1000)
    assert players <= 2
    assert threads <= 3
