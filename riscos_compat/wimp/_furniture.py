"""Where a window's furniture lies, by the measured rules. Rectangles include their lines."""

from enum import Flag, auto
from typing import NamedTuple

from ..pen import Point
from ..vdu import Rect

TOOL = 20  # from line to line

_SLIDER_INSET = 4  # from the sides of its well
_SLIDER_GAP = 2  # from the ends of its well
_SHORTEST_SLIDER = 4


class Furniture(Flag):
    NONE = 0
    BACK = auto()
    CLOSE = auto()
    TITLE = auto()
    TOGGLE = auto()
    V_SCROLL = auto()
    SIZE = auto()
    H_SCROLL = auto()
    ALL = BACK | CLOSE | TITLE | TOGGLE | V_SCROLL | SIZE | H_SCROLL


class _Piece(NamedTuple):
    """A part of a scroll bar: its ends along the bar, and its distance from the bar's sides."""

    first: int
    last: int
    inset: int = 0


def outline(work: Rect, furniture: Furniture) -> Rect:
    """The rectangle round a work area and its furniture."""
    left, top, right, bottom = work.inset(-1, -1)
    if Furniture.TITLE in furniture:
        top -= TOOL
    if Furniture.V_SCROLL in furniture:
        right += TOOL
    if Furniture.H_SCROLL in furniture:
        bottom += TOOL
    return Rect(left, top, right, bottom)


def parts(work: Rect, furniture: Furniture, extent: Point, scroll: Point) -> dict[str, Rect]:
    """Each part by its name, in the order in which they are drawn."""
    frame = work.inset(-1, -1)
    whole = outline(work, furniture)
    found = _title_bar(whole._replace(y1=frame.y0), furniture) if Furniture.TITLE in furniture else {}
    has_upright = Furniture.V_SCROLL in furniture
    has_level = Furniture.H_SCROLL in furniture
    has_size = Furniture.SIZE in furniture
    corner = 0
    if (has_upright and has_level) or (has_size and (has_upright or has_level)):
        corner = TOOL
        found["size" if has_size else "blank_corner"] = whole._replace(x0=whole.x1 - TOOL, y0=whole.y1 - TOOL)
    if has_upright:
        bar = _scroll_bar(frame.y0, whole.y1 - corner, extent[1], scroll[1], work.height, rounds_up=True)
        for name, (first, last, inset) in zip(("up", "v_well", "v_slider", "down"), bar, strict=True):
            found[name] = Rect(frame.x1 + inset, first, whole.x1 - inset, last)
    if has_level:
        bar = _scroll_bar(frame.x0, whole.x1 - corner, extent[0], scroll[0], work.width, rounds_up=False)
        for name, (first, last, inset) in zip(("left", "h_well", "h_slider", "right"), bar, strict=True):
            found[name] = Rect(first, frame.y1 + inset, last, whole.y1 - inset)
    return found


def _title_bar(row: Rect, furniture: Furniture) -> dict[str, Rect]:
    found = {}
    for name, tool in ("back", Furniture.BACK), ("close", Furniture.CLOSE):
        if tool in furniture:
            found[name] = row.placed(width=TOOL + 1)
            row = row._replace(x0=row.x0 + TOOL)
    if Furniture.TOGGLE in furniture:
        found["toggle"] = row._replace(x0=row.x1 - TOOL)
        row = row._replace(x1=row.x1 - TOOL)
    return found | {"title": row}


def _scroll_bar(
    start: int, end: int, extent: int, scrolled: int, visible: int, *, rounds_up: bool
) -> list[_Piece]:
    """An arrow, the well, the slider and the other arrow."""
    well = _Piece(start + TOOL, end - TOOL)
    travel = 2 * (well.last - well.first) - 6  # in OS units, in which RISC OS reckons

    def in_the_well(points: int) -> int:
        units = (2 * points * travel + extent) // (2 * extent)  # to the nearest
        return (units + 1 if rounds_up else units) // 2

    first = well.first + _SLIDER_GAP + in_the_well(scrolled)
    last = max(well.first + _SLIDER_GAP - 1 + in_the_well(scrolled + visible), first + _SHORTEST_SLIDER)
    overshoot = max(last - (well.last - _SLIDER_GAP), 0)
    slider = _Piece(first - overshoot, last - overshoot, _SLIDER_INSET)
    return [_Piece(start, well.first), well, slider, _Piece(well.last, end)]
