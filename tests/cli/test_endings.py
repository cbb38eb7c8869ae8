"""However a command ends, its outputs are whole, its status is true, and there is no traceback."""

import errno
import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from PIL import Image, ImageSequence

from labyrinth_app.mazes import load_maze
from riscos_compat import Machine
from riscos_compat.basic import GET
from riscos_compat.hosts import Scripted
from support import DATA

OUTPUTS = "--record r.gif --spool spool --screenshot s.png --save-maze m.json --trace t"
NAMES = OUTPUTS.split()[1::2]
posix = pytest.mark.skipif(os.name != "posix", reason="needs signals, limits, links or /dev/full")


@pytest.fixture(params=["1", ""], ids=["unbuffered", "buffered"])
def buffering(request, monkeypatch):
    monkeypatch.setenv("PYTHONUNBUFFERED", request.param)


def start(line, before=lambda: None, **streams):
    def prepare():
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # a background job ignores it
        signal.signal(signal.SIGHUP, signal.SIG_DFL)
        before()

    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    command = [sys.executable, "-m", "labyrinth_app", *line.split()]
    return subprocess.Popen(command, text=True, preexec_fn=prepare if os.name == "posix" else None, **streams)


def ending(program):
    errors = program.communicate(timeout=60)[1] or ""
    return program.returncode, errors.splitlines()


def assert_whole(*missing):
    assert sorted(os.listdir()) == sorted(set(NAMES) - set(missing))  # noqa: PTH208
    load_maze("m.json")
    assert [json.loads(line) for line in Path("t").read_text().splitlines()]
    for name in {"r.gif", "s.png"} - set(missing):
        with Image.open(name) as image:
            assert [frame.load() for frame in ImageSequence.Iterator(image)]


def unread_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    return os.fdopen(writer, "w")


def test_a_later_round_fails(labyrinth):
    profile = DATA / "faults/profile-stuck-in-round-2.json"
    assert (
        "goal on the start"
        in labyrinth(f"run --headless --size 2 --rounds 9 {OUTPUTS} --profile", profile).refusal
    )
    assert_whole()


@posix
@pytest.mark.parametrize(("names", "status"), [("HUP", 129), ("TERM", 143), ("INT " * 30, 130)])
def test_signals(labyrinth, names, status):
    program = start(f"run --headless --json --size 30 --rounds 9999 {OUTPUTS}", stderr=subprocess.DEVNULL)
    program.stdout.readline()
    for name in names.split():
        program.send_signal(getattr(signal, f"SIG{name}"))
        time.sleep(0.002)
    assert ending(program)[0] == status
    assert_whole()


