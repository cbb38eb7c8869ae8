"""Findings as one page of HTML that needs no other file."""

import base64
import io
from collections.abc import Iterator
from dataclasses import replace
from html import escape
from pathlib import Path

import numpy as np
from PIL import Image

from riscos_compat.pen import Colour

from ....formats.outputs import REPORT
from ....model import solve
from ....model.walls import Flags, Walls
from ....pictures import Appearance, SearchFilm, SvgSurface
from ....pictures.maze_picture import line_runs
from ..findings import Findings, Shown
from ..reading.field import Places
from ..reading.seen import UNKNOWN, is_sure
from ..reading.sighting import Sighting
from ..replay import Replays
from .account import BEYOND_A_PICTURE, verdict, what_replays, what_was_read
from .guesses import guesses

_SIDE = 900  # pixels of a straightened picture
_MARGIN = 0.1  # cells around it
_THIN, _THICK = 0.1, 0.25  # lines, in cells
_LEGEND = "What was read: walls in green, doubtful ones orange, hidden ones blue, and any that differ red."
_STYLE = """
body { font: 16px/1.45 system-ui, sans-serif; max-width: 78rem; margin: 2rem auto; padding: 0 1rem }
.views { display: grid; grid-template-columns: repeat(auto-fit, minmax(19rem, 1fr)); gap: 1rem }
figure { margin: 0 } svg { width: 100%; border: 1px solid #bbb; background: #fff }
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
    yield f'<!DOCTYPE html>\n<!-- {REPORT.mark} -->\n<html lang="en"><meta charset="utf-8">'
    yield '<meta name="viewport" content="width=device-width">'
    yield f"<title>What the pictures say of !Labyrinth</title><style>{_STYLE}</style>"
    yield "<h1>What the pictures say of !Labyrinth</h1>"
    yield from (f"<p>{escape(line)}</p>" for line in what_replays(findings))
    yield from (f"<p>{escape(line[0].upper() + line[1:])}</p>" for line in verdict(findings))
    for shown in findings.shown:
        for each, replays in zip(shown.sightings, shown.replays, strict=True):
            yield f"<h2>{escape(each.path.name)}</h2><p>{escape(what_was_read(each))}</p>"
            yield '<div class="views">' + "".join(_views(findings, shown, each, replays)) + "</div>"
    yield "<h2>The port's guesses</h2><table><tr><th>Guess<th>The port has<th>Verdict<th>The pictures show"
    for guess in guesses(findings):
        cells = "".join(
            f"<td>{escape(text)}" for text in (guess.guess, guess.port, guess.status, guess.finding)
        )
        yield f'<tr class="{guess.status}">{cells}'
    yield f"</table><p>{BEYOND_A_PICTURE}</p></html>\n"


def _views(findings: Findings, shown: Shown, sighting: Sighting, replays: Replays) -> Iterator[str]:
    size = sighting.reading.size
    picture = _straightened(sighting)
    if picture:
        yield _figure(size, picture, "The picture, straightened.")
    yield _figure(size, f'<g opacity=".45">{picture}</g>' + _as_read(shown, sighting), _LEGEND)
    if findings.profile and replays.walls and replays.ends:
        caption = "The port's maze and trail, by the profile."
    else:
        caption = "The port's search, on the walls as read."
    yield _figure(size, _as_searched(findings, shown), caption)


def _figure(size: int, drawing: str, caption: str) -> str:
    svg = f'<svg viewBox="-.5 -.5 {size + 1} {size + 1}" role="img">{drawing}</svg>'
    return f"<figure>{svg}<figcaption>{escape(caption)}</figcaption></figure>"


def _straightened(sighting: Sighting) -> str:
    """The picture as an element, stretched cell by cell so that its lines fall on whole numbers."""
    if not (sighting.field and sighting.grid):
        return ""
    colours = sighting.field.colours
    rows = _sampled(sighting.grid.ys, colours.shape[0])
    columns = _sampled(sighting.grid.xs, colours.shape[1])
    pixels = colours[np.ix_(rows, columns)].clip(0, 1) * 255
    file = io.BytesIO()
    Image.fromarray(pixels.astype(np.uint8)).save(file, "JPEG", quality=88, subsampling=0)
    side = sighting.reading.size + 2 * _MARGIN
    place = f'x="{-_MARGIN}" y="{-_MARGIN}" width="{side}" height="{side}"'
    return f'<image {place} href="data:image/jpeg;base64,{base64.b64encode(file.getvalue()).decode()}"/>'


def _sampled(lines: Places, length: int) -> Places:
    """The pixels at even steps through the cells between those lines."""
    size = len(lines) - 1
    with_outer_lines = np.pad(lines, 1, "reflect", reflect_type="odd")
    steps = np.linspace(-_MARGIN, size + _MARGIN, _SIDE)
    pixels = np.interp(steps, np.arange(-1, size + 2), with_outer_lines)
    return np.asarray(pixels.round().clip(0, length - 1).astype(int))


def _as_read(shown: Shown, sighting: Sighting) -> str:
    reading = sighting.reading
    chances = reading.walls.flat
    stands = chances > UNKNOWN
    made = np.concatenate((shown.made or shown.maze).walls, axis=None)
    thin = SvgSurface(_THIN)
    _mark_walls(thin, reading.size, is_sure(chances) & stands, Colour.GREEN)
    thick = SvgSurface(_THICK)
    _mark_walls(thick, reading.size, ~is_sure(chances) & (chances != UNKNOWN), Colour.ORANGE)
    _mark_walls(thick, reading.size, chances == UNKNOWN, Colour.SKY)
    _mark_walls(thick, reading.size, is_sure(chances) & (stands != made), Colour.RED)
    for end, colour in (reading.start, Appearance.start), (reading.goal, Appearance.goal):
        if end:
            x, y = end
            thick.spot(np.array([[x, reading.size - 1 - y]]), Appearance.mark_margin, colour)
    return "".join(thin.elements + thick.elements)


def _mark_walls(surface: SvgSurface, size: int, chosen: Flags, colour: int) -> None:
    """`chosen` is laid out as `Chances.flat`."""
    beside, above = np.split(chosen, 2)
    level, upright = Walls(beside.reshape(size - 1, size), above.reshape(size, size - 1)).grid_lines()
    level[[0, -1]] = upright[[0, -1]] = False  # the border
    surface.lines(line_runs(level, upright), colour)


def _as_searched(findings: Findings, shown: Shown) -> str:
    trace = solve(shown.searched, order=findings.order)
    style = findings.profile.trail if findings.profile else Appearance.trail_style
    film = SearchFilm(trace, Appearance(trail_style=style))
    surface = SvgSurface(_THIN)
    film.picture(film.length if shown.moves is None else shown.moves).draw(surface)
    return "".join(surface.elements)
