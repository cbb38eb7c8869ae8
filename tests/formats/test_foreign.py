"""The maze formats of other programs, and ends that are put by choice."""

import random
import re
from pathlib import Path
from xml.etree import ElementTree

import networkx as nx
import numpy as np
import pytest
from PIL import Image, ImageOps

from labyrinth_app.mazes import generate, load_maze, save_maze, solve, with_farthest_ends
from riscos_compat import InputError
from support import DATA
from support.mazes import passages, random_maze

FILES = DATA / "peoples-files"
TEXTS = ["marked.txt", "plain.txt", "blocks.txt", "list.num"]


def twin(name):
    return load_maze(FILES / (name.replace(".", "-") + ".json"))


def visible(maze):
    return set(passages(maze).edges), maze.start, maze.goal


@pytest.fixture
def load(tmp_path):
    def saved_and_loaded(text, encoding="utf-8"):
        (path := tmp_path / "maze").write_bytes(text if isinstance(text, bytes) else text.encode(encoding))
        return load_maze(path)

    return saved_and_loaded


@pytest.mark.parametrize("name", [*TEXTS, "binary.maz", "pixels.png"])
def test_a_file_loads_as_its_twin_whatever_its_name(load, name):
    assert load_maze(FILES / name) == load((FILES / name).read_bytes()) == twin(name)


@pytest.mark.parametrize("name", TEXTS)
@pytest.mark.parametrize(
    ("change", "encoding"),
    [
        (lambda text: text.replace("\n", "\r\n"), "utf-8-sig"),
        (lambda text: text.replace("\n", "  \n\n"), "utf-16"),
        (lambda text: text.replace("\n", "\r").lower().rstrip(), "utf-8"),
        (lambda text: f"Finale für Sam\n\n{text}\nSee also: the others\n", "latin-1"),
        (lambda text: re.sub("(?m)^", "  ", text).replace(" ", "\xa0").replace("o", "+"), "utf-8"),
    ],
)
def test_text_as_people_save_it(load, name, change, encoding):
    assert load(change((FILES / name).read_text()), encoding) == twin(name)


def test_a_rectangle_with_two_openings_is_padded_with_closed_cells(load):
    maze = load("+  +--+--+\n|     |  |\n+--+  +  +\n|\n+--+--+--+\n")
    assert (maze.w, maze.start, maze.goal) == (
        (b"\x0d\x0d\x0f", b"\x04\x03\x0f", b"\x06\x0b\x0f"),
        (0, 1),
        (2, 0),
    )


def test_blocks_that_do_not_alternate_are_each_a_cell(load):
    maze = load("####\n#S.#\n##.G\n####\n")
    assert solve(maze).path == [(1, 2), (2, 2), (2, 1), (3, 1)]


@pytest.mark.parametrize(("wall", "cell"), [(5, 5), (2, 14)])
def test_a_scaled_picture_with_a_margin_or_on_glass(tmp_path, wall, cell):
    widths = [wall, cell] * 6 + [wall]
    image = Image.fromarray(np.array(Image.open(FILES / "pixels.png")).repeat(widths, 0).repeat(widths, 1))
    ImageOps.expand(image.convert("L"), 7, 255).save(tmp_path / "m.jpg", quality=95)
    Image.merge("LA", [Image.new("L", image.size), ImageOps.invert(image.convert("L"))]).save(
        tmp_path / "m.png"
    )
    assert load_maze(tmp_path / "m.jpg") == load_maze(tmp_path / "m.png") == twin("pixels.png")


@pytest.mark.parametrize("name", ["m.txt", "m.png"])
def test_what_export_writes_loads_again(labyrinth, name):
    rng = random.Random(name)
    for maze in filter(
        lambda maze: maze.size > 4 and any(map(any, maze.w)), (random_maze(rng) for _ in range(25))
    ):
        save_maze(maze, "m.json")
        labyrinth(f"export {name} --force --load-maze m.json")
        assert visible(load_maze(name)) == visible(maze)


def test_the_micromouse_text_is_that_of_other_programs(labyrinth):
    labyrinth("export m.txt --load-maze", FILES / "marked.txt")
    assert re.sub("G", " ", Path("m.txt").read_text()) == re.sub("G", " ", (FILES / "marked.txt").read_text())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "micromouse text"),
        ("Dear Stefan,\nthank you.\n", "micromouse text"),
        (random.Random(1).randbytes(256), "micromouse text"),
        ("o---o---o\n|    |  |\no---o---o\n", "line 2, near column"),
        ("o---o---o\n|       |\no---o--o\n|       |\no---o---o\n", "line 3, near column"),
        ("o---o---o\n| S   S |\no---o---o\n", "2 starts"),
        ("#####\n#S?G#\n#####\n#####\n", "line 2, column 3"),
        ("0 0 1 1 1 1\n0 1 1 1 1\n", "line 2"),
        ("0 0 1 1 1 1\n9999 9999 1 1 1 1\n", "0 1 is missing"),
        (("#" * 5000 + "\n") * 3, "2 to 2000"),
    ],
    ids=range(10),
)
def test_what_cannot_be_read_gets_a_sentence(load, text, cause):
    with pytest.raises(InputError, match=cause):
        load(text)


def test_the_farthest_ends_are_as_far_apart_as_networkx_finds():
    rng = random.Random(6)
    for maze in [random_maze(rng) for _ in range(60)] + [generate(15, seed, "kruskal") for seed in range(3)]:
        lengths = dict(nx.all_pairs_shortest_path_length(passages(maze)))
        if most := max(max(each.values()) for each in lengths.values()):
            far = with_farthest_ends(maze)
            assert (lengths[far.start][far.goal], far.w) == (most, maze.w)
        if most := max(lengths[maze.goal].values()):
            far = with_farthest_ends(maze, goal=maze.goal)
            assert (far.goal, lengths[far.start][far.goal]) == (maze.goal, most)


def test_the_ends_can_be_put_and_later_mazes_stay_the_same(labyrinth):
    run = "--headless --json --size 9 --rounds 2 --maze kruskal"
    plain, put = labyrinth(run).json[1], labyrinth(f"{run} --start 0,0 --goal 8,8").json[1]
    assert (put["seed"], put["start"], put["goal"]) == (plain["seed"], [0, 0], [8, 8])
    assert labyrinth(f"{run} --ends farthest").json[1]["path_length"] > plain["path_length"]
    assert labyrinth("--headless --json --goal 5,5 --load-maze", FILES / "plain.txt").json[0]["goal"] == [
        5,
        5,
    ]
    assert "outside" in labyrinth("export m.txt --size 5 --start 5,0").refusal


def test_an_answer_key_shows_that_solvers_path_in_the_language(labyrinth):
    labyrinth("export s.svg --size 30 --seed 44919 --solution --solver possible --language de")
    page = ElementTree.parse("s.svg")
    assert len(page.find(".//{*}polyline").get("points").split()) == 47 + 1  # the shortest has 39 moves
    assert {"Ziel", "30 × 30 · Zufallswände nach Tomlik, rekonstruiert · Startwert 44919"} < {
        each.text for each in page.findall(".//{*}text")
    }
