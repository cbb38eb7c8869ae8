"""What some pictures of one run say together: about the generator, the order of tries and the look."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from ...model import Maze, Order, Profile
from ...model.profile_keys import GENERATOR, ORDER, RECIPE
from ...model.tries import SearchOrder
from ...model.walls import Walls
from .generator import rim_and_ends
from .generator.clues import MASK_RECIPES, RECIPES
from .generator.lookup import REACH, Candidate, anywhere, at_the_beginning
from .generator.matching import LEAST_BITS, MARGIN, Match, Scales, Sequel, matches
from .generator.published import Formula
from .generator.sweep import PAIRS, Progress, swept
from .look.measuring import Look, measured_look, share_that_run_draws
from .reading.seen import UNKNOWN, Chances, Reading, is_sure
from .reading.sighting import Sighting
from .replay import Replays, played, replayed, walls_agree
from .tries.inference import Explanation, explanation, fits
from .tries.trails import Searched

_FEWEST_WALLS = 38  # that are sure; size 5 has 40. With fewer, thousands of generators fit any maze.
_SAME_MAZE = 0.15  # the share of sure walls up to which two pictures of one maze may differ
_SPARE_CELLS = [(0, 0), (0, 1), (1, 1)]  # for an end that cannot be seen
_RIVAL = 8  # bits within which a second match is as good as the best


@dataclass
class Shown:
    """One maze, in all the pictures that show it."""

    sightings: list[Sighting]
    reading: Reading
    sequel: Sequel | None = None  # where the match makes it
    made: Maze | None = None  # by the port, with the profile
    moves: int | None = None  # after which its search was caught, if not at the end
    replays: list[Replays] = field(default_factory=list)  # for each sighting

    @property
    def maze(self) -> Maze:
        """As it was read. What is in doubt is taken from the match, or else from the likeliest reading."""
        reading = self.reading
        walls = reading.walls.likeliest
        spare = _SPARE_CELLS
        if self.made and self.has_replaying_walls:
            beside = np.where(is_sure(reading.walls.beside), walls.beside, self.made.walls.beside)
            above = np.where(is_sure(reading.walls.above), walls.above, self.made.walls.above)
            walls = Walls(beside, above)
            spare = [self.made.start, self.made.goal, *_SPARE_CELLS]
        start = reading.start or next(cell for cell in spare if cell != reading.goal)
        goal = next(cell for cell in (reading.goal, *spare[1:]) if cell and cell != start)
        return Maze(walls.cells(), start, goal)

    @property
    def has_replaying_walls(self) -> bool:
        return bool(self.made and walls_agree(self.reading, self.made.walls))

    @property
    def searched(self) -> Maze:
        """The maze that the original searched: with the match's walls, if they replay."""
        maze = self.maze
        return (
            Maze(self.made.cells, maze.start, maze.goal) if self.made and self.has_replaying_walls else maze
        )


@dataclass
class Findings:
    shown: list[Shown]
    verdict: str = "no-match"  # or "match", "undecided", "doubtful"
    rivals: list[Match] = field(default_factory=list)  # the best match, and those that are as good
    candidates: int = 0
    profile: Profile | None = None  # of a match
    possible: dict[str, list[Any]] = field(default_factory=dict)  # for each key that the pictures bear on
    search: Explanation | None = None
    has_trail: bool = False
    look: Look | None = None
    pixels_alike: float | None = None  # the share of the field's, as `run` draws it with the profile
    is_swept: bool = False  # whether the best match is from no book
    objection: str = ""  # why the best match is not taken: "walls" or "ends"

    @property
    def needed(self) -> float:
        """The bits of evidence that rule out chance."""
        return math.log2(self.candidates) + MARGIN

    @property
    def sightings(self) -> list[Sighting]:
        return [each for shown in self.shown for each in shown.sightings]

    @property
    def order(self) -> SearchOrder:
        return self.search.tries if self.search else Order()

    def allow(self, builds: Sequence[Any], keys: Iterable[str]) -> None:
        """Note that the pictures leave those builds possible, as far as those keys go."""
        for key in keys if builds else ():
            self.possible[key] = list(dict.fromkeys(getattr(build, key) for build in builds))

    def choose(self, choices: dict[str, Any]) -> None:
        if self.profile:
            self.profile = replace(self.profile, **choices)


