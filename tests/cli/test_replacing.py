"""No command loses a user's file, and none ignores an option."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image, ImageSequence

from labyrinth_app.cli import export
from labyrinth_app.mazes import Profile, generate, load_maze, save_maze, save_profile
from riscos_compat.files import replacing
from riscos_compat.hosts import Scripted
from support import DATA

RUN = "run --headless --size 4 --rounds 2"


def folder():
    return {path.name: path.read_bytes() for path in Path().iterdir()}


@pytest.fixture
def files(labyrinth):
    labyrinth("run --headless --size 12 --screenshot shot.png")
    Image.open("shot.png").convert("RGB").save("photo.png", "JPEG")
    save_maze(generate(4, 1), "maze.json")
    save_profile(Profile(seed=7), "profile.json")
    Path("pl.toml").write_text('language.name = "Polski"')
    Path("c.toml").write_text('languages = "pl.toml"')
    return folder()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("identify --save-profile photo.png shot.png", "must end in .json"),
        ("identify --save-maze photo.png shot.png", "must end in .json"),
        (f"{RUN} --save-maze photo.png", "must end in .json"),
        (f"{RUN} --spool maze.json", "--force"),
        (f"{RUN} --trace maze.json", "--force"),
        (f"{RUN} --record shot.png", "--force"),
        ("export shot.png", "--force"),
        ("compare photo.png photo.png --diff shot.png", "--force"),
        ("export maze.json --load-maze maze.json --force", "named twice"),
        ("compare shot.png photo.png --diff photo.png --force", "named twice"),
        (f"{RUN} --profile profile.json --trace profile.json --force", "named twice"),
        ("exhibit --config c.toml --print-messages pl.toml --force", "named twice"),
        (f"{RUN} --save-maze maze.json --screenshot new.png", "--force"),
        ("run --headless --size 5 --save-maze maze.json", "--force"),
        ("export maze.json", "--force"),
    ],
)
def test_a_file_that_would_be_lost_stops_the_command_before_its_work(labyrinth, files, line, cause):
    outcome = labyrinth(line)
    assert (cause in outcome.refusal, outcome.out, folder()) == (True, "", files)


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("run --headless --save-maze", "maze.json"),
        ("identify shot.png --save-maze", "maze.json"),
        ("identify shot.png --save-profile", "profile.json"),
        ("export", "maze.json"),
    ],
)
def test_work_gives_way_only_by_force_or_to_the_same_bytes(labyrinth, files, line, name):
    assert ("--force" in labyrinth(line, name).refusal, folder()) == (True, files)
    assert labyrinth(line, name, "--force").status == labyrinth(line, name).status == 0
    assert folder()[name] != files[name]


SHOW = "run --headless --size 4 --seed {}"
DESKTOP = "desktop --headless --duration 0.1 --size 4 --seed {}"
EXHIBIT = "exhibit --headless --duration 0.1 --config {}.toml"
REPLAY = "replay {}.vdu --headless"
PASCAL = "pascal {}.pas --headless"
OF_THE_SCREEN = "--screenshot o.png", "--record o.gif", "--record o.png"

# Each line makes something else for 1 than for 2.
MARKED = [
    *(
        f"{command} {output}"
        for command in (SHOW, DESKTOP, EXHIBIT, REPLAY, PASCAL)
        for output in OF_THE_SCREEN
    ),
    f"{PASCAL} --record o.mp4",
    f"{SHOW} --trace o.jsonl",
    *(f"export --size 4 --seed {{}} o.{ending}" for ending in ("png", "svg", "graphml")),
    "compare 1.png {}.png --diff o.png",
    "identify {}.json --report o.html",
]
UNMARKED = [
    *(
        f"{command} {output}"
        for command in (SHOW, PASCAL)
        for output in ("--spool o.vdu", "--screenshot o.spr")
    ),
    f"{SHOW} --save-maze o.json",
    *(f"export --size 4 --seed {{}} o.{ending}" for ending in ("json", "txt")),
    "identify {}.json --save-maze o.json",
    "identify {}.png --save-profile o.toml",
    "exhibit --config {}.toml --print-label o.html",
    "exhibit --config {}.toml --print-messages o.toml",
]


@pytest.fixture
def make(labyrinth):
    """Run such a line, among the inputs that it may need."""
    for number, language, mode in (1, "en", 27), (2, "de", 12):
        Path(f"{number}.toml").write_text(f'language = "{language}"')
        Path(f"{number}.pas").write_text(f"program p; begin writeln({number}) end.")
        Path(f"{number}.vdu").write_text(language)
        save_maze(generate(10 + number), f"{number}.json")
        labyrinth(f"run --headless --size 9 --mode {mode} --screenshot {number}.png")
    return lambda line, number, *more: labyrinth(line.format(number), *more)


def as_someone_else_saves_it(path):
    """A file of the same format, such as an editor makes of ours."""
    if path.suffix in (".png", ".gif"):
        Image.new("P", (640, 480)).save(path)
    else:
        path.write_bytes(re.sub(rb"Written by labyrinth|labyrinth-trace", b"Mine", path.read_bytes()) + b"\n")
    return path.read_bytes()


@pytest.mark.parametrize("line", MARKED + UNMARKED)
def test_without_force_an_output_replaces_only_an_earlier_one_with_its_mark(make, line):
    path = Path(line.split()[-1])
    assert make(line, 1).status == 0
    first = path.read_bytes()

    is_refused = make(line, 2).status == 2
    assert is_refused == (path.read_bytes() == first) == (line in UNMARKED)

    strangers = as_someone_else_saves_it(path)
    assert ("--force" in make(line, 2).refusal, path.read_bytes()) == (True, strangers)
    make(line, 2, "--force")
    assert path.read_bytes() not in (strangers, first)


def test_a_page_that_only_embeds_our_report_is_a_strangers(labyrinth, files):
    labyrinth("identify shot.png --report r.html")
    Path("r.html").write_text("<p>My notes</p>" * 50 + Path("r.html").read_text("utf-8"), "utf-8")
    assert "--force" in labyrinth("identify shot.png --report r.html").refusal


@pytest.mark.skipif(os.name != "posix", reason="needs such names")
@pytest.mark.parametrize("name", ["/dev/stdout", "/dev/fd/1", "t.jsonl"])
def test_an_output_that_is_also_the_standard_output_erases_nothing(labyrinth, name):
    labyrinth(f"{RUN} --trace t.jsonl")
    earlier = Path("t.jsonl").read_bytes()
    with Path("t.jsonl").open("ab") as file:
        line = [sys.executable, "-m", "labyrinth_app", *RUN.split(), "--force", "--trace", name]
        done = subprocess.run(line, stdout=file, stderr=subprocess.PIPE)
    assert (done.returncode, Path("t.jsonl").read_bytes()) == (2, earlier)


def test_a_killed_programs_temporary_file_is_cleared_and_a_running_ones_is_not(labyrinth):
    program = "from riscos_compat.files import *; import os\nwith replacing('a') as f: os._exit(9)"
    subprocess.run([sys.executable, "-c", program])
    (leftover,) = Path().iterdir()
    with replacing("b") as file:
        labyrinth("export m.json")
        file.write(b"b")
    assert (leftover.exists(), sorted(folder())) == (False, ["b", "m.json"])


@pytest.mark.parametrize(
    ("line", "option"),
    [
        ("run --headless --solver shortest --stack-limit 5", "--stack-limit"),
        ("desktop --headless --solver right-hand --stack-limit 5", "--stack-limit"),
        ("desktop --headless --speed arm2", "--speed"),
        ("run --headless --fullscreen", "--fullscreen"),
        ("run --headless --ends farthest --start 0,0 --goal 1,1", "--ends"),
        ("run --headless --ends random --load-maze maze.json", "--ends"),
        ("export m.json --solution", "--solution"),
        ("export m.png --language de", "--language"),
        ("compare shot.png shot.png --sprite one", "--sprite"),
        ("compare shot.png shot.png --mode 12", "--mode"),
        ("identify maze.json --area 0,0,9,9", "--area"),
        ("replay maze.json --headless --speed 5", "--speed"),
        ("exhibit --check --screenshot s.png", "--screenshot"),
        ("exhibit --print-config --config c.toml", "--config"),
        ("web site --port 8000", "--port"),
    ],
)
def test_an_option_that_would_have_no_effect_is_refused(labyrinth, files, line, option):
    assert option in labyrinth(line).refusal


@pytest.mark.parametrize("options", ["--goal 2,2", "--start 2,2", "--start 2,2 --ends farthest"])
def test_one_end_alone_stops_no_round(labyrinth, options):
    assert labyrinth(f"survey --size 3 6 --rounds 200 {options}").status == 0
    results = labyrinth(f"run --headless --json --size 3 --rounds 30 {options}").json
    assert [each[options[2:].split()[0]] for each in results] == [[2, 2]] * 30


def test_the_keys_of_version_2_count_in_version_1_and_unknown_ones_are_named(labyrinth):
    run = "run --headless --json --size 20 --profile"
    assert labyrinth(run, DATA / "faults/profiles/profile-version-1-edited.json").json[0]["visited"] == 93
    outcome = labyrinth(run, DATA / "faults/profiles/profile-misspelt-keys.json")
    one, other = [line for line in outcome.err.splitlines() if "unknown" in line]
    assert outcome.json[0]["visited"] == 122
    assert ('"first-axis"' in one, "first_axis?" in one, '"pallete"' in other, "palette?" in other) == (
        True,
    ) * 4


@pytest.mark.skipif(os.name != "posix", reason="needs such names")
def test_control_characters_reach_the_terminal_escaped(labyrinth):
    Path(name := "a\x1b[2J\n.toml").write_text("")
    for outcome in labyrinth("export m.png --load-maze", name), labyrinth("exhibit --check --config", name):
        assert (outcome.out + outcome.err).startswith(("labyrinth: a\\x1b[2J\\n.toml", "a\\x1b[2J\\n.toml"))
    assert "\x1b" not in labyrinth("run --headless", stdin="\x1b[2Jx\n").out


def test_running_out_of_memory_gives_a_sentence(labyrinth, monkeypatch):
    monkeypatch.setattr(export, "main", lambda options: bytearray(1 << 60))
    assert "memory" in labyrinth("export m.png").refusal


def test_a_recorded_crash_shows_its_freeze(labyrinth):
    labyrinth("run --headless --size 20 --rounds 1 --stack-limit 30 --record r.gif")
    with Image.open("r.gif") as film:
        *_, freeze, result = (frame.info["duration"] for frame in ImageSequence.Iterator(film))
    assert min(freeze, result) > 1900


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
@pytest.mark.parametrize("number", [1, 15])
def test_the_desktop_rescues_unsaved_edits_on_a_signal(labyrinth, number):
    from signal import raise_signal

    from riscos_compat.hosts import click

    Path("rescued-1.json").write_text("mine")
    edits = [click(x, 300) for x in range(100, 130, 3)]
    outcome = labyrinth(
        "desktop", host=Scripted(1, edits[0], click(200, 205), edits, lambda: raise_signal(number), 1)
    )
    assert (outcome.status, "rescued-2.json" in outcome.err) == (128 + number, True)
    assert load_maze("rescued-2.json") != generate(20)
