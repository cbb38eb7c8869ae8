"""Keys on the screen. A click on one becomes a key press, so a mouse can do all that a keyboard can."""

from contextlib import AbstractContextManager
from typing import NamedTuple

from riscos_compat import ButtonDown, Event
from riscos_compat.vdu import Rect

from .canvas import BODY, CENTRE, Colour, Style
from .stage import Stage


class Button(NamedTuple):
    area: Rect
    label: str
    key: str
    style: Style = BODY
    align: float = CENTRE


def panel_button(place: int, label: str, key: str) -> Button:
    """Places count up from the bottom of the panel."""
    return Button(Rect.sized(430, 412 - 40 * place, 200, 34), label, key)


class Buttons:
    def __init__(self, stage: Stage) -> None:
        self._canvas, self._machine = stage.canvas, stage.machine
        self._shown: tuple[Button, ...] = ()
        self.ignored: tuple[str, ...] = ()  # keys that are dropped before the program sees them

    def show(self, *buttons: Button, focus: Button | None = None) -> None:
        self._shown = buttons
        for button in buttons:
            self._canvas.fill(button.area.moved(2, 2), Colour.GREY)
            self._canvas.card(button.area, Colour.ORANGE if button == focus else Colour.WHITE)
            face = button.area.moved(0, 1).inset(8 * button.style.across, 0)
            self._canvas.label(face, button.label, Colour.BLACK, button.style, button.align)

    def working(self) -> AbstractContextManager[None]:
        return self._machine.input.filtered(self._translated)

    def _translated(self, event: Event) -> Event | None:
        if isinstance(event, ButtonDown):
            return next((each.key for each in self._shown if each.area.holds((event.x, event.y))), event)
        return None if event in self.ignored else event
