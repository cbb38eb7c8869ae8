"""A typed or drawn maze is read rightly or refused."""

import random
import re
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageDraw

from labyrinth_app.formats.mazes.loading import read_maze
from labyrinth_app.mazes import Maze, generate, load_maze, save_maze, shortest_path
from riscos_compat import InputError
from support import DATA
from support.long_runs import long
from support.mazes import passages
from support.typing_styles import PLACES, STYLES, lattice, marked, typed

FAULTS = DATA / "faults/mazes"
WITH_OTHER_SIGNS = (
    "from-a-spreadsheet.csv",
    "goal-marked-F.txt",
    "ones-and-noughts.txt",
    "walls-of-X.txt",
    "walls-of-stars.txt",
)


def visible(maze):
    return maze.size, maze.start, maze.goal, set(passages(maze).edges)


@pytest.fixture
def load(tmp_path):
    def saved_and_loaded(lines):
        (path := tmp_path / "maze.txt").write_text("\n".join(lines) + "\n", "utf-8")
        return load_maze(path)

    return saved_and_loaded


def a_maze(rng, place="border"):
    size = rng.randint(3, 7)
    maze = generate(size, rng.randrange(65536), "kruskal")
    one, other = rng.randrange(size), rng.randrange(size)
    if place == "sides":
        return maze.with_ends((0, one), (size - 1, other))
    return maze if place == "cells" else maze.with_ends((one, size - 1), (other, 0))


@pytest.mark.parametrize(
    ("name", "size", "length", "said"),
    [
        ("way-through-a-post.png", 7, 14, "each block is a cell"),
        ("marks-A-B.txt", 7, 11, r"start at \(0, 5\) and the goal at \(6, 0\)"),
        ("block-A-B-in-border.txt", 4, 11, r"start at \(0, 2\) and the goal at \(3, 0\)"),
        ("no-outer-wall.txt", 5, 8, "block text of size 5"),
        ("double-width.txt", 5, 12, "2 characters wide"),
        ("unknown-walls.maze", 3, 4, "not yet seen"),
        ("mouse-marks-outside.txt", 3, 6, r"start at \(2, 0\)"),
        ("mouse-four-goals.txt", 4, 9, r"goal at \(2, 1\); the nearest of 4 goals"),
        ("block-with-spaces.txt", 4, 11, "padded"),
        ("red-answer-line.png", 5, 12, "red line is passed over"),
        ("uneven-scale.png", 5, 12, "openings"),
        ("caption.png", 5, 12, "caption is passed over"),
        *((name, 3, 6, r"start at \(0, 2\) and the goal at \(2, 0\)") for name in WITH_OTHER_SIGNS),
    ],
)
def test_a_maze_is_read_and_one_line_says_how(labyrinth, name, size, length, said):
    outcome = labyrinth("--headless --json --load-maze", FAULTS / name)
    (account,) = [line for line in outcome.err.splitlines() if line.startswith("labyrinth:")]
    assert (outcome.json[0]["size"], outcome.json[0]["shortest_length"]) == (size, length)
    assert re.search(said, account)


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("mouse-last-post-missing.txt", 7),
        ("mouse-zero-for-o.txt", 7),
        ("mouse-goal-marked-Z.txt", 4),
        ("block-one-row-too-long.txt", 4),
    ],
)
def test_a_faulty_line_is_named(labyrinth, name, line):
    assert re.search(rf"line {line}\b", labyrinth("--headless --json --load-maze", FAULTS / name).refusal)


def damaged(line, rng):
    """Slips of typing. Turning a wall into a way, or a mark into floor, just makes another maze."""
    at = rng.randrange(len(line))
    slips = [
        line[:at] + rng.choice("?x0Z§") + line[at + 1 :],
        line[:at] + rng.choice("?x0Z") + line[at:],
        line + rng.choice("x?"),
    ]
    walls = [found.start() for found in re.finditer("[-#|o+]", line)]
    if walls and line[-1] in "#|o+" and line[0] in "#|o+":
        wall = rng.choice(walls)
        slips += [line[:wall] + line[wall + 1 :], line[:wall] + line[wall] + line[wall:], " " + line]
    return rng.choice(slips)


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("mazes", [3, long(30)])
def test_each_style_is_read_and_a_damaged_line_never_makes_another_maze(load, style, place, mazes):
    rng = random.Random(style + place)
    for _ in range(mazes):
        maze = a_maze(rng, place)
        lines = typed(maze, style, place, rng.choice(["SG", "SE", "AB", "sg"]))
        assert visible(load(lines)) == visible(maze)
        assert visible(load(["My maze", "", *("  " + line for line in lines), "by Sam, 2026"])) == visible(
            maze
        )
        for _ in range(10):
            number = rng.randrange(len(lines))
            changed = [*lines[:number], damaged(lines[number], rng), *lines[number + 1 :]]
            try:
                read = load(changed)
            except InputError as error:
                assert re.search(r"lines? \d", str(error)), "\n".join(changed)
            else:
                assert visible(read) == visible(maze), "\n".join(changed)


