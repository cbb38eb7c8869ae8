"""A maze as a graph of places and of the ways between them, written as GraphML."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..mazes import Cell, Maze

Numbers = NDArray[np.int32]

_HEAD = """<?xml version="1.0" encoding="UTF-8"?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
<key id="x" for="node" attr.name="x" attr.type="int"/>
<key id="y" for="node" attr.name="y" attr.type="int"/>
<key id="kind" for="node" attr.name="kind" attr.type="string"/>
<key id="length" for="edge" attr.name="length" attr.type="int"/>
<key id="solution" for="edge" attr.name="solution" attr.type="boolean"/>
<graph edgedefault="undirected">
"""
_KINDS = ("", "closed", "dead-end", "junction", "start", "goal", "ring")
_CLOSED, _DEAD_END, _JUNCTION, _START, _GOAL, _RING = range(1, 7)
# By a cell's exits. A cell with two is only part of a way.
_KIND_OF = np.array(
    [(_CLOSED, _DEAD_END, 0, _JUNCTION, _JUNCTION)[exits.bit_count()] for exits in range(16)], np.uint8
)
_AT_ONCE = 50_000  # lines


def graphml(maze: Maze, solution: list[Cell] | None) -> Iterator[bytes]:
    """A ring with no place on it gets one node, so that every passage is in exactly one edge."""
    size, exits = maze.size, maze.walls.exits().ravel()
    kinds = _KIND_OF[exits]
    kinds.reshape(size, size)[maze.start], kinds.reshape(size, size)[maze.goal] = _START, _GOAL
    sources, targets, firsts, lengths = _ways(exits, kinds, size)
    on_solution = np.zeros((2, size * size), np.bool_)  # [across, the lower of the two cells]
    if solution:
        cells = np.array(solution) @ (size, 1)
        on_solution[(np.abs(np.diff(cells)) == size).astype(int), np.minimum(cells[1:], cells[:-1])] = True

    def texts(template: str, values: Any = range(size)) -> NDArray[Any]:
        return np.array([template.format(value).encode() for value in values], object)

    yield _HEAD.encode()
    x, y = divmod(places := np.flatnonzero(kinds).astype(np.int32), size)
    yield from _lines(
        (texts('<node id="x{}y'), x),
        (texts('{}"><data key="x">'), y),
        (texts('{}</data><data key="y">'), x),
        (texts('{}</data><data key="kind">'), y),
        (texts("{}</data></node>\n", _KINDS), kinds[places]),
    )
    is_marked = on_solution[(np.abs(firsts - sources) == size).astype(np.uint8), np.minimum(sources, firsts)]
    marks = texts('<data key="solution">{}</data></edge>\n' if solution else "</edge>\n", ("false", "true"))
    distinct = np.flatnonzero(np.bincount(lengths))
    yield from _lines(
        (texts('<edge source="x{}y'), sources // size),
        (texts('{}" target="x'), sources % size),
        (texts("{}y"), targets // size),
        (texts('{}"><data key="length">'), targets % size),
        (texts("{}</data>", distinct), distinct.searchsorted(lengths)),
        (marks, is_marked.view(np.uint8)),
    )
    yield b"</graph>\n</graphml>\n"


def _lines(*columns: tuple[NDArray[Any], NDArray[Any]]) -> Iterator[bytes]:
    """Each column is a table of pieces, and which of them each line takes."""
    for start in range(0, len(columns[0][1]), _AT_ONCE):
        pieces = np.stack([table[chosen[start : start + _AT_ONCE]] for table, chosen in columns], axis=1)
        yield b"".join(pieces.ravel().tolist())


def _ways(exits: NDArray[np.uint8], kinds: NDArray[np.uint8], size: int) -> tuple[Numbers, ...]:
    """Each way's two places, its first cell and its length. Rings get their place in `kinds`.

    A move is four times a cell plus the number of a direction. Each move in a corridor points at a later
    one, and the pointers double their reach round by round, so long corridors cost little more.
    """
    jumps = np.array([1, size, -1, -size], np.int32)
    only_bit = np.array([max(exits.bit_length() - 1, 0) for exits in range(16)], np.int32)
    moves = np.flatnonzero(np.unpackbits(exits[:, None], axis=1, count=4, bitorder="little")).astype(np.int32)
    reached = (moves >> 2) + jumps[moves & 3]
    goes_on = kinds[reached] == 0
    going, corridor = moves[goes_on], reached[goes_on]
    last, lengths = np.arange(4 * size * size, dtype=np.int32), np.zeros(4 * size * size, np.int32)
    last[going] = 4 * corridor + only_bit[exits[corridor] & ~(1 << (going & 3 ^ 2))]
    lengths[going] = 1
    least = last.copy()  # the first move of those that each pointer has passed
    for _ in range((size * size).bit_length()):
        ahead = last[going]
        lengths[going] += lengths[ahead]
        least[going] = np.minimum(least[going], least[ahead])
        last[going] = last[ahead]
        going = going[lengths[last[going]] != 0]
    if going.size:  # these go round for ever
        kinds[least[going] >> 2] = _RING
        return _ways(exits, kinds, size)

    leaving = kinds[moves >> 2] != 0
    moves, reached, ends = moves[leaving], reached[leaving], last[moves[leaving]]
    targets = (ends >> 2) + jumps[ends & 3]
    once = moves < 4 * targets + (ends & 3 ^ 2)
    return moves[once] >> 2, targets[once], reached[once], lengths[moves[once]] + 1
