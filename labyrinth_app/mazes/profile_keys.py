"""What each key of a profile means, and what it may hold. Files, checks and `identify` read this table."""

import re
from collections.abc import Callable, Mapping
from itertools import permutations
from typing import Any, NamedTuple

from riscos_compat import InputError
from riscos_compat.vdu import MODES

from ..original import maxSize, minSize
from ..values import Value, lacking_letter, printable, spelt
from .tries import BEARINGS, DIRECTIONS

LARGEST_MODULUS = 1 << 64
DEMO_MODES = [number for number, mode in sorted(MODES.items()) if mode.has_graphics and mode.colours >= 16]

_LARGEST_ARRAY = 1000
_LARGEST_SCREEN = 4096  # OS units
_LONGEST_TEXT = 200
_RESULT = "length", "visited", "depth"
# The program's texts, each with the figures that it can show.
TEXTS = {
    "welcome": (),
    "ask_size": ("low", "high"),
    "bad_size": ("low", "high"),
    "title": ("round", "size"),
    "found": _RESULT,
    "no-path": _RESULT,
    "escape": _RESULT,
    "ask_another": (),
}


class Key(NamedTuple):
    """A key has either `choices`, each with its meaning in words, or a `check` that gives the plain value."""

    title: str
    choices: Mapping[Any, str] = {}
    check: Callable[[Value], Any] | None = None
    help: str = ""
    example: str = ""  # in TOML, for a key that has no value unless one is given

    def checked(self, value: Value) -> Any:
        if value.raw is None and self.example:
            return None
        return self.check(value) if self.check else value.choice(self.choices)


def _whole(low: int, high: int) -> Callable[[Value], int]:
    return lambda value: value.whole(low, high)


def _listed(value: Value, wanted: str, count: int | None = None) -> list[Value]:
    if not isinstance(value.raw, list | tuple) or count not in (None, len(value.raw)):
        raise value.refusal(wanted)
    return [Value(value.name, each) for each in value.raw]


def _area(value: Value) -> tuple[int, ...]:
    x, y, width, height = _listed(value, "a list [x, y, width, height]", 4)
    corner = [each.whole(0, _LARGEST_SCREEN) for each in (x, y)]
    sides = [each.whole(16, _LARGEST_SCREEN) for each in (width, height)]
    return *corner, *sides


def _cell(value: Value) -> tuple[int, ...]:
    return tuple(each.whole(4, _LARGEST_SCREEN) for each in _listed(value, "a list [width, height]", 2))


def _insets(value: Value) -> tuple[int, ...]:
    return tuple(each.whole(0, 16) for each in _listed(value, "a list of two numbers, such as [0, 1]", 2))


def _gaps(value: Value) -> tuple[int, ...]:
    return tuple(each.whole(0, 100) for each in _listed(value, "a list of gaps, such as [0] or []"))


def _shares(value: Value) -> tuple[float, ...]:
    wanted = "a list [left, bottom, right, top], with left <= right and bottom <= top"
    left, bottom, right, top = (each.number(0, 1) for each in _listed(value, wanted, 4))
    if left > right or bottom > top:
        raise value.refusal(wanted)
    return left, bottom, right, top


def _entries(value: Value, known: Mapping[str, Any]) -> dict[str, Value]:
    """A table's entries by their known names, in whichever case they were typed."""
    if not isinstance(value.raw, Mapping):
        raise value.refusal(f"a table with keys among {', '.join(known)}")
    names = {name.lower(): name for name in known}
    spelt_as_known = {names.get(str(key).lower(), str(key)): each for key, each in value.raw.items()}
    if len(spelt_as_known) < len(value.raw):
        raise InputError(f'a key of "{value.name}" stands twice; remove one')
    return Value(value.name, spelt_as_known).table(known)


def _tries(value: Value) -> dict[str, str]:
    table = {}
    for bearing, entry in _entries(value, BEARINGS).items():
        names = entry.text().lower().replace(",", " ").split()
        if sorted(names) != sorted(DIRECTIONS):
            raise entry.refusal('the four directions in some order, such as "up right down left"')
        table[bearing] = " ".join(names)
    return table


def _texts(value: Value) -> dict[str, str]:
    texts = {}
    for name, entry in _entries(value, TEXTS).items():
        text = printable(entry.lettering())
        if lack := lacking_letter(text):
            raise InputError(f'"{entry.name}" {lack}')
        if len(text) > _LONGEST_TEXT:
            raise entry.refusal(f"at most {_LONGEST_TEXT} characters long")
        placeholders = [f"{{{figure}}}" for figure in TEXTS[name]]
        for braces in re.findall(r"\{[^{}]*\}|[{}]", text):
            if braces not in placeholders:
                instead = ", ".join(placeholders) or "none"
                raise InputError(
                    f'"{entry.name}" has the placeholder {spelt(braces)}, but can have {instead}'
                )
        texts[name] = text
    return texts


