"""Plays the source with a known generator, to find the size and the mode in which it draws such a picture."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np

from riscos_compat.iso_pascal import Program
from riscos_compat.vdu import MODES, PALETTE_NAMES, Vdu, packed

from ....model import Profile
from ....model.profile_keys import DEMO_MODES
from ..reading.field import Places
from ..reading.seen import UNKNOWN, Reading, is_sure
from ..reading.sighting import Sighting
from .playing import Alarm, Played, Setting, Still, fullest, play
from .proof import Shown, differing_pixels, screen_sizes, sighting_of

# Any will do whose low bits are as good as its high ones, as with a prime modulus.
KNOWN = Profile(multiplier=48271, increment=0, modulus=2**31 - 1)

_MORE_CELLS = 0, 1, -1, 2  # than were typed, the likeliest first
_USUAL_MODES = 27, 12, 20, 31
_ALONG_A_WALL = 0.3  # where it is looked at: clear of its ends, and of a trail that crosses in the middle
_MISREAD = 0.02  # the share of a photo's open ways in which a wall may stand


class Rehearsal(NamedTuple):
    setting: Setting
    played: Played
    still: Still
    sighting: Sighting | None


def rehearsed(
    program: Program, shown: Shown, typed: int | None, modes: list[int], palettes: list[str]
) -> Rehearsal:
    """With the size at which it draws as many cells as the picture has, if there is one."""
    size = shown.sighting.reading.size if shown.sighting else None
    sizes = [typed] if typed or not size else [size - more for more in _MORE_CELLS]
    tried = []
    for each in filter(None, sizes):
        runs = [_run(Setting(program, [each], *screen)) for screen in product(modes, palettes)]
        tried.append(_most_alike(runs, shown))
        ours = tried[-1].sighting
        if ours and ours.reading.size == size:
            return tried[-1]
    return tried[0]


def likely_modes(shown: Shown) -> list[int]:
    """For a source that sets none. Of a screenshot's size, those with the fewest colours first."""
    if shown.screen and (sizes := screen_sizes(shown.screen)):
        modes = [number for number in DEMO_MODES if (MODES[number].width, MODES[number].height) in sizes]
        return sorted(modes, key=lambda number: MODES[number].bits) or [Profile.mode]
    is_a_window = shown.sighting and shown.sighting.field and shown.sighting.field.thickness
    return list(_USUAL_MODES) if is_a_window else [Profile.mode]


def likely_palettes(shown: Shown) -> list[str]:
    seen = shown.sighting.reading.palette if shown.sighting else None
    return sorted(PALETTE_NAMES, key=lambda name: name != seen)


def _run(setting: Setting) -> Rehearsal:
    played = play(setting, KNOWN.first_seed())
    return Rehearsal(setting, played, fullest(played.stills[0]), None)


def _most_alike(runs: list[Rehearsal], shown: Shown) -> Rehearsal:
    """Of equals the first. A source that sets its own mode draws the same in all."""
    distinct = {run.still.picture.tobytes(): run for run in reversed(runs)}
    runs = [run for run in runs if any(run is each for each in distinct.values())]
    if shown.screen and screen_sizes(shown.screen):
        counts = [differing_pixels(shown.screen, run.still) for run in runs]
        shares = [
            1 if count is None else count / run.still.picture[0].size
            for count, run in zip(counts, runs, strict=True)
        ]
        runs = [runs[int(np.argmin(shares))]]
    seen = [run._replace(sighting=sighting_of(run.still)) for run in runs]
    return max(seen, key=lambda run: _likeness(run.sighting, shown.sighting))


def _likeness(ours: Sighting | None, seen: Sighting | None) -> tuple[bool, ...]:
    """Whether it shows a maze with its marks, and in pixels that the picture may have enlarged."""
    if not (ours and ours.field and seen and seen.field):
        return (False,)
    spans = np.ptp(seen.field.corners, axis=0) / np.ptp(ours.field.corners, axis=0)
    return True, bool(ours.reading.goal), bool(np.allclose(spans, spans.round()))


def wall_alarm(rehearsal: Rehearsal, seen: Reading) -> Alarm | None:
    """Tells whether a screen has walls where the picture is open. None if the source rubs walls out."""
    ours = rehearsal.sighting
    if not (ours and ours.grid and ours.pixels and ours.reading.size == seen.size):
        return None
    if ours.pixels.screen.shape != rehearsal.still.picture.shape[1:]:
        return None
    grid, wall = ours.grid, ours.pixels.colours["wall"]

    def alarm_for(reading: Reading) -> Alarm:
        rows, columns = np.array([*_open_places(reading, grid.xs, grid.ys[::-1])]).T
        allowed = 0 if reading.is_exact else 1 + _MISREAD * len(rows)

        def is_wrong(vdu: Vdu) -> bool:
            if vdu.pixels.shape != rehearsal.still.picture.shape[1:]:
                return False
            return bool((packed(vdu.palette[0])[vdu.pixels[rows, columns]] == wall).sum() > allowed)

        return is_wrong

    is_fooled = play(rehearsal.setting, KNOWN.first_seed(), is_wrong=alarm_for(ours.reading)).has_a_wrong_wall
    return None if is_fooled else alarm_for(seen)


def _open_places(reading: Reading, xs: Places, ys: Places) -> Iterator[tuple[int, int]]:
    """The row and the column of a pixel on each edge that is surely open. `ys` runs upwards."""
    beside, above = (is_sure(each) & (each < UNKNOWN) for each in reading.walls)
    for x, y in np.argwhere(beside):
        yield round(ys[y] + _ALONG_A_WALL * (ys[y + 1] - ys[y])), xs[x + 1]
    for x, y in np.argwhere(above):
        yield ys[y + 1], round(xs[x] + _ALONG_A_WALL * (xs[x + 1] - xs[x]))
