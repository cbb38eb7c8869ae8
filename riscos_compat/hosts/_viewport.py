"""Where the emulated screen goes in a window, in the window's own pixels from its bottom left."""

import math

from ..vdu import Mode, Rect

SCALES = ("fit", "whole")

_LEAST_COVER = 0.9  # of the area that "fit" would cover


def fitting(mode: Mode, width: int, height: int, scale: str | None = "whole") -> Rect:
    """Centred, and in the true aspect. With no `scale`, a whole number is taken if it loses little room."""
    true_width, true_height = mode.true_size
    factor = min(width / true_width, height / true_height)
    loses_little = int(factor) ** 2 >= _LEAST_COVER * factor**2
    if factor >= 1 and (scale == "whole" or (not scale and loses_little)):
        factor = int(factor)
    across = max(round(true_width * factor), 1)
    down = max(round(true_height * factor), 1)
    return Rect.sized((width - across) // 2, (height - down) // 2, across, down)


def pixel_under(viewport: Rect, mode: Mode, x: float, y: float, ratio: float = 1) -> tuple[int, int]:
    """The screen pixel, from the top left, nearest to the middle of a mouse's unit of `ratio` pixels."""
    column = math.floor(((math.floor(x) + 0.5) * ratio - viewport.x0) * mode.width / viewport.width)
    row = math.floor((viewport.y1 + 1 - (math.floor(y) + 0.5) * ratio) * mode.height / viewport.height)
    return min(max(column, 0), mode.width - 1), min(max(row, 0), mode.height - 1)


def comfortable_size(
    mode: Mode, desktop_width: int, desktop_height: int, scale: str | None
) -> tuple[int, int]:
    """The largest that leaves room for a title bar and a task bar."""
    width, height = mode.true_size
    room = max(desktop_width * 9 // 10, width), max(desktop_height * 9 // 10, height)
    place = fitting(mode, *room, scale or "whole")
    return place.width, place.height
