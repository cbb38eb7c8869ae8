"""A joystick, as pyglet's own class over a device that is made up."""

from types import SimpleNamespace

import pyglet

from riscos_compat import Key, KeyDown, KeyUp
from riscos_compat.hosts import _sticks as sticks


def test_a_stick_that_is_plugged_in_later_works_the_arrows_and_return(monkeypatch):
    monkeypatch.setattr(pyglet.options, "shadow_window", False)
    from pyglet.input.base import AbsoluteAxis, Button, Joystick

    controls = x, y, fire = AbsoluteAxis("x", 0, 255), AbsoluteAxis("y", 0, 255), Button("trigger")
    device = SimpleNamespace(get_controls=lambda: controls, open=lambda *how: None, close=lambda: None)
    plugged, told = [], []
    monkeypatch.setattr(sticks, "_INTERVAL", 0)
    monkeypatch.setattr(sticks, "Path", lambda folder: SimpleNamespace(iterdir=list))
    monkeypatch.setattr("pyglet.input.get_joysticks", lambda: plugged)
    (watcher := sticks.Sticks(lambda *events: told.extend(events))).look_for_more()
    plugged.append(Joystick(device))
    watcher.look_for_more()
    for control, value in (y, 0), (y, 60), (y, 127), (x, 255), (fire, 1):
        control.value = value
    watcher.close()
    assert told == [
        *(KeyDown(Key.UP), Key.UP, KeyUp(Key.UP)),
        *(
            KeyDown(Key.RIGHT),
            Key.RIGHT,
            KeyDown(Key.RETURN),
            Key.RETURN,
            KeyUp(Key.RETURN),
            KeyUp(Key.RIGHT),
        ),
    ]
