"""Reads a picture that has the screen's very pixels by its own few colours, and allows for no noise."""

from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from riscos_compat.vdu import MODES, Picture, packed, standard_palette

from ....model import Cell, Profile
from ....original import tColours
from ....view.layout import demo_colours
from ...framing import changes
from .borders import commonest_colours, rgb_of
from .field import Field, Grid, Map, Places
from .lattice import Mask, between, grid_of, reach_of, sums, wall_shares
from .sampling import upwards
from .seen import UNKNOWN, Chances, Reading, Trail

_MOST_SIDE = 1300  # pixels of a screen
_MOST_COLOURS = 16  # in a field
_POINTER_INK = (0, 0, 0x99)  # no standard palette has it
_POINTER_REACH = 18  # pixels from that ink, within which the pointer may show a trail's colour
_POINTER_ON_LINES = 150  # the most pixels
_TEXT_REACH = 10  # pixels from a letter, within which its background may have rubbed out a wall
_ENDS = 2  # cells, in which a marker may lie over the trail
_DOMINANT = 40  # by which a colour's own gun exceeds twice the others, out of 255
_LIGHT_BLUE = 0.6  # the share of the blue gun that the green one has at least
_CROSSING = 0.3  # of a cell: how far from the middle of an edge a trail may cross it
_RIVAL_MARK = 0.6  # another cell with this share of a mark's pixels makes it unclear
_MOST_COVERED = 0.3  # the share of the cells
_USUAL_WALLS = (0.15, 0.8)  # the least and the greatest share of the edges


class Pixels(NamedTuple):
    """The screen itself, without any scaling."""

    screen: Picture
    colours: dict[str, int]  # those that were found, by the names of `tColours`
    covered: Mask  # [x, y]: the cells near text or a pointer


class Exact(NamedTuple):
    reading: Reading
    field: Field
    grid: Grid
    pixels: Pixels


class _Scale(NamedTuple):
    """The pixels of a picture, along one axis, that undo a scaling by a whole number."""

    start: int
    step: int


class _Inks(NamedTuple):
    """Where each of the documented colours is."""

    paper: Mask
    wall: Mask
    green: Mask
    red: Mask
    dark: Mask
    light: Mask


def read_exactly(picture: Picture) -> Exact | None:
    """The largest field in any colour. None if there is none whose every pixel makes sense."""
    across, down = map(_scale, changes(picture))
    screen = picture[down.start :: down.step, across.start :: across.step]
    if max(screen.shape) > _MOST_SIDE:
        return None
    found = []
    for colour in commonest_colours(screen):
        grid = None if _hue(colour) in ("dark", "light") else grid_of(screen == colour)
        read = _read(screen, colour, grid) if grid else None
        if grid and read:
            reading, pixels = read
            found.append(Exact(reading, _field(screen, colour, grid, across, down), grid, pixels))
    return max(found, key=lambda each: each.reading.size, default=None)


def _scale(edges: Places) -> _Scale:
    """The first and the last edge may be a border's, which need not keep step."""
    inner = edges[1:-1]
    step = max(int(np.gcd.reduce(np.diff(inner))), 1) if len(inner) > 1 else 1
    return _Scale(int(inner[0]) % step if step > 1 else 0, step)


def _field(screen: Picture, colour: int, grid: Grid, across: _Scale, down: _Scale) -> Field:
    box = int(grid.xs[0]), int(grid.ys[0]), int(grid.xs[-1]), int(grid.ys[-1])
    left, right = (across.start + (x + 0.5) * across.step - 0.5 for x in box[::2])
    top, bottom = (down.start + (y + 0.5) * down.step - 0.5 for y in box[1::2])
    corners = [[left, top], [right, top], [right, bottom], [left, bottom]]
    return Field(rgb_of(screen), np.zeros(3), screen == colour, box, corners, thickness=(1, 1))


def _hue(colour: int) -> str | None:
    """Which of the help file's four colours it can be taken for."""
    red, green, blue = np.array([colour], np.uint32).view(np.uint8)[:3].tolist()
    if (red, green, blue) == _POINTER_INK:
        return "pointer"
    if blue > 2 * red + _DOMINANT:
        return "light" if green > _LIGHT_BLUE * blue else "dark"
    if green > 2 * max(red, blue) + _DOMINANT:
        return "green"
    if red > 2 * max(green, blue) + _DOMINANT:
        return "red"
    return None


def _read(screen: Picture, wall_colour: int, whole: Grid) -> tuple[Reading, Pixels] | None:
    part = screen[whole.ys[0] : whole.ys[-1] + 1, whole.xs[0] : whole.xs[-1] + 1]
    grid = Grid(whole.xs - whole.xs[0], whole.ys - whole.ys[0], whole.clarity)
    colours = _colours(part, wall_colour, grid)
    if not colours or min(np.diff(grid.xs).min(), np.diff(grid.ys).min()) < 2:
        return None
    inks = _Inks(*(part == colours.get(name, 0) for name in _Inks._fields))
    covered = _covered(inks, grid)
    upright = _uprights(inks, grid.xs, grid.ys, covered)
    level = _uprights(_Inks(*(each.T for each in inks)), grid.ys, grid.xs, covered.T)
    walls = Chances(upwards(upright), upwards(level.T))
    fewest, most = _USUAL_WALLS
    if covered.mean() > _MOST_COVERED or not all(fewest < (each == 1).mean() < most for each in walls):
        return None
    start = _marker(inks.green, grid, covered)
    goal = _marker(inks.red, grid, covered)
    trail = _trail(inks, grid, covered, [start, goal])
    by_role = {
        role: colours[ink]
        for role, ink in zip(tColours._fields, _Inks._fields, strict=True)
        if ink in colours
    }
    return Reading(walls, start, goal, _palette(colours), trail, is_exact=True), Pixels(
        screen, by_role, upwards(covered)
    )


