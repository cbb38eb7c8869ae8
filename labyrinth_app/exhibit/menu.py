"""What a visitor sees first."""

from riscos_compat import ButtonDown, Key
from riscos_compat.vdu import Rect

from ..messages import messages
from .buttons import Button, Buttons
from .canvas import CENTRE, LARGE, LEFT, Colour
from .own_run import OwnRun
from .places import FOOTER
from .stage import Stage
from .walk import walk

_ENTRIES = {"1": "run_program", "2": "run_walk", "3": "other_language", "4": "watch"}
_FOCUS_MOVES: dict[str, int] = {Key.UP: -1, Key.LEFT: -1, Key.DOWN: 1, Key.RIGHT: 1, Key.TAB: 1}


def visit(stage: Stage) -> None:
    """Returns when the visitor would rather watch."""
    key = "1"
    while (key := _choose(stage, key)) != "4":
        if key == "1":
            OwnRun(stage).run()
        elif key == "2":
            walk(stage)
        else:
            stage.language = stage.next_language


def _choose(stage: Stage, last_key: str) -> str:
    stage.clear(Colour.CREAM)
    stage.heading("menu")
    stage.canvas.label(FOOTER, stage.words["menu_help"], Colour.WHITE, align=CENTRE)
    labels = stage.words | {"other_language": messages(stage.next_language)["language"]["name"]}
    entries = [
        Button(Rect.sized(36, 68 + 94 * row, 568, 72), f"{key}  {labels[words]}", key, LARGE, LEFT)
        for row, (key, words) in enumerate(_ENTRIES.items())
    ]
    buttons, focus = Buttons(stage), list(_ENTRIES).index(last_key)
    with buttons.working():
        while True:
            buttons.show(*entries, focus=entries[focus])
            match stage.machine.next_event(str | ButtonDown):
                case Key.ESCAPE:
                    return "4"
                case Key.RETURN | " ":
                    return entries[focus].key
                case str(key) if key in _ENTRIES:
                    return key
                case str(key):
                    focus = (focus + _FOCUS_MOVES.get(key, 0)) % len(entries)
