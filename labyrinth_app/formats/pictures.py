"""A maze as a picture, or as a puzzle sheet to print."""

import io
from collections.abc import Iterator, Mapping
from html import escape
from itertools import pairwise

import numpy as np

from ..mazes import Cell, Maze
from .picture_grid import exported_pitch, exported_wall

_PAPER, _WALL, _START, _GOAL, _TRAIL = _COLOURS = ("FFFFFF", "000000", "00CC00", "DD0000", "004499")


def png(maze: Maze, solution: list[Cell] | None) -> bytes:
    from PIL import Image, ImageDraw

    size = maze.size
    pitch = exported_pitch(size)
    wall, side = exported_wall(pitch), size * pitch
    pixels = np.zeros((side + wall,) * 2, np.uint8)
    for plane, lines in zip((pixels, pixels.T), maze.walls.grid_lines(), strict=True):
        stretched = lines.repeat(pitch, axis=1)
        for row, shift in np.ndindex(wall, wall + 1):
            plane[row::pitch, shift : side + shift] |= stretched
    image = Image.fromarray(np.pad(pixels, pitch))
    image.putpalette(bytes.fromhex("".join(_COLOURS)))
    draw = ImageDraw.Draw(image)

    def fill(one: Cell, other: Cell, margin: int, colour: str) -> None:
        (left, right), (top, bottom) = sorted((one[0], other[0])), sorted((-one[1], -other[1]))
        near, far = wall + margin, pitch - 1 - margin
        corners = (left + 1) * pitch + near, (size + top) * pitch + near
        draw.rectangle(
            (*corners, (right + 1) * pitch + far, (size + bottom) * pitch + far), _COLOURS.index(colour)
        )

    for move in pairwise(solution or ()):
        fill(*move, (pitch - wall) // 3, _TRAIL)
    fill(maze.start, maze.start, pitch // 8, _START)
    fill(maze.goal, maze.goal, pitch // 8, _GOAL)
    image.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def sheet(maze: Maze, solution: list[Cell] | None, caption: str, words: Mapping[str, str]) -> Iterator[str]:
    """A page in SVG that fits A4 and Letter. The markers differ in shape, for printers without colour."""
    size = maze.size

    def centre(cell: Cell) -> tuple[float, float]:
        return cell[0] + 0.5, size - cell[1] - 0.5

    yield f"""<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="210mm" height="275mm" viewBox="0 10 210 275" \
font-family="sans-serif">
<title>{escape(words["title"])}, {escape(caption)}</title>
<style>@page {{ margin: 0 }}</style>
<rect y="10" width="210" height="275" fill="#{_PAPER}"/>
<text x="105" y="36" font-size="14" font-weight="bold" text-anchor="middle">{escape(words["title"])}</text>
{_start(68, 250, 3)}<text x="74" y="252" font-size="5.5">{escape(words["start"])}</text>
{_goal(108, 250, 3)}<text x="114" y="252" font-size="5.5">{escape(words["goal"])}</text>
<text x="105" y="268" font-size="3.5" text-anchor="middle">{escape(caption)}</text>
<g transform="translate(15 54) scale({180 / size:.8g})">
<g fill="none" stroke="#{_WALL}" stroke-width="{min(0.12, size / 150):.3g}" stroke-linecap="square">
"""
    for stroke, lines in zip(("M{1} {0}H{2}", "M{0} {1}V{2}"), maze.walls.grid_lines(), strict=True):
        for number, line in enumerate(lines):
            runs = np.flatnonzero(np.diff(line, prepend=False, append=False)).reshape(-1, 2).tolist()
            if runs:
                yield f'<path d="{"".join(stroke.format(number, *run) for run in runs)}"/>\n'
    yield "</g>\n"
    if solution:
        points = " ".join("{},{}".format(*centre(cell)) for cell in solution)
        style = f'fill="none" stroke="#{_TRAIL}" stroke-width="0.25" stroke-linejoin="round"'
        yield f'<polyline {style} points="{points}"/>\n'
    yield f"{_start(*centre(maze.start), 0.34)}\n{_goal(*centre(maze.goal), 0.34)}\n</g>\n</svg>\n"


def _start(x: float, y: float, radius: float) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="#{_START}"/>'


def _goal(x: float, y: float, radius: float) -> str:
    side = 2 * radius
    return f'<rect x="{x - radius:.2f}" y="{y - radius:.2f}" width="{side}" height="{side}" fill="#{_GOAL}"/>'