def identified(
    sightings: Sequence[Sighting],
    seed: int,
    generators: Sequence[Formula],
    progress: Progress = iter,
    typed_size: int | None = None,
) -> Findings:
    """The pictures are of one run, in its order. `progress` wraps the long search.

    Each stage keeps what the earlier ones found, and one that fails leaves its keys as the port has them.
    """
    findings = Findings(_grouped(sightings))
    _find_the_generator(findings, seed, generators, progress)
    if findings.verdict == "match":
        _complete_the_mazes(findings, typed_size)
        _withdraw_unless_proved(findings)
    _follow_the_trails(findings)
    _replay(findings)
    _take_the_look(findings)
    return findings


def _find_the_generator(
    findings: Findings, seed: int, generators: Sequence[Formula], progress: Progress
) -> None:
    scales = [Scales(rim_and_ends.inner_walls(each.reading)) for each in findings.shown]
    telling = [each for each in scales if is_sure(each.reading.walls.flat).sum() >= _FEWEST_WALLS]
    largest = max(scales, key=lambda each: each.reading.size)  # which may be the first maze of another run
    first = telling[0] if telling else largest
    found: list[Match] = []

    def is_settled_by(candidates: Iterable[Candidate], opening: Scales, count: int) -> bool:
        known = {match.profile for match in found if match.flaws == (0, 0)}
        new = (each for each in matches(candidates, opening, scales) if each.profile not in known)
        found.extend(each for each in new if _is_a_whole_field(each, findings.shown))
        findings.candidates += count
        _judge(findings, found)
        return findings.verdict == "match"

    for opening in dict.fromkeys([first, largest]):
        can_tell = is_sure(opening.reading.walls.flat).sum() >= LEAST_BITS  # a wall gives about one bit
        candidates = at_the_beginning(opening.reading.walls, seed, generators) if can_tell else ()
        if is_settled_by(candidates, opening, len(generators) * len(RECIPES)):
            return
    if telling:
        findings.candidates += len(generators) * len(MASK_RECIPES) * REACH
        if any(is_settled_by(each, first, 0) for each in anywhere(first.reading.walls, seed, generators)):
            return
        if is_settled_by(swept(first.reading.walls, seed, progress), first, PAIRS * len(MASK_RECIPES)):
            findings.is_swept = True
            return
    if not all(any(each.is_clear for each in shown.sightings) for shown in findings.shown):
        findings.verdict = "doubtful"
    elif not telling:
        findings.verdict = "undecided"


def _is_a_whole_field(match: Match, all_shown: list[Shown]) -> bool:
    """A grid that lies a cell too far has numbers from later in the sequence too, but not their ends."""
    adrift = [
        rim_and_ends.Placed(shown.reading, sequel.seed)
        for shown, sequel in zip(all_shown, match.sequels, strict=True)
        if sequel and not sequel.round
    ]
    if not adrift:
        return True
    ways = rim_and_ends.ways_to_the_ends(match.profile, adrift)
    has_both_ends = any(reading.start and reading.goal for reading, _ in adrift)
    return bool(ways and has_both_ends and rim_and_ends.are_beyond_chance(ways[0], adrift))


def _judge(findings: Findings, found: list[Match]) -> None:
    found.sort(key=lambda match: (match.flaws, -match.bits))
    if not found:
        return
    best = found[0]
    as_good = [each for each in found if each.flaws == best.flaws and each.bits > best.bits - _RIVAL]
    findings.rivals = [each for each in as_good if each.is_refuted <= best.is_refuted]
    is_alone = all(map(best.is_the_recipe_of, findings.rivals))
    findings.verdict = "match" if is_alone and best.bits >= findings.needed else "undecided"


def _complete_the_mazes(findings: Findings, typed_size: int | None) -> None:
    """Settle the rim and the ends, and have the port make each maze."""
    profile, sequels = findings.rivals[0]
    found = [(shown, sequel) for shown, sequel in zip(findings.shown, sequels, strict=True) if sequel]
    mazes = [rim_and_ends.Placed(shown.reading, sequel.seed) for shown, sequel in found]
    borders = rim_and_ends.borders(profile, mazes)
    ways = rim_and_ends.ways_to_the_ends(borders[0], mazes)
    has_both_ends = any(reading.start and reading.goal for reading, _ in mazes)
    profile = ways[0] if ways and has_both_ends else borders[0]
    are_ends_proved = profile in ways and rim_and_ends.are_beyond_chance(profile, mazes)
    has_several_sizes = any(sequel.round and not sequel.is_of_one_size for _, sequel in found)
    if typed_size:
        profile = replace(profile, shown="size" if typed_size == findings.shown[0].reading.size else "size+1")
        findings.allow([profile], ["shown"])
    else:
        profile = rim_and_ends.with_size_typed(profile, mazes)
    findings.profile = profile = replace(
        profile,
        endpoints_followed=are_ends_proved,
        size_asked="each maze" if has_several_sizes else profile.size_asked,
    )
    for shown, sequel in found:
        shown.sequel = sequel
        shown.made = played(profile, sequel, shown.reading.size)
    findings.allow([match.profile for match in findings.rivals], [*GENERATOR, *RECIPE])
    if not profile.has_ours(["rnd_bits"]):  # which are the same modulo 2^31 and 2^32
        findings.possible["modulus"] = [1 << 31, 1 << 32]
    findings.allow(borders, ["border"])
    if has_several_sizes:
        findings.allow([profile], ["size_asked"])
    if has_both_ends and (are_ends_proved or not ways):
        findings.allow([profile], ["endpoints_followed"])
        findings.allow(ways, ["ends_order", "ends_among", "ends_y"])
    if any(sequel.round != 1 for _, sequel in found):
        findings.allow([match.profile for match in findings.rivals], ["goal_redrawn"])