@pytest.mark.parametrize("style", STYLES)
def test_a_lost_or_doubled_line_is_refused(load, style):
    lines = typed(generate(4, 1, "kruskal"), style, "cells")
    for number in range(len(lines)):
        for changed in lines[:number] + lines[number + 1 :], lines[: number + 1] + lines[number:]:
            with pytest.raises(InputError, match=r"lines? \d"):
                load(changed)


@pytest.mark.parametrize(
    ("text", "start", "goal", "length"),
    [
        ("S../.#./..G", (0, 2), (2, 0), 4),
        ("S/ ##/ #/   G", (0, 3), (3, 0), 6),
        ("  #####/S     #/  ### #/  #     G/  #####", (0, 1), (1, 0), 2),
        ("   End/+--+  +/|     |/+  +--+/|     |/+  +--+/Start", (0, 0), (1, 1), 2),
        ("+--+--+/|**  G|/+  +--+/|S    |/+--+--+", (0, 0), (1, 1), 2),
        ("+   +   +/  S | G/+   +---+/        |/+   +   +", (0, 1), (1, 1), 0),
    ],
)
def test_other_ways_of_typing(load, text, start, goal, length):
    maze = load(text.split("/"))
    assert (maze.start, maze.goal, len(shortest_path(maze) or [start]) - 1) == (start, goal, length)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("#####/#S  #/### #/#   #/#####", "only one end is marked .line 2"),
        ("# ###/#   #/### #/#   #/#####", "1 opening .line 1"),
        ("...../.###./.....", "wide open"),
        ("#####/#A  #/### #/#E  #/#####", "line 4 makes the marks A, E"),
        ("+--+--+/|S   *|/+--+--+", "line 2 has a sign"),
        ("    S/+--+--+/|G    |/+--+--+", "line 1 has the mark S outside"),
        ("#####/#S  #/###/#G  #/#####", "line 3 is shorter"),
        ("S..../.###./.#../....E", "line 3 does not have 5 blocks"),
        ("S..../.###./.#.../..x.E", "line 4 looks like a part"),
    ],
)
def test_ends_and_rows_are_never_invented(load, text, cause):
    with pytest.raises(InputError, match=cause):
        load(text.split("/"))


def test_ends_that_the_command_puts_need_not_be_in_the_file(labyrinth):
    Path("m.txt").write_text(".....\n.###.\n.....\n")
    assert labyrinth("--headless --json --load-maze m.txt --start 0,0 --goal 4,2").json[0]["path_length"] == 6


def test_a_listing_round_a_micromouse_maze_is_passed_over(load):
    maze = generate(5, 3, "kruskal")
    listing = ["*/", "const uint8_t maze[] = {", "  0x0E, 0x0A,", "};"]
    assert visible(load(["/* a-o.maz", *typed(maze, "micromouse", "cells"), *listing])) == visible(maze)


