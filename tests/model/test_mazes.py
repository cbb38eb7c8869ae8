"""The generators and the added solvers."""

import hashlib
import random
from itertools import islice, pairwise

import networkx as nx
import numpy as np
import pytest
from scipy.sparse import coo_array
from scipy.sparse.csgraph import minimum_spanning_tree

from labyrinth_app.mazes import SOLVERS, Maze, Profile, rounds, save_profile, solve
from labyrinth_app.model import kruskal
from labyrinth_app.original import Init_Maze
from labyrinth_app.view.layout import demo_arena, set_colours
from labyrinth_app.view.live_drawing import grow
from labyrinth_app.view.pace import Pace
from riscos_compat import Key, Machine
from riscos_compat.hosts import Scripted
from riscos_compat.xlib import Seed
from support import rgb
from support.mazes import passages, random_maze


def edge_set(edges):
    return set(map(frozenset, edges))


@pytest.mark.parametrize("size", [2, 3, 4, 7, 16, 41])
def test_a_kruskal_maze_is_the_minimum_spanning_tree_by_either_path(size):
    for value in random.Random(size).sample(range(65536), 5):
        costs, graph = (
            kruskal.wall_costs(size, Seed(value)),
            passages(kruskal.kruskal_maze(size, Seed(value))),
        )
        assert graph.number_of_edges() == size**2 - 1
        assert nx.is_connected(graph)
        tree = minimum_spanning_tree(coo_array((costs + 1.0, kruskal.parted_cells(size)), (size**2, size**2)))
        expected = edge_set((divmod(a, size), divmod(b, size)) for a, b in zip(*tree.nonzero(), strict=True))
        assert edge_set(graph.edges) == expected
        assert edge_set(passage for passage, _, _ in kruskal.merges(size, costs)) == expected


@pytest.mark.parametrize(
    ("size", "value", "start", "goal", "digest"),
    [
        (4, 49631, (2, 2), (1, 2), "c02822dcf35ed446"),
        (20, 49631, (14, 12), (7, 11), "a0e6d4d6e06ea1a0"),
        (100, 0, (74, 47), (26, 21), "c4d4158ee09a0110"),
        (300, 65535, (166, 193), (251, 109), "7a605418d3a5dd8a"),
    ],
)
def test_kruskal_mazes_never_change(size, value, start, goal, digest):
    maze = kruskal.kruskal_maze(size, Seed(value))
    assert (maze.start, maze.goal, hashlib.sha256(b"".join(maze.w)).hexdigest()[:16]) == (
        start,
        goal,
        digest,
    )


def test_the_animation_shows_sets_merging_into_the_maze_that_it_returns():
    class Watching(Pace):
        def after_move(self):
            sets_left = 9 * 9 - 1 - len(colours)
            colours[sets_left] = set(np.unique(machine.vdu.pixels)) - {0, 7}
            if sets_left == 1:
                walls.append(machine.vdu.pixels == 7)

    colours, walls = {}, []
    with Machine(headless=True) as machine:
        mode = machine.vdu.mode
        grid = demo_arena(mode, "desktop").grid(9)
        maze, costs = kruskal.kruskal_maze(9, Seed()), kruskal.wall_costs(9, Seed())
        grow(grid, maze, costs, set_colours(mode, "desktop"), Watching(machine, None))
    assert (len(colours[80]), len(colours[1])) == (1, 1)
    assert len(colours[45]) > 4
    assert np.array_equal(*walls, machine.vdu.pixels == 7)


@pytest.mark.parametrize(
    "constants", [(), (16807, 0, 2**31 - 1), (69069, 1, 2**32), (25214903917, 11, 2**48), (21, 3, 100_000)]
)
def test_the_default_recipe_makes_the_programs_mazes(constants):
    slow, fast = Seed(49631, *constants), Seed(49631, *constants)
    with Machine(headless=True):
        for size in [2] * 20 + [3, 17, 64]:
            one, other = Init_Maze(size, slow), Profile().maze(size, fast)
            assert (Maze.from_pascal(one), slow) == (other, fast)


