"""A visitor runs a curator's Pascal program. At its questions, keys lie over a copy of its screen."""

import numpy as np

from riscos_compat import ButtonDown, Key
from riscos_compat.pen import Colour, Sprite
from riscos_compat.vdu import Vdu

from ..pascal_run import run_program
from ..screen.canvas import HEIGHT, RGB, WIDTH
from ..screen.places import PANEL
from ..settings.programs import OwnProgram
from ..stage import Stage
from .keypad import Keypad
from .screen_keys import ScreenKeys, panel_key

_UNDER_THE_KEYPAD = PANEL._replace(y0=166, y1=HEIGHT - 1)
_LOOKING = 4.0  # seconds for which a result stays uncovered


def run_by_a_visitor(stage: Stage, program: OwnProgram) -> None:
    """Escape, or the key that leads to the menu, ends it at any point."""
    machine = stage.machine

    def answer(is_a_line: bool) -> str:
        if not is_a_line:
            stage.controls.let_the_gesture_pass()
            last_use = stage.controls.last_use
            machine.wait(_LOOKING, lambda: stage.controls.last_use != last_use)
            key = machine.input.take(str)
            if key and key.isalnum():
                return str(key)
        own = machine.vdu
        stage.frame.clear(Colour.BLACK)
        stage.canvas.sprite(0, 0, _in_our_colours(own), is_masked=False)
        stage.controls.let_the_eye_follow()
        machine.input.flush(ButtonDown)
        try:
            return _typed_line(stage) if is_a_line else _yes_or_no(stage)
        finally:
            machine.plug_in(own)

    machine.input.flush()
    if run_program(stage, program, answer):
        machine.input.flush()
        machine.wait(_LOOKING, lambda: machine.input.take(str | ButtonDown))
        stage.controls.let_the_eye_follow()


def _typed_line(stage: Stage) -> str:
    stage.canvas.fill(_UNDER_THE_KEYPAD, Colour.CREAM)
    keypad = Keypad(stage)
    while True:
        line = keypad.line
        key = keypad.meant(stage.machine.next_event(str | ButtonDown))
        if key == Key.ESCAPE:
            return Key.ESCAPE
        if key == Key.RETURN:
            return line + Key.RETURN


def _yes_or_no(stage: Stage) -> str:
    answers = panel_key(stage, 1, "yes", "y", half=0), panel_key(stage, 1, "no", "n", half=1)
    return ScreenKeys(stage, *answers, panel_key(stage, 0, "to_menu", Key.ESCAPE), focus="y").next_key()


def _in_our_colours(vdu: Vdu) -> Sprite:
    """In its true shape, as wide as the exhibit's screen. What is too high is cut off."""
    true_width, true_height = vdu.mode.true_size
    height = true_height * WIDTH // true_width
    rows = np.arange(min(height, HEIGHT)) * vdu.mode.height // height
    columns = np.arange(WIDTH) * vdu.mode.width // WIDTH
    nearest = np.square(vdu.palette[0][:, None].astype(int) - RGB).sum(axis=2).argmin(axis=1)
    return np.asarray(nearest[vdu.pixels[np.ix_(rows, columns)]], np.uint8)
