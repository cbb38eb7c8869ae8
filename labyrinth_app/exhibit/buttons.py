"""Keys on the screen. A click, or the directions and one button, can do all that a keyboard can."""

from typing import NamedTuple

from riscos_compat import ButtonDown, Event, Key
from riscos_compat.vdu import Rect
from riscos_compat.wimp import Colour

from .canvas import BODY, CENTRE, Style
from .stage import Stage

_WAYS: dict[str, tuple[int, int]] = {Key.UP: (0, -1), Key.RIGHT: (1, 0), Key.DOWN: (0, 1), Key.LEFT: (-1, 0)}
_KEY_NAMES: dict[str, str] = {
    " ": "key_space",
    Key.ESCAPE: "key_escape",
    Key.RETURN: "key_return",
    Key.LEFT: "key_left",
    Key.RIGHT: "key_right",
}


class Button(NamedTuple):
    area: Rect
    label: str
    key: str
    style: Style = BODY
    align: float = CENTRE
    note: str = ""  # a second line


def panel_button(stage: Stage, place: int, words: str, key: str, half: int | None = None) -> Button:
    """Places count up from the bottom of the panel. Where there is a keyboard, the key is named."""
    area = Rect.sized(430, 404 - 52 * place, 200, 46)
    area = area if half is None else area.placed(x=area.x0 + 103 * half, width=97)
    name = stage.words[_KEY_NAMES[key]] if key in _KEY_NAMES else key.upper()
    return Button(area, stage.words[words], key, note=name if stage.has("keyboard") else "")


class Buttons:
    """The arrows move the focus, unless a button has them as its key. Return presses what has the focus."""

    def __init__(self, stage: Stage, *buttons: Button, focus: str | None = None) -> None:
        self._stage, self._buttons, self.focus = stage, buttons, focus
        for button in buttons:
            self._draw(button)

    def meant(self, event: Event) -> Event | None:
        """The key that an event stands for, or the event itself."""
        keys = [button.key for button in self._buttons]
        if isinstance(event, ButtonDown):
            return next(
                (each.key for each in self._buttons if each.area.inset(-2, -3).holds((event.x, event.y))),
                event,
            )
        if self.focus is None or not isinstance(event, str):
            return event
        if event == Key.RETURN or (event == " " and " " not in keys):
            return self.focus
        if event == Key.TAB:
            self.move_focus(keys[(keys.index(self.focus) + 1) % len(keys)])
        elif event in _WAYS and event not in keys:
            self.move_focus(self._beyond(*_WAYS[event]))
        else:
            return event.lower()
        return None

    def next_key(self) -> str:
        """Waits for one of the buttons' keys, or for Escape."""
        while True:
            key = self.meant(self._stage.machine.next_event(str | ButtonDown))
            if isinstance(key, str) and key in (Key.ESCAPE, *(button.key for button in self._buttons)):
                return key

    def move_focus(self, key: str) -> None:
        changed, self.focus = {self.focus, key}, key
        for button in self._buttons:
            if button.key in changed:
                self._draw(button)

    def _beyond(self, right: int, down: int) -> str:
        """The nearest button that way, round the edge of the screen if need be."""
        here = next(button.area for button in self._buttons if button.key == self.focus)

        def distance(button: Button) -> float:
            dx, dy = ((button.area[at] + button.area[at + 2] - here[at] - here[at + 2]) / 2 for at in (0, 1))
            return (dx * right + dy * down - 1) % 2000 + 8 * abs(dx * down + dy * right) * (
                1 if right else 0.02
            )

        return min((each for each in self._buttons if each.key not in _WAYS), key=distance).key

    def _draw(self, button: Button) -> None:
        canvas, has_focus = (
            self._stage.canvas,
            button.key == self.focus and self._stage.has("keyboard", "stick"),
        )
        canvas.fill(button.area.moved(2, 2), Colour.GREY)
        canvas.card(button.area, Colour.ORANGE if has_focus else Colour.WHITE)
        face = button.area.moved(0, 1).inset(8 * button.style.across, 0)
        if button.note:
            face, under = face.placed(height=face.height - 20), face._replace(y0=face.y1 - 22)
            canvas.write(under, button.note, Colour.DARK, align=button.align)
        canvas.label(face, button.label, Colour.BLACK, button.style, button.align)
