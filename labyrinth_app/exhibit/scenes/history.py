"""The scene that tells who wrote the program, and on what. `original_notes/` lists its sources."""

from collections.abc import Callable

from riscos_compat.pen import CENTRE, Colour, Pen
from riscos_compat.vdu import Rect

from ..screen.canvas import WIDE
from ..stage import Stage
from . import history_art
from .card import AIRY, reading_time

_DRAWINGS: dict[str, Callable[[Pen], None]] = {
    "program": history_art.maze,
    "author": history_art.help_file,
    "machine": history_art.computer,
    "compiler": history_art.compiler,
    "walls": history_art.through_the_wall,
    "stack": history_art.overflow,
    "wimp": history_art.window,
}

_TEXT = Rect.sized(16, 62, 400, 376)
_QUOTATION = Rect.sized(16, 206, 400, 184)
_PAPER = _QUOTATION.inset(-8, -10)
_CREDIT = Rect.sized(16, 408, 400, 36)
_DRAWING = Rect.sized(432, 62, history_art.WIDTH, history_art.HEIGHT)


def history(stage: Stage) -> None:
    for card in _DRAWINGS:
        _show(stage, card)


def _show(stage: Stage, card: str) -> None:
    canvas = stage.canvas
    words = stage.language.texts["history"]
    text = words[f"{card}_text"]
    quotation = words.get(f"{card}_quotation", "")
    stage.frame.open_card(words[card], Colour.CREAM)
    stage.invite()
    canvas.write(_TEXT, text, Colour.BLACK, WIDE, drop=0 if quotation else CENTRE, spacing=AIRY)
    if quotation:
        canvas.fill(_PAPER, Colour.WHITE)
        canvas.write(_QUOTATION, quotation, Colour.NAVY, WIDE, drop=CENTRE, spacing=AIRY)
        canvas.write(_CREDIT, words["credit"], Colour.BLACK)
    _DRAWINGS[card](canvas.within(_DRAWING, (_DRAWING.x0, _DRAWING.y0)))
    versions = [language.texts["history"] for language in stage.config.languages]
    stage.hold(reading_time(each[f"{card}_text"] + each.get(f"{card}_quotation", "") for each in versions))
