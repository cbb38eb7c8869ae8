"""A maze as a graph of places and of the ways between them, written as GraphML."""

from collections.abc import Iterator
from itertools import pairwise

from ..original.lab import opposite
from .maze import Cell, Maze
from .walls import flat_steps

_HEAD = """<?xml version="1.0" encoding="UTF-8"?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
<key id="x" for="node" attr.name="x" attr.type="int"/>
<key id="y" for="node" attr.name="y" attr.type="int"/>
<key id="kind" for="node" attr.name="kind" attr.type="string"/>
<key id="length" for="edge" attr.name="length" attr.type="int"/>
<key id="solution" for="edge" attr.name="solution" attr.type="boolean"/>
<graph edgedefault="undirected">
"""
# By the number of a cell's exits. A cell with two is only part of a way.
_KINDS = ("closed", "dead-end", "", "junction", "junction")


def graphml(maze: Maze, solution: list[Cell] | None) -> Iterator[str]:
    """A ring with no place on it gets one node, so that every passage is in exactly one edge."""
    size = maze.size
    unwalked = bytearray(maze.walls.exits().tobytes())
    steps = flat_steps(size)
    kinds = [_KINDS[exits.bit_count()] for exits in unwalked]
    for (x, y), kind in (maze.start, "start"), (maze.goal, "goal"):
        kinds[x * size + y] = kind
    on_solution = {tuple(sorted(move)) for move in pairwise(x * size + y for x, y in solution or ())}

    def name(cell: int) -> str:
        return f"x{cell // size}y{cell % size}"

    def node(cell: int) -> str:
        return f'<node id="{name(cell)}">{_data(x=cell // size, y=cell % size, kind=kinds[cell])}</node>\n'

    def step_on(cell: int) -> int:
        go = unwalked[cell] & -unwalked[cell]
        unwalked[cell] ^= go
        unwalked[cell + steps[go]] ^= opposite[go]
        return cell + steps[go]

    def ways_from(source: int) -> Iterator[str]:
        while unwalked[source]:
            here, length = step_on(source), 1
            is_solution = (min(source, here), max(source, here)) in on_solution
            while not kinds[here]:
                here, length = step_on(here), length + 1
            data = _data(length=length) + (_data(solution=str(is_solution).lower()) if solution else "")
            yield f'<edge source="{name(source)}" target="{name(here)}">{data}</edge>\n'

    yield _HEAD
    yield from (node(cell) for cell, kind in enumerate(kinds) if kind)
    yield from (way for cell, kind in enumerate(kinds) if kind for way in ways_from(cell))
    for cell, exits in enumerate(unwalked):
        if exits:
            kinds[cell] = "ring"
            yield node(cell)
            yield from ways_from(cell)
    yield "</graph>\n</graphml>\n"


def _data(**values: object) -> str:
    return "".join(f'<data key="{key}">{value}</data>' for key, value in values.items())
