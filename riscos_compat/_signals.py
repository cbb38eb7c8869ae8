"""Ctrl-C and its like can be made to wait."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_ENDING = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)
]


@contextmanager
def uninterrupted() -> Iterator[None]:
    """A signal that would end the program takes effect after the block, with the handler of before it."""
    came: list[int] = []
    handlers = {}
    try:
        for number in _ENDING if threading.current_thread() is threading.main_thread() else ():
            if (handler := signal.getsignal(number)) is not None:
                handlers[number] = handler
                signal.signal(number, lambda number, frame: came.append(number))
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        for number in dict.fromkeys(came):
            signal.raise_signal(number)
