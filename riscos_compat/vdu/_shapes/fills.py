"""The regions that row fills and flood fills spread over."""

import numpy as np
from numpy.typing import NDArray

Mask = NDArray[np.bool_]


def stretch(is_open: Mask, x: int) -> tuple[int, int]:
    """The ends of the unbroken stretch of open pixels around x, which is open."""
    closed = np.flatnonzero(~is_open)
    return int(closed[closed < x].max(initial=-1)) + 1, int(closed[closed > x].min(initial=len(is_open))) - 1


def region(is_open: Mask, x: int, y: int) -> Mask:
    """All open pixels that are joined to (x, y), which is open, by steps up, down, left or right.

    Horizontal runs are numbered and then merged with the runs above them, all at once and round by
    round, so that a winding maze costs little more than an empty screen.
    """
    starts = is_open.copy()
    starts[:, 1:] &= ~is_open[:, :-1]
    run = np.cumsum(starts, dtype=np.int32).reshape(is_open.shape)
    touching = is_open[:-1] & is_open[1:] & (starts[:-1] | starts[1:])
    one, other = run[:-1][touching], run[1:][touching]

    leader = np.arange(run[-1, -1] + 1, dtype=np.int32)
    while one.size:
        np.minimum.at(leader, np.maximum(one, other), np.minimum(one, other))
        while not np.array_equal(leader[leader], leader):
            leader = leader[leader]
        one, other = leader[one], leader[other]
        apart = one != other
        one, other = one[apart], other[apart]
    joined: Mask = is_open & (leader[run] == leader[run[y, x]])
    return joined
