"""What a visitor sees first."""

from riscos_compat._events import Key

from .buttons import Button, Buttons
from .canvas import CENTRE, LARGE, LEFT, Area, Colour
from .own_run import OwnRun
from .places import FOOTER
from .stage import Stage
from .walk import walk

_ENTRIES = {"1": "run_program", "2": "run_walk", "3": "other_language", "4": "watch"}
_FOCUS_MOVES = {Key.UP: -1, Key.LEFT: -1, Key.DOWN: 1, Key.RIGHT: 1, Key.TAB: 1}


def visit(stage: Stage) -> None:
    """Returns when the visitor would rather watch."""
    key = "1"
    while (key := _choose(stage, key)) != "4":
        if key == "1":
            OwnRun(stage).run()
        elif key == "2":
            walk(stage)
        else:
            stage.language = "de" if stage.language == "en" else "en"


def _choose(stage: Stage, last_key: str) -> str:
    stage.clear(Colour.CREAM)
    stage.heading("menu")
    stage.canvas.label(FOOTER, stage.words["menu_help"], Colour.WHITE, align=CENTRE)
    entries = [
        Button(Area(36, 68 + 94 * row, 568, 72), f"{key}  {stage.words[words]}", key, LARGE, LEFT)
        for row, (key, words) in enumerate(_ENTRIES.items())
    ]
    buttons, focus = Buttons(stage), list(_ENTRIES).index(last_key)
    with buttons.working():
        while True:
            buttons.show(*entries, focus=entries[focus])
            match stage.machine.key_or_click():
                case Key.ESCAPE:
                    return "4"
                case Key.RETURN | " ":
                    return entries[focus].key
                case str(key) if key in _ENTRIES:
                    return key
                case str(key):
                    focus = (focus + _FOCUS_MOVES.get(key, 0)) % len(entries)
