"""Sets of any ordinal values.

A set is a rising tuple of edges: the first member of a run, the first value after that run, and so on. So
`[-1, 3..5]` is `(-1, 0, 3, 6)`, and `[1..maxint]` is no larger than `[1]`.
"""

from bisect import bisect_right
from collections.abc import Callable
from operator import and_, gt, or_

from .._limits import SET_RUNS
from .clock import spend
from .stops import Stopped, out_of_range

Edges = tuple[int, ...]


def of(*members: tuple[int, ...]) -> Edges:
    """Each member is one value, or the first and the last of a range."""
    edges: list[int] = []
    for first, last in sorted((member[0], member[-1]) for member in members):
        if first > last:
            continue
        if edges and first <= edges[-1]:
            edges[-1] = max(edges[-1], last + 1)
        else:
            edges += first, last + 1
    return tuple(edges)


def has(value: int, edges: Edges) -> bool:
    return bisect_right(edges, value) % 2 == 1


def union(one: Edges, other: Edges) -> Edges:
    return _combined(one, other, or_)


def intersection(one: Edges, other: Edges) -> Edges:
    return _combined(one, other, and_)


def difference(one: Edges, other: Edges) -> Edges:
    return _combined(one, other, gt)


def is_subset(one: Edges, other: Edges) -> bool:
    return not difference(one, other)


def is_superset(one: Edges, other: Edges) -> bool:
    return not difference(other, one)


def within(edges: Edges, low: int, high: int) -> Edges:
    if edges and edges[0] < low:
        out_of_range(edges[0], low, high)
    if edges and edges[-1] - 1 > high:
        out_of_range(edges[-1] - 1, low, high)
    return edges


def _combined(one: Edges, other: Edges, is_member: Callable[[bool, bool], bool]) -> Edges:
    """`is_member` is told whether each of the two sets has a value."""
    spend(len(one) + len(other))
    edges = []
    is_in_run = False
    for edge in sorted(one + other):
        if is_member(has(edge, one), has(edge, other)) != is_in_run:
            is_in_run = not is_in_run
            edges.append(edge)
    if len(edges) > 2 * SET_RUNS:
        raise Stopped(f"a set has more than {SET_RUNS:,} separate runs of members, which is the limit")
    return tuple(edges)
