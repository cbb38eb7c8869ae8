"""Leaving routines in other ways than by their ends."""


class Jump(Exception):
    """A `goto`. `activation` stands for the call of the routine that has declared the label."""

    def __init__(self, activation: object, label: int) -> None:
        self._activation = activation
        self._label = label

    def landing(self, activation: object, labels: tuple[int, ...]) -> int:
        """Which of a sequence's labels is meant, from 1. If none is, the jump goes on outwards."""
        if activation is not self._activation or self._label not in labels:
            raise self
        return labels.index(self._label) + 1


class Crash(Exception):
    """A routine has recursed past the limit that was set for re-enacting the crash."""


class Levels:
    """Counts how deep one routine has recursed: its body is within `with levels:`."""

    def __init__(self, limit: int) -> None:
        self._left = limit

    def __enter__(self) -> None:
        if not self._left:
            raise Crash
        self._left -= 1

    def __exit__(self, *error: object) -> None:
        self._left += 1
