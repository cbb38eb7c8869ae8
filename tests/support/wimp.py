"""A hand on the mouse and the keyboard of a desktop, without a window."""

from itertools import product

import numpy as np

from riscos_compat import Button, ButtonDown, ButtonUp, Motion
from riscos_compat.wimp import Item


def middle(box):
    return (box.x0 + box.x1) // 2, (box.y0 + box.y1) // 2


class Hand:
    """It posts events and polls. While a box waits, `answers` are typed into it."""

    def __init__(self, wimp):
        self.wimp, self.answers, self.boxes = wimp, [], []
        wimp.machine.host.frame = self._frame

    def _frame(self, display, now, *, paced):
        if not self.wimp.modal:
            return []
        self.boxes.append(" ".join(self.wimp.modal.icons[0].text.split()))
        return [self.answers.pop(0)]

    def do(self, *events):
        for event in events:
            self.wimp.machine.post(event)
            self.wimp.poll()
        self.wimp.update()

    def wait(self, seconds):
        end = self.wimp.machine.now + seconds
        while self.wimp.machine.now < end:
            self.wimp.poll()

    def click(self, at, button=Button.SELECT):
        self.do(Motion(*at), ButtonDown(button, *at), ButtonUp(button, *at))

    def drag(self, start, end, button=Button.SELECT):
        self.do(ButtonDown(button, *start), Motion(*end, dragging=True), ButtonUp(button, *end))

    def item(self, text):
        """Where that item of the deepest menu is."""
        menu = self.wimp.tree.windows[-1]
        (number,) = (n for n, item in enumerate(menu.items) if isinstance(item, Item) and item.text == text)
        return middle(menu.rows[number].moved(*menu.area[:2]))

    def choose(self, *texts):
        for text in texts:
            self.click(self.item(text))

    @property
    def pixels(self):
        self.wimp.update()
        return self.wimp.machine.vdu.pixels.copy()

    def assert_fresh(self):
        """The screen is as a full redraw makes it."""
        before = self.pixels
        self.wimp.machine.vdu.pixels[:] = 13
        self.wimp.invalidate()
        assert np.argwhere(before != self.pixels)[:3].tolist() == []


def lines_of(box):
    """The pixels on a rectangle's edge, as [row, column]."""
    edge = [*product(range(box[1], box[3] + 1), box[::2]), *product(box[1::2], range(box[0], box[2] + 1))]
    return tuple(np.array(edge).T)
