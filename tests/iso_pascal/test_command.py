"""`labyrinth pascal` on whole programs, with its options."""

import json
import signal
import subprocess
import sys
import unicodedata
from pathlib import Path

import numpy as np
import pytest

from labyrinth_app.mazes import Profile, save_profile
from riscos_compat import Key, Unwind
from riscos_compat.hosts import Scripted
from riscos_compat.vdu import Splitter
from support import DATA, ROOT, rgb
from support.desktop import eventually
from support.long_runs import long
from support.pascal import source

SOURCES = DATA / "pascal"
OURS = ROOT / "original_notes/Labyrinth.pas"
ENDLESS = "Line(0, 0, 200, 0); Writeln('looping'); While True Do"


@pytest.mark.parametrize("name", ["p1", "p2,fff", "p4,fff", "p5"])
def test_an_imagined_source_gives_its_screens(labyrinth, name):
    stem = name.removesuffix(",fff")
    stdin = json.loads((SOURCES / f"{stem}.json").read_text())["stdin"]
    for answers, screen in (stdin, stem), (stdin.replace("y", "n"), f"{stem}-first"):
        status, _, err = labyrinth("pascal --headless --screenshot s.png", SOURCES / name, stdin=answers)
        assert (status, err.count("\n"), "line 37: an integer wraps" in err) == (
            0,
            stem == "p5",
            stem == "p5",
        )
        assert np.array_equal(rgb("s.png"), rgb(SOURCES / f"{screen}.png"))


@pytest.mark.parametrize("name", ["03", "04", "07", "10", "11", "12"])
def test_a_likely_source_gives_both_its_screens(labyrinth, name):
    stem = DATA / "likely-sources" / name
    truth = json.loads(stem.with_suffix(".json").read_text())
    multiplier, increment, modulus = truth["lcg"] or (1103515245, 12345, 2**32)  # ANSI C's
    bits = "all" if truth["lcg"] else "16 to 30"
    save_profile(
        Profile(multiplier=multiplier, increment=increment, modulus=modulus, rnd_bits=bits), "p.json"
    )
    for answers, screen in ("n", f"{stem}.png"), ("y\nn", f"{stem}-second.png"):
        command = "pascal --headless --screenshot s.png --profile p.json"
        status, _, err = labyrinth(command, f"{stem}.pas", stdin=f"{truth['size']}\n{answers}\n")
        assert (status, err.count("\n")) == (0, name == "04")  # whose includes are not there
        assert np.array_equal(rgb("s.png"), rgb(screen))


@pytest.mark.parametrize(
    ("encoding", "line_end", "form"),
    [
        ("latin-1", "\r", "NFC"),
        ("latin-1", "\n\r", "NFC"),
        ("utf-8", "\n", "NFD"),
        ("utf-8-sig", "\r\n", "NFC"),
        ("utf-16", "\r\n", "NFC"),
    ],
)
def test_a_source_that_was_saved_again_in_an_applications_folder(labyrinth, encoding, line_end, form):
    text = unicodedata.normalize(form, (SOURCES / "p4,fff").read_text("latin-1")) + "\nThat's all {\x1a"
    Path("!Lab/pas").mkdir(parents=True)
    Path("!Lab/pas/Lab").write_bytes(text.replace("\n", line_end).encode(encoding))
    Path("!Lab/!Run,feb").write_text("Run <Obey$Dir>.!RunImage")
    Path("!Lab/!RunImage,ff8").write_bytes(bytes(range(256)))
    assert "Größe" in labyrinth("pascal !Lab --headless --screenshot s.png", stdin="16\ny\nn\n").out
    assert np.array_equal(rgb("s.png"), rgb(SOURCES / "p4.png"))


@pytest.mark.parametrize(("size", "mazes"), [(2, 3), (20, 3), (100, 1), long(57, 3), long(100, 3)])
def test_our_reconstruction_plots_what_the_python_plots(labyrinth, size, mazes):
    answers = f"1\n{size}\n" + "y\n" * (mazes - 1) + "n\n"

    def drawing(command, *words):
        labyrinth(f"{command} --headless --spool s --screenshot s.png", *words, stdin=answers)
        commands = Splitter().feed(Path("s").read_bytes())
        drawn = [each for each in commands if each[0] in (7, 18, 25)]  # bell, GCOL, PLOT
        return drawn, rgb("s.png").tobytes()

    pascal, python = drawing("pascal", OURS), drawing("run")
    assert len(pascal[0]) > mazes * size**2
    assert pascal == python