def _colours(part: Picture, wall_colour: int, grid: Grid) -> dict[str, int] | None:
    """By the names of `_Inks`. Of two of one hue, that which is in more cells counts."""
    values, counts = np.unique(part, return_counts=True)
    if len(values) > _MOST_COLOURS:
        return None
    others = [colour for colour in values[np.argsort(-counts)].tolist() if colour != wall_colour]
    papers = [colour for colour in others if _hue(colour) is None]
    if not papers:
        return None
    colours = {"wall": wall_colour, "paper": papers[0]}
    for hue in "green", "red", "dark", "light":
        of_that_hue = [colour for colour in others if _hue(colour) == hue and _is_inside(part == colour)]
        if len(of_that_hue) > 1 and hue in ("green", "red"):  # one is a pointer's rim, so go by the palette
            of_that_hue.sort(key=lambda colour: rgb_of(np.array([colour], np.uint32)).max())
            colours[hue] = of_that_hue[0]
        elif of_that_hue:
            colours[hue] = max(of_that_hue, key=lambda colour: (_in_cells(part == colour, grid) > 0).sum())
    return colours


def _is_inside(ink: Mask) -> bool:
    """Whether it is more than a frame's."""
    return bool(ink[1:-1, 1:-1].any())


def _palette(colours: dict[str, int]) -> str | None:
    """The one in which the port would draw just these colours."""
    for name in "desktop", "bbc":
        paper, wall, green, red, dark, light = demo_colours(MODES[Profile.mode], name)
        roles = zip(_Inks._fields, (paper, wall, green, red, dark, light), strict=True)
        shades = packed(standard_palette(MODES[Profile.mode], name)[0])
        if all(colours[role] == shades[colour.number] for role, colour in roles if role in colours):
            return name
    return None


def _in_boxes(mask: Mask, across: tuple[Places, Places], down: tuple[Places, Places]) -> Places:
    return sums(sums(mask, *down).T, *across).T


def _in_cells(mask: Mask, grid: Grid) -> Places:
    """[row, column]: how many pixels are set clear of the walls."""
    return _in_boxes(mask, between(grid.xs), between(grid.ys))


def _near_cells(mask: Mask, grid: Grid, reach: int) -> Mask:
    across = grid.xs[:-1] - reach, grid.xs[1:] + reach + 1
    down = grid.ys[:-1] - reach, grid.ys[1:] + reach + 1
    return _in_boxes(mask, across, down) > 0


def _covered(inks: _Inks, grid: Grid) -> Mask:
    """The cells near text in the walls' colour, or near a pointer: a strange ink, or blue out of place."""
    foreign = ~np.logical_or.reduce(inks)
    foreign[[0, -1]] = foreign[:, [0, -1]] = False  # a frame may have a colour of its own
    blue = inks.dark | inks.light
    off_the_trail = _near_the_corners(blue, grid.xs, grid.ys) | _near_the_corners(blue.T, grid.ys, grid.xs).T
    just_inside = _near_the_corners(blue, grid.xs[:-1] + 2 * reach_of(grid.xs), grid.ys)
    if (
        max(off_the_trail.sum(), just_inside.sum()) <= _POINTER_ON_LINES
    ):  # more are blocks that fill their cells
        foreign |= off_the_trail
    stray = inks.wall.copy()
    for lines, view in (grid.ys, stray), (grid.xs, stray.T):
        reach = reach_of(lines)
        view[: 3 * reach + 1] = view[len(view) - 3 * reach - 1 :] = (
            False  # a frame may lie just outside the rim
        )
        for shift in range(-reach, reach + 1):
            view[(lines + shift).clip(0, len(view) - 1)] = False
    return _near_cells(foreign, grid, _POINTER_REACH) | _near_cells(stray, grid, _TEXT_REACH)


def _near_the_corners(ink: Mask, xs: Places, ys: Places) -> Mask:
    """That ink on the upright lines, in the fifth at each end of an edge. A trail crosses in the middle."""
    share_of_cell = np.interp(np.arange(len(ink)), ys, np.arange(len(ys))) % 1
    rows = np.flatnonzero(np.abs(share_of_cell - 0.5) > _CROSSING)
    found = np.zeros_like(ink)
    found[np.ix_(rows, xs)] = ink[np.ix_(rows, xs)]
    return found


