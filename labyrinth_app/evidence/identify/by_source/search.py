"""Finds the generators with which a source draws some pictures."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import compress, product
from typing import Any

from riscos_compat.iso_pascal import Program

from ....model import Profile
from ....model.profile_keys import RECIPE
from ..generator.matching import Scales
from ..generator.published import Formula
from ..generator.rim_and_ends import inner_walls
from .learning import learnt
from .playing import NO_LETTERS, SOLID_LETTERS, Font, Played, fullest, play, with_the_maze
from .proof import Shown, cut_out, differing_pixels, parts_that_differ, screen_sizes, sighting_of
from .rehearsal import Rehearsal, likely_modes, likely_palettes, rehearsed, wall_alarm

Progress = Callable[[list[Any], str], Iterable[Any]]

_LONGER, _SPARE_SECONDS = (
    4,
    30,
)  # a candidate may take so many times as long as the rehearsal, and so much more


@dataclass(frozen=True)
class Options:
    """What the owner knows. Without a `font`, the letters are not compared."""

    size: int | None = None
    mode: int | None = None
    palette: str | None = None
    font: Font | None = None


@dataclass
class Result:
    pictures: list[Shown]  # of the first mazes of one run
    rehearsal: Rehearsal
    fitting: list[Profile] = field(default_factory=list)  # the likeliest first
    near: tuple[Profile, str] | None = None  # one that makes the first walls, and what differs
    has_swept: bool = False


def found_by_source(
    program: Program, pictures: list[Shown], formulas: Sequence[Formula], options: Options, progress: Progress
) -> Result:
    first = pictures[0]
    modes = likely_modes(first) if options.mode is None else [options.mode]
    palettes = [options.palette] if options.palette else likely_palettes(first)
    rehearsal = rehearsed(program, first, options.size, modes, palettes)
    search = _Search(
        Result([_as_far_as_exact(each, rehearsal) for each in pictures], rehearsal), options.font
    )
    search.run(formulas, progress)
    return search.result


def _as_far_as_exact(shown: Shown, rehearsal: Rehearsal) -> Shown:
    """A picture that holds no whole screen with its very pixels counts as a photo."""
    if not (shown.screen and shown.sighting) or screen_sizes(shown.screen):
        return shown
    ours = rehearsal.sighting
    return shown._replace(screen=ours and cut_out(shown.screen, shown.sighting, rehearsal.still, ours))


class _Search:
    def __init__(self, result: Result, font: Font | None) -> None:
        self.result = result
        self._font = font
        rehearsal = result.rehearsal
        first = result.pictures[0].sighting
        (typed,) = rehearsal.setting.sizes
        more = first.reading.size - typed if first else 0
        sizes = [each.sighting.reading.size - more if each.sighting else typed for each in result.pictures]
        self._setting = rehearsal.setting._replace(sizes=sizes)
        self._seconds = _LONGER * rehearsal.played.seconds + _SPARE_SECONDS
        is_comparable = first and rehearsal.sighting and rehearsal.sighting.reading.size == first.reading.size
        self._seen = inner_walls(first.reading) if first and is_comparable else None
        self._way = learnt(rehearsal) if self._seen else None
        self._alarm = wall_alarm(rehearsal, first.reading) if first and not self._way else None

    def run(self, formulas: Sequence[Formula], progress: Progress) -> None:
        result = self.result
        if not draws_such_a_picture(result):
            return
        if not result.rehearsal.played.draws:  # it has a generator of its own
            self._try([Profile()])
            return
        usages = list(self._usages())
        # Where ANSI C's `rand` and its plain formula both fit, a library has more likely had the former.
        ranked = sorted(formulas, key=lambda formula: formula.rnd_bits == "all")
        published = [replace(usage, **formula._asdict()) for usage, formula in product(usages, ranked)]
        self._try(progress(published, "Trying the published generators"))
        if self._way and self._seen and not (result.fitting or result.near):
            result.has_swept = True
            for usage in progress(usages, "Trying every generator modulo 65536"):
                self._try(self._way.swept(usage, self._seen))

    def _usages(self) -> Iterator[Profile]:
        """How xLib may use its formula. The range matters only to a source that calls `Random`."""
        ranges = RECIPE["range"].choices if any(self.result.rehearsal.played.draws) else [Profile.range]
        return (
            Profile(value=value, range=range_) for range_, value in product(ranges, RECIPE["value"].choices)
        )

    def _try(self, candidates: Iterable[Profile]) -> None:
        result = self.result
        scales = Scales(self._seen) if self._seen else None
        for candidate in candidates:
            if self._way and scales and not scales.of_walls(self._way.walls(candidate, scales.reading.size)):
                continue
            played = play(self._setting, candidate.first_seed(), NO_LETTERS, self._seconds, self._alarm)
            if played.has_a_wrong_wall:
                continue
            difference = self._difference(candidate, played)
            if not difference:
                result.fitting.append(candidate)
            elif not result.near and self._has_the_walls(played):
                result.near = candidate, difference

    def _has_the_walls(self, played: Played) -> bool:
        seen, ours = self.result.pictures[0].sighting, sighting_of(fullest(played.stills[0]))
        return bool(seen and ours and "walls" not in parts_that_differ(seen, ours.reading))

    def _difference(self, candidate: Profile, played: Played) -> str:
        """In words, or nothing if each picture is proved."""
        for number, shown in enumerate(self.result.pictures):
            if number >= len(played.stills):
                return f"it ends before the maze of {shown.path}"
            if shown.screen:
                if count := self._fewest_differing(candidate, played, number):
                    return (
                        f"1 pixel of {shown.path} differs"
                        if count == 1
                        else f"{count:,} pixels of {shown.path} differ"
                    )
                continue
            ours = sighting_of(fullest(played.stills[number]))
            parts = parts_that_differ(shown.sighting, ours.reading) if shown.sighting and ours else ["walls"]
            if parts:
                return f"{shown.path} differs in its {' and '.join(parts)}"
        return ""

    def _fewest_differing(self, candidate: Profile, played: Played, number: int) -> int:
        """Of the screens that the source shows with that maze. Its letters are where two fonts differ."""
        screen = self.result.pictures[number].screen
        assert screen
        lettered = play(self._setting, candidate.first_seed(), self._font or SOLID_LETTERS, self._seconds)
        counts = []
        pairs = zip(played.stills[number], lettered.stills[number], strict=True)
        for plain, still in compress(pairs, with_the_maze(played.stills[number])):
            letters = None if self._font else (plain.picture != still.picture).any(axis=0)
            count = differing_pixels(screen, still if self._font else plain, letters)
            counts.append(still.picture[0].size if count is None else count)
        return min(counts)


def draws_such_a_picture(result: Result) -> bool:
    """Whether the source has drawn a screen of the picture's shape, and a field of its size."""
    first, rehearsal = result.pictures[0], result.rehearsal
    if first.screen and differing_pixels(first.screen, rehearsal.still) is None:
        return False
    if first.sighting and rehearsal.sighting:
        return first.sighting.reading.size == rehearsal.sighting.reading.size
    return bool(first.screen and rehearsal.played.draws)
