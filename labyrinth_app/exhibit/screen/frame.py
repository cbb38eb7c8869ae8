"""What all screens of the exhibit share: a heading above, and a footer below."""

from collections.abc import Callable, Mapping

from riscos_compat.pen import CENTRE, Colour, Point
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
_SIGN_SLACK = 14  # pixels
_ARROWS_WIDTH, _ARROWS_GAP = 18, 2  # of the hint that the arrow keys choose a language


class Frame:
    """Where a method takes a `key`, that is one of those of `words()`, in the visitor's language."""

    def __init__(self, canvas: Canvas, panel: Panel, words: Callable[[], Mapping[str, str]]) -> None:
        self._canvas = canvas
        self._panel = panel
        self._words = words
        self._signs: dict[str, Rect] = {}  # by the code of the language that each leads to

    def forget(self) -> None:
        """What was on the screen has gone."""
        self._panel.forget()
        self._signs = {}

    def clear(self, colour: Colour) -> None:
        self.forget()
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

    def invite(self, text: str, language_codes: list[str], chosen: str, *, has_arrows: bool) -> None:
        """A yellow band. With a choice of languages it ends in a sign for each, the chosen one lit."""
        canvas = self._canvas
        canvas.fill(FOOTER, Colour.YELLOW)
        signs = _signs(language_codes, chosen)
        box = _LAST_SIGN.moved(-len(signs) * _SIGN_PITCH, 0)
        end = box.x1 - _ARROWS_WIDTH if signs and has_arrows else box.x1
        room = FOOTER._replace(x1=end).moved(0, 1)
        if signs and has_arrows:
            canvas.text(room.x1 + _ARROWS_GAP, FOOTER.y0 + 5, "<>", Colour.BLACK)
        for code, sign in signs.items():
            box = self._signs[code] = box.moved(_SIGN_PITCH, 0)
            paper, ink = (Colour.WHITE, Colour.NAVY) if code == chosen else (Colour.NAVY, Colour.WHITE)
            canvas.card(box, paper, Colour.NAVY)
            canvas.text_box(box.moved(0, 2), [sign], ink, scale=LARGE, align=CENTRE)
        style = LARGE if len(text) <= LARGE.columns_in(room) else _NARROW
        canvas.label(room, text, Colour.BLACK, style, CENTRE)

    @property
    def has_signs(self) -> bool:
        return bool(self._signs)

    def language_at(self, point: Point) -> str | None:
        """A finger may be a little too high. One on the border below comes as if on the last row."""
        for code, box in self._signs.items():
            if Rect(box.x0 - 1, box.y0 - _SIGN_SLACK, box.x1 + 1, box.y1 - 1).holds(point):
                return code
        return None


def _signs(codes: list[str], chosen: str) -> dict[str, str]:
    """Two letters each. Those that have no room share the last sign, which leads to each of them in turn."""
    if len(codes) == 1:
        return {}
    if len(codes) <= _MOST_SIGNS:
        return {code: code.upper()[:2] for code in codes}
    shown, others = codes[: _MOST_SIGNS - 1], codes[_MOST_SIGNS - 1 :]
    following = others[(others.index(chosen) + 1) % len(others)] if chosen in others else others[0]
    return {code: code.upper()[:2] for code in shown} | {following: f"+{min(len(others), 9)}"}
