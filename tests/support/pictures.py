"""Simulated pictures of other builds of the demo, as their owners might have them. All is seeded."""

import io
import itertools
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image, ImageDraw

from riscos_compat import Machine
from riscos_compat.xlib import Gcol, Hourglass_On, Hourglass_Percentage, Line, Move, Plot

from .screens import other_search

ORDERS = list(
    itertools.product(
        ["longer, x on ties", "longer, y on ties", "x unless level", "y unless level"],
        ["first axis", "second axis"],
        ["right", "left"],
        ["up", "down"],
    )
)


class Drawn(NamedTuple):
    rgb: np.ndarray
    corners: tuple  # left, top, right, bottom
    palette: str
    trail: str


def drawn(maze, order, rng, *, border=True, pointer=False, least=8, moves=None):
    """Any place and mode, a pitch that may be no whole number of pixels, text, and a trail."""
    mode, palette, size = rng.choice([12, 20, 27]), rng.choice(["desktop", "bbc"]), maze.size
    if 2 * least * size > 900 and mode == 12:
        mode = 20
    trail, half = rng.choice(["lines", "blocks"]), rng.uniform(0.16, 0.25)
    green, red, dark, light = (10, 11, 8, 15) if palette == "desktop" else (2, 1, 4, 6)
    top = (960 if mode == 27 else 1024) - 40
    shortest = min(max((2 if mode == 12 else 1) * least * size, 500), top)
    height = rng.randint(shortest, top)
    width = rng.choice([height, rng.randint(max(shortest, height * 3 // 4), min(1270, height * 4 // 3))])
    if rng.random() < 0.5:
        width, height = (max(side // size // 4, 2) * 4 * size for side in (width, height))
    x0, y0 = (rng.choice([8 * pointer, *[rng.randint(0, room)] * 2]) for room in (1270 - width, top - height))

    def at(x, y):
        return x0 + int(x * width / size), y0 + int(y * height / size)

    def block(cell, colour):
        Gcol(0, colour)
        Move(*at(cell[0] + 0.5 - half, cell[1] + 0.5 - half))
        Plot(101, *at(cell[0] + 0.5 + half, cell[1] + 0.5 + half))

    with Machine(mode, headless=True, palette=palette) as machine, machine.untimed():
        machine.write(f"Labyrinth {size} * {size}, und noch eins? Dann bitte SELECT".encode())
        for x, y in itertools.product(range(size), repeat=2):
            for bit, edge, one, other in (
                (1, y == size - 1, (x, y + 1), (x + 1, y + 1)),
                (2, x == size - 1, (x + 1, y), (x + 1, y + 1)),
                (4, y == 0, (x, y), (x + 1, y)),
                (8, x == 0, (x, y), (x, y + 1)),
            ):
                if maze.w[x][y] & bit or (edge and border):
                    Line(*at(*one), *at(*other))
        for a, b, failed in other_search(maze, *order)[:moves]:
            Gcol(0, light if failed else dark)
            if trail == "lines":
                Line(*at(a[0] + 0.5, a[1] + 0.5), *at(b[0] + 0.5, b[1] + 0.5))
            else:
                block(b, light if failed else dark)
        block(maze.start, green)
        block(maze.goal, red)
        vdu, display = machine.vdu, machine.display
        (left, low), (right, high) = ((x >> 1, y >> vdu.mode.y_eigen) for x, y in (at(0, 0), at(size, size)))
        corners = left, vdu.mode.height - 1 - high, right, vdu.mode.height - 1 - low
        shape = rng.choice(["arrow", "hourglass", "mouse"])
        display.pointer_at = rng.randint(left, right), rng.randint(corners[1], corners[3])
        display.pointer_on, display.confirming = pointer, pointer and shape == "mouse"
        if pointer and shape == "hourglass":
            Hourglass_On()
            machine.wait(0.5)
            Hourglass_Percentage(42)
        picture = display.picture(display.look(machine.now)._replace(cursor_cell=None))
    return Drawn(picture[..., None].view(np.uint8)[..., :3], corners, palette, trail)


def _in_true_aspect(rgb, scale, resampling):
    rows = 512 if len(rgb) == 256 else len(rgb)
    return Image.fromarray(rgb).resize((round(640 * scale), round(rows * scale)), resampling)


def _compressed(image, quality):
    image.save(file := io.BytesIO(), "JPEG", quality=quality)
    return file.getvalue()


def _lossless(image):
    image.save(file := io.BytesIO(), "PNG", compress_level=1)
    return file.getvalue()


def screenshot(rgb, rng):
    return _lossless(Image.fromarray(rgb))


def forum_jpeg(rgb, rng):
    resampling = rng.choice([Image.BILINEAR, Image.BICUBIC, Image.LANCZOS])
    return _compressed(_in_true_aspect(rgb, rng.uniform(1, 2.2), resampling), rng.randint(50, 92))


def window_grab(rgb, rng):
    """On a desktop with a wallpaper and another window."""
    screen = _in_true_aspect(
        rgb, rng.uniform(1, 2), rng.choice([Image.NEAREST, Image.BILINEAR, Image.BICUBIC])
    )
    rim, (x, y) = rng.choice([0, 6, 40]), (rng.randint(50, 500), rng.randint(100, 250))
    size = screen.width + x + rng.randint(50, 300), screen.height + y + rng.randint(70, 150)
    wallpaper = np.random.default_rng(rng.randrange(99)).integers(
        256, size=(*rng.choice([(1, 1), (6, 8)]), 3)
    )
    desktop = Image.fromarray(wallpaper.astype(np.uint8)).resize(size, Image.BICUBIC)
    draw = ImageDraw.Draw(desktop)
    draw.rectangle((10, 30, 420, 500), "white", "black")
    draw.multiline_text(
        (16, 36), "Some letter that lies open behind the emulator, line after line.\n" * 30, "black"
    )
    right, bottom = x + screen.width + rim, y + screen.height + rim
    draw.rectangle((x - rim - 1, y - rim - 50, right, bottom + 22), (236, 236, 236), (90, 90, 90))
    draw.text((x, y - rim - 40), "Emulator    File  Disc  Video", "black")
    draw.rectangle((x - rim, y - rim, right - 1, bottom - 1), "black")
    desktop.paste(screen, (x, y))
    return _lossless(desktop)


def photo(rgb, rng, size=(1600, 1200), *, glare=False):
    """Of a bulging tube in its case, hand-held: perspective, blur, uneven light, a cast and noise."""
    noise = np.random.default_rng(rng.randrange(1 << 30))
    tube = np.asarray(_in_true_aspect(rgb, 3, Image.NEAREST), np.float32)
    tube[::3] *= 1 - rng.choice([0, 0.3])  # scan lines
    for width, colour in (rng.choice([6, 30, 90]), (8, 8, 8)), (160, noise.uniform(120, 220, 3)):
        tube = cv2.copyMakeBorder(tube, *[width] * 4, cv2.BORDER_CONSTANT, value=list(map(float, colour)))
    tube = cv2.GaussianBlur(tube, (0, 0), 0.9)
    width, height = size
    square = np.float32([[-1, -1], [1, -1], [1, 1], [-1, 1]])
    angle, zoom = rng.uniform(-0.12, 0.12), rng.uniform(0.75, 1.0)
    turn = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
    seen = (square * (1.2, 0.98) + noise.uniform(-0.13, 0.13, (4, 2))) @ turn * zoom * height / 2
    matrix = cv2.getPerspectiveTransform(np.float32(seen + np.array(size) / 2), square)
    x, y = np.meshgrid(np.arange(width, dtype=np.float32), np.arange(height, dtype=np.float32))
    u, v = np.moveaxis(cv2.perspectiveTransform(np.dstack([x, y]), matrix), 2, 0)
    bulge, lens = rng.uniform(-0.01, 0.07), rng.choice([0, 1])
    u, v = u * (1 + bulge * (v * v + lens * u * u)), v * (1 + bulge * (u * u + lens * v * v))
    places = (u + 1) / 2 * tube.shape[1], (v + 1) / 2 * tube.shape[0]
    seen = cv2.remap(tube, *places, cv2.INTER_LINEAR, borderValue=(70, 60, 55))
    seen = 255 * (seen / 255) ** rng.uniform(0.8, 1.25) * 0.94 + rng.uniform(4, 25)

    def spot(radius, spread):
        middle = noise.uniform(-spread, spread, 2).tolist()
        return np.exp(-((u - middle[0]) ** 2 + (v - middle[1]) ** 2) / radius**2)[..., None]

    seen *= 1 - rng.uniform(0, 0.45) * (1 - spot(1.0, 0.6))
    seen *= noise.uniform(0.78, 1.03, 3).astype(np.float32)
    seen += rng.uniform(0, 60) * spot(0.35, 0.8) + 900 * glare * spot(0.06, 0.1)
    seen = cv2.GaussianBlur(seen, (0, 0), rng.uniform(0.6, 1.7) * height / 1200)
    seen += noise.standard_normal(seen.shape, np.float32) * rng.uniform(1, 7)
    return _compressed(Image.fromarray(seen.clip(0, 255).astype(np.uint8)), rng.randint(65, 92))


KINDS = [screenshot, window_grab, forum_jpeg, photo]
