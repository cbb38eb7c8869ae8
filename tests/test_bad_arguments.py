"""docs/api.md promises InputError for a bad argument, and a user's solver is held to the maze."""

import numpy as np
import pytest

from labyrinth_app import mazes, original
from labyrinth_app.mazes import SOLVERS, Kind, Maze, Order, Profile, generate, solve
from riscos_compat import InputError, Machine, Vdu, basic, files, pascal, xlib
from riscos_compat.hosts import Host

MAZE = Maze([[0, 2, 0], [0, 0, 0], [0, 0, 0]], (0, 0), (2, 0))  # with one wall, right of (0, 1)

CALLS = """
generate("20"); generate(2.5); generate(None); generate(5, "1"); generate(5, -1); generate(5, 1.5)
generate(5, kind=[]); generate(5, profile=7); generate(5, profile="missing.json"); rounds(1)
Source(start="a"); Source(ends="near"); Source(profile="p.json"); next(Source(goal=(9, 9)).rounds(3))
solve(None); solve(MAZE, []); solve(MAZE, order=("x",)); solve(MAZE, order=Order("z")); solve(MAZE, watch=1)
shortest_path("maze"); with_farthest_ends(None); with_farthest_ends(MAZE, 5)
with_farthest_ends(MAZE, (0, 0), (9, 9))
load_maze(None); load_maze("missing"); load_maze("."); load_profile(3); load_maze("a\\0")
save_maze(None, "m.json"); save_maze(MAZE, None); save_maze(MAZE, "no/m.json"); save_profile(MAZE, "p.json")
save_profile(Profile(seed=70000), "p.json"); save_profile(Profile(seed=9, modulus=9), "p.json")
Profile(modulus=0); Profile(multiplier=0); Profile(seed="1"); Profile(endpoints_followed="no")
Profile(trail=[])
Profile(hidden_leading=True); Profile(increment=-1); Profile(modulus=2**65)
Maze(None, (0, 0), (1, 1)); Maze([[0, 0], [0]], (0, 0), (1, 1)); Maze([[0, 300], [0, 0]], (0, 0), (1, 1))
Maze(["ab", "cd"], (0, 0), (1, 1)); Maze(np.full((2, 2), 0.5), (0, 0), (1, 1))
Maze(np.zeros(4), (0, 0), (1, 1))
Maze(MAZE.w, None, (1, 1)); Maze(MAZE.w, (0, 0, 0), (1, 1)); Maze(MAZE.w, (0.5, 0), (1, 1))
MAZE.barrier((0, 0), "north"); MAZE.barrier((0, 0), 3); MAZE.barrier(0, "up"); MAZE.with_ends("ab")
MAZE.with_wall((0, 0), None); MAZE.with_wall((0, 0), "up", "no"); Side("north"); Side.UP.of(1); Kind("jump")
solve(MAZE).step(99); solve(MAZE).step("1"); solve(MAZE).step(1).tries(5); solve(MAZE).step(1).has_visited(1)
tLab(0); tLab("2"); Init_Lab(3, 1); Init_Points(1, Seed()); RandomInt(0, Seed()); Randomize(Seed(), -1)
Randomize(1); Init_Priority("a", 0, 0, 0); Possible(0, 0, 5, 5, tLab(2), tSearch(), print)
Machine(99, True); Machine("27", True); Machine(27, True, palette="x"); Machine(27, True, speed=None)
Machine(27, True, font="missing"); Machine(host=1); Vdu(32); Vdu().write("text"); read_font(None)
machine.write("text"); machine.wait("1"); machine.wait(-1); machine.post(42); machine.screenshot(None)
Seed("1"); Seed(0, 1, 1, 0); Rnd(1); Random(5, 1, Seed()); Random("a", 1, Seed()); Gcol(0, 256); Move("a", 0)
Hourglass_Percentage(None); COLOUR(1, 2, 3); VDU("a"); POINT(None, 0); INKEY(None); With_Stack(-1, print)
Tab(-1, 0)
"""


@pytest.mark.parametrize("call", [each for line in CALLS.strip().splitlines() for each in line.split("; ")])
def test_a_bad_argument_raises_input_error(call, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {"MAZE": MAZE, "np": np, "Machine": Machine, "Vdu": Vdu}
    for module in mazes, original, xlib, pascal, basic, files:
        names |= {name: getattr(module, name) for name in module.__all__}
    with Machine(host=Host()) as names["machine"], pytest.raises(InputError):
        eval(call, names)
    assert list(tmp_path.iterdir()) == []


def test_the_documented_calls_work_as_written():
    assert solve(MAZE, "possible", Order()).outcome == "found"
    both = mazes.with_farthest_ends(MAZE, (1, 1), (1, 2))
    assert (both.start, both.goal) == ((1, 1), (1, 2))


def test_a_saved_profile_loads_with_plain_values(tmp_path):
    mazes.save_profile(Profile(np.int64(5), 3.0, palette=" BBC"), path := tmp_path / "p.json")
    assert mazes.load_profile(path) == Profile(5, 3, palette="bbc")


def solver_of(moves, outcome="found"):
    def solver(maze, trace):
        for move in moves:
            trace.record(*move)
        return outcome

    return solver


def recurses(maze, trace):
    return recurses(maze, trace)


def paces(maze, trace):
    while True:
        trace.record(Kind.WAVE, (0, 0), (1, 0))


@pytest.mark.parametrize(
    ("solver", "cause"),
    [
        (solver_of([("walk", (0, 0), (0, 1)), ("walk", (0, 1), (1, 1))]), "through a wall"),
        (solver_of([("walk", (0, 0), (2, 0))]), "no neighbour"),
        (solver_of([("walk", (0, 0), (-1, 0))]), "outside the field"),
        (solver_of([("walk", (1, 0), (2, 0))]), "stands on"),
        (solver_of([("wave", (1, 0), (2, 0))]), "has not been"),
        (solver_of([("retrace", (0, 0), (1, 0))]), "not back along"),
        (solver_of([("walk", (0, 0), (1, 0)), ("back", (1, 0), (0, 0))]), "has not entered"),
        (solver_of([("walk", (0, 0), (1, 0))]), "not the goal"),
        (solver_of([], True), "not True"),
        (recurses, "recurses without end"),
        (paces, "does not end"),
    ],
)
def test_a_faulty_solver_gets_a_sentence(monkeypatch, solver, cause):
    monkeypatch.setattr("labyrinth_app.model.trace._MOST_MOVES", 1000)
    monkeypatch.setitem(SOLVERS, "mine", solver)
    with pytest.raises(InputError, match=cause):
        solve(MAZE, "mine")


@pytest.mark.parametrize("name", list(SOLVERS))
def test_our_own_solvers_pass_the_checks_of_a_users(monkeypatch, name):
    for seed in range(10):
        ours = solve(maze := generate(9, seed), name)
        monkeypatch.setitem(SOLVERS, "mine", solver_of(ours.moves, ours.outcome))
        mine = solve(maze, "mine")
        assert mine.path == ours.path
        assert not ours.moves or mine.step(0).tries() == ours.step(0).tries()


def test_only_a_solver_that_goes_by_the_table_shows_tries(monkeypatch):
    monkeypatch.setitem(SOLVERS, "mine", solver_of([("forward", (0, 0), (0, 1))], "no-path"))
    step = solve(MAZE, "mine").step(1)
    assert (step.stack, step.tries()) == ([(0, 0), (0, 1)], [])
    walled_in = Maze([[3, 0], [0, 0]], (0, 0), (1, 1))
    assert [len(solve(walled_in, name).step(0).tries()) for name in ("possible", "shortest")] == [4, 0]
