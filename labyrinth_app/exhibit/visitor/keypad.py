"""The keypad in the panel, on which a visitor types a number."""

from riscos_compat import Event, Key
from riscos_compat.pascal import line_after
from riscos_compat.pen import CENTRE, Colour
from riscos_compat.vdu import Rect

from ..screen.canvas import BODY, LARGE, Style
from ..stage import Stage
from .screen_keys import ScreenKey, ScreenKeys, panel_key

_TYPED = Rect.sized(430, 176, 200, 42)
_TYPED_STYLE = Style(4, 4)
_FIRST_DIGIT = Rect.sized(430, 223, 64, 40)
_DIGIT_PITCH = 68, 45
_KEYPAD = ("1", "2", "3"), ("4", "5", "6"), ("7", "8", "9"), (Key.DELETE, "0", Key.RETURN)


class Keypad:
    """`line` is what has been typed since the last Return."""

    def __init__(self, stage: Stage) -> None:
        self._canvas = stage.canvas
        labels: dict[str, str] = {Key.DELETE: stage.words["delete"], Key.RETURN: stage.words["ok"]}
        keys = []
        for row, row_keys in enumerate(_KEYPAD):
            for column, key in enumerate(row_keys):
                area = _FIRST_DIGIT.moved(column * _DIGIT_PITCH[0], row * _DIGIT_PITCH[1])
                keys.append(ScreenKey(area, labels.get(key, key), key, BODY if key == Key.DELETE else LARGE))
        self._keys = ScreenKeys(stage, *keys, panel_key(stage, 0, "to_menu", Key.ESCAPE), focus="2")
        self.line = ""
        self._show_the_line()

    def meant(self, event: Event) -> Event | None:
        if isinstance(event, str) and event.isdigit():  # on a keyboard, so Return must now mean OK
            self._keys.move_focus(Key.RETURN)
        meant = self._keys.meant(event)
        if isinstance(meant, str):
            self.line = "" if meant == Key.RETURN else line_after(self.line, meant)
            self._show_the_line()
        return meant

    def _show_the_line(self) -> None:
        """Its end, large and right above the keys."""
        self._canvas.card(_TYPED, Colour.WHITE)
        end = f"{self.line}_"[-_TYPED_STYLE.columns_in(_TYPED) :]
        self._canvas.text_box(_TYPED.inset(0, 6), [end], Colour.NAVY, scale=_TYPED_STYLE, align=CENTRE)
