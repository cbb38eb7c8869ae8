"""Farthest ends on rings, where a search rules out next to nothing."""

import random

import networkx as nx
import pytest

from labyrinth_app.mazes import load_maze, with_farthest_ends
from labyrinth_app.model import farthest
from labyrinth_app.model.passages import Passages
from support import DATA
from support.mazes import passages, random_maze


@pytest.mark.parametrize("short_cuts", [0, 1, 5])
def test_a_ring_needs_few_searches(monkeypatch, short_cuts):
    rng, maze = random.Random(1), load_maze(DATA / "faults/mazes/ring-80.json")
    for _ in range(short_cuts):
        maze = maze.with_wall((rng.randrange(79), rng.randrange(79)), "right", False)
        maze = maze.with_wall((rng.randrange(79), rng.randrange(79)), "up", False)
    searches, spread = [], Passages.spread
    monkeypatch.setattr(Passages, "spread", lambda self, first: searches.append(first) or spread(self, first))
    far = with_farthest_ends(maze)
    assert len(searches) < 100
    assert short_cuts or nx.shortest_path_length(passages(maze), far.start, far.goal) == 80 * 80 // 2


def test_searching_in_pairs_finds_what_networkx_finds(monkeypatch):
    monkeypatch.setattr(farthest, "_LAST_SINGLE_SEARCH", 1)
    rng = random.Random(7)
    for maze in (random_maze(rng) for _ in range(60)):
        lengths = dict(nx.all_pairs_shortest_path_length(passages(maze)))
        if most := max(max(each.values()) for each in lengths.values()):
            far = with_farthest_ends(maze)
            assert lengths[far.start][far.goal] == most
