"""Measures a build's look in the screen's very pixels, and checks it against the port's own drawing of it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from riscos_compat import InputError, Machine
from riscos_compat.hosts import Host
from riscos_compat.vdu import MODES, PALETTE_NAMES, Mode, Picture, coloured

from ....model import Maze, Profile, Source, solve
from ....model.profile_keys import DEMO_MODES, KEYS
from ....original import tColours
from ....pictures import SearchFilm
from ....pictures.appearance import colour_numbers
from ....pictures.board import Board, Ruler
from ....view.demo import Demo
from ....view.layout import check_room, demo_arena, shades
from ....view.placement import PLACING
from ....view.settings import Settings
from ..reading.borders import unpacked
from ..reading.by_colours import Pixels
from ..reading.sighting import Sighting
from .rulers import measured_board
from .shapes import mark_choices, trail_choices

_ALIKE = 0.99  # the share of the field's pixels from which a look counts as proved
_OVERLAP = 0.95  # of one colour, for its keys to count as proved
_SOME_OVERLAP = 0.6  # of the trail, for another style to be taken
_KEYS_BY_COLOUR = {
    "paper": ("mode", "palette"),
    "wall": ("frames", "frame_colour"),
    "start": ("marks", "mark_box", "marks_on_top"),
    "trail": ("trail", "trail_box"),
}
_WIDEST_GAP = 24  # OS units
_WHOLE_FRAME = 0.85  # the share of its pixels that must be there
_MOST_FRAMES = 3  # more rings of one colour are a background
_STEADY_COLOURS = {"desktop": 16, "bbc": 8}  # the others flash


class Look(NamedTuple):
    choices: dict[str, Any]  # for a profile
    alike: float | None = None  # the share of the field's pixels that the port then has the same
    overlaps: Mapping[str, float] = {}  # the same for each colour's pixels, in either picture
    rivals: Mapping[str, list[Any]] = {}  # other values of a key that draw the same

    @property
    def settled(self) -> list[str]:
        """The keys that the port's drawing bears out. No one picture tells how another size is laid out."""
        if self.alike is None or self.alike < _ALIKE:
            return []
        proved = [role for role, overlap in self.overlaps.items() if overlap >= _OVERLAP]
        keys = [key for role in proved for key in (f"{role}_colour", *_KEYS_BY_COLOUR.get(role, ()))]
        return [key for key in keys if key in self.choices]


def measured_look(sighting: Sighting, maze: Maze, profile: Profile, moves: int | None) -> Look:
    """A picture that has the size of no mode is taken for one of square pixels, and gives no place."""
    pixels, grid = sighting.pixels, sighting.grid
    assert pixels and grid
    height, width = pixels.screen.shape
    modes = [
        MODES[number]
        for number in DEMO_MODES
        if (MODES[number].width, MODES[number].height) == (width, height)
    ]
    screens = _modes_and_palettes(pixels.colours, modes or [MODES[Profile.mode]], profile.palette)
    (mode, palette), *other_screens = screens
    choices: dict[str, Any] = {"palette": palette}
    usual = dict(zip(tColours._fields, colour_numbers(Profile(palette=palette)), strict=False))
    for role, colour in pixels.colours.items():
        number, _ = _nearest(colour, mode, palette)
        choices[f"{role}_colour"] = None if number == usual[role] else number

    screen = pixels.screen[::-1].T
    pixel = 1 << mode.x_eigen, 1 << mode.y_eigen
    found = measured_board(
        screen == pixels.colours["wall"], grid.xs, height - 1 - grid.ys[::-1], maze.cells, pixel
    )
    if not found:
        return Look(choices)
    board, choices["wall_inset"], _ = found
    choices["frames"], frame_colour = _frames(screen, board, pixels.colours["paper"])
    if frame_colour not in (None, pixels.colours["wall"]):
        choices["frame_colour"], _ = _nearest(frame_colour, mode, palette)
    choices |= trail_choices(screen, pixels.colours, board, sighting.reading)
    choices |= mark_choices(screen, pixels.colours, board, sighting.reading)
    if not modes:
        return Look(choices)
    choices |= {"mode": mode.number} | _place(board, mode)

    def drawn(chosen: dict[str, Any]) -> Look:
        return Look(chosen, *_likeness(pixels, board, maze, replace(profile, **chosen), moves))

    try:
        looks = [drawn(choices)]
    except InputError:  # the field reaches beyond the screen
        return Look({key: value for key, value in choices.items() if key not in PLACING})
    if choices.get("trail") == "lines" and "trail" not in looks[0].settled:
        others = [drawn(choices | {"trail": style}) for style in ("strokes", "arrows")]
        looks += [each for each in others if each.overlaps.get("trail", 0) >= _SOME_OVERLAP]
    best = max(looks, key=lambda look: look.alike or 0)
    rivals: dict[str, list[Any]] = {
        "mode": list(dict.fromkeys(each.number for each, _ in other_screens if each != mode)),
        "palette": list(dict.fromkeys(each for _, each in other_screens if each != palette)),
    }
    for key in set(best.settled) & {"marks", "marks_on_top"}:
        others = [
            drawn(best.choices | {key: value}) for value in KEYS[key].choices if value != best.choices[key]
        ]
        rivals[key] = [each.choices[key] for each in others if (each.alike or 0) >= (best.alike or 0)]
    return best._replace(rivals=rivals)


