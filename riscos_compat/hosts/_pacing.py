"""Keeps the wall clock in step with the virtual one. It never relies on vsync, which hidden windows lose."""

import time

_STALL = 0.25  # after a longer delay, carry on from here instead of racing to catch up
_BUSY_INTERVAL = 0.015  # wall time that a late or unpaced program gets between two frames


class Pacer:
    def __init__(self) -> None:
        self._offset = self._attended = time.monotonic()

    def spare_time(self, now: float, *, paced: bool) -> float | None:
        """Seconds until virtual time `now`, if paced. None if the program should go straight on."""
        wall = time.monotonic()
        early = self._offset + now - wall
        if not paced or early < -_STALL:
            self._offset = wall - now
        elif early > 0:
            return early
        return 0 if wall - self._attended >= _BUSY_INTERVAL else None

    def attended(self) -> None:
        self._attended = time.monotonic()
