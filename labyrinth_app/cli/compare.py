"""`labyrinth compare`."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from riscos_compat import InputError
from riscos_compat.files import replacing
from riscos_compat.vdu import MODES

from ..formats.outputs import Output, check_all
from ..identify.commands import first_parting
from ..identify.comparison import Overlay, closest_overlay, side_by_side
from ..identify.framing import Framing
from ..identify.screens import Manner, Screen, load_screen
from .options import add_screen, file_ending, refuse_unused
from .session import afterwards, with_outputs
from .streams import tell


def add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("a", type=Path, metavar="A")
    add("b", type=Path, metavar="B")
    add("--diff", type=file_ending(".png"), metavar="F.png", help="save both sides and their differences")
    add("--json", action="store_true", help="print the result as one object")
    add(
        "--sprite",
        action="append",
        default=[],
        metavar="NAME",
        help="of a file with several; twice for A and B",
    )
    add_screen(parser, " of a stream that sets no mode", None, None)


def main(options: Namespace) -> int:
    check_all([options.diff and Output.picture(options.diff)], [options.a, options.b])
    if len(options.sprite) > 2:
        raise InputError("--sprite can be given twice, for A and for B; leave out the others")
    sprites = (options.sprite * 2 or [None, None])[:2]
    a, b = map(
        load_screen,
        (options.a, options.b),
        (Manner(options.mode or MODES[27], options.palette or "desktop", each) for each in sprites),
    )
    check_manner_was_used(options, [a, b], options.sprite)
    overlay = closest_overlay(a, b)
    result = _result(a, b, overlay)

    def save_diff(path: Path) -> None:
        with replacing(path) as file:
            picture = overlay.picture() if overlay else side_by_side([a.readings[0][0], b.readings[0][0]])
            picture.save(file, "PNG", compress_level=1)

    lines = [json.dumps(result)] if options.json else _in_words(result)
    with_outputs(lambda: tell(*lines), afterwards(save_diff, options.diff))
    return 0 if result["identical"] else 1


def check_manner_was_used(options: Namespace, screens: list[Screen], sprites: list[str]) -> None:
    if not any(screen.kind == "stream" for screen in screens):
        refuse_unused(options, ("mode", "palette"), "without a VDU stream")
    shown = {screen.sprite.lower() for screen in screens if screen.sprite}
    if sprites and shown.isdisjoint(name.lower() for name in sprites):
        raise InputError(f"no file has a sprite {sprites[0]!r}; correct --sprite, or leave it out")


def _result(a: Screen, b: Screen, overlay: Overlay | None) -> dict[str, Any]:
    result: dict[str, Any] = {"identical": False, "differing_pixels": None, "box": None, "size": None}
    if overlay:
        ys, xs = overlay.differing.nonzero()
        box = [int(edge) for edge in (xs.min(), ys.min(), xs.max(), ys.max())] if overlay.count else None
        size = overlay.differing.shape[::-1]
        result = {"identical": not overlay.count, "differing_pixels": overlay.count, "box": box, "size": size}
    for name, screen, framing in zip(
        "ab", (a, b), overlay.framings if overlay else (None, None), strict=True
    ):
        result[name] = _side(screen, framing)
    for key, plots_only in ("first_command", False), ("first_plot", True):
        parting = first_parting(a.stream, b.stream, plots_only=plots_only) if a.stream and b.stream else None
        result[key] = parting and parting._asdict()
    return result


def _side(screen: Screen, framing: Framing | None) -> dict[str, object]:
    return {
        "kind": screen.kind,
        "sprite": screen.sprite,
        "size": screen.size,
        "scale": framing and [axis.scale for axis in framing],
        "offset": framing and [axis.offset for axis in framing],
    }


def _in_words(result: dict[str, Any]) -> Iterator[str]:
    if result["identical"]:
        yield "identical"
    elif result["size"]:
        count = result["differing_pixels"]
        where = "between ({}, {}) and ({}, {}), counted from the top left".format(*result["box"])
        yield f"{count} {'pixel differs' if count == 1 else 'pixels differ'}, {where}"
    else:
        sizes = "A has {} × {} pixels and B {} × {}".format(*result["a"]["size"], *result["b"]["size"])
        yield f"the sizes differ: {sizes}, which no whole-number scaling or plain border explains"

    for name in "ab":
        if result[name]["sprite"]:
            yield f"{name.upper()} is the sprite {result[name]['sprite']!r}"
        if result["size"] and result[name]["size"] != result["size"]:
            figures = *result["size"], *result[name]["scale"], *result[name]["offset"]
            yield name.upper() + " shows a screen of {} × {} pixels, scaled {} × {}, from ({}, {})".format(
                *figures
            )

    command, plot = result["first_command"], result["first_plot"]
    if command and plot and (command["a"], command["b"]) == (plot["a"], plot["b"]):
        plot = None
    for what, parting in ("command", command), ("PLOT", plot):
        if parting:
            a, b = (f"has {parting[name]}" if parting[name] else "has ended" for name in "ab")
            yield f"the streams part at {what} number {parting['number']}: A {a} and B {b}"
