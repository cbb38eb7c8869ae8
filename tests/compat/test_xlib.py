"""xLib, Pascal's text I/O and the machine beneath them."""

import io
import random
import wave

import numpy as np
import pytest

from riscos_compat import Button, ButtonDown, Key, Machine, Vdu, pascal, xlib
from riscos_compat._display import pointers
from riscos_compat.hosts import Scripted
from riscos_compat.hosts._sound import bell_wave
from riscos_compat.vdu import GLYPHS, codes

SELECT, MENU, ADJUST = (ButtonDown(button, 0, 0) for button in Button)


def test_the_generators_first_values():
    seed = xlib.Seed()
    assert [xlib.Rnd(seed) * 65536 for _ in range(4)] == [62244, 47373, 41322, 25163]


def test_random_covers_its_range_and_no_more():
    seed = xlib.Seed(1, 16807, 0, 2**31 - 1)
    assert {xlib.Random(-2, 3, seed) for _ in range(200)} == set(range(-2, 4))


def test_draw_is_relative_and_line_absolute():
    with Machine(headless=True) as machine:
        xlib.Line(0, 0, 100, 100)
        xlib.Draw(20, -40)
    assert machine.vdu.graphics_cursor == (120, 60)


def test_plot_and_vdu_25_agree():
    rng, vdu = random.Random(2), Vdu(12)
    with Machine(12, headless=True) as machine:
        for _ in range(300):
            action, colour = rng.randrange(80), rng.randrange(256)
            plot = rng.randrange(208), rng.randint(-300, 1400), rng.randint(-300, 1200)
            xlib.Gcol(action, colour)
            xlib.Plot(*plot)
            vdu.write(bytes([18, action, colour]) + codes.plot(*plot))
            assert np.array_equal(machine.vdu.pixels, vdu.pixels)
    assert vdu.pixels.any()


@pytest.mark.parametrize(
    "arguments", [(4, 32768, 0), (4, 0, -32769), (256, 0, 0), (-1, 0, 0), (4, float("nan"), 0)]
)
def test_plot_refuses_what_does_not_fit(arguments):
    with Machine(headless=True), pytest.raises(ValueError, match="-32768 to 32767"):
        xlib.Plot(*arguments)


def test_calls_go_to_the_innermost_machine():
    with Machine(headless=True) as outer:
        with Machine(headless=True) as inner:
            xlib.Move(2, 2)
        xlib.Move(4, 4)
    assert (inner.vdu.graphics_cursor, outer.vdu.graphics_cursor) == ((2, 2), (4, 4))
    with pytest.raises(RuntimeError, match="with Machine"):
        xlib.Move(0, 0)


@pytest.mark.parametrize(
    ("code", "pixels", "microseconds"),
    [(5, (8, 4), 246), (5, (32, 16), 436), (101, (8, 4), 251), (101, (8, 8), 354), (101, (32, 16), 635)],
)
def test_plots_cost_their_measured_time(code, pixels, microseconds):
    with Machine(12, headless=True) as machine:
        xlib.Move(0, 0)
        xlib.Plot(code, 2 * (pixels[0] - 1), 4 * (pixels[1] - 1))
    assert machine.now * 1e6 == pytest.approx(microseconds, abs=2)


@pytest.mark.parametrize(
    ("event", "answer"),
    [
        ("y", "y"),
        ("Y", "y"),
        (SELECT, "y"),
        ("n", "n"),
        ("j", "n"),
        (MENU, "n"),
        (ADJUST, "n"),
        (Key.ESCAPE, "n"),
    ],
)
def test_confirm(event, answer):
    answers = []
    with Machine(host=Scripted(event)):
        answers.append(xlib.OS_Confirm())
    assert answers == [answer]


def test_confirm_drops_earlier_clicks_and_needs_the_pointer_for_the_mouse():
    answers = []
    with Machine(host=Scripted(ADJUST, 1, SELECT, "n")) as machine:
        machine.post(SELECT)
        answers.append(xlib.OS_Confirm())
        pascal.Write("\x16\x1b")  # a mode change turns the pointer off
        answers.append(xlib.OS_Confirm())
    assert answers == ["n", "n"]


