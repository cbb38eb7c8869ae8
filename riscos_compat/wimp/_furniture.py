"""Where a window's furniture lies, by the measured rules. Rectangles include their lines."""

from enum import Flag, auto

from ..vdu import Rect
from ._pen import Point

TOOL = 20  # from line to line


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


def outline(work: Rect, furniture: Furniture) -> Rect:
    left, top, right, bottom = work.inset(-1, -1)
    above, beside, below = (
        TOOL * (each in furniture) for each in (Furniture.TITLE, Furniture.V_SCROLL, Furniture.H_SCROLL)
    )
    return Rect(left, top - above, right + beside, bottom + below)


def parts(work: Rect, furniture: Furniture, extent: Point, scroll: Point) -> dict[str, Rect]:
    """In the order in which they are drawn."""
    frame, whole = work.inset(-1, -1), outline(work, furniture)
    found, row = {}, Rect(whole.x0, whole.y0, whole.x1, frame.y0)
    if Furniture.TITLE in furniture:
        for name, tool in ("back", Furniture.BACK), ("close", Furniture.CLOSE):
            if tool in furniture:
                found[name], row = row.placed(width=TOOL + 1), row._replace(x0=row.x0 + TOOL)
        if Furniture.TOGGLE in furniture:
            found["toggle"], row = row._replace(x0=row.x1 - TOOL), row._replace(x1=row.x1 - TOOL)
        found["title"] = row
    upright, level = Furniture.V_SCROLL in furniture, Furniture.H_SCROLL in furniture
    corner = Rect(whole.x1 - TOOL, whole.y1 - TOOL, whole.x1, whole.y1)
    if has_corner := (upright and level) or (Furniture.SIZE in furniture and (upright or level)):
        found["size" if Furniture.SIZE in furniture else "blank_corner"] = corner
    if upright:
        bar = _bar(frame.y0, whole.y1 - TOOL * has_corner, extent[1], scroll[1], work.height, 1)
        for name, (first, last, inset) in zip(("up", "v_well", "v_slider", "down"), bar, strict=True):
            found[name] = Rect(frame.x1 + inset, first, whole.x1 - inset, last)
    if level:
        bar = _bar(frame.x0, whole.x1 - TOOL * has_corner, extent[0], scroll[0], work.width, 0)
        for name, (first, last, inset) in zip(("left", "h_well", "h_slider", "right"), bar, strict=True):
            found[name] = Rect(first, frame.y1 + inset, last, whole.y1 - inset)
    return found


def _bar(
    start: int, end: int, extent: int, scrolled: int, visible: int, k: int
) -> list[tuple[int, int, int]]:
    """Both ends of an arrow, the well, the slider and the other arrow, and how far each is from the sides."""
    p, q = start + TOOL, end - TOOL

    def place(points: int) -> int:
        return ((2 * points * (2 * (q - p) - 6) + extent) // (2 * extent) + k) // 2

    first = p + 2 + place(scrolled)
    last = max(p + 1 + place(scrolled + visible), first + 4)
    over = max(last - (q - 2), 0)
    return [(start, p, 0), (p, q, 0), (first - over, last - over, 4), (q, end, 0)]
