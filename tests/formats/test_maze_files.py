"""Maze files, and `labyrinth export`."""

import json
import random
import re
from pathlib import Path
from xml.etree import ElementTree

import networkx as nx
import pytest

from labyrinth_app.mazes import load_maze, save_maze
from support import rgb
from support.mazes import passages, random_maze

FIRST = {
    "format": "labyrinth-maze",
    "version": 1,
    "start": [1, 0],
    "goal": [2, 1],
    "walls": ["1414", "3223", "3310", "4203"],
}


def stored(name="m.json", **changes):
    Path(name).write_text(json.dumps(FIRST | changes))
    return name


@pytest.mark.parametrize("command", ["export m.json --size 4", "run --headless --size 4 --save-maze m.json"])
def test_the_first_maze_of_size_4(labyrinth, command):
    labyrinth(command)
    assert json.loads(Path("m.json").read_text()) == FIRST


def test_the_last_maze_is_saved_and_plays_again(labyrinth):
    last = labyrinth("--headless --json --maze kruskal --size 7 --rounds 3 --save-maze m.json").json[-1]
    again = labyrinth("--headless --json --load-maze m.json", stdin="y\n").json
    assert again == [last | {"round": 1, "seed": None, "maze": "file"}]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_as_people_type_it(labyrinth, encoding):
    typed = '{\r\n"Walls": ["aB", "Cd "],\r\n\t"goal": [1,1], "start": [0,0.0],'
    typed += '"version": 1, "format": "labyrinth-maze"}'
    Path("m.json").write_bytes(typed.encode(encoding))
    assert load_maze(Path("m.json")).w == (bytes([12, 10]), bytes([13, 11]))


@pytest.mark.parametrize(
    ("changes", "place"),
    [
        ({"walls": ["1414", "322", "3310", "4203"]}, "row 2 "),
        ({"walls": ["14141", "3223", "3310", "4203"]}, "row 1 "),
        ({"walls": ["1414", "3223", "33O0", "4203"]}, "row 3, column 3"),
        ({"walls": ["1414", "3223", "3310", 4203]}, "row 4 "),
        ({"walls": ["1414", "3223", "3310"]}, "3 rows of 4"),
        ({"walls": "1414"}, '"walls"'),
        ({"walls": ["0" * 101] * 101}, "size 101"),
        ({"goal": [4, 0]}, '"goal"'),
        ({"start": [-1, 0]}, '"start"'),
        ({"start": [True, 0]}, '"start"'),
        ({"start": [2, 1]}, "same cell"),
        ({"version": 2}, '"version" is 2'),
        ({"format": "other"}, '"format"'),
    ],
)
def test_a_bad_maze_is_named_with_the_place(labyrinth, changes, place):
    assert re.search(f"m.json.*{place}", labyrinth("--headless --load-maze", stored(**changes)).refusal)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"{", "line 1"),
        (b'{\n"a": 1\n"b": 2}', "line 3"),
        (b'{"goal": 1, "Goal": 2}', "twice"),
        (b'{"\xe4": 1}', "not UTF-8"),
        (b"[" * 100_000, "not valid JSON"),
    ],
    ids=range(5),
)
def test_what_is_not_json(labyrinth, data, cause):
    Path("m.json").write_bytes(data)
    assert cause in labyrinth("export a.png --load-maze m.json").refusal


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("export a.json --size 2001", "2 to 2000"),
        ("export a.pdf", ".graphml"),
        ("export a.png --load-maze m.json --size 5", "size 4"),
        ("export a.png --load-maze m.json --seed 0", "--seed"),
        ("run --load-maze m.json --rounds 2", "--rounds"),
    ],
)
def test_options_that_cannot_be_met(labyrinth, command, cause):
    stored()
    assert cause in labyrinth(command).refusal


def exported(labyrinth, options, count):
    rng = random.Random(options)
    for _ in range(count):
        save_maze(maze := random_maze(rng), Path("m.json"))
        assert labyrinth(f"export {options} --load-maze m.json").status == 0
        yield maze, passages(maze)


def test_the_graph_has_the_places_and_distances_of_the_maze(labyrinth):
    for maze, cells in exported(labyrinth, "g.graphml --solution", 60):
        graph = nx.read_graphml("g.graphml", force_multigraph=True)
        places = {(at["x"], at["y"]): name for name, at in graph.nodes(data=True) if at["kind"] != "ring"}
        assert set(places) == {cell for cell, degree in cells.degree if degree != 2} | {maze.start, maze.goal}
        assert graph.size("length") == cells.size()
        expected = nx.single_source_shortest_path_length(cells, maze.start)
        distances = nx.single_source_dijkstra_path_length(graph, places[maze.start], weight="length")
        assert all(distances.get(name) == expected.get(cell) for cell, name in places.items())
        marked = sum(edge["length"] for *_, edge in graph.edges(data=True) if edge.get("solution"))
        assert marked == expected.get(maze.goal, 0)


def test_a_ring_without_a_junction_is_kept(labyrinth):
    labyrinth("export g.graphml --load-maze", stored(walls=["fff", "00f", "00f"], start=[2, 0], goal=[2, 2]))
    assert list(nx.read_graphml("g.graphml").edges(data="length")) == [("x0y0", "x0y0", 4)]


def test_the_picture_shows_each_wall_and_both_markers(labyrinth):
    for maze, cells in exported(labyrinth, "p.png --solution", 10):
        size, pixels = maze.size, rgb("p.png")[::-1]

        def colour(x, y, pixels=pixels):
            return pixels[int(61 + 40 * y), int(61 + 40 * x)].tobytes().hex()

        for (x, y), (u, v) in nx.grid_2d_graph(size, size).edges:
            assert (colour((x + u) / 2, (y + v) / 2) != "000000") == cells.has_edge((x, y), (u, v))
        assert (colour(*maze.start), colour(*maze.goal)) == ("00cc00", "dd0000")


def test_the_sheet_draws_each_wall_and_no_solution_unasked(labyrinth):
    for maze, cells in exported(labyrinth, "s.svg", 10):
        size, page = maze.size, ElementTree.parse("s.svg")
        graph = nx.grid_2d_graph(size, size)
        strokes = "".join(path.get("d") for path in page.findall(".//{*}path"))
        for left, top, direction, end in re.findall(r"M(\d+) (\d+)([HV])(\d+)", strokes):
            x, y = int(left), size - int(top)
            if direction == "H":
                graph.remove_edges_from(((i, y - 1), (i, y)) for i in range(x, int(end)))
            else:
                graph.remove_edges_from(((x - 1, j), (x, j)) for j in range(size - int(end), y))
        assert nx.utils.edges_equal(graph.edges, cells.edges)
        assert page.find(".//{*}polyline") is None


def test_a_sheet_without_a_path_comes_with_a_warning(labyrinth):
    assert "no path" in labyrinth("export s.svg --size 30").err
