"""Findings as one page of HTML that needs no other file."""

import base64
import io
from collections.abc import Iterable, Iterator
from dataclasses import replace
from html import escape
from pathlib import Path

import numpy as np
from PIL import Image

from ..mazes import Cell, Kind, Maze, solve
from ..mazes.walls import Flags
from .account import BEYOND_A_PICTURE, guesses, verdict, what_was_read
from .findings import Findings, Shown
from .reading import UNKNOWN, is_sure
from .sources import Sighting

_SIDE = 900  # pixels of a straightened picture
_STYLE = """
body { font: 16px/1.45 system-ui, sans-serif; max-width: 78rem; margin: 2rem auto; padding: 0 1rem }
.views { display: grid; grid-template-columns: repeat(auto-fit, minmax(19rem, 1fr)); gap: 1rem }
figure { margin: 0 } svg { width: 100%; border: 1px solid #bbb; background: #fff }
path { fill: none; stroke-linecap: square; stroke-width: .1 }
.wall { stroke: #000 } .read { stroke: #0a0 } .doubtful { stroke: #f80; stroke-width: .25 }
.hidden { stroke: #a0f; stroke-width: .25 } .misread { stroke: #e00; stroke-width: .25 }
.dark { stroke: #049; stroke-width: .25 } .light { stroke: #0bf; stroke-width: .25 }
table { border-collapse: collapse } td, th { text-align: left; padding: .3rem 1rem .3rem .3rem }
tr { border-bottom: 1px solid #ddd } .confirmed { background: #dfd } .corrected { background: #fe9 }
"""


def report(findings: Findings) -> str:
    """The page may be passed on, so it names each file without its folders."""
    shown = [
        replace(maze, sightings=[each._replace(path=Path(each.path.name)) for each in maze.sightings])
        for maze in findings.shown
    ]
    return "\n".join(_parts(replace(findings, shown=shown)))


def _parts(findings: Findings) -> Iterator[str]:
    yield '<!DOCTYPE html>\n<html lang="en"><meta charset="utf-8">'
    yield '<meta name="viewport" content="width=device-width">'
    yield f"<title>What the pictures say of !Labyrinth</title><style>{_STYLE}</style>"
    yield "<h1>What the pictures say of !Labyrinth</h1>"
    yield from (f"<p>{escape(line[0].upper() + line[1:])}</p>" for line in verdict(findings))
    for shown in findings.shown:
        for each in shown.sightings:
            yield f"<h2>{escape(each.path.name)}</h2><p>{escape(what_was_read(each))}</p>"
            yield '<div class="views">' + "".join(_views(findings, shown, each)) + "</div>"
    yield "<h2>The port's guesses</h2><table><tr><th>Guess<th>The port has<th>Verdict<th>The pictures show"
    for guess in guesses(findings):
        cells = "".join(
            f"<td>{escape(text)}" for text in (guess.guess, guess.port, guess.status, guess.finding)
        )
        yield f'<tr class="{guess.status}">{cells}'
    yield f"</table><p>{BEYOND_A_PICTURE}</p></html>\n"


def _views(findings: Findings, shown: Shown, sighting: Sighting) -> Iterator[str]:
    reading, maze, picture = sighting.reading, shown.searched, _straightened(sighting)
    size, chances = reading.size, reading.walls.flat
    made = np.concatenate(maze.walls, axis=None)
    marks = {
        "read": is_sure(chances) & (chances > UNKNOWN),
        "doubtful": ~is_sure(chances) & (chances != UNKNOWN),
        "hidden": chances == UNKNOWN,
        "misread": is_sure(chances) & ((chances > UNKNOWN) != made),
    }
    if picture:
        yield _figure(size, picture, "The picture, straightened.")
    faded = f'<g opacity=".45">{picture}</g>' + "".join(_walls(size, *mark) for mark in marks.items())
    legend = (
        "What was read: walls in green, doubtful ones orange, hidden ones violet, and any that differ red."
    )
    yield _figure(size, faded + _ends(size, reading.start, reading.goal), legend)
    border = f'<path class="wall" d="M0 0H{size}V{size}H0Z"/>'
    drawing = _trail(maze, findings, shown) + _walls(size, "wall", made) + _ends(size, maze.start, maze.goal)
    whose = (
        "The port's maze and trail, by the profile."
        if shown.sequel
        else "The port's search, on the walls as read."
    )
    yield _figure(size, border + drawing, whose)


def _figure(size: int, drawing: str, caption: str) -> str:
    svg = f'<svg viewBox="-.5 -.5 {size + 1} {size + 1}" role="img">{drawing}</svg>'
    return f"<figure>{svg}<figcaption>{escape(caption)}</figcaption></figure>"


def _straightened(sighting: Sighting) -> str:
    """Stretched cell by cell, so that its lines fall on whole numbers."""
    if not (sighting.field and sighting.grid):
        return ""
    size, colours = sighting.reading.size, sighting.field.colours
    cells = np.linspace(-0.1, size + 0.1, _SIDE)
    rows, columns = (
        np.interp(cells, np.arange(-1, size + 2), np.pad(lines, 1, "reflect", reflect_type="odd"))
        .round()
        .clip(0, most - 1)
        for lines, most in zip((sighting.grid.ys, sighting.grid.xs), colours.shape, strict=False)
    )
    pixels = colours[np.ix_(rows.astype(int), columns.astype(int))].clip(0, 1) * 255
    Image.fromarray(pixels.astype(np.uint8)).save(file := io.BytesIO(), "JPEG", quality=88, subsampling=0)
    place = f'x="-.1" y="-.1" width="{size + 0.2}" height="{size + 0.2}"'
    return f'<image {place} href="data:image/jpeg;base64,{base64.b64encode(file.getvalue()).decode()}"/>'


def _path(kind: str, strokes: Iterable[str]) -> str:
    return f'<path class="{kind}" d="{"".join(strokes)}"/>'


def _walls(size: int, kind: str, chosen: Flags) -> str:
    beside, above = np.split(chosen, 2)
    upright = (f"M{x + 1} {size - y}v-1" for x, y in np.argwhere(beside.reshape(size - 1, size)))
    level = (f"M{x} {size - 1 - y}h1" for x, y in np.argwhere(above.reshape(size, size - 1)))
    return _path(kind, [*upright, *level])


def _ends(size: int, start: Cell | None, goal: Cell | None) -> str:
    return "".join(
        f'<circle cx="{cell[0] + 0.5}" cy="{size - cell[1] - 0.5}" r=".35" fill="{colour}"/>'
        for cell, colour in ((start, "#0c0"), (goal, "#d00"))
        if cell
    )


def _trail(maze: Maze, findings: Findings, shown: Shown) -> str:
    moves = solve(maze, order=findings.order).moves[: shown.moves]
    failed = {frozenset((a, b)): kind is Kind.BACK for kind, a, b in moves}
    return "".join(
        _path(
            kind,
            (
                "M" + "L".join(f"{x + 0.5} {maze.size - y - 0.5}" for x, y in sorted(stretch))
                for stretch, has_failed in failed.items()
                if has_failed == (kind == "light")
            ),
        )
        for kind in ("light", "dark")
    )
