"""`labyrinth pascal` with Free Pascal."""

import json
import os
import shutil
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

SOURCES = DATA / "pascal"
OURS = ROOT / "original_notes/Labyrinth.pas"
IMPORTS = """IMPORT Procedure Line (a, b, c, d: Integer); IMPORT Function Rnd (VAR s: Integer): Real;
IMPORT Function OS_Confirm: Char; IMPORT Function Random (a, b: Integer; VAR s: Integer): Integer;"""
ENDLESS = "Line(0, 0, 200, 0); Writeln('looping'); While True Do"


@pytest.fixture(autouse=True)
def compiler():
    if not shutil.which("fpc"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("a Pascal source needs Free Pascal")


def source(body, declarations=""):
    """The declarations are on line 4, and the body on line 6."""
    heading = f"Program p (Input, Output); Var i, j: Integer; c: Char;\n{IMPORTS}"
    Path("p").write_text(f"{heading}\n{declarations}\nBegin\n{body}\nEnd.\n", "latin-1")
    return "pascal p"


@pytest.mark.parametrize("name", ["p1", "p2,fff", "p4,fff", "p5"])
def test_an_imagined_source_gives_its_screens(labyrinth, name):
    stem = name.removesuffix(",fff")
    stdin = json.loads((SOURCES / f"{stem}.json").read_text())["stdin"]
    for answers, screen in (stdin, stem), (stdin.replace("y", "n"), f"{stem}-first"):
        status, _, err = labyrinth("pascal --headless --screenshot s.png", SOURCES / name, stdin=answers)
        assert (status, err) == (0, "")
        assert np.array_equal(rgb("s.png"), rgb(SOURCES / f"{screen}.png"))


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


@pytest.mark.parametrize(
    ("declarations", "body", "printed"),
    [
        (
            "Const xor = 3; Type string = Packed Array[1..2] Of Char; Var unit: string;",
            "unit := 'ab'; Write(unit, xor:2)",
            "ab 3",
        ),
        ("Var p: Integer;", "p := 4; Write(p:1)", "4"),
        (
            "{ mixed *) (* brackets } (* a { comment } inside *)",
            "Write('{ it''s (* text *) }')",
            "{ it's (* text *) }",
        ),
        ("Var a: Array(.1..2.) Of Real;", "a(.1.) := 1.5E1; Write(a[1]:4:1)", "15.0"),
        ("Procedure q; import(* here *)procedure\nbell; Begin BELL End;", "q; Write('rung')", "rung"),
        ("", "Reset(Input); Rewrite(Output); Readln(i, j); Write(i * j:1)", "6 7\n42"),
        ("", "Write('? ', OS_Confirm)", "? 6 7\nn"),
        ("", "For i := 1 To 2 Do Write('ä':300)", (" " * 299 + "ä") * 2),
        ("", "Write(Chr(17)); Write('A'); Write(Chr(155), 'B')", "B"),
        ("", "i := 49631; Write(Rnd(i) * 65536:7:1, i:6)", "62244.0 62244"),
    ],
    ids=range(10),
)
def test_the_dialect(labyrinth, declarations, body, printed):
    assert labyrinth(source(body, declarations), "--headless", stdin="6 7\n") == (0, printed, "")


def test_a_profile_gives_rnd_its_formula_and_the_seed_wraps_as_an_integer(labyrinth):
    save_profile(Profile(multiplier=69069, increment=1, modulus=2**32, range="mod"), "p.json")
    command = source("i := 49631; j := Random(0, 9, i); Write(i:1, j:2, Random(0, 999, i):4)")
    first = 49631 * 69069 + 1
    second = (first * 69069 + 1) % 2**32
    assert (
        labyrinth(command, "--headless", "--profile", "p.json").out
        == f"{first - 2**32} {first % 10}{second % 1000:4}"
    )


def test_runs_of_random_numbers_follow_the_formula_when_the_seed_or_the_range_changes(labyrinth):
    body = """i := 1;
        For j := 1 To 400 Do Begin If j Mod 70 = 0 Then i := j; Writeln(Random(0, j Div 150 + 8, i)) End"""
    seed, expected = 1, []
    for j in range(1, 401):
        seed = (25173 * (seed if j % 70 else j) + 13849) % 65536
        expected.append(seed * (j // 150 + 9) // 65536)
    assert list(map(int, labyrinth(source(body), "--headless").out.split())) == expected


@pytest.mark.parametrize(
    ("declarations", "body", "cause"),
    [
        ("", "i := nowhere", 'line 6: Identifier not found "nowhere"'),
        ("Var unit: Char;", "unit(1)", "line 6: "),
        ("Procedure q (a: Array[l..h: Integer] Of Char); Begin End;", "", "line 4: a conformant array"),
        ("", "Case i Of 1: j := 1 Otherwise j := 2 End", "line 6: `otherwise`"),
        ("", "i := 16_FF", "line 6: a number with a base"),
        ("", "i := i & 1", "line 6: the operator &"),
        ("", "i := i | 1", "line 6: the operator |"),
        ("", "*SWI_OS_RemoveCursors", "line 6: inline assembler"),
        ("Static k: Integer;", "", "line 4: `static`"),
        ("Include 'xLib.h';", "", "line 4: `include`"),
        ("", "j := 0; i := 1 Div j", "line 6: a division by zero"),
        ("", "Readln(i)", "line 6: the input is not a number"),
        ("Procedure q; Begin q End;", "q", "line 4: the stack has overflowed"),
        ("Var r: ^Integer;", "r := Nil; r^ := 1", "line 6: a bad pointer"),
        ("Procedure q; Begin j := Random(4, 0, i) End;", "q", "line 4: Random(4, 0): the range is empty"),
        ("", "Line(0, 0, 100000, 0); While True Do", "line 6: PLOT 5, 100000, 0"),
    ],
)
def test_an_error_is_one_line_with_the_sources_own_line(labyrinth, declarations, body, cause):
    refusal = labyrinth(source(body, declarations), "--headless", stdin="abc\n").refusal
    assert (f"p: {cause}" in refusal, "xlibbridge" in refusal.lower()) == (True, False), refusal


def test_no_directive_and_no_settings_beside_the_source_take_effect(labyrinth):
    Path("fpc.cfg").write_text("-Cr\n-Xnonsense\n-Funowhere\n-Tnosystem\n")
    Path("more.inc").write_text("Write('included');")
    command = source(f"{{$I {Path('more.inc').resolve()}}} (*$ERROR stop *) Write('plain')")
    assert labyrinth(command, "--headless") == (0, "plain", "")
    assert sorted(path.name for path in Path().iterdir()) == ["fpc.cfg", "more.inc", "p"]


@pytest.mark.parametrize("body", ["Repeat Until OS_Confirm = 'y'", "Repeat Readln Until False"])
def test_the_end_of_stdin_ends_it(labyrinth, body):
    assert labyrinth(source(body), "--headless", stdin="n\nn\n") == (0, "n\nn\n\n", "")


def test_a_recording_keeps_virtual_time_whatever_the_program_computes(labyrinth):
    for name, work in ("a.gif", 0), ("b.gif", 40_000_000):
        body = (
            f"For i := 1 To 10 Do Line(0, 0, 900, 90 * i); For i := 1 To {work} Do j := i; Line(0, 9, 9, 9)"
        )
        labyrinth(source(body), "--headless", "--speed", 20, "--record", name)
    assert Path("a.gif").read_bytes() == Path("b.gif").read_bytes()


def children_of(pid):
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    return [int(child) for each in lists for child in each.read_text().split()]


def close():
    raise Unwind


@pytest.mark.parametrize("ending", [Key.ESCAPE, close])
@pytest.mark.parametrize("then", ["", "Line(0, 0, 9, 0)", "c := OS_Confirm", "Readln"])
def test_escape_or_closing_the_window_ends_any_loop(labyrinth, ending, then):
    def steps():
        while "looping" not in host.printed:
            yield 0.02
        yield from (0.04, ending, 1)

    before, host = children_of(os.getpid()), Scripted(steps())
    assert labyrinth(source(f"{ENDLESS} {then}"), "--screenshot", "s.png", host=host) == (0, "", "")
    assert (host.ran_out, children_of(os.getpid()), rgb("s.png")[-1, 50].tolist()) == (
        False,
        before,
        [0, 0, 0],
    )


@pytest.mark.skipif(sys.platform != "linux", reason="it finds the child through /proc")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"])
def test_a_signal_finishes_the_outputs_and_leaves_no_child(labyrinth, tmp_path, name):
    def is_alive(pid):
        try:
            return ") Z" not in Path(f"/proc/{pid}/stat").read_text()
        except OSError:
            return False

    number = getattr(signal, name)
    with subprocess.Popen(
        [
            sys.executable,
            "-m",
            "labyrinth_app",
            *source(ENDLESS).split(),
            "--headless",
            "--screenshot",
            "s.png",
        ],
        stdout=subprocess.PIPE,
        env=os.environ | {"TMPDIR": str(tmp_path)},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert process.stdout.readline() == b"looping\n"
        (child,) = children_of(process.pid)
        process.send_signal(number)
    eventually(lambda: not is_alive(child), "the child's end")
    if name != "SIGKILL":
        assert (process.returncode, sorted(path.name for path in Path().iterdir())) == (
            128 + number,
            ["p", "s.png"],
        )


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
