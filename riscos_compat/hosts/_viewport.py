"""Where the emulated screen goes in a window, in the window's own pixels from its bottom left."""

from ..vdu import Mode, Rect


def fitting(mode: Mode, width: int, height: int) -> Rect:
    """Centred, in the true aspect, and at a whole-number scale unless the window is too small for one."""
    true_width, true_height = mode.true_size
    scale = min(width / true_width, height / true_height)
    scale = int(scale) or scale
    across, down = max(round(true_width * scale), 1), max(round(true_height * scale), 1)
    return Rect.sized((width - across) // 2, (height - down) // 2, across, down)


def pixel_under(viewport: Rect, mode: Mode, x: float, y: float) -> tuple[int, int]:
    """The screen pixel, from the top left, that is nearest to a point of the window."""
    column = int((x - viewport.x0) * mode.width / viewport.width)
    row = mode.height - 1 - int((y - viewport.y0) * mode.height / viewport.height)
    return min(max(column, 0), mode.width - 1), min(max(row, 0), mode.height - 1)


def comfortable_size(mode: Mode, desktop_width: int, desktop_height: int) -> tuple[int, int]:
    """The largest whole-number scale that leaves room for a title bar and a task bar."""
    width, height = mode.true_size
    scale = max(min(desktop_width * 9 // 10 // width, desktop_height * 9 // 10 // height), 1)
    return width * scale, height * scale
