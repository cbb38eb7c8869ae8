"""What a visitor sees first."""

import math

from riscos_compat import Key
from riscos_compat.pen import LEFT, Colour
from riscos_compat.vdu import Rect

from ..screen.canvas import BODY, LARGE
from ..stage import Stage
from .demo_run import DemoRun
from .program_run import run_by_a_visitor
from .race import LEVELS, race
from .screen_keys import ScreenKey, ScreenKeys

_ENTRIES = Rect.sized(36, 68, 568, 376)
_FEWEST_ROWS, _MOST_ROWS = 4, 8
_GAP = 0.235  # the share of a row that stays free
_COLUMN_GAP = 12
_LONGEST_ENTRY = 30  # characters
_LAST_DIGIT = 9


def visit(stage: Stage) -> None:
    """Offer the menu again and again, until the visitor would rather watch."""
    programs = {
        f"programs.{name}": each for name, each in stage.config.programs.items() if each.is_in_the_menu
    }
    chosen: str | None = "run_program"
    while chosen not in ("watch", None):
        entries: dict[str, str] = {key: stage.words[key] for key in ("run_program", "run_walk")}
        entries |= {key: program.title[stage.language.code] for key, program in programs.items()}
        if stage.other_languages:
            entries["language"] = _other_languages(stage)
        entries["watch"] = stage.words["watch"]
        chosen = _choose(stage, "menu", entries, chosen)
        if chosen == "run_program":
            DemoRun(stage).run()
        elif chosen == "run_walk":
            _choose_a_race(stage)
        elif chosen in programs:
            run_by_a_visitor(stage, programs[chosen])
        elif chosen == "language":
            _choose_a_language(stage)


def _other_languages(stage: Stage) -> str:
    """As many names as fit."""
    names = [language.name for language in stage.other_languages]
    while len(", ".join(names)) > _LONGEST_ENTRY:
        names.pop()
    return ", ".join(names)


def _choose_a_language(stage: Stage) -> None:
    """If there is only one other, the entry has named it, and there is nothing to ask."""
    if len(stage.other_languages) == 1:
        (stage.language,) = stage.other_languages
        return
    offered = {language.code: language for language in stage.config.languages}
    entries = {code: language.name for code, language in offered.items()}
    if code := _choose(stage, "languages", entries, stage.language.code):
        stage.language = offered[code]


def _choose_a_race(stage: Stage) -> None:
    entries: dict[str, str] = {key: stage.words[key] for key in (*LEVELS, "leave_levels")}
    level = _choose(stage, "levels", entries, LEVELS[0])
    if level in LEVELS:
        race(stage, level)


def _choose(stage: Stage, heading: str, entries: dict[str, str], focus: str | None) -> str | None:
    """Gives None on Escape. Where there is a keyboard, the entries have numbers."""
    stage.controls.let_the_gesture_pass()
    stage.frame.clear(Colour.CREAM)
    stage.frame.heading(heading)
    stage.frame.explain(stage.for_the_input("menu_help"))
    names = {str(number): name for number, name in enumerate(entries, 1)}
    keys = []
    for area, (digit, name) in zip(_places(len(names)), names.items(), strict=True):
        is_numbered = stage.has("keyboard") and int(digit) <= _LAST_DIGIT
        label = f"{digit}  {entries[name]}" if is_numbered else entries[name]
        keys.append(_entry(stage, area, label, digit, name))
    in_focus = next(digit for digit, name in names.items() if name == focus)
    key = ScreenKeys(stage, *keys, focus=in_focus).next_key()
    return None if key == Key.ESCAPE else names[key]


def _entry(stage: Stage, area: Rect, label: str, digit: str, name: str) -> ScreenKey:
    if name in LEVELS:
        margin = stage.scores.best_today(name)
        best = stage.words["best_today"].format(steps=margin) if margin else ""
        return ScreenKey(area, label, digit, LARGE, LEFT, stage.words[f"{name}_help"], best)
    is_large = area.width == _ENTRIES.width and len(label) <= LARGE.columns_in(area) - 2
    style = LARGE if is_large else BODY
    room = style.columns_in(area) - 2  # for a letter's margin on each side
    return ScreenKey(area, label[:room], digit, style, LEFT)


def _places(count: int) -> list[Rect]:
    """One column of entries, or more for a museum with very many languages."""
    columns = math.ceil(count / _MOST_ROWS)
    rows = max(math.ceil(count / columns), _FEWEST_ROWS)
    across = (_ENTRIES.width + _COLUMN_GAP) // columns
    down = _ENTRIES.height // rows
    first = _ENTRIES.placed(width=across - _COLUMN_GAP, height=round(down * (1 - _GAP)))
    return [first.moved(across * (number // rows), down * (number % rows)) for number in range(count)]
