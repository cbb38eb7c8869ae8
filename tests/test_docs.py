"""The programs in the documentation do what it says."""

import re
import runpy
import subprocess
import sys

import numpy as np
import pytest

from riscos_compat import Button, Key, KeyDown, KeyUp, Machine
from riscos_compat.hosts import Scripted, click, press
from support import ROOT

SNIPPETS = re.findall(
    r"```python\n(.*?)```\s+```text\n(.*?)```", (ROOT / "docs/api.md").read_text("utf-8"), re.S
)


def example(name):
    return runpy.run_path(ROOT / f"docs/examples/{name}.py")[name]


@pytest.mark.parametrize(("program", "printed"), SNIPPETS, ids=range(len(SNIPPETS)))
def test_a_snippet_prints_what_is_shown_and_needs_no_window(program, printed):
    program += "import sys; assert 'pyglet' not in sys.modules"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == printed


def test_the_mandelbrot_zooms_in_on_a_click_and_out_again():
    def look():
        frames.append(host.display.vdu.pixels.copy())

    frames = []
    zoom = [click(300, 127), 4, look, click(160, 127, Button.ADJUST), 6, look]
    with Machine(host=(host := Scripted(6, look, zoom, Key.ESCAPE, 1))):
        example("mandelbrot")()
    whole, near, far = frames
    assert (whole[127, 220], whole[127, 120], len(np.unique(whole)) > 64) == (
        0,
        0,
        True,
    )  # 0 and -1 are inside
    assert near[:, 100:].all()  # and nothing right of 0.6
    assert np.mean(far[:, :170] == whole[:, 140:310]) > 0.9
    assert not host.ran_out


@pytest.mark.parametrize(("keys", "score"), [([], 0), (press("x", 0.7), 1), (press(Key.RIGHT, 0.7), 1)])
def test_the_first_ball_is_caught_by_holding_a_key(keys, score):
    """It falls at 100 + 62244 / 65536 * 1081 = 1126, and 0.7 s take the bat to about 1100."""
    with Machine(host=Scripted(0.2, KeyDown("q"), KeyUp("q"), keys, 2.5, Key.ESCAPE, 1)):
        scored = example("catch")()
    assert scored == score