def test_line_editing():
    lines = []
    keys = [Key.DELETE, *"99", "\x15", *"1ä3", Key.BACKSPACE, Key.LEFT, "4", Key.RETURN]
    with Machine(host=Scripted(*keys)) as typed:
        pascal.Write("? ")
        lines.append(pascal.Readln())
    with Machine(host=Scripted(1)) as printed:
        pascal.Writeln("? 1ä", 4)
    assert lines == ["1ä4"]
    assert np.array_equal(typed.vdu.pixels, printed.vdu.pixels)


@pytest.mark.parametrize("code", [101, 117, 133])
def test_any_shape_that_fills_the_screen_takes_as_long_as_a_rectangle(code):
    with Machine(12, headless=True) as machine:
        xlib.Move(0, 1020)
        xlib.Move(*{101: (1278, 0), 117: (0, 0), 133: (0, 0)}[code])
        xlib.Plot(code, *{101: (0, 1020), 117: (1278, 0), 133: (9, 9)}[code])
    assert machine.now == pytest.approx(2 * 72e-6 + 76e-6 + 256 * (24.19e-6 + 640 * 0.1953e-6))


def test_a_letter_beyond_latin_1_borrows_a_character_and_gives_it_back():
    with Machine(host=(host := Scripted(1))) as machine:
        machine.write(codes.configure(159, *range(8)))
        pascal.Write("łz\u0307\x9f₽")
    rows = np.packbits(machine.vdu.pixels[:8, :32] == 7, axis=1).T
    assert list(map(bytes, rows)) == [GLYPHS[ord("ł")], GLYPHS[ord("ż")], bytes(range(8)), GLYPHS[ord("?")]]
    assert host.printed == "łż₽"  # a terminal would take 159 for a command


def test_the_font_is_whole_and_no_two_letters_look_alike():
    assert set(GLYPHS) == {*range(32, 127), *range(160, 384), ord("€")}
    letters = [code for code in GLYPHS if chr(code).isalpha() and chr(code) != "Đ"]  # which is Ð
    assert len({GLYPHS[code] for code in letters}) == len(letters)


def test_an_accented_capital_stands_taller_than_a_small_letter():
    for capital in "ŚŻÉĆÄÖÜČÑÀ":
        mark, *body, below = GLYPHS[ord(capital)]
        assert (bool(mark), all(body), below) == (True, True, 0)
        assert body[0].bit_count() > GLYPHS[ord(capital.lower())][1].bit_count()


def test_a_full_line_beeps():
    with Machine(host=(host := Scripted(*"x" * 257, 1))):
        pascal.Readln()
    assert host.bells == 2


def test_the_hourglass_is_late_nests_and_stays_out_of_the_pixels():
    def shown():
        return machine.display.look(machine.now).pointer[0]

    with Machine(headless=True) as machine:
        xlib.Hourglass_On()
        xlib.Hourglass_On()
        xlib.Hourglass_Percentage(7)
        machine.wait(0.32)
        assert shown() is pointers.ARROW
        machine.wait(0.02)
        assert shown() is pointers.hourglass(0, None)
        xlib.Hourglass_Percentage(8)
        xlib.Hourglass_Off()
        machine.wait(0.15)
        assert shown() is pointers.hourglass(1, 8)
        xlib.Hourglass_Off()
        assert shown() is pointers.ARROW
    assert not machine.vdu.pixels.any()


def test_the_cursor_can_be_removed_and_restored():
    with Machine(headless=True) as machine:
        xlib.Cursor_Off()
        assert machine.display.look(0).cursor_cell is None
        xlib.Cursor_On()
        assert machine.display.look(0).cursor_cell == (0, 0)


def test_colours_flash_every_25_frames():
    with Machine(12, headless=True, palette="bbc") as machine:
        pascal.Write("\x16\x0c\x11\x89\x0c")
    corners = [machine.display.picture(machine.display.look(now))[0, 0].tobytes() for now in (0.49, 0.5)]
    assert corners == [b"\xff\x00\x00\xff", b"\x00\xff\xff\xff"]


def test_the_bell_is_510_hz_for_a_third_of_a_second():
    with wave.open(io.BytesIO(bell_wave())) as file:
        samples, rate = np.frombuffer(file.readframes(1 << 20), np.int16), file.getframerate()
    assert len(samples) / rate == pytest.approx(0.30)
    assert np.abs(np.fft.rfft(samples)).argmax() / 0.30 == pytest.approx(510, abs=3)
