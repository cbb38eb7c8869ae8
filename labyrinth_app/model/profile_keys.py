"""Each key of a profile, with its type, its default, its meaning and its check, in one place."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple, TypeVar, dataclass_transform

from riscos_compat.vdu import MODES
from riscos_compat.xlib import Seed, startSeed

from ..original import maxSize, minSize
from ..values import Value
from . import key_checks

Shares = tuple[float, float, float, float]  # left, bottom, right and top, as shares of a cell
_Class = TypeVar("_Class", bound=type)

LARGEST_MODULUS = 1 << 64
DEMO_MODES = [number for number, mode in sorted(MODES.items()) if mode.has_graphics and mode.colours >= 16]

_LARGEST_ARRAY = 1000
_BOX = "[left, bottom, right, top], as shares of a cell from its bottom left corner."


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


def _key(default: object, title: str, **more: Any) -> Any:
    """A field of a profile. Those without a default stay out of its hash, since some of them hold tables."""
    return field(default=default, hash=default is not None, metadata={"key": Key(title, **more)})


def _choice(title: str, choices: Mapping[Any, str]) -> Any:
    """The first is the port's own."""
    return _key(next(iter(choices)), title, choices=choices)


def _colour(title: str, example: int) -> Any:
    help_ = "Its number for Gcol, from 0 to 15. Without one it goes by the palette."
    return _key(None, title, check=key_checks.whole(0, 15), help=help_, example=str(example))


@dataclass_transform(kw_only_default=True, frozen_default=True)
def _group(keys: _Class) -> _Class:
    """Some fields of a profile. They need no methods of their own, which take a while to make."""
    dataclass(frozen=True, kw_only=True, init=False, repr=False, eq=False)(keys)
    return keys


def _keys_of(*groups: Any) -> dict[str, Key]:
    return {each.name: each.metadata["key"] for group in groups for each in fields(group)}


def _proved(value: Value) -> tuple[str, ...]:
    return tuple(each.choice(KEYS) for each in key_checks.listed(value, "a list of keys"))


@dataclass(frozen=True)
class _Generator:
    seed: int = _key(
        startSeed,
        "The first value",
        check=key_checks.whole(0, LARGEST_MODULUS),
        help="The help file gives 49631.",
    )
    multiplier: int = _key(
        Seed.multiplier,
        "Rnd's multiplier",
        check=key_checks.whole(1, LARGEST_MODULUS),
        help="seed := (multiplier * seed + increment) mod modulus",
    )
    increment: int = _key(Seed.increment, "Rnd's increment", check=key_checks.whole(0, LARGEST_MODULUS))
    modulus: int = _key(Seed.modulus, "Rnd's modulus", check=key_checks.whole(2, LARGEST_MODULUS))
    rnd_bits: str = _choice(
        "The bits that Rnd takes",
        {"all": "Rnd is seed / modulus", "16 to 30": "Rnd is those bits over 32768, as with ANSI C's rand"},
    )


@_group
class _Recipe:
    value: str = _choice(
        "When Rnd gives its value",
        {"after": "the value is taken after the update", "before": "the value is taken before the update"},
    )
    range: str = _choice(
        "Random's range",
        {
            "scaled": "it is scaled to the range",
            "mod": "it is taken mod the range",
            "round": "it is round(Rnd * (n - 1))",
            "15 bits mod": "it is trunc(Rnd * 32768) mod n",
        },
    )
    number_is: str = _choice(
        "A cell's number",
        {"mask": "a mask of up = 1, right = 2, down = 4", "one wall": "1 to 4 are up, right, down and left"},
    )
    up_is: str = _choice(
        "The wall called up", {"above": "it is drawn above its cell", "below": "it is drawn below its cell"}
    )
    order: str = _choice(
        "Order of filling",
        {"columns": "the array is filled column by column", "rows": "the array is filled row by row"},
    )
    y_from: str = _choice(
        "Direction of y", {"bottom": "y counts from the bottom", "top": "y counts from the top"}
    )
    hidden_leading: int = _choice(
        "First cell shown", {0: "no row or column 0 is hidden", 1: "row 0 and column 0 are filled but hidden"}
    )
    filled_to: str = _choice(
        "Cells filled",
        {
            "size": "it is filled to the last cell shown",
            "size+1": "it is filled one cell further",
            "maxSize": "it is filled whole, from 0 to the largest size",
            "maxSize-1": "it is filled whole, with as many rows as the largest size",
        },
    )