def test_a_profile_gives_rnd_its_formula_and_the_seed_wraps_as_an_integer(labyrinth):
    save_profile(Profile(multiplier=69069, increment=1, modulus=2**32, range="mod"), "p.json")
    command = source("i := 49631; j := Random(0, 9, i); Write(i:1, j:2, Random(0, 999, i):4)")
    first = 49631 * 69069 + 1
    second = (first * 69069 + 1) % 2**32
    assert (
        labyrinth(command, "--headless", "--profile", "p.json").out
        == f"{first - 2**32} {first % 10}{second % 1000:4}"
    )


def test_inline_assembler_does_what_xlib_does(labyrinth):
    imports = "IMPORT Procedure Cursor_Off; IMPORT Procedure Cursor_On;"
    labyrinth(source("Cursor_Off; Cursor_On; Cursor_Off", imports), "--headless", "--spool", "xlib")
    body = "*SWI_OS_RemoveCursors\n*swi_OS_RestoreCursors; *SWI_OS_RemoveCursors"
    assert labyrinth(source(body), "--headless", "--spool", "swi") == (0, "", "")
    assert Path("swi").read_bytes() == Path("xlib").read_bytes()


def test_the_crash_comes_where_it_does_in_run(labyrinth):
    labyrinth("run --headless --size 20 --rounds 1 --stack-limit 30 --screenshot run.png")
    status, out, err = labyrinth(
        "pascal --headless --stack-limit 30 --screenshot s.png", OURS, stdin="20\nn\n"
    )
    assert (status, "Another" in out, "recursed past depth 30" in err) == (0, False, True)
    assert np.array_equal(rgb("s.png")[:456], rgb("run.png")[:456])  # above the result


def test_in_a_window_the_crash_lasts_until_escape(labyrinth):
    host = Scripted(1, "y", 1, Key.ESCAPE, 1)
    labyrinth(source("q", "Procedure q; Begin q End;"), "--stack-limit", 5, host=host)
    assert (host.now > 2, host.ran_out) == (True, False)


@pytest.mark.parametrize("body", ["Repeat Until OS_Confirm = 'y'", "Repeat Readln Until False"])
def test_the_end_of_stdin_ends_it(labyrinth, body):
    assert labyrinth(source(body), "--headless", stdin="n\nn\n") == (0, "n\nn\n\n", "")


def test_a_delay_loop_delays_and_the_duration_ends_it(labyrinth):
    """A turn takes 4 steps of half a microsecond, so 250,000 take half a second."""
    command = source("Repeat For i := 1 To 250000 Do; Write('.') Until False") + " --headless"
    assert labyrinth(command, "--duration", 2.2) == (0, "....", "")


def close():
    raise Unwind


@pytest.mark.parametrize("ending", [Key.ESCAPE, close])
@pytest.mark.parametrize("then", ["", "Line(0, 0, 9, 0)", "c := OS_Confirm", "Readln", "1: Goto 1", "q(60)"])
def test_escape_or_closing_the_window_ends_any_loop(labyrinth, ending, then):
    def steps():
        while "looping" not in host.printed:
            yield 0.02
        yield from (0.04, ending, 1)

    host = Scripted(steps())
    declarations = "Procedure q (n: Integer); Begin If n > 0 Then Begin q(n - 1); q(n - 1) End End;"
    command = source(f"{ENDLESS} {then}", declarations + "Label 1;" * ("Goto" in then))
    assert labyrinth(command, "--screenshot", "s.png", host=host) == (0, "", "")
    assert (host.ran_out, rgb("s.png")[-1, 50].tolist()) == (False, [0, 0, 0])


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such signal")
def test_a_signal_ends_a_loop_and_finishes_the_outputs(labyrinth):
    words = *source(ENDLESS).split(), "--headless", "--screenshot", "s.png"
    with subprocess.Popen([sys.executable, "-m", "labyrinth_app", *words], stdout=subprocess.PIPE) as process:
        assert process.stdout.readline() == b"looping\n"
        process.terminate()
    assert (process.returncode, rgb("s.png")[-1, 50].tolist()) == (128 + signal.SIGTERM, [0, 0, 0])


def test_a_whole_visit_in_a_real_window(desktop, labyrinth):
    def comes_to(answers):
        labyrinth("run --headless --screenshot s.png", stdin=answers)
        field = rgb("s.png")[:, 20:]  # the pointer stays on the left
        eventually(lambda: np.array_equal(desktop.window_pixels()[:, 20:][:200], field[:200]), "the maze")

    program = desktop.labyrinth("pascal", OURS)
    desktop.xdotool("key", "2", "0", "Return")
    comes_to("20\nn\n")
    eventually(lambda: (desktop.window_pixels()[464:472, 300:] == 0).any(), "the question")
    desktop.xdotool("click", 1)
    comes_to("20\ny\nn\n")
    desktop.xdotool("key", "Escape")
    assert (program.wait(20), program.stderr.read()) == (0, "")