def _modes_and_palettes(colours: dict[str, int], modes: list[Mode], usual: str) -> list[tuple[Mode, str]]:
    """Those that come nearest to the colours, the plainest first."""
    errors = {
        (mode, palette): sum(_nearest(colour, mode, palette)[1] for colour in colours.values())
        for mode, palette in product(modes, PALETTE_NAMES)
    }
    nearest = [screen for screen, error in errors.items() if error == min(errors.values())]
    return sorted(nearest, key=lambda screen: (screen[0].bits, screen[1] != usual))


def _nearest(colour: Any, mode: Mode, palette: str) -> tuple[int, int]:
    """The number of the nearest colour, and the square of its distance."""
    guns = unpacked(np.array([colour], np.uint32))[0, :3].astype(int)
    distances = np.square(shades(mode, palette)[: _STEADY_COLOURS[palette]] - guns).sum(axis=1)
    return int(distances.argmin()), int(distances.min())


def _frames(screen: Picture, board: Board, paper: int) -> tuple[tuple[int, ...], int | None]:
    """Their gaps, and the colour of the first."""
    colours = {}
    for gap in range(0, _WIDEST_GAP + 1, board.xs.pixel):
        ring = _ring(screen, board, gap)
        for colour, count in Counter(ring).most_common(1):
            if colour != paper and count >= _WHOLE_FRAME * len(ring):
                colours[gap] = colour
    gaps = tuple(colours)
    if len(gaps) > _MOST_FRAMES:  # the paper ends there
        gaps = gaps[:1] if gaps[0] == 0 else ()
    return gaps, colours[gaps[0]] if gaps else None


def _ring(screen: Picture, board: Board, gap: int) -> list[int]:
    """The pixels of a frame with that gap, as far as they are on the screen."""
    xs, ys, _ = board
    x0, x1 = (xs.at(0) - gap) // xs.pixel, (xs.at(xs.size) + gap) // xs.pixel
    y0, y1 = (ys.at(0) - gap) // ys.pixel, (ys.at(ys.size) + gap) // ys.pixel
    width, height = screen.shape
    sides = [screen[x, max(y0, 0) : y1 + 1] for x in (x0, x1) if 0 <= x < width]
    sides += [screen[max(x0, 0) : x1 + 1, y] for y in (y0, y1) if 0 <= y < height]
    return [pixel for side in sides for pixel in side.tolist()]


def _place(board: Board, mode: Mode) -> dict[str, Any]:
    """Nothing, if the port's own layout puts the lines there."""
    xs, ys, _ = board
    ours = Board.of_grid(demo_arena(mode, Profile.palette).grid(xs.size))
    if _line_pixels(ours.xs) == _line_pixels(xs) and _line_pixels(ours.ys) == _line_pixels(ys):
        return {}
    is_whole = xs.length % xs.size == 0 and ys.length % ys.size == 0
    fractions = "round" if xs.rounds else "trunc"
    off_centre = abs(2 * xs.origin + xs.length - mode.width * xs.pixel)
    return {
        "room": (xs.origin, ys.origin, xs.length, ys.length),
        "place": "centred" if off_centre <= 4 * xs.pixel else "corner",
        "cells": "div" if is_whole else fractions,
    }


def _line_pixels(ruler: Ruler) -> list[int]:
    return [ruler.at(line) // ruler.pixel for line in range(ruler.size + 1)]


def _likeness(
    pixels: Pixels, board: Board, maze: Maze, profile: Profile, moves: int | None
) -> tuple[float, dict[str, float]]:
    """Have the port draw the maze and its search. What text or a pointer covers is left out."""
    mode = MODES[profile.mode]
    arena = demo_arena(mode, profile.palette, profile)
    film = SearchFilm(solve(maze, order=profile.search_order), arena.look)
    with Machine(mode.number, host=Host(), palette=profile.palette) as machine, machine.untimed():
        film.picture(film.length if moves is None else moves).draw(arena.surface(arena.grid(maze.size)))
    xs, ys = _line_pixels(board.xs), _line_pixels(board.ys)
    in_view = ~pixels.covered.repeat(np.diff(xs), axis=0).repeat(np.diff(ys), axis=1)
    ours, theirs = (
        screen[::-1].T[xs[0] : xs[-1], ys[0] : ys[-1]][in_view]
        for screen in (coloured(machine.vdu.pixels, machine.vdu.palette)[0], pixels.screen)
    )
    is_same = ours == theirs
    in_either = {role: (ours == colour) | (theirs == colour) for role, colour in pixels.colours.items()}
    return float(is_same.mean()), {
        role: float(is_same[each].mean()) for role, each in in_either.items() if each.any()
    }


def share_that_run_draws(sighting: Sighting, profile: Profile, seed: int) -> float | None:
    """Of the field with its border, apart from what text or a pointer covers in the picture."""
    pixels, grid = sighting.pixels, sighting.grid
    assert pixels and grid
    source = Source(seed=seed, profile=profile)
    settings = Settings(profile.typed_size(grid.size), rounds=1, source=source, mode=profile.mode)
    with Machine(profile.mode, host=Host(), palette=profile.palette) as machine:
        try:
            check_room(settings)
            Demo(machine, replace(settings, speed="arm2"), watching=False).play()
        except InputError:
            return None
    ours = coloured(machine.vdu.pixels, machine.vdu.palette)[0]
    field = np.s_[grid.ys[0] : grid.ys[-1] + 1, grid.xs[0] : grid.xs[-1] + 1]
    covered = pixels.covered.T[::-1].repeat(np.diff(grid.ys), axis=0).repeat(np.diff(grid.xs), axis=1)
    in_view = ~np.pad(covered, (0, 1), "edge")
    return float((ours[field] == pixels.screen[field])[in_view].mean())