def _uprights(inks: _Inks, xs: Places, ys: Places, covered: Mask) -> Map:
    """[row, inner line]: 1 for a wall, 0 for none, and `UNKNOWN` where something lies over it."""
    wall = wall_shares(inks.wall, xs, ys)
    firsts, ends = between(ys)
    shows_paper = sums(inks.paper, firsts, ends)[:, xs] > 0
    is_open = (wall == 0) & shows_paper
    if (ends - firsts).max() <= 2:  # so narrow a way is filled by a trail's line
        is_open |= wall_shares(inks.dark | inks.light, xs, ys) == 1
    chances = np.where(wall == 1, 1.0, np.where(is_open, 0.0, UNKNOWN))[:, 1:-1]
    chances[covered[:, :-1] | covered[:, 1:]] = UNKNOWN
    return chances


def _marker(ink: Mask, grid: Grid, covered: Mask) -> Cell | None:
    """The cell with most of that colour, counting an outline on its walls.

    A pointer may have that colour too. So near a pointer or text a mark counts only if it is solid, and
    there is no solid one elsewhere.
    """
    across = grid.xs[:-1], grid.xs[1:] + 1
    down = grid.ys[:-1], grid.ys[1:] + 1
    nine_shifts = sliding_window_view(np.pad(ink, 1), ink.shape)
    amid_ink = np.asarray(nine_shifts.all(axis=(0, 1)))  # the pixels that have ink on all eight sides
    is_solid = _in_cells(amid_ink, grid) > 0
    is_elsewhere = (is_solid & ~covered).any()
    is_unsure = covered if is_elsewhere else covered & ~is_solid
    amounts = upwards(np.where(is_unsure, 0, _in_boxes(ink, across, down)))
    x, y = np.unravel_index(amounts.argmax(), amounts.shape)
    is_clear = amounts[x, y] > 0 and (amounts >= amounts[x, y] * _RIVAL_MARK).sum() == 1
    if not is_clear:
        return None
    neighbours = upwards(covered)[max(x - 1, 0) : x + 2, max(y - 1, 0) : y + 2]
    is_inside = upwards(_in_cells(ink, grid))[x, y] > 0
    return (int(x), int(y)) if is_inside or not neighbours.any() else None


def _crossings(ink: Mask, grid: Grid) -> Mask:
    """For each way, in the order of `Chances.flat`, whether that colour lies on its edge."""
    upright = sums(ink, *between(grid.ys))[:, grid.xs[1:-1]] > 0
    level = sums(ink.T, *between(grid.xs))[:, grid.ys[1:-1]] > 0
    return Chances(upwards(upright), upwards(level.T)).flat


def _trail(inks: _Inks, grid: Grid, covered: Mask, ends: list[Cell | None]) -> Trail | None:
    blue = inks.dark | inks.light
    hidden_cells = upwards(covered).copy()
    hidden_ways = Chances(
        hidden_cells[:-1] | hidden_cells[1:], hidden_cells[:, :-1] | hidden_cells[:, 1:]
    ).flat
    for end in filter(None, ends):
        hidden_cells[end] = True
    blue_cells = (upwards(_in_cells(blue, grid)) > 0) & ~hidden_cells
    if not blue_cells.any():
        return None
    if (_crossings(blue, grid) & ~hidden_ways).sum() >= blue_cells.sum() / 2:
        dark, light = _crossings(inks.dark, grid), _crossings(inks.light, grid)
        hidden = hidden_ways | _crossings(inks.green | inks.red, grid)
        return Trail("lines", _costs(dark, light, hidden), _is_only_lines(blue, grid, covered), is_exact=True)
    dark, light = (upwards(_in_cells(ink, grid)).ravel() > 0 for ink in (inks.dark, inks.light))
    return Trail("blocks", _costs(dark, light, hidden_cells.ravel()), _has_blocks(blue), is_exact=True)


def _costs(dark: Mask, light: Mask, hidden: Mask) -> Map:
    """1 for taking a site for what it is not. One that has both blues may be either."""
    is_wrong = np.stack([dark | light, ~dark, ~light], axis=1)
    return np.where(hidden[:, None], 0.0, is_wrong)


def _is_only_lines(blue: Mask, grid: Grid, covered: Mask) -> bool:
    """Whether the trail runs through the middles of its cells, with nothing beside it."""
    rows = np.asarray(blue[:, grid.xs].any(axis=1))
    columns = blue[grid.ys].any(axis=0)
    elsewhere = blue & ~rows[:, None] & ~columns
    across, down = ((lines[:-1] + lines[1:]) // 2 for lines in (grid.xs, grid.ys))
    reaches_the_middle = _in_boxes(blue, (across - 1, across + 2), (down - 1, down + 2)) > 0
    is_odd = (_in_cells(elsewhere, grid) > 0) | ((_in_cells(blue, grid) > 0) & ~reaches_the_middle)
    return bool(is_odd[~covered].sum() <= _ENDS)


def _has_blocks(blue: Mask) -> bool:
    """Whether the trail is solid, and not made of strokes."""
    solid = blue[:-1, :-1] & blue[1:, :-1] & blue[:-1, 1:] & blue[1:, 1:]
    return bool(solid.sum() >= blue.sum() / 4)
