"""Kruskal mazes and the shortest path, beside scipy and networkx."""

import networkx as nx
from scipy.sparse import coo_array
from scipy.sparse.csgraph import minimum_spanning_tree

from labyrinth_app._mazes import kruskal
from labyrinth_app._mazes.solvers import shortest_path
from labyrinth_app.original.lab import tMaze
from riscos_compat.xlib import Seed

from .measure import LABYRINTH, best, process


def compare(size):
    """Our times run from the seed or the tLab. The peers get their matrix or graph ready-made."""
    costs, (one, other) = kruskal.wall_costs(size, Seed()) + 1.0, kruskal.parted_cells(size)
    matrix = coo_array((costs, (one, other)), (size**2, size**2)).tocsr()
    graph = nx.Graph()
    graph.add_weighted_edges_from(zip(one.tolist(), other.tolist(), costs.tolist(), strict=True))
    maze = tMaze(kruskal.kruskal_maze(size, Seed()).lab, (0, 0), (size - 1, size - 1))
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


def main():
    for size in 100, 300, 1000:
        compare(size)
    for size in 100, 300, 1000, 2000:
        print(f"export of size {size}:", process(LABYRINTH, f"export m.json --maze kruskal --size {size}"))
    for name in "m.png", "m.svg", "m.graphml":
        print(
            f"{name} of size 2000:",
            process(LABYRINTH, f"export {name} --maze kruskal --size 2000 --solution"),
        )
