"""A comparison as data, and in words."""

from collections.abc import Iterator
from typing import Any

from ..framing import Framing
from ..screens import Screen
from .commands import first_parting
from .comparison import Overlay

Result = dict[str, Any]


def as_data(a: Screen, b: Screen, overlay: Overlay | None) -> Result:
    framing_a, framing_b = overlay.framings if overlay else (None, None)
    return {
        **_differences(overlay),
        "a": _side(a, framing_a),
        "b": _side(b, framing_b),
        "first_command": _parting(a, b, plots_only=False),
        "first_plot": _parting(a, b, plots_only=True),
    }


def _differences(overlay: Overlay | None) -> Result:
    if not overlay:
        return {"identical": False, "differing_pixels": None, "box": None, "size": None}
    ys, xs = overlay.differing.nonzero()
    box = [int(edge) for edge in (xs.min(), ys.min(), xs.max(), ys.max())] if overlay.count else None
    height, width = overlay.differing.shape
    return {
        "identical": not overlay.count,
        "differing_pixels": overlay.count,
        "box": box,
        "size": (width, height),
    }


def _side(screen: Screen, framing: Framing | None) -> Result:
    return {
        "kind": screen.kind,
        "sprite": screen.sprite,
        "size": screen.size,
        "scale": framing and [axis.scale for axis in framing],
        "offset": framing and [axis.offset for axis in framing],
    }


def _parting(a: Screen, b: Screen, *, plots_only: bool) -> Result | None:
    if not (a.stream and b.stream):
        return None
    parting = first_parting(a.stream, b.stream, plots_only=plots_only)
    return parting._asdict() if parting else None


def in_words(result: Result) -> Iterator[str]:
    yield _verdict(result)
    yield from _about("A", result["a"], result["size"])
    yield from _about("B", result["b"], result["size"])
    command = result["first_command"]
    plot = result["first_plot"]
    if command:
        yield _where_they_part("command", command)
    is_that_command = command and plot and (command["a"], command["b"]) == (plot["a"], plot["b"])
    if plot and not is_that_command:
        yield _where_they_part("PLOT", plot)


def _verdict(result: Result) -> str:
    if result["identical"]:
        return "identical"
    if not result["size"]:
        sizes = f"A has {_by(result['a']['size'])} pixels and B {_by(result['b']['size'])}"
        return f"the sizes differ: {sizes}, which no whole-number scaling or plain border explains"
    count = result["differing_pixels"]
    left, top, right, bottom = result["box"]
    where = f"between ({left}, {top}) and ({right}, {bottom}), counted from the top left"
    return f"{count} {'pixel differs' if count == 1 else 'pixels differ'}, {where}"


def _about(name: str, side: Result, screen_size: tuple[int, int] | None) -> Iterator[str]:
    if side["sprite"]:
        yield f"{name} is the sprite {side['sprite']!r}"
    if screen_size and side["size"] != screen_size:
        x, y = side["offset"]
        framing = f"scaled {_by(side['scale'])}, from ({x}, {y})"
        yield f"{name} shows a screen of {_by(screen_size)} pixels, {framing}"


def _where_they_part(what: str, parting: Result) -> str:
    a = f"has {parting['a']}" if parting["a"] else "has ended"
    b = f"has {parting['b']}" if parting["b"] else "has ended"
    return f"the streams part at {what} number {parting['number']}: A {a} and B {b}"


def _by(pair: tuple[int, int]) -> str:
    return f"{pair[0]} × {pair[1]}"