@_group
class _Field:
    border: str = _choice(
        "The field's edge",
        {
            "tested": "the search tests for it",
            "added": "its walls are added to those of the rim's cells",
            "assigned": "its walls replace those of the rim's cells",
        },
    )
    shown: str = _choice(
        "Cells shown",
        {"size": "as many as were typed", "size+1": "one more than was typed, as from 0 to size"},
    )
    smallest_size: int = _key(minSize, "The smallest size", check=key_checks.whole(minSize, maxSize))
    largest_size: int = _key(
        maxSize,
        "The largest size",
        check=key_checks.whole(minSize, _LARGEST_ARRAY),
        help=f"This is maxSize. The port's screens show no more than {maxSize}.",
    )
    size_asked: str = _choice(
        "The size is asked", {"once": "only at the start", "each maze": "before each maze"}
    )


@_group
class _Ends:
    ends_order: str = _key(
        "sx sy fx fy",
        "Order of the ends' draws",
        check=key_checks.ends_order,
        help="The start is (sx, sy) and the goal is (fx, fy). They are drawn after the field.",
    )
    ends_among: str = _choice(
        "Range of the ends",
        {
            "all": "any row and column",
            "all but the last": "not the last row or column",
            "all but the first": "not the first row or column",
            "inner": "not on the rim",
        },
    )
    ends_y: str = _choice(
        "Direction of the ends' y",
        {"as filled": "it counts as the field was filled", "reversed": "it counts the other way"},
    )
    goal_redrawn: bool = _choice(
        "A goal on the start", {True: "it is drawn again", False: "it stays, and no more numbers are drawn"}
    )
    endpoints_followed: bool = _choice(
        "Start and goal", {True: "they are drawn next", False: "they are drawn in some other way"}
    )


@_group
class _Order:
    first_axis: str = _choice(
        "Axis tried first",
        {
            "longer, x on ties": "the axis of the longer distance, x on ties",
            "longer, y on ties": "the axis of the longer distance, y on ties",
            "x unless level": "x, unless level with the goal",
            "y unless level": "y, unless level with the goal",
        },
    )
    last_retreat: str = _choice(
        "Retreat tried last", {"first axis": "along the first axis", "second axis": "along the second axis"}
    )
    level_x: str = _choice("Towards, when level in x", {"right": "right", "left": "left"})
    level_y: str = _choice("Towards, when level in y", {"up": "up", "down": "down"})


@_group
class _Search:
    tries: Mapping[str, str] | None = _key(
        None,
        "Table of tries",
        check=key_checks.tries,
        help="Entries that overrule the four keys above, by the goal's bearing on the screen. N is straight "
        "above, NE is as far up as right, and NNE is anywhere between the two.",
        example='{ N = "up right down left", NNE = "up right down left" }',
    )
    visited_flag: str = _choice(
        "The visited flag", {"kept": "it is never cleared", "cleared": "on the way back"}
    )


@_group
class _Screen:
    mode: int = _key(
        27, "Screen mode", check=lambda value: value.choice(DEMO_MODES), help="One of 16 or 256 colours."
    )
    palette: str = _choice(
        "Palette", {"desktop": "the desktop's, black on white", "bbc": "a mode's default, white on black"}
    )


@_group
class _Colours:
    paper_colour: int | None = _colour("Colour of the paper", 0)
    wall_colour: int | None = _colour("Colour of the walls", 7)
    frame_colour: int | None = _colour("Colour of the frame", 7)
    start_colour: int | None = _colour("Colour of the start", 10)
    goal_colour: int | None = _colour("Colour of the goal", 11)
    trail_colour: int | None = _colour("Colour of the trail", 8)
    failed_colour: int | None = _colour("Colour of failures", 15)


