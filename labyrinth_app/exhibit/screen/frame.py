"""What all screens of the exhibit share: a heading above, and a footer below."""

from collections.abc import Callable, Mapping

from riscos_compat.pen import CENTRE, Colour
from riscos_compat.vdu import Rect

from .canvas import LARGE, WIDE, Canvas, Style
from .panel import Panel
from .places import FOOTER, HEADER, PANEL

_MARGIN = 10
_TEXT = HEADER.inset(_MARGIN, 0)
_FIRST_LINE, _SECOND_LINE = _TEXT.placed(y=2, height=16), _TEXT.placed(y=20, height=16)
_FOOTNOTE = FOOTER.inset(_MARGIN, 0)
_NARROW = Style(1, 3)  # for an invitation that is too long to be large
_SIGN_PITCH = 40
_LAST_SIGN = Rect.sized(FOOTER.x1 + 1 - _SIGN_PITCH, FOOTER.y0, _SIGN_PITCH - 2, FOOTER.height)
_MOST_SIGNS = 4


class Frame:
    """Where a method takes a `key`, that is one of those of `words()`, in the visitor's language."""

    def __init__(self, canvas: Canvas, panel: Panel, words: Callable[[], Mapping[str, str]]) -> None:
        self._canvas = canvas
        self._panel = panel
        self._words = words

    def clear(self, colour: Colour) -> None:
        self._panel.forget()
        self._canvas.reset(colour)
        self._canvas.fill(FOOTER, Colour.BLACK)

    def origin(self, seed: int | None, size: int, area: Rect = _FOOTNOTE) -> None:
        """Show all that it takes to make the same maze at home."""
        self._canvas.label(area, self._words()["origin"].format(seed=seed, size=size), Colour.WHITE)

    # For the visitors' screens

    def open(self, key: str) -> None:
        """Begin a screen with that heading, room for a maze, and an empty panel."""
        self.clear(Colour.WHITE)
        self.heading(key)
        self._canvas.fill(PANEL, Colour.CREAM)

    def heading(self, key: str, area: Rect = HEADER) -> None:
        self._canvas.fill(area, Colour.NAVY)
        self._canvas.label(area.inset(_MARGIN, 0).moved(0, 2), self._words()[key], Colour.WHITE, LARGE)

    def explain(self, text: str) -> None:
        self._canvas.label(FOOTER, text, Colour.WHITE, align=CENTRE)

    # For the attract loop, whose headings are smaller than its invitation

    def open_scene(self, key: str, seed: int | None, size: int) -> None:
        """Begin a scene with that heading, room for a maze, and an empty panel."""
        self.clear(Colour.WHITE)
        self._canvas.fill(HEADER, Colour.NAVY)
        self._canvas.label(_FIRST_LINE, self._words()[key], Colour.WHITE, WIDE)
        self.origin(seed, size, _SECOND_LINE)
        self._canvas.fill(PANEL, Colour.CREAM)

    def open_card(self, title: str, paper: Colour) -> None:
        self.clear(paper)
        if title:
            self._canvas.fill(HEADER, Colour.NAVY)
            self._canvas.label(_TEXT, title, Colour.WHITE, WIDE)

    def invite(self, text: str, language_codes: list[str]) -> None:
        """A yellow band, which ends in a sign for each language if there is a choice."""
        canvas = self._canvas
        canvas.fill(FOOTER, Colour.YELLOW)
        signs = _signs(language_codes)
        for place, sign in enumerate(reversed(signs)):
            box = _LAST_SIGN.moved(-place * _SIGN_PITCH, 0)
            canvas.fill(box, Colour.NAVY)
            canvas.text_box(box.moved(0, 2), [sign], Colour.WHITE, scale=LARGE, align=CENTRE)
        room = _FOOTNOTE._replace(x1=_FOOTNOTE.x1 - len(signs) * _SIGN_PITCH).moved(0, 1)
        style = LARGE if len(text) <= LARGE.columns_in(room) else _NARROW
        canvas.label(room, text, Colour.BLACK, style, CENTRE)


def _signs(language_codes: list[str]) -> list[str]:
    """Two letters each. The last counts those that have no room."""
    signs = [code.upper()[:2] for code in language_codes]
    if len(signs) == 1:
        return []
    if len(signs) > _MOST_SIGNS:
        shown = signs[: _MOST_SIGNS - 1]
        return [*shown, f"+{min(len(signs) - len(shown), 9)}"]
    return signs
