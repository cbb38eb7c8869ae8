"""The Mandelbrot set in 256 colours. Left click (SELECT) zooms in, right click (ADJUST) out; Escape ends."""

from itertools import groupby

from riscos_compat import Button, Machine
from riscos_compat.basic import INKEY, MODE, MOUSE, MOUSE_ON, TINT, WAIT
from riscos_compat.xlib import Cursor_Off, Gcol, Line

WIDTH, HEIGHT, PIXEL = 1280, 1024, 4  # OS units
DEPTH = 96
ESCAPE = 27
# Colours are %bbggrr: from blue over cyan, white and yellow to red. Each has four tints.
RAMP = [16, 32, 48, 52, 56, 60, 61, 62, 63, 47, 31, 15, 11, 7, 3, 2, 1, 17, 33, 34, 35, 19, 18, 17]


def steps_to_escape(point: complex) -> int:
    z = 0j
    for step in range(DEPTH):
        z = z * z + point
        if abs(z) > 2:
            return step
    return DEPTH


def point_at(x: int, y: int, centre: complex, span: float) -> complex:
    return centre + complex(x - WIDTH / 2, y - HEIGHT / 2) * span / WIDTH


def draw_row(y: int, centre: complex, span: float) -> None:
    for steps, run in groupby(
        range(0, WIDTH, PIXEL), lambda x: steps_to_escape(point_at(x, y, centre, span))
    ):
        xs = list(run)
        Gcol(0, 0 if steps == DEPTH else RAMP[steps // 4])
        TINT(2, steps % 4 * 64)
        Line(xs[0], y, xs[-1], y)


def mandelbrot() -> None:
    MODE(13)
    Cursor_Off()
    MOUSE_ON()
    centre, span, row, held = -0.6 + 0j, 3.2, HEIGHT, 0
    while INKEY(0) != ESCAPE:
        if row:
            row -= PIXEL
            draw_row(row, centre, span)
        else:
            WAIT()
        x, y, buttons = MOUSE()
        if buttons and not held:
            centre, row = point_at(x, y, centre, span), HEIGHT
            span *= 1 / 4 if buttons & Button.SELECT.value else 4
        held = buttons


if __name__ == "__main__":
    with Machine(13, title="Mandelbrot", speed="max"):
        mandelbrot()