def _withdraw_unless_proved(findings: Findings) -> None:
    """A match must make every wall. One from no book must also give the ends, or a second maze.

    A field that is cut off has numbers from later in the sequence, and some other increment may give those.
    """
    assert findings.profile
    is_one_picture = len(findings.shown) == 1 and all(each.grid for each in findings.sightings)
    if not all(shown.has_replaying_walls for shown in findings.shown):
        findings.verdict, findings.objection = "no-match", "walls"
    elif findings.is_swept and is_one_picture and not findings.profile.endpoints_followed:
        findings.verdict, findings.objection = "undecided", "ends"
    else:
        return
    findings.profile = None
    findings.rivals = []
    findings.possible = {}


def _follow_the_trails(findings: Findings) -> None:
    """Find the table of tries. A trail that no table explains counts for nothing."""
    explained: list[tuple[Shown, Searched, Explanation]] = []
    for shown in findings.shown:
        has_ends = shown.made or (shown.reading.start and shown.reading.goal)
        for sighting in shown.sightings:
            if sighting.reading.trail and has_ends:
                findings.has_trail = True
                searched = Searched(shown.searched, sighting.reading.trail)
                alone = explanation([searched])
                explained += [(shown, searched, alone)] if alone else []
    if not explained:
        return
    search = (
        explained[0][2] if len(explained) == 1 else explanation([searched for _, searched, _ in explained])
    )
    if not search:
        return
    findings.search = search
    findings.choose(search.choices)
    findings.allow(search.rules, ORDER)
    findings.possible["visited_flag"] = search.flags
    for shown, searched, _ in explained:
        shown.moves = next(fits(searched, search)).moves


def _replay(findings: Findings) -> None:
    """Without a match there is nothing to play. A picture that it does not make replays in no part."""
    for shown in findings.shown:
        for reading in (each.reading for each in shown.sightings):
            if shown.made:
                shown.replays.append(replayed(reading, shown.made, findings.search))
            elif findings.objection:
                ends = False if reading.start or reading.goal else None
                shown.replays.append(Replays(False, ends, False if reading.trail else None))
            else:
                shown.replays.append(Replays())


def _take_the_look(findings: Findings) -> None:
    """Any picture may give the palette and the kind of trail. The screen's very pixels give all the rest."""
    readings = [each.reading for each in findings.sightings]
    trails = [each.trail for each in readings if each.trail and each.trail.is_plain and findings.search]
    for key, values in (
        ("palette", [each.palette for each in readings]),
        ("trail", [each.style for each in trails]),
    ):
        for value, _ in Counter(filter(None, values)).most_common(1):
            findings.possible[key] = [value]
            findings.choose({key: value})
    exact = [each for shown in findings.shown if shown.made for each in shown.sightings if each.pixels]
    if not (findings.profile and exact):
        return
    with_a_trail = [each for each in exact if each.reading.trail]
    sighting = min(with_a_trail or exact, key=lambda each: each.reading.hidden)
    shown = next(shown for shown in findings.shown if any(each is sighting for each in shown.sightings))
    findings.look = look = measured_look(sighting, shown.searched, findings.profile, shown.moves)
    findings.choose(look.choices)
    if look.alike is not None and "trail" not in look.settled:
        findings.possible.pop("trail", None)
    findings.possible |= {key: [look.choices[key], *look.rivals.get(key, [])] for key in look.settled}
    if look.alike is not None and shown.sequel:
        findings.pixels_alike = share_that_run_draws(sighting, findings.profile, shown.sequel.seed)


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
