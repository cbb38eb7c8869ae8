"""A host that plays keys and clicks against virtual time."""

from collections import deque

from riscos_compat._events import Unwind
from riscos_compat._hosts import Host


class Scripted(Host):
    """Takes one step a frame: an event, a pause in seconds, or a function to call. Then it closes."""

    def __init__(self, *steps):
        self.steps = deque(steps)
        self.bells = 0
        self.printed = ""
        self.ran_out = False
        self._resume = 0.0

    def frame(self, display, now, *, idle):
        self.display, self.now = display, now
        if now < self._resume:
            return []
        if not self.steps:
            self.ran_out = True
            raise Unwind
        step = self.steps.popleft()
        if isinstance(step, int | float):
            self._resume = now + step
        elif callable(step):
            step()
        else:
            return [step]
        return []

    def bell(self):
        self.bells += 1

    def echo(self, text):
        self.printed += text
