"""What a visitor sees first."""

from riscos_compat import Key
from riscos_compat.vdu import Rect
from riscos_compat.wimp import Colour

from .buttons import Button, Buttons
from .canvas import CENTRE, LARGE, LEFT, RIGHT
from .own_run import OwnRun
from .places import FOOTER
from .race import LEVELS, race
from .stage import Stage


def visit(stage: Stage) -> None:
    """Returns when the visitor would rather watch."""
    chosen = "run_program"
    while True:
        entries: dict[str, str] = {key: stage.words[key] for key in ("run_program", "run_walk")}
        entries |= {"language": _other_languages(stage)} if len(stage.config.languages) > 1 else {}
        chosen = _choose(stage, "menu", entries | {"watch": stage.words["watch"]}, chosen)
        if chosen == "run_program":
            OwnRun(stage).run()
        elif chosen == "run_walk":
            _races(stage)
        elif chosen == "language":
            stage.language = stage.other_languages[0]
        else:
            return


def _other_languages(stage: Stage) -> str:
    """Each press takes the first of them. The rest show that there are more."""
    names = [language.texts["language"]["name"] for language in stage.other_languages]
    lists = (", ".join(names[:count]) for count in range(len(names), 0, -1))
    return next(text for text in lists if len(text) <= 30)


def _races(stage: Stage) -> None:
    level = LEVELS[0]
    while (
        level := _choose(stage, "levels", {key: stage.words[key] for key in (*LEVELS, "leave_levels")}, level)
    ) in LEVELS:
        race(stage, level)


def _choose(stage: Stage, heading: str, entries: dict[str, str], focus: str) -> str:
    """Escape takes the last entry. Where there is a keyboard, the entries have numbers."""
    stage.clear(Colour.CREAM)
    stage.heading(heading)
    stage.canvas.label(FOOTER, stage.for_the_input("menu_help"), Colour.WHITE, align=CENTRE)
    keys = {str(number): name for number, name in enumerate(entries, 1)}
    buttons = []
    for row, (key, name) in enumerate(keys.items()):
        area, note = Rect.sized(36, 68 + 94 * row, 568, 72), stage.words.get(f"{name}_help", "")
        buttons.append(
            Button(area, f"{key}  " * stage.has("keyboard") + entries[name], key, LARGE, LEFT, note)
        )
        if margin := stage.best_today(name):
            text = stage.words["best_today"].format(steps=margin)
            stage.canvas.write(area.placed(y=area.y0 - 18, height=16), text, Colour.NAVY, align=RIGHT)
    key = Buttons(stage, *buttons, focus=str([*entries].index(focus) + 1)).next_key()
    return [*entries][-1] if key == Key.ESCAPE else keys[key]
