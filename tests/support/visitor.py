"""A host that follows a generator, which can look at the screen between its keys and clicks."""

from itertools import pairwise

from labyrinth_app.exhibit.screen.canvas import BODY
from labyrinth_app.original import offset
from riscos_compat import Button, ButtonDown, Key
from riscos_compat.hosts import Scripted

from .lettering import find

_ARROWS = dict(zip(offset.values(), (Key.UP, Key.RIGHT, Key.DOWN, Key.LEFT), strict=True))


def arrows_along(path):
    return [_ARROWS[b[0] - a[0], b[1] - a[1]] for a, b in pairwise(path)]


def middle_of(cell, size=12):
    pitch = 403 // size
    return 210 + int(pitch * (cell[0] + 0.5 - size / 2)), 246 - int(pitch * (cell[1] + 0.5 - size / 2))


class Visitor(Scripted):
    """`visit(visitor)` yields the steps of `Scripted`."""

    def __init__(self, visit):
        super().__init__(visit(self))

    @property
    def sees(self):
        return self.display.vdu.palette[0].take(self.display.vdu.pixels, axis=0)

    def click_on(self, label, style=BODY, right_of=0):
        x, y = find(self.sees[:, right_of:], label, style=style)
        return ButtonDown(Button.SELECT, right_of + x, y)
