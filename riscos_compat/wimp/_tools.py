"""What a press on a window's furniture does."""

from functools import partial
from typing import TYPE_CHECKING

from .._events import Button
from ..vdu import Rect
from ._icons import Click, Drag
from ._pen import Point
from ._window import Window

if TYPE_CHECKING:
    from ._wimp import Wimp

ARROWS = {"up": (0, -16), "down": (0, 16), "left": (-16, 0), "right": (16, 0)}


def part_at(window: Window, point: Point) -> str | None:
    return next((name for name, box in reversed(window.parts.items()) if box.holds(point)), None)


def use(wimp: "Wimp", window: Window, part: str, click: Click) -> Drag | None:
    """Tools act on the press. ADJUST never raises a window, and scrolls the other way."""
    (x, y), area, way = click.at, window.area, 1 if click.button is Button.SELECT else -1
    if part == "toggle":
        _toggle(wimp, window, is_raised=way > 0)
    elif part in ("title", "size") and way > 0:
        wimp.restack(window, len(wimp.windows))
    if part == "back":
        wimp.restack(window, 0)
    elif part == "close":
        window.close_requested()
    elif part == "title":
        return Drag(lambda to: window.place(area.moved(to[0] - x, to[1] - y)), at_once=True)
    elif part == "size":
        return Drag(lambda to: _resize(wimp, window, area, to[0] - x, to[1] - y), at_once=True)
    elif part in ARROWS:
        (scroll := partial(window.scroll_by, *(way * step for step in ARROWS[part])))()
        return Drag(repeat=scroll)
    elif part == "v_well":
        window.scroll_by(0, way * area.height * (1 if y > window.parts["v_slider"].y0 else -1))
    elif part == "h_well":
        window.scroll_by(way * area.width * (1 if x > window.parts["h_slider"].x0 else -1), 0)
    elif part.endswith("slider"):
        return _sliding(window, click.at, "hv" if way < 0 else part[0])
    return None


def _sliding(window: Window, start: Point, axes: str) -> Drag:
    parts, scroll = window.parts, window.scroll

    def moved(to: Point) -> None:
        steps = [0, 0]
        for axis, (letter, length) in enumerate((("h", "width"), ("v", "height"))):
            if letter in axes and (well := parts.get(f"{letter}_well")):
                slid = (to[axis] - start[axis]) * window.extent[axis] // max(getattr(well, length) - 4, 1)
                steps[axis] = scroll[axis] + slid - window.scroll[axis]
        window.scroll_by(*steps)

    return Drag(moved, at_once=True, bounds=parts.get(f"{axes}_well"))


def _resize(wimp: "Wimp", window: Window, area: Rect, wider: int, higher: int) -> None:
    """At the screen's edge it grows the other way."""
    window._former = None
    window.place(area._replace(x1=area.x1 + wider, y1=area.y1 + higher))
    grown = window.area.width - area.width, window.area.height - area.height
    over = window.outline.x1 - wimp.screen.x1, window.outline.y1 - wimp.screen.y1
    window.place(window.area.moved(*(-max(min(each), 0) for each in zip(grown, over, strict=True))))


def _toggle(wimp: "Wimp", window: Window, *, is_raised: bool) -> None:
    if former := window._former:
        window._former = None
        window.place(former[0])
        wimp.restack(window, former[1])
        return
    window._former = window.area, wimp.windows.index(window)
    if window.elastic:
        fill(window, wimp.room)
    else:
        window.place(window.area.placed(width=window.extent[0], height=window.extent[1]))
        keep_within(window, wimp.screen)
    if is_raised:
        wimp.restack(window, len(wimp.windows))


def fill(window: Window, room: Rect) -> None:
    window.place(
        Rect(
            *(
                edge + inner - outer
                for edge, inner, outer in zip(room, window.area, window.outline, strict=True)
            )
        )
    )


def keep_within(window: Window, room: Rect) -> None:
    whole = window.outline
    width, height = min(whole.width, room.width), min(whole.height, room.height)
    x, y = max(min(whole.x0, room.x1 + 1 - width), room.x0), max(min(whole.y0, room.y1 + 1 - height), room.y0)
    fill(window, Rect.sized(x, y, width, height))
