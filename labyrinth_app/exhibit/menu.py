"""What a visitor sees first."""

from riscos_compat import Key
from riscos_compat.pen import LEFT, RIGHT, Colour
from riscos_compat.vdu import Rect

from .canvas import LARGE
from .own_run import OwnRun
from .race import LEVELS, race
from .screen_keys import ScreenKey, ScreenKeys
from .stage import Stage

_FIRST_ENTRY = Rect.sized(36, 68, 568, 72)
_PITCH = 94
_LONGEST_ENTRY = 30  # characters


def visit(stage: Stage) -> None:
    """Offer the menu again and again, until the visitor would rather watch."""
    chosen = "run_program"
    while chosen != "watch":
        entries: dict[str, str] = {key: stage.words[key] for key in ("run_program", "run_walk")}
        if stage.other_languages:
            entries["language"] = _other_languages(stage)
        entries["watch"] = stage.words["watch"]
        chosen = _choose(stage, "menu", entries, chosen)
        if chosen == "run_program":
            OwnRun(stage).run()
        elif chosen == "run_walk":
            _races(stage)
        elif chosen == "language":
            stage.language = stage.other_languages[0]


def _other_languages(stage: Stage) -> str:
    """As many names as fit. Each press takes the first of them, and the rest show that there are more."""
    names = [language.texts["language"]["name"] for language in stage.other_languages]
    while len(", ".join(names)) > _LONGEST_ENTRY:
        names.pop()
    return ", ".join(names)


def _races(stage: Stage) -> None:
    entries: dict[str, str] = {key: stage.words[key] for key in (*LEVELS, "leave_levels")}
    level = _choose(stage, "levels", entries, LEVELS[0])
    while level in LEVELS:
        race(stage, level)
        level = _choose(stage, "levels", entries, level)


def _choose(stage: Stage, heading: str, entries: dict[str, str], focus: str) -> str:
    """Escape takes the last entry. Where there is a keyboard, the entries have numbers."""
    stage.frame.clear(Colour.CREAM)
    stage.frame.heading(heading)
    stage.frame.explain(stage.for_the_input("menu_help"))
    names = list(entries)
    keys = []
    for row, name in enumerate(names):
        digit = str(row + 1)
        area = _FIRST_ENTRY.moved(0, _PITCH * row)
        label = f"{digit}  {entries[name]}" if stage.has("keyboard") else entries[name]
        keys.append(ScreenKey(area, label, digit, LARGE, LEFT, note=stage.words.get(f"{name}_help", "")))
        if margin := stage.scores.best_today(name):
            text = stage.words["best_today"].format(steps=margin)
            stage.canvas.write(area.placed(y=area.y0 - 18, height=16), text, Colour.NAVY, align=RIGHT)
    key = ScreenKeys(stage, *keys, focus=str(names.index(focus) + 1)).next_key()
    return names[-1] if key == Key.ESCAPE else names[int(key) - 1]
