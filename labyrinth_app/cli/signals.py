"""Ctrl-C, SIGTERM and SIGHUP all unwind a command alike, so that it can finish its files."""

import math
import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

_NAMES = "SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"
_GRACE = 1.0  # seconds for which further signals leave the unwinding alone


class Signalled(BaseException):
    def __init__(self, number: int) -> None:
        self.number = number


class Status:
    """The exit status, which a signal may overrule."""

    code = 0


@contextmanager
def ended_by_signals(*, for_good: bool) -> Iterator[Status]:
    """Afterwards the handlers are put back, unless the process ends anyway."""
    status = Status()
    first = 0  # the number of the first signal
    last_raised = -math.inf

    def unwind(number: int, frame: object) -> None:
        nonlocal first, last_raised
        first = first or number
        if time.monotonic() - last_raised > _GRACE:
            last_raised = time.monotonic()
            raise Signalled(number)

    numbers = [getattr(signal, name) for name in _NAMES if hasattr(signal, name)]
    before = {number: signal.getsignal(number) for number in numbers}
    try:
        for number in numbers:
            if before[number] != signal.SIG_IGN:  # as under nohup
                with suppress(ValueError):  # in another thread
                    signal.signal(number, unwind)
        yield status
    except BaseException:
        if not first:  # an import in C turns it into another exception
            raise
        status.code = 128 + first
    finally:
        last_raised = math.inf
        for number, handler in before.items():
            with suppress(ValueError, TypeError):
                signal.signal(number, signal.SIG_IGN if for_good else handler)
