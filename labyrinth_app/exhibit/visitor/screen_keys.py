"""Keys on the screen. A click, or the directions and one button, can do all that a keyboard can."""

from typing import NamedTuple

from riscos_compat import ButtonDown, Event, Key
from riscos_compat.pen import CENTRE, LETTER, RIGHT, Colour, Point
from riscos_compat.vdu import Rect

from ..screen.canvas import BODY, Style
from ..stage import Stage

ON_SCREEN: dict[str, Point] = {Key.UP: (0, -1), Key.RIGHT: (1, 0), Key.DOWN: (0, 1), Key.LEFT: (-1, 0)}

_KEY_NAMES: dict[str, str] = {
    " ": "key_space",
    Key.ESCAPE: "key_escape",
    Key.RETURN: "key_return",
    Key.LEFT: "key_left",
    Key.RIGHT: "key_right",
}
_LOWEST = Rect.sized(430, 404, 200, 46)  # of the panel's keys
_PITCH = 52
_HALF, _HALF_PITCH = 97, 103
_NOTE = 22  # the height of a key's second line
_SLACK = 2, 3  # pixels by which a finger may miss
_ROUND_THE_SCREEN = 2000  # pixels; a key behind the focus counts as nearly so far ahead
# What a pixel to the side costs. Left and right keep to their row, and up and down take the next row.
_ASIDE_IN_A_ROW, _ASIDE_IN_A_COLUMN = 8, 0.16


class ScreenKey(NamedTuple):
    area: Rect
    label: str
    key: str  # that it stands for
    style: Style = BODY
    align: float = CENTRE
    note: str = ""  # a second line
    badge: str = ""  # at the right end of that line


def panel_key(stage: Stage, place: int, words: str, key: str, half: int | None = None) -> ScreenKey:
    """Places count up from the bottom of the panel. Where there is a keyboard, its key is named."""
    area = _LOWEST.moved(0, -_PITCH * place)
    if half is not None:
        area = area.placed(x=area.x0 + _HALF_PITCH * half, width=_HALF)
    named = stage.escape_key if key == Key.ESCAPE else key
    name = stage.words[_KEY_NAMES[named]] if named in _KEY_NAMES else named.upper()
    return ScreenKey(area, stage.words[words], key, note=name if stage.has("keyboard") else "")


class ScreenKeys:
    """The arrows move the focus, unless a key stands for them. Return presses what has the focus."""

    def __init__(self, stage: Stage, *keys: ScreenKey, focus: str | None = None) -> None:
        self._stage = stage
        self._keys = {each.key: each for each in keys}
        self.focus = focus
        for each in keys:
            self._draw(each)

    def meant(self, event: Event) -> Event | None:
        """The key that an event stands for, or the event itself; or None if it only moves the focus."""
        if isinstance(event, ButtonDown):
            return self._key_at((event.x, event.y)) or event
        if self.focus is None or not isinstance(event, str):
            return event
        if event == Key.RETURN or (event == " " and " " not in self._keys):
            return self.focus
        if event == Key.TAB:
            order = list(self._keys)
            self.move_focus(order[(order.index(self.focus) + 1) % len(order)])
        elif event in ON_SCREEN and event not in self._keys:
            self.move_focus(self._beyond(self._keys[self.focus].area, ON_SCREEN[event]))
        else:
            return event.lower()
        return None

    def next_key(self) -> str:
        """Wait for one of the keys, or for Escape."""
        while True:
            key = self.meant(self._stage.machine.next_event(str | ButtonDown))
            if isinstance(key, str) and (key == Key.ESCAPE or key in self._keys):
                return key

    def move_focus(self, key: str) -> None:
        changed = {self.focus, key}
        self.focus = key
        for each in self._keys.values():
            if each.key in changed:
                self._draw(each)

    def _key_at(self, point: Point) -> str | None:
        for each in self._keys.values():
            if each.area.inset(-_SLACK[0], -_SLACK[1]).holds(point):
                return each.key
        return None

    def _beyond(self, here: Rect, way: Point) -> str:
        """The nearest key that way, round the edge of the screen if need be."""
        right, down = way

        def distance(other: ScreenKey) -> float:
            dx = (other.area.x0 + other.area.x1 - here.x0 - here.x1) / 2
            dy = (other.area.y0 + other.area.y1 - here.y0 - here.y1) / 2
            ahead = (dx * right + dy * down - 1) % _ROUND_THE_SCREEN
            aside = abs(dy) * _ASIDE_IN_A_ROW if right else abs(dx) * _ASIDE_IN_A_COLUMN
            return ahead + aside

        return min((each for each in self._keys.values() if each.key not in ON_SCREEN), key=distance).key

    def _draw(self, key: ScreenKey) -> None:
        canvas = self._stage.canvas
        shows_focus = key.key == self.focus and self._stage.has("keyboard", "stick")
        canvas.fill(key.area.moved(2, 2), Colour.GREY)  # its shadow
        canvas.card(key.area, Colour.ORANGE if shows_focus else Colour.WHITE)
        face = key.area.moved(0, 1).inset(LETTER * key.style.across, 0)
        if key.note:
            second_line = face._replace(y0=face.y1 - _NOTE)
            canvas.write(second_line, key.note, Colour.DARK, align=key.align)
            canvas.write(second_line, key.badge, Colour.NAVY, align=RIGHT)
            face = face._replace(y1=face.y1 - _NOTE + 2)
        canvas.label(face, key.label, Colour.BLACK, key.style, key.align)
