"""A maze as a graph of places and of the ways between them, written as GraphML.

A cell (x, y) goes by its number, x * size + y. A move is four times a cell's number, plus that of a
direction: 0 to 3 for up, right, down and left.
"""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..model import Cell, Maze
from ..model.passages import Numbers
from ..model.walls import ALL_SIDES, Cells, Flags
from .outputs import GRAPH

_HEAD = f"""<?xml version="1.0" encoding="UTF-8"?>
<!-- {GRAPH.mark} -->
<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
<key id="x" for="node" attr.name="x" attr.type="int"/>
<key id="y" for="node" attr.name="y" attr.type="int"/>
<key id="kind" for="node" attr.name="kind" attr.type="string"/>
<key id="length" for="edge" attr.name="length" attr.type="int"/>
<key id="solution" for="edge" attr.name="solution" attr.type="boolean"/>
<graph edgedefault="undirected">
"""
_KINDS = ("", "closed", "dead-end", "junction", "start", "goal", "ring")
_CORRIDOR, _CLOSED, _DEAD_END, _JUNCTION, _START, _GOAL, _RING = range(len(_KINDS))
_BY_COUNT_OF_EXITS = _CLOSED, _DEAD_END, _CORRIDOR, _JUNCTION, _JUNCTION
_KIND_OF = np.array([_BY_COUNT_OF_EXITS[exits.bit_count()] for exits in range(ALL_SIDES + 1)], np.uint8)
_DIRECTION_OF = np.array([max(exits.bit_length() - 1, 0) for exits in range(ALL_SIDES + 1)], np.int32)
_AT_ONCE = 50_000  # lines

_Column = tuple[NDArray[Any], NDArray[Any]]  # a table of pieces of text, and which of them each line takes


class _Ways(NamedTuple):
    sources: Numbers
    targets: Numbers
    first_cells: Numbers  # after the source
    lengths: Numbers


def graphml(maze: Maze, solution: list[Cell] | None) -> Iterator[bytes]:
    """A ring with no place on it gets one node, so that every passage is in exactly one edge."""
    size = maze.size
    exits = maze.walls.exits()
    kinds = _KIND_OF[exits]
    kinds[maze.start] = _START
    kinds[maze.goal] = _GOAL
    ways = _ways(exits.ravel(), kinds.ravel(), size)
    yield _HEAD.encode()
    yield from _nodes(kinds)
    yield from _edges(ways, size, _are_on(solution, ways, size) if solution else None)
    yield b"</graph>\n</graphml>\n"


def _nodes(kinds: Cells) -> Iterator[bytes]:
    numbers = range(len(kinds))
    places = np.flatnonzero(kinds).astype(np.int32)
    x, y = np.divmod(places, len(kinds))
    return _lines(
        (_texts('<node id="x{}y', numbers), x),
        (_texts('{}"><data key="x">', numbers), y),
        (_texts('{}</data><data key="y">', numbers), x),
        (_texts('{}</data><data key="kind">', numbers), y),
        (_texts("{}</data></node>\n", _KINDS), kinds.ravel()[places]),
    )


def _edges(ways: _Ways, size: int, on_solution: Flags | None) -> Iterator[bytes]:
    numbers = range(size)
    lengths = np.flatnonzero(np.bincount(ways.lengths))
    ending: _Column = _texts("</edge>\n", [""]), np.zeros(len(ways.lengths), np.uint8)
    if on_solution is not None:
        ending = (
            _texts('<data key="solution">{}</data></edge>\n', ["false", "true"]),
            on_solution.view(np.uint8),
        )
    return _lines(
        (_texts('<edge source="x{}y', numbers), ways.sources // size),
        (_texts('{}" target="x', numbers), ways.sources % size),
        (_texts("{}y", numbers), ways.targets // size),
        (_texts('{}"><data key="length">', numbers), ways.targets % size),
        (_texts("{}</data>", lengths), lengths.searchsorted(ways.lengths)),
        ending,
    )


def _are_on(solution: list[Cell], ways: _Ways, size: int) -> Flags:
    """For each way, whether the solution takes its first passage."""

    def passages(ones: Numbers, others: Numbers) -> tuple[Cells, Numbers]:
        """Each as 1 if it runs across and 0 if not, and the lower of its two cells."""
        return (np.abs(ones - others) == size).view(np.uint8), np.minimum(ones, others)

    cells = np.array(solution) @ (size, 1)
    is_taken = np.zeros((2, size * size), np.bool_)
    is_taken[passages(cells[:-1], cells[1:])] = True
    return np.asarray(is_taken[passages(ways.sources, ways.first_cells)])


def _texts(template: str, values: Iterable[object]) -> NDArray[Any]:
    return np.array([template.format(value).encode() for value in values], object)


def _lines(*columns: _Column) -> Iterator[bytes]:
    """Millions of lines are put together from tables, since formatting each would take too long."""
    for start in range(0, len(columns[0][1]), _AT_ONCE):
        pieces = np.stack([table[chosen[start : start + _AT_ONCE]] for table, chosen in columns], axis=1)
        yield b"".join(pieces.ravel().tolist())


def _cell_of(moves: Numbers) -> Numbers:
    return moves >> 2


def _backwards(moves: Numbers) -> Numbers:
    """The number of the opposite direction."""
    return (moves & 3) ^ 2


def _ways(exits: Cells, kinds: Cells, size: int) -> _Ways:
    """Follow every corridor to its end. A ring gets its one place in `kinds`.

    Each move into a corridor points at a later move, and the pointers double their reach round by round,
    so that long corridors cost little more than short ones.
    """
    jumps = np.array([1, size, -1, -size], np.int32)
    is_open = np.unpackbits(exits[:, None], axis=1, count=4, bitorder="little")
    moves = np.flatnonzero(is_open).astype(np.int32)
    reached = _cell_of(moves) + jumps[moves & 3]
    goes_on = kinds[reached] == _CORRIDOR
    going, corridor = moves[goes_on], reached[goes_on]
    other_exit = exits[corridor] & ~(1 << _backwards(going))

    last = np.arange(4 * size * size, dtype=np.int32)  # for each move, the one at which it points
    last[going] = 4 * corridor + _DIRECTION_OF[other_exit]
    lengths = np.zeros(len(last), np.int32)  # up to there
    lengths[going] = 1
    least = last.copy()  # the lowest of the moves that a pointer has passed
    for _ in range((size * size).bit_length()):
        ahead = last[going]
        lengths[going] += lengths[ahead]
        least[going] = np.minimum(least[going], least[ahead])
        last[going] = last[ahead]
        going = going[lengths[last[going]] != 0]
    if going.size:  # these go round for ever
        kinds[_cell_of(least[going])] = _RING
        return _ways(exits, kinds, size)

    leaves_a_place = kinds[_cell_of(moves)] != _CORRIDOR
    moves, reached = moves[leaves_a_place], reached[leaves_a_place]
    ends = last[moves]
    targets = _cell_of(ends) + jumps[ends & 3]
    once = moves < 4 * targets + _backwards(ends)  # each way has been followed from both its ends
    return _Ways(_cell_of(moves[once]), targets[once], reached[once], lengths[moves[once]] + 1)
