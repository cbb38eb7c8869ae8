"""Kruskal mazes and the shortest path, beside scipy and networkx."""

from functools import partial
from itertools import islice, product

import networkx as nx
from scipy.sparse import coo_array
from scipy.sparse.csgraph import minimum_spanning_tree

from labyrinth_app.mazes import GENERATORS, SOLVERS, generate, load_maze, rounds, shortest_path, solve
from labyrinth_app.model import kruskal
from labyrinth_app.model.farthest import farthest_ends
from riscos_compat.xlib import Seed
from support import DATA
from support.mazes import passages

from .measure import LABYRINTH, best, process


def compare(size):
    """Our times run from the seed or the Maze. The peers get their matrix or graph ready-made."""
    costs, (one, other) = kruskal.wall_costs(size, Seed()) + 1.0, kruskal.parted_cells(size)
    matrix = coo_array((costs, (one, other)), (size**2, size**2)).tocsr()
    graph = nx.Graph()
    graph.add_weighted_edges_from(zip(one.tolist(), other.tolist(), costs.tolist(), strict=True))
    maze = kruskal.kruskal_maze(size, Seed()).with_ends((0, 0), (size - 1, size - 1))
    tree = nx.from_scipy_sparse_array(minimum_spanning_tree(matrix))
    assert len(shortest_path(maze)) == len(nx.shortest_path(tree, 0, size**2 - 1))
    times = {
        "maze": best(lambda: kruskal.kruskal_maze(size, Seed())),
        "scipy": best(lambda: minimum_spanning_tree(matrix)),
        "networkx": best(lambda: list(nx.minimum_spanning_edges(graph, "kruskal")), 1),
        "shortest": best(lambda: shortest_path(maze)),
        "networkx's": best(lambda: nx.shortest_path(tree, 0, size**2 - 1)),
    }
    print(f"size {size}:", ", ".join(f"{name} {seconds * 1000:.1f} ms" for name, seconds in times.items()))


def traces():
    """Of the first maze, and of one that must be searched whole. networkx only walks the latter's graph."""
    whole = generate(100, 36183)
    graph = passages(whole)
    peer = best(lambda: list(nx.dfs_labeled_edges(graph, whole.start)))
    print(f"peer, networkx's depth-first edges: {peer * 1000:.0f} ms")
    for maze, solver in product((generate(100), whole), SOLVERS):
        trace = solve(maze, solver)

        def look(number, trace=trace):
            step = trace.step(number)
            return step.cell, step.stack, step.visited, step.tries(), step.tries(len(step.stack) // 2)

        reaching = max(best(partial(look, number)) for number in range(0, len(trace.moves) + 1, 97))
        recording = best(partial(solve, maze, solver))
        print(
            f"{solver}, {len(trace.moves)} moves: {recording * 1000:.0f} ms; a step {reaching * 1000:.1f} ms"
        )


def rings():
    """On a ring, each search for the farthest ends rules out next to nothing."""
    ring = load_maze(DATA / "faults/mazes/ring-80.json")
    graph = passages(ring)
    peer = best(lambda: nx.diameter(graph, usebounds=True), 1)
    ours = best(lambda: farthest_ends(ring, None, None))
    print(f"farthest ends on a ring of size 80: {ours:.2f} s; networkx's diameter {peer:.1f} s")


def main():
    print("survey of 100 mazes of size 100:", process(LABYRINTH, "survey --size 100 --rounds 100", repeat=3))
    mazes = [each.maze for each in islice(rounds(100), 100)]
    traced = best(lambda: [solve(maze, name).length for maze in mazes for name in SOLVERS], 1)
    print(f"peer, a trace of each of those searches: {traced:.1f} s")
    traces()
    rings()
    for size in 100, 300, 1000:
        compare(size)
    for size in 100, 300, 1000, 2000:
        print(f"export of size {size}:", process(LABYRINTH, f"export m.json --maze kruskal --size {size}"))
    for kind in GENERATORS:
        print(
            f"farthest ends, {kind}, 2000:",
            process(LABYRINTH, f"export m.json --maze {kind} --size 2000 --ends farthest"),
        )
    for name in "m.png", "m.svg", "m.graphml":
        print(
            f"{name} of size 2000:",
            process(LABYRINTH, f"export {name} --maze kruskal --size 2000 --solution"),
        )
