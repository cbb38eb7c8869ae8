"""`--record F.mp4`, read back by FFmpeg's decoders."""

import signal
import subprocess
import sys
import time
from pathlib import Path

import av
import numpy as np
import pytest

from riscos_compat import Machine
from riscos_compat.vdu import codes
from support import rgb

FRAME = 1 / 25


def pictures(path):
    with av.open(str(path)) as film:
        yield from film.decode(video=0)


def bells(path):
    """The time and the pitch of each."""
    with av.open(str(path)) as film:
        frames = list(film.decode(audio=0))
    rate = frames[0].sample_rate
    sound = np.concatenate([frame.to_ndarray()[0] for frame in frames])
    loud = np.flatnonzero(np.abs(sound) > 0.1)
    starts = loud[np.diff(loud, prepend=-rate) > rate // 10]
    spectra = (np.abs(np.fft.rfft(sound[start : start + rate // 4], rate)) for start in starts)
    return [
        (frames[0].time + start / rate, each.argmax()) for start, each in zip(starts, spectra, strict=True)
    ]


def test_the_bell_has_its_pitch_and_comes_within_a_frame_of_each_path(labyrinth):
    assert (
        labyrinth("--headless --size 20 --rounds 2 --speed 200 --record c.mp4 --screenshot s.png").status == 0
    )
    found, was_there = [], False
    for frame in pictures("c.mp4"):
        is_there = frame.to_ndarray()[912:928, :40].min() < 100  # the first letters of "Path found"
        if is_there and not was_there:
            found.append(frame.time)
        was_there = is_there
    times, pitches = zip(*bells("c.mp4"), strict=True)
    assert times == pytest.approx(found, abs=FRAME)
    assert pitches == pytest.approx([510, 510], abs=2)
    error = np.abs(frame.to_ndarray(format="rgb24").astype(int) - rgb("s.png").repeat(2, 0).repeat(2, 1))
    assert (error[:, :1150].max(axis=2) > 40).mean() < 0.004  # the pointer is further right
    is_green = (rgb("s.png").repeat(2, 0).repeat(2, 1) == (0, 0xCC, 0)).all(axis=2)
    assert np.median(error[is_green], axis=0).max() <= 3


@pytest.mark.parametrize(
    ("mode", "size"), [(27, (1280, 960)), (12, (1280, 1024)), (13, (1280, 1024)), (16, (1920, 930))]
)
def test_it_is_plain_h264_in_the_true_aspect_and_outlasts_its_last_bell(tmp_path, mode, size):
    with Machine(mode, headless=True) as machine:
        machine.wait(100)
        with machine.recording(tmp_path / "a.MP4"):
            machine.wait(0.1)
            machine.write(codes.mode(31), is_timed=False)
            machine.rest(0.3)
            machine.write(b"\a")
    with av.open(tmp_path / "a.MP4") as film:
        (video,), (audio,) = film.streams.video, film.streams.audio
        assert (video.name, video.profile, video.pix_fmt, audio.name) == ("h264", "Main", "yuv420p", "aac")
        assert ((video.width, video.height), video.average_rate, video.frames) == (size, 25, 18)
    data = (tmp_path / "a.MP4").read_bytes()
    assert data.index(b"moov") < data.index(b"mdat")  # the index comes first
    ((rung, _),) = bells(tmp_path / "a.MP4")
    assert rung == pytest.approx(0.4, abs=0.005)


def test_a_replay_is_filmed_at_its_pace(labyrinth):
    Path("spool").write_bytes(codes.mode(27) + b"12345678\a")
    assert labyrinth("replay spool --headless --speed 20 --record r.mp4").status == 0
    ((rung, _),) = bells("r.mp4")
    assert rung == pytest.approx(9 / 20, abs=0.01)


def test_a_preview_of_the_loop_does_not_wait_for_the_opening(labyrinth):
    Path("c.toml").write_text('scenes = "title"\npace = 10\nhours.2020-01-01 = "10-17"')
    assert labyrinth("exhibit --config c.toml --headless --record e.mp4").status == 0
    assert len(bells("e.mp4")) == 1


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_a_signal_leaves_a_film_that_plays(tmp_path):
    command = [
        sys.executable,
        "-m",
        "labyrinth_app",
        "--headless",
        "--json",
        "--size",
        "5",
        "--rounds",
        "999",
    ]
    with subprocess.Popen([*command, "--record", tmp_path / "s.mp4"], stdout=subprocess.PIPE) as program:
        program.stdout.readline()
        time.sleep(0.15)
        program.send_signal(signal.SIGTERM)
    assert (program.returncode, [path.name for path in tmp_path.iterdir()]) == (143, ["s.mp4"])
    assert len(list(pictures(tmp_path / "s.mp4"))) > 2


def test_without_pyav_the_install_command_is_given_before_anything_runs(labyrinth, monkeypatch):
    monkeypatch.setitem(sys.modules, "av", None)
    outcome = labyrinth("--headless --size 5 --record c.mp4 --screenshot s.png")
    assert ('pip install ".[video]"' in outcome.refusal, list(Path().iterdir())) == (True, [])
