"""Findings in words and as data."""

import math
from collections.abc import Iterable, Iterator
from typing import Any

from .... import __version__
from ....formats.profile_file import profile_fields
from ....model import Cell, Profile
from ....model.profile_keys import ENDS, FIELD, GENERATOR, ORDER, RECIPE, SEARCH
from ..findings import Findings, Shown
from ..generator.matching import LAST_ROUND, Scales
from ..reading.sighting import ADVICE, Sighting
from ..replay import Replays
from .guesses import guesses, marked_profile, table_as_data

_MOST_RIVALS = 5  # that are listed
_REPLAYS = {True: "the same", False: "NOT the same", None: "not wholly to be seen"}
BEYOND_A_PICTURE = "No picture settles the rest, such as the limits of size and the layout at other sizes."


def table(findings: Findings) -> Iterator[str]:
    for each in guesses(findings):
        yield f"  {each.guess:26}{each.status:11}{each.finding}"
    yield f"  {BEYOND_A_PICTURE}"


def _counted(number: int, what: str) -> str:
    return f"{number} {'wall is' if number == 1 else 'walls are'} {what}"


def what_was_read(sighting: Sighting) -> str:
    reading = sighting.reading
    if not sighting.is_clear:
        return f"{sighting.path} is hard to read."
    ends = f"the start {_whereabouts(reading.start)} and the goal {_whereabouts(reading.goal)}"
    sentences = [f"Read a maze of size {reading.size}, with {ends}."]
    if reading.hidden:
        sentences.append(f"{_counted(reading.hidden, 'hidden')}.")
    if reading.doubtful:
        sentences.append(f"{_counted(reading.doubtful, 'doubtful')}.")
    return " ".join(sentences)


def _whereabouts(cell: Cell | None) -> str:
    return f"at {cell}" if cell else "not to be seen"


def what_replays(findings: Findings) -> Iterator[str]:
    """For each picture, which parts the port makes as it has them."""
    if not (findings.profile or findings.objection == "walls"):
        return
    for shown in findings.shown:
        for each, replays in zip(shown.sightings, shown.replays, strict=True):
            ends, trail = _REPLAYS[replays.ends], _REPLAYS[replays.trail]
            yield f"Replay of {each.path}: {_of_the_walls(shown, each, replays)}, ends {ends}, trail {trail}."
    if findings.pixels_alike is not None:
        percent = math.floor(1000 * findings.pixels_alike) / 10
        yield f"The port draws {percent:g}% of the field's pixels the same."


def _of_the_walls(shown: Shown, sighting: Sighting, replays: Replays) -> str:
    differing = Scales(sighting.reading).misread(shown.made.cells) if shown.made else 0
    if not (replays.walls and differing):
        return f"walls {_REPLAYS[replays.walls]}"
    count = "1 wall differs" if differing == 1 else f"{differing} walls differ"
    return f"{count} (as few as a photo may have misread)"


def verdict(findings: Findings) -> Iterator[str]:
    rivals = findings.rivals
    if findings.profile:
        yield from _match(findings, findings.profile)
    elif findings.objection == "walls":
        yield from _near_miss(findings)
    elif findings.objection == "ends":
        yield (
            "Its walls fit a generator from no book, but start and goal do not follow. A field that is cut "
            "off can fit one by chance, so show the whole screen, and add a picture of the second maze."
        )
    elif findings.verdict == "doubtful":
        unclear = next(each.path for each in findings.sightings if not each.is_clear)
        yield f"too much of {unclear} is in doubt to give a verdict; {ADVICE}"
    elif findings.verdict == "no-match":
        yield (
            f"Nothing matched: none of {findings.candidates:,} candidates makes these walls from the seed. "
            "Check that the picture is upright, and shows one of the first mazes after a start."
        )
    else:
        fit = "Several generators explain it" if len(rivals) > 1 else "Its walls could fit a recipe by chance"
        yield f"The maze is too small to decide. {fit}: add a picture of the second maze, or of a larger one."
        if len(rivals) > 1:
            yield from (f"  {match.profile.formula}" for match in rivals[:_MOST_RIVALS])
    if findings.has_trail and not findings.search:
        yield "The trail fits no order of tries that we know, so the order is left open."


