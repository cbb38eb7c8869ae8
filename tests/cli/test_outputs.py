"""Spools and recordings, and that every output file is whole."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageSequence

from riscos_compat import Vdu
from riscos_compat.files import _recorder as recorder
from riscos_compat.files import replacing
from riscos_compat.hosts import Scripted
from support import rgb


def film(path):
    with Image.open(path) as image:
        return [
            (np.array(frame.convert("RGB")), frame.info["duration"])
            for frame in ImageSequence.Iterator(image)
        ]


@pytest.mark.parametrize("options", ["", "--mode 15 --language de", "--mode 12 --palette bbc --maze kruskal"])
def test_a_spool_draws_the_same_screen_whatever_the_system_font(labyrinth, options):
    labyrinth(f"run --headless --spool spool --screenshot run.png {options}", stdin="x\n9\ny\n")
    Path("font").write_bytes(b"".join(bytes([23, code]) + b"\x55" * 8 for code in range(32, 256)))
    assert labyrinth("replay spool --headless --mode 0 --font font --screenshot replay.png") == (0, "", "")
    assert Path("run.png").read_bytes() == Path("replay.png").read_bytes()


@pytest.mark.parametrize("name", ["r.gif", "r.png"])
def test_a_recording_repeats_and_ends_on_the_result_in_true_aspect(labyrinth, name):
    command = f"run --headless --size 8 --rounds 2 --mode 12 --record {name} --screenshot s.png"
    labyrinth(command)
    first = Path(name).read_bytes()
    labyrinth(command)
    assert Path(name).read_bytes() == first

    frames = film(name)
    last, hold = frames[-1]
    ys, xs = (last != rgb("s.png").repeat(2, axis=0)).any(axis=2).nonzero()
    assert (xs.min(), np.ptp(xs) + 1, np.ptp(ys) + 1) == (614, 11, 44)  # only the parked pointer
    assert 1950 <= hold <= 2100
    assert len(frames) > 10


def test_gif_and_png_show_the_same_film(labyrinth):
    for name in "r.gif", "r.png":
        labyrinth(f"run --headless --size 7 --maze kruskal --mode 13 --record {name}")
    for (one, one_time), (other, other_time) in zip(film("r.gif"), film("r.png"), strict=True):
        assert np.array_equal(one, other)
        assert one_time == pytest.approx(other_time)


def test_at_the_limit_the_recording_is_kept(labyrinth, monkeypatch):
    monkeypatch.setattr(recorder, "RECORDING_LIMIT", 2)
    outcome = labyrinth("run --headless --size 20 --record r.gif")
    assert (outcome.status, outcome.err.count("limit")) == (0, 1)
    assert sum(duration for _, duration in film("r.gif")) == 2000


def ctrl_c():
    raise KeyboardInterrupt


@pytest.mark.parametrize(("steps", "status"), [([1], 0), ([1, ctrl_c], 130)])
def test_an_interrupted_run_leaves_whole_files(labyrinth, steps, status):
    outputs = "--record r.png --spool spool --screenshot s.spr --save-maze m.json"
    assert labyrinth(f"run --size 20 {outputs}", host=Scripted(*steps)).status == status
    assert sorted(path.name for path in Path().iterdir()) == ["m.json", "r.png", "s.spr", "spool"]
    assert labyrinth("compare spool s.spr").status == 0
    assert sum(duration for _, duration in film("r.png")) == pytest.approx(1000, abs=100)


def test_a_window_that_is_closed_at_once_leaves_whole_files(labyrinth):
    labyrinth("run --record r.gif --spool spool", host=Scripted())
    (vdu := Vdu(0)).write(Path("spool").read_bytes())
    assert (len(film("r.gif")), vdu.pixels.shape) == (1, (480, 640))


@pytest.mark.parametrize("option", ["--record", "--spool", "--screenshot", "--save-maze"])
def test_outputs_are_checked_before_the_run(labyrinth, option):
    Path("folder.png").mkdir()
    for name in "nowhere/f.png", "folder.png":
        outcome = labyrinth(f"run --headless {option} {name}")
        assert (str(Path(name)) in outcome.refusal, outcome.out) == (True, "")


def test_a_failed_write_keeps_the_old_file(tmp_path):
    (path := tmp_path / "old").write_text("kept")
    with pytest.raises(OSError, match="full"), replacing(path) as file:
        file.write(b"half")
        raise OSError("the disk is full")
    assert [each.read_text() for each in tmp_path.iterdir()] == ["kept"]