def _proved(value: Value) -> tuple[str, ...]:
    return tuple(each.choice(KEYS) for each in _listed(value, "a list of keys"))


def _ends_order(value: Value) -> str:
    names = value.text().lower().replace(",", " ").split()
    if " ".join(names) not in ENDS_ORDERS:
        raise value.refusal('"sx", "sy", "fx" and "fy" in some order, such as "fx fy sx sy"')
    return " ".join(names)


def _colour(title: str, example: int) -> Key:
    help_ = "Its number for Gcol, from 0 to 15. Without one it goes by the palette."
    return Key(title, check=_whole(0, 15), help=help_, example=str(example))


ENDS_ORDERS = [" ".join(names) for names in permutations(["sx", "sy", "fx", "fy"])]

GENERATOR = {
    "seed": Key("The first value", check=_whole(0, LARGEST_MODULUS), help="The help file gives 49631."),
    "multiplier": Key(
        "Rnd's multiplier",
        check=_whole(1, LARGEST_MODULUS),
        help="seed := (multiplier * seed + increment) mod modulus",
    ),
    "increment": Key("Rnd's increment", check=_whole(0, LARGEST_MODULUS)),
    "modulus": Key("Rnd's modulus", check=_whole(2, LARGEST_MODULUS)),
    "rnd_bits": Key(
        "The bits that Rnd takes",
        {"all": "Rnd is seed / modulus", "16 to 30": "Rnd is those bits over 32768, as with ANSI C's rand"},
    ),
}
RECIPE = {
    "value": Key(
        "When Rnd gives its value",
        {"after": "the value is taken after the update", "before": "the value is taken before the update"},
    ),
    "range": Key(
        "Random's range",
        {
            "scaled": "it is scaled to the range",
            "mod": "it is taken mod the range",
            "round": "it is round(Rnd * (n - 1))",
            "15 bits mod": "it is trunc(Rnd * 32768) mod n",
        },
    ),
    "number_is": Key(
        "A cell's number",
        {"mask": "a mask of up = 1, right = 2, down = 4", "one wall": "1 to 4 are up, right, down and left"},
    ),
    "up_is": Key(
        "The wall called up", {"above": "it is drawn above its cell", "below": "it is drawn below its cell"}
    ),
    "order": Key(
        "Order of filling",
        {"columns": "the array is filled column by column", "rows": "the array is filled row by row"},
    ),
    "y_from": Key("Direction of y", {"bottom": "y counts from the bottom", "top": "y counts from the top"}),
    "hidden_leading": Key(
        "First cell shown", {0: "no row or column 0 is hidden", 1: "row 0 and column 0 are filled but hidden"}
    ),
    "filled_to": Key(
        "Cells filled",
        {
            "size": "it is filled to the last cell shown",
            "size+1": "it is filled one cell further",
            "maxSize": "it is filled whole, from 0 to the largest size",
            "maxSize-1": "it is filled whole, with as many rows as the largest size",
        },
    ),
}
FIELD = {
    "border": Key(
        "The field's edge",
        {
            "tested": "the search tests for it",
            "added": "its walls are added to those of the rim's cells",
            "assigned": "its walls replace those of the rim's cells",
        },
    ),
    "shown": Key(
        "Cells shown",
        {"size": "as many as were typed", "size+1": "one more than was typed, as from 0 to size"},
    ),
    "smallest_size": Key("The smallest size", check=_whole(minSize, maxSize)),
    "largest_size": Key(
        "The largest size",
        check=_whole(minSize, _LARGEST_ARRAY),
        help=f"This is maxSize. The port's screens show no more than {maxSize}.",
    ),
    "size_asked": Key("The size is asked", {"once": "only at the start", "each maze": "before each maze"}),
}
ENDS = {
    "ends_order": Key(
        "Order of the ends' draws",
        check=_ends_order,
        help="The start is (sx, sy) and the goal is (fx, fy). They are drawn after the field.",
    ),
    "ends_among": Key(
        "Range of the ends",
        {
            "all": "any row and column",
            "all but the last": "not the last row or column",
            "all but the first": "not the first row or column",
            "inner": "not on the rim",
        },
    ),
    "ends_y": Key(
        "Direction of the ends' y",
        {"as filled": "it counts as the field was filled", "reversed": "it counts the other way"},
    ),
    "goal_redrawn": Key(
        "A goal on the start", {True: "it is drawn again", False: "it stays, and no more numbers are drawn"}
    ),
    "endpoints_followed": Key(
        "Start and goal", {True: "they are drawn next", False: "they are drawn in some other way"}
    ),
}
ORDER = {
    "first_axis": Key(
        "Axis tried first",
        {
            "longer, x on ties": "the axis of the longer distance, x on ties",
            "longer, y on ties": "the axis of the longer distance, y on ties",
            "x unless level": "x, unless level with the goal",
            "y unless level": "y, unless level with the goal",
        },
    ),
    "last_retreat": Key(
        "Retreat tried last", {"first axis": "along the first axis", "second axis": "along the second axis"}
    ),
    "level_x": Key("Towards, when level in x", {"right": "right", "left": "left"}),
    "level_y": Key("Towards, when level in y", {"up": "up", "down": "down"}),
}
SEARCH = {
    "tries": Key(
        "Table of tries",
        check=_tries,
        help="Entries that overrule the four keys above, by the goal's bearing on the screen. N is straight "
        "above, NE is as far up as right, and NNE is anywhere between the two.",
        example='{ N = "up right down left", NNE = "up right down left" }',
    ),
    "visited_flag": Key("The visited flag", {"kept": "it is never cleared", "cleared": "on the way back"}),
}
COLOURS = {
    "paper_colour": _colour("Colour of the paper", 0),
    "wall_colour": _colour("Colour of the walls", 7),
    "frame_colour": _colour("Colour of the frame", 7),
    "start_colour": _colour("Colour of the start", 10),
    "goal_colour": _colour("Colour of the goal", 11),
    "trail_colour": _colour("Colour of the trail", 8),
    "failed_colour": _colour("Colour of failures", 15),
}
_BOX = "[left, bottom, right, top], as shares of a cell from its bottom left corner."
SHAPES = {
    "room": Key(
        "The field's room",
        check=_area,
        help="[x, y, width, height] in OS units. The texts then go where most room is left.",
        example="[0, 0, 920, 920]",
    ),
    "place": Key("Its place in that room", {"centred": "in the middle", "corner": "at the bottom left"}),
    "cells": Key(
        "A cell's size",
        {
            "whole pixels": "room div size, in whole pixels",
            "div": "room div size",
            "trunc": "room / size, with each line's place truncated",
            "round": "room / size, with each line's place rounded",
        },
    ),
    "cell": Key(
        "A fixed cell", check=_cell, help="[width, height] in OS units, at any size.", example="[10, 10]"
    ),
    "frames": Key(
        "Frames", check=_gaps, help="For each frame its gap from the field, in OS units. [] is no frame."
    ),
    "wall_inset": Key(
        "Walls within their cell",
        check=_insets,
        help="By how many OS units they lie inside it: [those left and below, those right and above].",
    ),
    "trail": Key("Trail", {"lines": "lines", "blocks": "blocks", "strokes": "strokes", "arrows": "arrows"}),
    "trail_box": Key(
        "The trail's width",
        check=_shares,
        help=f"{_BOX} It is a block, or the pen that draws a line.",
        example="[0.5, 0.5, 0.5, 0.5]",
    ),
    "marks": Key("Marks of start and goal", {"filled": "filled", "outlined": "outlined"}),
    "mark_box": Key("The marks' size", check=_shares, help=_BOX, example="[0.25, 0.25, 0.75, 0.75]"),
    "marks_on_top": Key(
        "Trail over a mark", {True: "the mark stays on top", False: "the trail stays on top"}
    ),
}
LOOK = {
    "mode": Key(
        "Screen mode", check=lambda value: value.choice(DEMO_MODES), help="One of 16 or 256 colours."
    ),
    "palette": Key(
        "Palette", {"desktop": "the desktop's, black on white", "bbc": "a mode's default, white on black"}
    ),
    **COLOURS,
    **SHAPES,
}
MANNERS = {
    "hourglass": Key(
        "The hourglass",
        {"throughout": "it stays through the search", "making": "it goes when the field is drawn"},
    ),
    "bell": Key("The bell", {"path": "it rings for a path", "always": "it rings after every search"}),
    "after_escape": Key("After Escape", {"ask": "the question comes as usual", "end": "the program ends"}),
    "texts": Key(
        "Texts",
        check=_texts,
        help="In place of the port's, in any language. They are "
        + ", ".join(" ".join([name, *(f"{{{each}}}" for each in figures)]) for name, figures in TEXTS.items())
        + ".",
        example='{ ask_size = "Size ({low}..{high}):", title = "" }',
    ),
}
SECTIONS = {
    "The random numbers": GENERATOR,
    "The field": RECIPE | FIELD,
    "Start and goal": ENDS,
    "The search": ORDER | SEARCH,
    "The screen": LOOK,
    "The dialogue": MANNERS,
}
KEYS = {name: key for section in SECTIONS.values() for name, key in section.items()}
PROVED = Key("What is proved", check=_proved, help="The keys that a picture or a source has settled.")


def checked_fields(holder: object, keys: Mapping[str, Key]) -> dict[str, Any]:
    return {name: key.checked(Value(name, getattr(holder, name))) for name, key in keys.items()}
