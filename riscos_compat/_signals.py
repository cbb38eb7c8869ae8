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
    is_main_thread = threading.current_thread() is threading.main_thread()  # no other gets signals
    try:
        for number in _ENDING if is_main_thread else ():
            handler = signal.getsignal(number)
            if handler is not None:
                handlers[number] = handler
                signal.signal(number, lambda number, frame: came.append(number))
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        for number in dict.fromkeys(came):
            signal.raise_signal(number)
