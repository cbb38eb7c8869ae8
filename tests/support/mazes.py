"""Random mazes, and an account of their passages that shares no code with the product."""

import networkx as nx

from labyrinth_app.mazes import Maze


def random_maze(rng):
    """With walls on any side, and of any density."""
    size, density = rng.randint(2, 12), rng.uniform(0, 0.4)
    w = [
        [sum(bit for bit in (1, 2, 4, 8) if rng.random() < density) for _ in range(size)] for _ in range(size)
    ]
    return Maze(w, *(divmod(cell, size) for cell in rng.sample(range(size**2), 2)))


def passages(maze):
    w, graph = maze.w, nx.grid_2d_graph(maze.size, maze.size)
    for (x, y), (u, v) in [sorted(edge) for edge in graph.edges]:
        if (w[x][y] & 2 or w[u][v] & 8) if u > x else (w[x][y] & 1 or w[u][v] & 4):
            graph.remove_edge((x, y), (u, v))
    return graph
