"""A host that follows a generator, which can look at the screen between its keys and clicks."""

from itertools import islice, pairwise

from labyrinth_app._exhibit.canvas import BODY
from labyrinth_app.original.lab import offset
from riscos_compat._events import Button, Click, Key

from .lettering import find
from .scripted import Scripted

_ARROWS = dict(zip(offset.values(), (Key.UP, Key.RIGHT, Key.DOWN, Key.LEFT), strict=True))


def arrows_along(path):
    return [_ARROWS[b[0] - a[0], b[1] - a[1]] for a, b in pairwise(path)]


class Visitor(Scripted):
    """`visit(visitor)` yields the steps of `Scripted`."""

    def __init__(self, visit):
        super().__init__()
        self._visit = visit(self)

    def frame(self, display, now, *, idle):
        self.display, self.now = display, now
        if not self.steps and now >= self._resume:
            self.steps.extend(islice(self._visit, 1))
        return super().frame(display, now, idle=idle)

    @property
    def sees(self):
        return self.display.vdu.palette[0][self.display.vdu.pixels]

    def click_on(self, label, style=BODY):
        return Click(Button.SELECT, *find(self.sees, label, style=style))
