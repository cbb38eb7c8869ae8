"""What a press on a window's furniture does."""

from functools import partial

from .._events import Button
from ..pen import Point
from ..vdu import Rect
from ._desk import Desk
from ._presses import Click, Drag
from ._window import Window

_NUDGE = 16  # points
_WELL_ENDS = 4  # points of a well into which its slider does not go

ARROWS = {"up": (0, -_NUDGE), "down": (0, _NUDGE), "left": (-_NUDGE, 0), "right": (_NUDGE, 0)}


def part_at(window: Window, point: Point) -> str | None:
    return next((name for name, box in reversed(window.parts.items()) if box.holds(point)), None)


def use(desk: Desk, window: Window, part: str, click: Click) -> Drag | None:
    """Tools act on the press. ADJUST never raises a window, and scrolls the other way."""
    x, y = click.at
    area = window.area
    is_select = click.button is Button.SELECT
    way = 1 if is_select else -1
    if part in ("title", "size") and is_select:
        desk.restack(window, len(desk.windows))
    match part:
        case "back":
            desk.restack(window, 0)
        case "close":
            window.close_requested()
        case "toggle":
            _toggle(desk, window, is_raised=is_select)
        case "title":
            return Drag(lambda to: window.place(area.moved(to[0] - x, to[1] - y)), at_once=True)
        case "size":
            return Drag(lambda to: _resize(desk, window, area, to[0] - x, to[1] - y), at_once=True)
        case "v_well":
            page = area.height if y > window.parts["v_slider"].y0 else -area.height
            window.scroll_by(0, way * page)
        case "h_well":
            page = area.width if x > window.parts["h_slider"].x0 else -area.width
            window.scroll_by(way * page, 0)
        case "h_slider" | "v_slider":
            return _sliding(window, click.at, part[0] if is_select else "hv")
        case _ if part in ARROWS:
            right, down = ARROWS[part]
            scroll = partial(window.scroll_by, way * right, way * down)
            scroll()
            return Drag(repeat=scroll)
    return None


def _sliding(window: Window, start: Point, axes: str) -> Drag:
    """A drag of the sliders whose letters, h and v, are in `axes`."""
    parts = window.parts
    first_x, first_y = window.scroll

    def moved(to: Point) -> None:
        x, y = window.scroll
        if "h" in axes and "h_well" in parts:
            x = first_x + (to[0] - start[0]) * window.extent[0] // max(parts["h_well"].width - _WELL_ENDS, 1)
        if "v" in axes and "v_well" in parts:
            y = first_y + (to[1] - start[1]) * window.extent[1] // max(parts["v_well"].height - _WELL_ENDS, 1)
        window.scroll_by(x - window.scroll[0], y - window.scroll[1])

    return Drag(moved, at_once=True, bounds=parts.get(f"{axes}_well"))


def _resize(desk: Desk, window: Window, area: Rect, wider: int, higher: int) -> None:
    """At the screen's edge it grows the other way."""
    window.untoggled = None
    window.place(area._replace(x1=area.x1 + wider, y1=area.y1 + higher))
    over_right = min(window.area.width - area.width, window.outline.x1 - desk.screen.x1)
    over_bottom = min(window.area.height - area.height, window.outline.y1 - desk.screen.y1)
    window.place(window.area.moved(-max(over_right, 0), -max(over_bottom, 0)))


def _toggle(desk: Desk, window: Window, *, is_raised: bool) -> None:
    if window.untoggled:
        area, depth = window.untoggled
        window.untoggled = None
        window.place(area)
        desk.restack(window, depth)
        return
    window.untoggled = window.area, desk.windows.index(window)
    if window.elastic:
        window.place_outline(desk.room)
    else:
        window.place(window.area.placed(width=window.extent[0], height=window.extent[1]))
        window.keep_within(desk.screen)
    if is_raised:
        desk.restack(window, len(desk.windows))
