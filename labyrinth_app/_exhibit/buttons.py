"""Keys on the screen. A click on one becomes a key press, so a mouse can do all that a keyboard can."""

from contextlib import AbstractContextManager
from typing import NamedTuple

from riscos_compat._events import Click, Key

from .canvas import BODY, CENTRE, Area, Colour, Style
from .stage import Stage


class Button(NamedTuple):
    area: Area
    label: str
    key: str
    style: Style = BODY
    align: float = CENTRE


def panel_button(place: int, label: str, key: str) -> Button:
    """Places count up from the bottom of the panel."""
    return Button(Area(430, 412 - 40 * place, 200, 34), label, key)


class Buttons:
    def __init__(self, stage: Stage) -> None:
        self._canvas, self._machine = stage.canvas, stage.machine
        self._shown: tuple[Button, ...] = ()
        self.ignored: tuple[str, ...] = ()  # keys that are dropped before the program sees them

    def show(self, *buttons: Button, focus: Button | None = None) -> None:
        self._shown = buttons
        for button in buttons:
            x, y, width, height = button.area
            self._canvas.fill(Area(x + 2, y + 2, width, height), Colour.GREY)
            self._canvas.card(button.area, Colour.ORANGE if button == focus else Colour.WHITE)
            face = Area(x, y + 1, width, height).inset(8 * button.style.across, 0)
            self._canvas.label(face, button.label, Colour.BLACK, button.style, button.align)

    def working(self) -> AbstractContextManager[None]:
        return self._machine.each_frame(self._translate)

    def _translate(self) -> None:
        events = self._machine.events
        for index, event in reversed(list(enumerate(events))):
            if event in self.ignored:
                del events[index]
            elif isinstance(event, Click) and (key := self._key_at(event.x, event.y)):
                events[index] = key
        if Key.ESCAPE in events:  # which is no ordinary key
            self._machine.post(Key.ESCAPE)

    def _key_at(self, x: int, y: int) -> str | None:
        return next((button.key for button in self._shown if button.area.holds(x, y)), None)