@posix
@pytest.mark.parametrize("module", ["argparse", "numpy._core._multiarray_umath", "labyrinth_app.view.demo"])
def test_ctrl_c_during_the_imports(module):
    program = f"""
import signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.addaudithook(lambda event, what: event == "import" and what[0] == {module!r} and signal.raise_signal(2))
from labyrinth_app.cli import main
sys.exit(main())"""
    done = subprocess.run(
        [sys.executable, "-c", program, "--headless"], input="", capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (130, "")


def limit_files():
    import resource

    resource.setrlimit(resource.RLIMIT_FSIZE, (7500, 7500))


@posix
def test_a_full_disk_is_named_and_costs_only_what_does_not_fit(labyrinth):
    status, (line,) = ending(start(f"run --headless --size 9 --rounds 1 --mode 13 {OUTPUTS}", limit_files))
    assert (status, "r.gif" in line, "s.png" in line) == (2, True, False)
    assert_whole("r.gif")


@posix
def test_the_exhibit_does_not_blame_a_full_disk_on_its_scenes(labyrinth):
    status, (line,) = ending(start("exhibit --headless --duration 3 --record r.gif", limit_files))
    assert (status, "r.gif" in line, "scene" in line, list(Path().iterdir())) == (2, True, False, [])


def test_an_output_that_cannot_be_replaced_is_kept_under_another_name(labyrinth):
    outcome = labyrinth(
        "run --size 5 --record r.gif", host=Scripted(1, lambda: Path("r.gif/x").mkdir(parents=True))
    )
    assert "kept-1-r.gif" in outcome.refusal
    with Image.open("kept-1-r.gif") as image:
        assert image.n_frames > 1


def test_two_names_are_refused_exactly_where_they_are_one_file(labyrinth):
    Path("probe").touch()
    outcome = labyrinth("run --headless --size 2 --screenshot a.png --record A.png")
    assert ("named twice" in outcome.err) == Path("PROBE").exists()
    assert "named twice" in labyrinth("run --headless --screenshot a.png --record ./a.png").refusal


@posix
def test_a_loop_of_links(labyrinth):
    Path("a.png").symlink_to("b.png")
    Path("b.png").symlink_to("a.png")
    for line in "export a.png", "export a.png/c.png", "export c.png --load-maze a.png":
        assert "a.png" in labyrinth(line).refusal


def test_a_program_whose_window_is_closed_keeps_its_recording(tmp_path):
    with Machine(host=Scripted(1)) as machine, machine.recording(tmp_path / "r.gif"):
        GET()
    assert [path.name for path in tmp_path.iterdir()] == ["r.gif"]


def test_a_verdict_and_its_files_need_no_reader(labyrinth, buffering):
    labyrinth("run --headless --size 12 --screenshot a.png")
    labyrinth("run --headless --size 12 --screenshot b.png --seed 1")
    with unread_pipe() as pipe:
        assert ending(start("compare a.png b.png", stdout=pipe)) == (1, [])
        assert ending(start("identify a.png --save-profile p.json", stdout=pipe)) == (0, [])
    assert Path("p.json").exists()


def test_a_run_ends_when_its_reader_has_gone(labyrinth, buffering):
    with unread_pipe() as pipe:
        assert ending(start(f"run --headless --json --size 5 --rounds 99999 {OUTPUTS}", stdout=pipe))[0] == 0
    assert_whole()


def test_on_windows_a_closed_pipe_is_an_invalid_argument(labyrinth, monkeypatch):
    class Pipe:
        def write(self, text):
            raise OSError(errno.EINVAL, "Invalid argument")

        def fileno(self):
            raise OSError

    monkeypatch.setattr(sys, "stdout", Pipe())
    assert labyrinth(f"run --headless --json --size 5 --rounds 9 {OUTPUTS}").status == 0
    assert_whole()


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize("line", ["--help", "exhibit --print-config", "survey --size 2"])
def test_a_full_standard_output(labyrinth, buffering, line):
    with Path("/dev/full").open("w") as full:
        status, (error,) = ending(start(line, stdout=full))
        assert (status, "standard output" in error) == (2, True)


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_refusal_keeps_its_status_when_standard_error_is_full(labyrinth, buffering):
    with Path("/dev/full").open("w") as full:
        assert ending(start("export", stderr=full))[0] == 2


@posix
@pytest.mark.parametrize("closed", [0, 1, 2])
def test_a_closed_stream(labyrinth, buffering, closed):
    program = start(f"run --headless --json --size 5 {OUTPUTS}", lambda: os.close(closed))
    assert [json.loads(line)["size"] for line in program.stdout] == [5] * (closed != 1)
    assert ending(program)[0] == 0
    assert_whole()


@pytest.mark.parametrize(
    ("line", "name", "named"),
    [
        ("export a.png --load-maze", "curly.json", "line 1, column 2 has '“' (U+201C) in `{“format”"),
        ("exhibit --check --config", "curly.toml", "column 12 has '“' (U+201C) in `language = “de”`"),
        ("exhibit --check --config", "version-text.toml", 'from 1 to 3, not "1"; write it without quotes'),
    ],
)
def test_a_typing_fault_is_shown(labyrinth, line, name, named):
    assert named in labyrinth(line, DATA / "faults" / name).refusal


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ('pace = 1\r\nlanguage = "de”\r\n', "line 2, column 15 has '”'"),
        ("pace = 1,5", "has ','"),
        ("pace =", "ends"),
    ],
)
def test_the_character_at_fault_is_named(labyrinth, text, named):
    Path("c.toml").write_bytes(text.encode())
    assert named in labyrinth("exhibit --check --config c.toml").refusal
