"""What has been released, and so must keep working. Entries are added here, and never changed."""

import inspect
import json
import re
from pathlib import Path
from pkgutil import resolve_name

import pytest

from labyrinth_app import original
from riscos_compat import Machine, Vdu
from support import DATA

SIGNATURES = {
    "riscos_compat": {
        "Machine": "(mode=27, headless=False, *, palette='desktop', host=None)",
        "Vdu": "(mode=27)",
        "Vdu.write": "(self, data)",
    },
    "riscos_compat.xlib": {
        **dict.fromkeys(("Bell", "Cursor_Off", "Cursor_On", "Hourglass_Off", "Hourglass_On"), "()"),
        "Draw": "(x, y)",
        "Gcol": "(plotMode, col)",
        "Hourglass_Percentage": "(percen)",
        "Line": "(x1, y1, x2, y2)",
        "Move": "(x, y)",
        "OS_Confirm": "()",
        "Plot": "(command, xpos, ypos)",
        "Random": "(low, high, seed)",
        "Rnd": "(seed)",
        "Seed": "(value=49631, multiplier=25173, increment=13849, modulus=65536)",
    },
    "riscos_compat.pascal": {
        **dict.fromkeys(("Escape_Pressed", "Page", "Readln"), "()"),
        **dict.fromkeys(("Write", "Writeln"), "(*items)"),
    },
    "labyrinth_app.original": {
        "Init_Priority": "(ax, ay, fx, fy)",
        "Possible": "(ax, ay, fx, fy, lab, search, Step)",
        "RandomInt": "(max, seed)",
        "Randomize": "(seed, value=49631)",
        "tLab": "(size)",
    },
}
SCREEN = "--mode --palette"
MACHINE = f"{SCREEN} --speed --font --headless --fullscreen --mute --screenshot"
SOURCE = "--size --maze --seed --profile"
FLAGS = {
    "run": f"{MACHINE} {SOURCE} --rounds --load-maze --solver --stack-limit --language --json --save-maze "
    "--spool --record",
    "replay": MACHINE,
    "compare": f"{SCREEN} --diff --json",
    "identify": f"{SCREEN} --size --area --seed --lcg --save-maze --save-profile",
    "export": f"{SOURCE} --load-maze --solution",
    "survey": f"{SOURCE} --rounds --json",
    "exhibit": "--config --print-config --check --windowed --headless --duration --screenshot --record",
}
RELEASED = DATA / "released"


@pytest.mark.parametrize(
    ("name", "released"),
    [(f"{module}:{name}", text) for module, names in SIGNATURES.items() for name, text in names.items()],
)
def test_a_signature_only_gains_optional_parameters(name, released):
    def essence(parameters):
        return [(each.name, each.kind, each.default) for each in parameters]

    scope = {}
    exec(f"def model{released}: pass", scope)
    then = inspect.signature(scope["model"]).parameters
    now = inspect.signature(resolve_name(name)).parameters.values()
    assert essence(now)[: len(then)] == essence(then.values())
    assert all(each.default is not each.empty for each in now if each.name not in then)


def test_constants_and_attributes():
    names = "up", "right", "down", "left", "maxSize", "startSeed"
    assert [getattr(original, name) for name in names] == [1, 2, 4, 8, 100, 49631]
    assert original.tPrioTab.__args__[0]._fields == ("go", "ox", "oy")
    assert issubclass(resolve_name("riscos_compat.pascal:Escape"), Exception)
    with Machine(12, True) as machine:
        vdu = machine.vdu
    assert (vdu.pixels.shape, vdu.palette.shape) == ((256, 640), (2, 16, 3))
    assert vdu.graphics_cursor == vdu.text_cursor == (0, 0)


def test_possible_tells_of_each_stretch():
    lab, steps = original.tLab(2), []
    lab.w[1][0] = original.up
    search = original.tSearch([(0, 0)])
    assert original.Possible(0, 0, 1, 1, lab, search, lambda *step: steps.append(step))
    assert steps == [
        ((0, 0), (1, 0), False),
        ((0, 0), (1, 0), True),
        ((0, 0), (0, 1), False),
        ((0, 1), (1, 1), False),
    ]
    assert (search.path, search.visited, search.depth, search.max_depth) == (
        [(0, 0), (0, 1), (1, 1)],
        4,
        3,
        3,
    )
    assert all(map(all, lab.v))


def test_the_loggers_name(caplog):
    Vdu().write(b"\x02")
    assert [record.name for record in caplog.records] == ["riscos_compat._vdu.driver"]


@pytest.mark.parametrize("command", FLAGS)
def test_flags(labyrinth, capsys, command):
    with pytest.raises(SystemExit):
        labyrinth(f"{command} --help")
    offered = re.findall(r"^  (?:-h, )?(--[a-z-]+)", capsys.readouterr().out, re.MULTILINE)
    assert {*FLAGS[command].split(), "--help", "--version"} <= set(offered)


def includes(now, then):
    """An object may have gained keys."""
    if isinstance(then, dict):
        return all(key in now and includes(now[key], value) for key, value in then.items())
    return now == then


@pytest.mark.parametrize("line", (RELEASED / "commands.jsonl").read_text().splitlines(), ids=lambda line: "")
def test_a_command_prints_what_it_printed(labyrinth, monkeypatch, line):
    command, printed = json.loads(line)
    monkeypatch.chdir(RELEASED)
    for now, then in zip(labyrinth(command).json, printed, strict=True):
        assert includes(now, then)


def test_a_stored_maze_opens_whole(labyrinth):
    labyrinth("export m.json --load-maze", RELEASED / "maze-1.json")
    assert Path("m.json").read_text() == (RELEASED / "maze-1.json").read_text()


def test_stored_exhibit_settings_open(labyrinth):
    assert labyrinth("exhibit --check --config", RELEASED / "exhibit-1.toml").status == 0
