"""What some pictures of one run say together: about the generator, the order of tries and the look."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Any

import numpy as np

from ...mazes import Maze, Order, Profile
from ...mazes.walls import Walls
from . import trails
from .matching import (
    LAST_LONE_ROUND,
    MARGIN,
    RECIPES,
    Constants,
    Match,
    Scales,
    Sequel,
    differ_only_in_bound,
    matches,
    published,
    swept,
)
from .reading import UNKNOWN, Chances, Reading, is_sure
from .replay import Replays, replayed, walls_agree
from .sources import Sighting
from .sweep import PAIRS

_FEWEST_WALLS = 38  # that are sure; size 5 has 40. With fewer, thousands of generators fit any maze.
_SAME_MAZE = 0.15  # the share of sure walls up to which two pictures of one maze may differ
_AS_CHEAP = 0.9  # sites within which an order of tries fits the trails as well as the best
_AS_EXACT = 0.2  # and within which it is not even put behind the best
_SPARE_CELLS = [(0, 0), (0, 1), (1, 1)]  # for an end that cannot be seen
_RIVAL = 8  # bits within which a second match is as good as the best


@dataclass
class Shown:
    """One maze, in all the pictures that show it."""

    sightings: list[Sighting]
    reading: Reading
    sequel: Sequel | None = None  # how the match makes it
    moves: int | None = None  # after which its search was caught, if not at the end

    @property
    def maze(self) -> Maze:
        """As it was read. What is in doubt is taken from the match, or else from the likeliest reading."""
        reading = self.reading
        walls = reading.walls.likeliest
        spare = _SPARE_CELLS
        if self.sequel:
            made = self.sequel.maze
            beside = np.where(is_sure(reading.walls.beside), walls.beside, made.walls.beside)
            above = np.where(is_sure(reading.walls.above), walls.above, made.walls.above)
            walls = Walls(beside, above)
            spare = [made.start, made.goal, *_SPARE_CELLS]
        start = reading.start or next(cell for cell in spare if cell != reading.goal)
        goal = next(cell for cell in (reading.goal, *spare[1:]) if cell and cell != start)
        return Maze(walls.cells(), start, goal)

    @property
    def searched(self) -> Maze:
        """The maze that the original searched: with the match's walls, if they replay."""
        maze = self.maze
        if self.sequel and walls_agree(self.reading, self.sequel.maze):
            return Maze(self.sequel.maze.cells, maze.start, maze.goal)
        return maze


@dataclass
class Findings:
    shown: list[Shown]
    verdict: str = "no-match"  # or "match", "undecided", "doubtful"
    rivals: list[Match] = field(default_factory=list)  # the best match, and those that are as good
    candidates: int = 0
    orders: list[Order] = field(default_factory=list)  # that fit the trails; none if there is no such order
    has_trail: bool = False

    @property
    def needed(self) -> float:
        """The bits of evidence that rule out chance."""
        return math.log2(self.candidates) + MARGIN

    @property
    def palette(self) -> str | None:
        return _commonest(each.reading.palette for each in self.sightings)

    @property
    def style(self) -> str | None:
        """Of a trail that a search explains."""
        if not self.orders:
            return None
        found = [each.reading.trail for each in self.sightings]
        return _commonest(trail.style for trail in found if trail and trail.is_plain)

    def replays(self, shown: Shown, sighting: Sighting) -> Replays:
        """Without a match there is nothing to play. A picture that it does not make replays in no part."""
        if self.verdict != "match":
            return Replays()
        if not shown.sequel:
            reading = sighting.reading
            ends = False if reading.start or reading.goal else None
            trail = False if reading.trail else None
            return Replays(walls=False, ends=ends, trail=trail)
        return replayed(sighting.reading, shown.sequel.maze, self.orders)

    @property
    def replaying(self) -> list[Shown]:
        """The mazes whose walls the match makes as they were read."""
        return [
            shown for shown in self.shown if shown.sequel and walls_agree(shown.reading, shown.sequel.maze)
        ]

    @property
    def sightings(self) -> list[Sighting]:
        return [each for shown in self.shown for each in shown.sightings]

    @property
    def order(self) -> Order:
        """What is left open stays as the port has it."""
        return self.orders[0] if self.orders else Order()

    @property
    def profile(self) -> Profile | None:
        if self.verdict != "match":
            return None
        look = {"palette": self.palette or Profile.palette, "trail": self.style or Profile.trail}
        return replace(self.rivals[0].profile, **self.order._asdict(), **look)  # type: ignore[arg-type]


def _commonest(values: Iterable[str | None]) -> str | None:
    counts = Counter(value for value in values if value)
    return max(counts, key=counts.__getitem__, default=None)