def _near_miss(findings: Findings) -> Iterator[str]:
    yield "Nothing matched. One generator comes near."
    for shown in findings.shown:
        name = shown.sightings[0].path
        if not shown.made:
            yield f"But {name} shows none of its first {LAST_ROUND} mazes; leave it out, if of another run."
        elif not shown.has_replaying_walls:
            misread = _counted(Scales(shown.reading).misread(shown.made.cells), "not as it makes them")
            yield f"But in {name}, {misread}. Is the field whole and unchanged? --report shows which."


def _match(findings: Findings, profile: Profile) -> Iterator[str]:
    yield f"A generator matches: {profile.formula}, starting from {profile.seed}."
    for formula in dict.fromkeys(match.profile.formula for match in findings.rivals):
        if formula != profile.formula:
            yield f"This fits as well, so neither is proved; later mazes may tell: {formula}."
    yield f"The evidence is {findings.rivals[0].bits:.0f} bits, where {findings.needed:.0f} rule out chance."
    for shown in findings.shown:
        name = shown.sightings[0].path
        assert shown.sequel and shown.made
        if not shown.sequel.round:
            yield f"The picture {name} shows a later maze, after others of unknown sizes."
        elif len(findings.shown) > 1 or shown.sequel.round > 1:
            yield f"The picture {name} shows its maze number {shown.sequel.round}."
        if not shown.sequel.is_of_one_size:
            size = profile.typed_size(shown.made.size)
            yield f"The port shows it with --size {size} --seed {shown.sequel.seed}."
    if profile.shown != Profile.shown and "shown" not in findings.possible:
        yield "The field seems to have one row and one column more than the size that was typed."
    if len(findings.possible.get("filled_to", [])) > 1:
        yield "At this size the array's bound is left open; size 20 would tell."
    if not any(shown.reading.start or shown.reading.goal for shown in findings.shown):
        yield "Start and goal are not to be seen, so the mazes after the first are unproven."
        return
    if not profile.endpoints_followed and findings.shown[0].replays[0].ends:
        yield "Start and goal may follow from it only by chance, so the mazes after the first are unproven."
        return
    if not profile.endpoints_followed:
        yield "Start and goal do not follow from it, so the mazes after the first are unproven."
        return
    yield "Start and goal follow from it too."
    is_ours = profile.has_ours(GENERATOR | RECIPE | FIELD | ENDS | ORDER | SEARCH)
    if is_ours and not any(False in each for shown in findings.shown for each in shown.replays):
        yield "It is the port's own recipe."


def _sightings(findings: Findings, shown: Shown) -> Iterable[dict[str, Any]]:
    sequel = shown.sequel if findings.profile else None
    for each, replays in zip(shown.sightings, shown.replays, strict=True):
        reading = each.reading
        yield {
            "file": str(each.path),
            "clear": each.is_clear,
            "size": reading.size if each.is_clear or sequel else None,
            "size_typed": findings.profile.typed_size(reading.size) if findings.profile and sequel else None,
            "corners": each.field and each.field.corners,
            "start": reading.start,
            "goal": reading.goal,
            "round": sequel and sequel.round,
            "seed": sequel and sequel.seed,
            "replays": replays._asdict(),
            "hidden": reading.hidden,
            "doubtful": reading.doubtful,
            "misread": shown.made and Scales(reading).misread(shown.made.cells),
            "walls": {
                name: part.astype(float).round(2).tolist() for name, part in reading.walls._asdict().items()
            },
        }


def as_data(findings: Findings) -> dict[str, Any]:
    profile = marked_profile(findings)
    other_matches = findings.rivals[1:] if profile else findings.rivals
    return {
        "verdict": findings.verdict,
        "port_version": __version__,
        "profile": profile and profile_fields(profile),
        "bits": round(findings.rivals[0].bits, 1) if findings.rivals else 0,
        "bits_needed": round(findings.needed, 1),
        "rivals": [profile_fields(match.profile) for match in other_matches[:_MOST_RIVALS]],
        "orders": [rule._asdict() for rule in findings.search.rules] if findings.search else [],
        "tries": table_as_data(findings.search),
        "pixels_alike": findings.pixels_alike,
        "guesses": [each._asdict() for each in guesses(findings)],
        "pictures": [each for shown in findings.shown for each in _sightings(findings, shown)],
    }