@_group
class _Shapes:
    room: tuple[int, int, int, int] | None = _key(
        None,
        "The field's room",
        check=key_checks.area,
        help="[x, y, width, height] in OS units. The texts then go where most room is left.",
        example="[0, 0, 920, 920]",
    )
    place: str = _choice(
        "Its place in that room", {"centred": "in the middle", "corner": "at the bottom left"}
    )
    cells: str = _choice(
        "A cell's size",
        {
            "whole pixels": "room div size, in whole pixels",
            "div": "room div size",
            "trunc": "room / size, with each line's place truncated",
            "round": "room / size, with each line's place rounded",
        },
    )
    cell: tuple[int, int] | None = _key(
        None,
        "A fixed cell",
        check=key_checks.cell,
        help="[width, height] in OS units, at any size.",
        example="[10, 10]",
    )
    frames: tuple[int, ...] = _key(
        (0,),
        "Frames",
        check=key_checks.gaps,
        help="For each frame its gap from the field, in OS units. [] is no frame.",
    )
    wall_inset: tuple[int, int] = _key(
        (0, 0),
        "Walls within their cell",
        check=key_checks.insets,
        help="By how many OS units they lie inside it: [those left and below, those right and above].",
    )
    trail: str = _choice(
        "Trail", {"lines": "lines", "blocks": "blocks", "strokes": "strokes", "arrows": "arrows"}
    )
    trail_box: Shares | None = _key(
        None,
        "The trail's width",
        check=key_checks.shares,
        help=f"{_BOX} It is a block, or the pen that draws a line.",
        example="[0.5, 0.5, 0.5, 0.5]",
    )
    marks: str = _choice("Marks of start and goal", {"filled": "filled", "outlined": "outlined"})
    mark_box: Shares | None = _key(
        None, "The marks' size", check=key_checks.shares, help=_BOX, example="[0.25, 0.25, 0.75, 0.75]"
    )
    marks_on_top: bool = _choice(
        "Trail over a mark", {True: "the mark stays on top", False: "the trail stays on top"}
    )


@_group
class _Manners:
    hourglass: str = _choice(
        "The hourglass",
        {"throughout": "it stays through the search", "making": "it goes when the field is drawn"},
    )
    bell: str = _choice("The bell", {"path": "it rings for a path", "always": "it rings after every search"})
    after_escape: str = _choice(
        "After Escape", {"ask": "the question comes as usual", "end": "the program ends"}
    )
    texts: Mapping[str, str] | None = _key(
        None,
        "Texts",
        check=key_checks.texts,
        help="In place of the port's, in any language. They are "
        + ", ".join(
            " ".join([name, *(f"{{{each}}}" for each in figures)])
            for name, figures in key_checks.TEXTS.items()
        )
        + ".",
        example='{ ask_size = "Size ({low}..{high}):", title = "" }',
    )


@_group
class Keys(_Manners, _Shapes, _Colours, _Screen, _Search, _Order, _Ends, _Field, _Recipe, _Generator):
    proved: tuple[str, ...] = field(default=(), compare=False)


GENERATOR = _keys_of(_Generator)
RECIPE = _keys_of(_Recipe)
FIELD = _keys_of(_Field)
ENDS = _keys_of(_Ends)
ORDER = _keys_of(_Order)
SEARCH = _keys_of(_Search)
LOOK = _keys_of(_Screen, _Colours, _Shapes)
COLOURS = _keys_of(_Colours)
SHAPES = _keys_of(_Shapes)
MANNERS = _keys_of(_Manners)
SECTIONS = {
    "The random numbers": GENERATOR,
    "The field": RECIPE | FIELD,
    "Start and goal": ENDS,
    "The search": ORDER | SEARCH,
    "The screen": LOOK,
    "The dialogue": MANNERS,
}
KEYS = {name: each for section in SECTIONS.values() for name, each in section.items()}
PROVED = Key("What is proved", check=_proved, help="The keys that a picture or a source has settled.")
