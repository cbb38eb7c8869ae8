"""Properties of the VDU driver that hold for any stream, and `labyrinth replay`."""

import random
import struct

import numpy as np
import pytest

from riscos_compat import Key, Vdu
from riscos_compat.hosts import Scripted
from riscos_compat.vdu import MODES, codes
from support import rgb
from support.long_runs import only


def noise(rng, length):
    """Random bytes, rich in control codes, and without VDU 21, which would hide most of them."""
    codes = [code for code in range(32) if code != 21] + [23] * 3 + [25] * 12
    return bytes(rng.choice(codes) if rng.random() < 0.4 else rng.randrange(256) for _ in range(length))


def state(vdu):
    return vdu.pixels.tobytes(), vdu.palette.tobytes(), vdu.graphics_cursor, vdu.text_cursor


@pytest.mark.parametrize("mode", only([0, 2, 3, 7, 9, 12, 13, 23, 27, 37, 41, 42, 46], among=MODES))
def test_random_bytes_never_raise_and_any_split_gives_the_same(mode):
    rng = random.Random(mode)
    stream, whole, pieces = noise(rng, 600), Vdu(mode), Vdu(mode)
    whole.write(stream)
    while stream:
        cut = rng.randrange(12)
        pieces.write(stream[:cut])
        stream = stream[cut:]
    assert state(whole) == state(pieces)
    assert whole.pixels.max() < whole.mode.colours


@pytest.mark.parametrize("mode", [0, 9, 12, 28])
def test_nothing_is_drawn_outside_the_graphics_window(mode):
    rng, vdu = random.Random(mode), Vdu(mode)
    vdu.write(struct.pack("<B4h", 24, 200, 200, 903, 703) + b"\x10\x05")
    outside = np.ones(vdu.pixels.shape, bool)
    x, y = MODES[mode].x_eigen, MODES[mode].y_eigen
    outside[::-1][200 >> y : (703 >> y) + 1, 200 >> x : (903 >> x) + 1] = False
    drawn = np.zeros_like(outside)
    for code in rng.sample(range(256), 256):
        reach = rng.choice([1200, 1200, 1200, 32767])
        point = rng.randint(-reach // 4, reach), rng.randint(-reach // 4, reach)
        vdu.write(bytes([18, rng.randrange(96), rng.randrange(256)]) + codes.plot(code, *point) + b"W")
        drawn |= vdu.pixels != 0
    assert drawn[~outside].any()
    assert not drawn[outside].any()


@pytest.mark.parametrize(
    ("command", "kind"),
    [
        (b"\x01A", "printer"),
        (b"\x0e", "paged mode"),
        (codes.plot(237, 65, 65), "sprite"),
        (codes.plot(213, 65, 65), "outline-font"),
        (b"\x17\x1bAAAAAAAA", "VDU 23,27"),
        (b"\x16\x07", "teletext"),
    ],
)
def test_what_is_left_out_consumes_its_parameters_and_is_reported_once(caplog, command, kind):
    vdu = Vdu()
    vdu.write(command * 3 + b"x")
    assert vdu.text_cursor == (1, 0)
    assert [kind in message for message in caplog.messages] == [True]


@pytest.mark.parametrize("mode", [2, 12, 28])
def test_a_long_run_of_plots_draws_the_same_at_once_and_one_by_one(mode):
    rng, commands = random.Random(mode), []
    for _ in range(4000):
        x, y = rng.randint(-200, 1400), rng.randint(-200, 1200)
        commands += [codes.gcol(0, rng.randrange(128))] * rng.randrange(2) + [codes.plot(4, x, y)]
        commands.append(codes.plot(*rng.choice([(5, x, y + 30), (5, x - 50, y), (101, x - 40, y + 20)])))
        if rng.random() < 0.005:
            rare = (
                codes.gcol(3, 5),
                codes.origin(30, -7),
                codes.plot(85, 9, 9),
                codes.tint(2, 64),
                b"\x15",
                b"\x06",
            )
            commands.append(rng.choice([*rare, codes.graphics_window(50, 60, 900, 700), codes.plot(5, 0, 0)]))
    at_once, singly = Vdu(mode), Vdu(mode)
    at_once.write(b"".join(commands))
    list(map(singly.write, commands))
    assert state(at_once) == state(singly)


def test_a_huge_text_size_is_worked_out_only_where_it_shows():
    (vdu := Vdu()).write(
        b"\x05" + codes.configure(17, 7, 6, 255, 127, 255, 127) + codes.plot(4, 0, 958) + b"M"
    )
    assert (vdu.pixels == 7).all()  # the top left pixel of the M


def test_the_gaps_of_mode_3_show_the_border():
    (vdu := Vdu(3)).write(b"\x11\x83\x0c\x13\x00\x18\x00\x00\xf0")
    assert vdu.palette[0][vdu.pixels[7:11, 0]].tobytes().hex(" ", 3) == "ffffff 0000ff 0000ff ffffff"


def test_replay_follows_a_truncated_stream_and_says_so(labyrinth, tmp_path):
    (tmp_path / "spool").write_bytes(b"\x12\x00\x01" + codes.plot(69, 0, 0) + b"\x19\x05\x00")
    outcome = labyrinth("replay spool --headless --mode 12 --palette bbc --screenshot s.png")
    assert (outcome.status, "truncated" in outcome.err) == (0, True)
    assert (rgb("s.png").shape, tuple(rgb("s.png")[-1, 0])) == ((256, 640, 3), (255, 0, 0))


def test_replay_keeps_its_speed_and_stops_at_escape(labyrinth, tmp_path):
    (tmp_path / "spool").write_bytes(b"x" * 70)
    labyrinth("replay spool --speed 10", host=(host := Scripted(2, Key.ESCAPE, 9)))
    assert host.display.vdu.text_cursor == (21, 0)
    assert not host.ran_out


def test_replay_never_overwrites_its_input(labyrinth, tmp_path):
    (tmp_path / "a.png").write_bytes(b"x")
    assert "named twice" in labyrinth("replay a.png --headless --screenshot a.png").refusal
