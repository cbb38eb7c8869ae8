"""Runs pyglet's own event loop for a while. The program owns the thread, so it gets that back each frame.

Only that loop ticks pyglet's clock, which frees sound voices, and starts the application on macOS. There, on
an M1, it also keeps clear of a call that pyglet knows to fail.
"""

from functools import cache

import pyglet

from .._signals import uninterrupted

_SHORTEST = 0.001  # seconds; on macOS a turn of the loop takes only one event


def run_for(seconds: float) -> None:
    """`wake` cuts it short. A signal waits, since an exception in a callback from C would be lost."""
    with uninterrupted():
        pyglet.clock.tick(poll=True)  # else the delay would count from the last turn
        pyglet.clock.schedule_once(wake, max(seconds, _SHORTEST))
        try:
            pyglet.app.run(None)
        finally:
            pyglet.clock.unschedule(wake)


def wake(elapsed: float = 0) -> None:
    if pyglet.app.event_loop.is_running:
        pyglet.app.exit()


@cache
def close_instead_of_quitting() -> None:
    """On macOS, Cmd-Q and the Dock's Quit would end the process before it had written its files."""
    from pyglet.app.cocoa import _AppDelegate_Implementation

    def applicationShouldTerminate_(delegate: object, sender: object) -> int:  # noqa: N802
        for window in pyglet.app.windows:
            window.dispatch_event("on_close")
        return 0  # NSTerminateCancel

    _AppDelegate_Implementation._AppDelegate.method("Q@")(applicationShouldTerminate_)