def identified(
    sightings: Sequence[Sighting],
    seed: int,
    generators: Sequence[Constants],
    progress: Callable[[list[Any]], Iterable[Any]] = iter,
) -> Findings:
    """The pictures are of one run, in its order. `progress` wraps the long search."""
    findings = Findings(_grouped(sightings))
    scales = [Scales(each.reading) for each in findings.shown]
    telling = [each for each in scales if is_sure(each.reading.walls.flat).sum() >= _FEWEST_WALLS]
    is_enough = bool(telling)
    largest = max(scales, key=lambda each: each.reading.size)  # which may be the first maze of another run
    first = telling[0] if telling else largest
    found: list[Match] = []

    def add(candidates: Iterable[Profile], opening: Scales, count: int, last_round: int = 1) -> None:
        known = {match.profile for match in found}
        found.extend(
            each for each in matches(candidates, opening, scales, last_round) if each.profile not in known
        )
        _judge(findings, found, count)

    for opening in dict.fromkeys([first, largest]):
        if findings.verdict != "match":
            add(published(opening, seed, generators), opening, len(generators))
    if findings.verdict != "match" and is_enough:
        add(swept(first, seed, progress(RECIPES)), first, PAIRS)
    if findings.verdict == "no-match" and is_enough:
        later = (published(first, seed, generators, number) for number in range(2, LAST_LONE_ROUND + 1))
        add(dict.fromkeys(chain.from_iterable(later)), first, len(generators), LAST_LONE_ROUND)
    if findings.verdict == "match":
        for shown, sequel in zip(findings.shown, findings.rivals[0].sequels, strict=True):
            shown.sequel = sequel
    elif not all(any(each.is_clear for each in shown.sightings) for shown in findings.shown):
        findings.verdict = "doubtful"
    elif not is_enough:
        findings.verdict = "undecided"
    _follow_the_trails(findings)
    return findings


def _judge(findings: Findings, found: list[Match], generators: int) -> None:
    found.sort(key=lambda match: (match.sequels.count(None), -match.bits))
    findings.candidates += generators * len(RECIPES)
    findings.rivals = [match for match in found if match.bits > found[0].bits - _RIVAL]
    if not found:
        findings.verdict = "no-match"
        return
    is_alone = all(differ_only_in_bound(found[0].profile, match.profile) for match in findings.rivals)
    findings.verdict = "match" if is_alone and found[0].bits >= findings.needed else "undecided"


def _grouped(sightings: Sequence[Sighting]) -> list[Shown]:
    groups: list[Shown] = []
    for sighting in sightings:
        for shown in groups:
            if _is_the_same(shown.reading, sighting.reading):
                shown.reading = _combined(shown.reading, sighting.reading)
                shown.sightings.append(sighting)
                break
        else:
            groups.append(Shown([sighting], sighting.reading))
    return groups


def _combined(one: Reading, other: Reading) -> Reading:
    """What one picture hides, the other may show."""
    beside = (one.walls.beside + other.walls.beside - UNKNOWN).clip(0, 1)
    above = (one.walls.above + other.walls.above - UNKNOWN).clip(0, 1)
    is_exact = one.is_exact and other.is_exact
    return Reading(
        Chances(beside, above), one.start or other.start, one.goal or other.goal, is_exact=is_exact
    )


def _is_the_same(one: Reading, other: Reading) -> bool:
    if one.size != other.size:
        return False
    a, b = one.walls.flat, other.walls.flat
    sure_in_both = is_sure(a) & is_sure(b)
    differing = (a > UNKNOWN) != (b > UNKNOWN)
    return bool(differing[sure_in_both].sum() < _SAME_MAZE * sure_in_both.sum())


def _follow_the_trails(findings: Findings) -> None:
    """Find the orders of tries that fit. A trail that no order explains counts for nothing."""
    explained: list[tuple[Shown, dict[Order, trails.Fit]]] = []
    for shown in findings.shown:
        has_ends = shown.sequel or (shown.reading.start and shown.reading.goal)
        for sighting in shown.sightings:
            trail = sighting.reading.trail
            if not (trail and has_ends):
                continue
            findings.has_trail = True
            fits = trails.fits(shown.searched, trail)
            if min(fit.cost for fit in fits.values()) <= trails.allowance(trail):
                explained.append((shown, fits))
    if not explained:
        return
    costs = {order: sum(fits[order].cost for _, fits in explained) for order in trails.ORDERS}
    findings.orders = _cheapest(costs)
    for shown, fits in explained:
        shown.moves = fits[findings.order].moves


def _cheapest(costs: dict[Order, float]) -> list[Order]:
    """The orders that fit as well as the best. Of equals, the nearest to the port's comes first."""
    least = min(costs.values())

    def rank(order: Order) -> tuple[bool, int]:
        is_behind = costs[order] > least + _AS_EXACT
        changes = sum(choice != ports for choice, ports in zip(order, Order(), strict=True))
        return is_behind, changes

    return sorted((order for order, cost in costs.items() if cost < least + _AS_CHEAP), key=rank)
