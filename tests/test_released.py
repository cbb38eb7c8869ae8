"""What has been released, and so must keep working. Entries are added here, and never changed."""

import json
from pathlib import Path
from pkgutil import resolve_name

import pytest

from labyrinth_app import original
from riscos_compat import Machine
from support import DATA

RELEASED = DATA / "released"


def test_constants_and_attributes():
    names = "up", "right", "down", "left", "maxSize", "startSeed"
    assert [getattr(original, name) for name in names] == [1, 2, 4, 8, 100, 49631]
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


@pytest.mark.parametrize("name", ["exhibit-1.toml", "exhibit-2.toml"])
def test_stored_exhibit_settings_open(labyrinth, name):
    assert labyrinth("exhibit --check --config", RELEASED / name).status == 0


@pytest.mark.parametrize("name", ["language-1.toml", "language-2.toml"])
def test_a_stored_language_opens(labyrinth, name):
    Path("pl.toml").write_bytes((RELEASED / name).read_bytes())
    Path("c.toml").write_text('languages = "pl.toml"')
    assert labyrinth("exhibit --check --config c.toml").status == 0