def test_shortest_agrees_with_networkx_and_no_solver_crosses_a_wall():
    rng, outcomes = random.Random(3), set()
    for _ in range(300):
        maze = random_maze(rng)
        graph = passages(maze)
        least = nx.single_source_shortest_path_length(graph, maze.start).get(maze.goal)
        assert solve(maze, "shortest").path_length == least
        for solver in SOLVERS:
            search = solve(maze, solver)
            outcomes.add(search.outcome)
            assert all(graph.has_edge(*move) for move in pairwise(search.trail))
            assert (search.outcome == "found") == (search.trail[-1] == maze.goal)
    assert outcomes == {"found", "no-path", "loop"}


def test_the_right_hand_rule_solves_every_kruskal_maze():
    seed = Seed()
    for size in list(range(2, 12)) * 10:
        maze = kruskal.kruskal_maze(size, seed)
        assert solve(maze, "right-hand").path == solve(maze, "shortest").path


def test_the_right_hand_follows_the_border_round_a_goal_in_the_middle():
    search = solve(Maze(np.zeros((3, 3), int), (1, 0), (1, 1)), "right-hand")
    assert (search.outcome, search.visited, search.trail[1]) == ("loop", 8, (2, 0))


@pytest.mark.parametrize("maze", ["original", "kruskal"])
@pytest.mark.parametrize("solver", SOLVERS)
def test_every_solver_runs_on_every_maze_and_honours_speed_and_escape(labyrinth, maze, solver):
    options = f"--json --size 20 --maze {maze} --solver {solver}"
    first, second = labyrinth(f"{options} --headless --rounds 2").json
    assert (first["maze"], first["solver"]) == (maze, solver)
    assert first["outcome"] in ("found", "loop")
    assert labyrinth(f"{options} --headless --seed {second['seed']}").json == [second | {"round": 1}]

    growing = 399 / 10 if maze == "kruskal" else 0
    (stopped,) = labyrinth(f"{options} --speed 10", host=Scripted(growing + 1, Key.ESCAPE, 1)).json
    assert stopped["outcome"] == "escape"
    assert 2 <= stopped["visited"] <= 11


def test_escape_while_a_maze_grows_shows_it_whole(labyrinth):
    host = Scripted(1, Key.ESCAPE, 1)
    (result,) = labyrinth("--json --size 20 --maze kruskal --screenshot s.png", host=host).json
    assert (result["outcome"], result["visited"]) == ("escape", 1)
    assert len(np.unique(rgb("s.png").reshape(-1, 3), axis=0)) == 4


def test_the_survey_sums_up_what_run_reports(labyrinth):
    _, figures = labyrinth("survey --size 5 8 --rounds 40 --seed 7 --json").json
    for solver, summary in figures["solvers"].items():
        results = labyrinth(f"--headless --json --size 8 --rounds 40 --seed 7 --solver {solver}").json
        found = [result for result in results if result["outcome"] == "found"]
        ratios = [result["path_length"] / result["shortest_length"] for result in found]
        assert summary["found"] == len(found) / 40
        assert summary["mean_visited"] == pytest.approx(np.mean([result["visited"] for result in results]))
        assert summary["mean_length_ratio"] == pytest.approx(np.mean(ratios), abs=1e-4)
        assert summary["share_shortest"] == pytest.approx(ratios.count(1) / len(found), abs=1e-4)
        assert summary["max_depth"] == max(result["max_depth"] for result in results)
        assert figures["with_path"] == sum(result["shortest_length"] is not None for result in results) / 40


def test_the_surveys_table_copes_with_no_path_at_all(labyrinth):
    outcome = labyrinth("survey --size 30 --rounds 1")
    assert ("0.0% of 1 have a path" in outcome.out, outcome.err) == (True, "")


@pytest.mark.parametrize("profile", [Profile(), Profile(number_is="one wall", first_axis="y unless level")])
def test_the_survey_counts_what_the_traces_hold(labyrinth, profile):
    save_profile(profile, "p.json")
    (figures,) = labyrinth("survey --json --size 9 --rounds 40 --profile p.json").json
    mazes = [each.maze for each in islice(rounds(9, profile=profile), 40)]
    for name, counted in figures["solvers"].items():
        traces = [solve(maze, name, profile.search_order) for maze in mazes]
        assert [counted[key] for key in ("mean_visited", "mean_moves", "mean_path_length", "max_depth")] == [
            pytest.approx(np.mean([each.visited for each in traces]), abs=1e-4),
            pytest.approx(np.mean([len(each.moves) for each in traces]), abs=1e-4),
            pytest.approx(np.mean([each.path_length for each in traces if each.path]), abs=1e-4),
            max(each.max_depth for each in traces),
        ]