def drawn(maze, wall, cell, margin=9):
    """With two openings. Gives the picture, and a function for the middle of a cell."""
    rows = np.array(marked(maze, "openings", "SG")) != "#"
    widths = [wall, cell] * maze.size + [wall]
    pixels = np.pad(rows.repeat(widths, 0).repeat(widths, 1), margin, constant_values=True)

    def middle(x, y):
        return tuple(margin + wall + cell // 2 + (wall + cell) * at for at in (x, maze.size - 1 - y))

    return Image.fromarray(pixels).convert("RGB"), middle


@pytest.mark.parametrize(
    "change", ["red", "blue", "navy", "green", "black", "scale", "smooth", "caption", "spots"]
)
def test_a_picture_is_read_rightly_or_refused(tmp_path, change):
    rng = random.Random(change)
    for _ in range(12):
        maze = a_maze(rng)
        picture, middle = drawn(maze, *rng.choice([(2, 14), (8, 8), (1, 11)]), margin=24)
        pen = ImageDraw.Draw(picture)
        if change in ("scale", "smooth"):
            size = [round(side * rng.uniform(1.1, 2.9)) for side in picture.size]
            picture = picture.resize(size, Image.NEAREST if change == "scale" else Image.LANCZOS)
        elif change == "caption":
            pen.text((24, rng.choice([2, picture.height - 14])), "A maze", "black")
        elif change == "spots":  # outside the openings, and the other way round
            maze = maze.with_ends(maze.goal, maze.start)
            for (x, y), colour in ((maze.start[0], -1), "lime"), ((maze.goal[0], maze.size), "red"):
                left, top = middle(x, y)
                pen.ellipse((left - 3, top - 3, left + 3, top + 3), colour)
        else:
            way = [(maze.start[0], maze.size), *shortest_path(maze), (maze.goal[0], -1)]
            pen.line([middle(*cell) for cell in way], change, 3)
        picture.save(path := tmp_path / "m.png")
        try:
            assert visible(load_maze(path)) == visible(maze)
        except InputError:
            assert change in ("black", "smooth")


def test_a_way_through_a_post_between_thin_walls_is_refused(tmp_path):
    rows = np.array(lattice(Maze([[1, 0], [1, 0]], (0, 0), (0, 1)))) != "#"
    rows[2, 2] = True
    Image.fromarray(rows.repeat([3, 20, 3, 20, 3], 0).repeat([3, 20, 3, 20, 3], 1)).save(tmp_path / "m.png")
    with pytest.raises(InputError, match="through a corner"):
        load_maze(tmp_path / "m.png")


@pytest.mark.parametrize("output", ["m.png", "m.png --solution", "m.txt --force"])
@pytest.mark.parametrize("seeds", [2, long(20)])
def test_export_is_read_back_even_with_hardly_any_walls(labyrinth, output, seeds):
    bare = [Maze(np.zeros((size, size), int), (0, 1), (size - 1, 0)) for size in (2, 3, 31)]
    for maze in [*bare, *(generate(size, seed) for size in (2, 3, 4, 45) for seed in range(seeds))]:
        save_maze(maze, "m.json")
        labyrinth(f"export {output} --load-maze m.json")
        assert visible(load_maze(output[:5])) == visible(maze)


def test_the_largest_text_is_read_back(labyrinth):
    labyrinth("export m.txt --size 2000")
    maze, read = generate(2000), read_maze("m.txt").maze
    assert (read.start, read.goal) == (maze.start, maze.goal)
    assert np.array_equal(read.walls.exits(), maze.walls.exits())


@pytest.mark.parametrize("line", ["\n", " \n", "#\n", "x\r\n"])
def test_millions_of_lines_are_refused(tmp_path, line):
    (path := tmp_path / "m.txt").write_bytes(line.encode() * 3_000_000 + b"#")
    with pytest.raises(InputError, match="20,000 lines"):
        load_maze(path)


@pytest.mark.parametrize("separator", ["", ",", ";", "\t"])
@pytest.mark.parametrize(("wall", "way"), ["X ", "x.", "* ", "10"])
def test_other_signs_give_the_same_maze_also_from_a_spreadsheet(load, wall, way, separator):
    plain = (FAULTS / "goal-marked-F.txt").read_text().splitlines()
    signs = {"#": wall, " ": way.strip() if separator else way}
    lines = [separator.join(signs.get(sign, sign) for sign in line) for line in plain]
    assert visible(load(lines)) == visible(load([line.replace("F", "G") for line in plain]))


def test_noughts_for_walls_are_refused(load):
    swapped = (FAULTS / "ones-and-noughts.txt").read_text().translate(str.maketrans("01", "10"))
    with pytest.raises(InputError):
        load(swapped.splitlines())


def test_a_sheet_may_show_its_numbers_with_decimals(load):
    lines = (FAULTS / "from-a-spreadsheet.csv").read_text().splitlines()
    assert load([re.sub("([01])", r"\1.00", line) for line in lines]) == load(lines)
