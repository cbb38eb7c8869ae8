"""Findings in words and as data: the verdict, and what becomes of each of the port's guesses."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict
from typing import Any, NamedTuple

from ...mazes import Cell, Profile
from ...mazes.profile import CHOICES, ORDER
from .findings import Findings, Shown
from .matching import LAST_ROUND, Scales
from .replay import walls_agree
from .sources import ADVICE, Sighting

_MOST_RIVALS = 5

# The guesses of original_notes/grades.md that a picture can bear on, by the profile's keys.
_GUESSES = {
    "formula": "Rnd",
    "value": "When Rnd gives its value",
    "range": "Random's range",
    "mask": "A cell's number",
    "order": "Order of filling",
    "y_from": "Direction of y",
    "hidden_leading": "First cell shown",
    "filled_to": "Cells filled",
    "endpoints_followed": "Start and goal",
    "first_axis": "Axis tried first",
    "last_retreat": "Retreat tried last",
    "level_x": "Towards, when level in x",
    "level_y": "Towards, when level in y",
    "palette": "Palette",
    "trail": "Trail",
}
_MASK = "a mask of up = 1, right = 2, down = 4"
_ENDS = {True: "they are drawn next", False: "they are drawn in some other way"}
_REPLAYS = {True: "the same", False: "NOT the same", None: "not wholly to be seen"}
BEYOND_A_PICTURE = (
    "No picture bears on the other guesses, such as the limits of size, the timing and the crash."
)


class Guess(NamedTuple):
    key: str
    guess: str
    status: str  # "confirmed", "corrected" or "open"
    port: str
    possible: list[str]  # what the pictures allow; empty if they say nothing

    @property
    def finding(self) -> str:
        return "; or ".join(self.possible) or "nothing to go by"


def _in_words(profile: Profile, key: str) -> str:
    if key == "formula":
        return profile.formula
    if key == "mask":
        return _MASK
    if key == "endpoints_followed":
        return _ENDS[profile.endpoints_followed]
    return CHOICES[key][getattr(profile, key)]


def _allowed(findings: Findings, key: str) -> list[Profile]:
    """Profiles with each value of that key that the pictures allow."""
    if key in ORDER:
        return [Profile(**order._asdict()) for order in findings.orders]
    if key == "palette":
        return [Profile(palette=findings.palette)] if findings.palette else []
    if key == "trail":
        return [Profile(trail=findings.style)] if findings.style else []
    recipes = [match.profile for match in findings.rivals] if findings.replaying else []
    if key == "endpoints_followed":
        has_ends = any(shown.reading.start and shown.reading.goal for shown in findings.replaying)
        return recipes[:1] if has_ends else []
    return recipes


def _status(port: str, possible: list[str]) -> str:
    if possible == [port]:
        return "confirmed"
    if possible and port not in possible:
        return "corrected"
    return "open"


def guesses(findings: Findings) -> list[Guess]:
    found = []
    for key, title in _GUESSES.items():
        port = _in_words(Profile(), key)
        allowed = [_in_words(profile, key) for profile in _allowed(findings, key)]
        possible = list(dict.fromkeys(allowed))
        found.append(Guess(key, title, _status(port, possible), port, possible))
    return found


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
    if not findings.profile:
        return
    for shown in findings.shown:
        for each in shown.sightings:
            parts = findings.replays(shown, each)._asdict().items()
            yield (
                f"Replay of {each.path}: "
                + ", ".join(f"{part} {_REPLAYS[fits]}" for part, fits in parts)
                + "."
            )


def verdict(findings: Findings) -> Iterator[str]:
    rivals = findings.rivals
    if findings.profile:
        yield from _match(findings, findings.profile)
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
    if findings.has_trail and not findings.orders:
        yield "The trail fits no order of tries that we know, so the order is left open."


def _match(findings: Findings, profile: Profile) -> Iterator[str]:
    yield f"A generator matches: {profile.formula}, starting from {profile.seed}."
    yield f"The evidence is {findings.rivals[0].bits:.0f} bits, where {findings.needed:.0f} rule out chance."
    for shown in findings.shown:
        name = shown.sightings[0].path
        if not shown.sequel:
            yield f"But {name} shows none of its first {LAST_ROUND} mazes, so the later ones are unproven."
            continue
        if len(findings.shown) > 1 or shown.sequel.round > 1:
            yield f"{name} shows its maze number {shown.sequel.round}."
        misread = Scales(shown.reading).misread(shown.sequel.maze.cells)
        if not walls_agree(shown.reading, shown.sequel.maze):
            yield f"In {name}, {_counted(misread, 'not as it makes them')}, so this is not the whole recipe."
        elif misread:
            yield f"In {name}, {_counted(misread, 'not as it makes them, and taken for misread')}."
    if len(findings.rivals) > 1:
        yield "At this size the array's bound is left open; size 20 would tell."
    if not any(shown.reading.start or shown.reading.goal for shown in findings.shown):
        yield "Start and goal are not to be seen, so the mazes after the first are unproven."
        return
    if not profile.endpoints_followed:
        yield "Start and goal do not follow from it, so the mazes after the first are unproven."
        return
    yield "Start and goal follow from it too."
    replays = [findings.replays(shown, each) for shown in findings.shown for each in shown.sightings]
    if profile == Profile() and not any(False in each for each in replays):
        yield "It is the port's own recipe."


def _sightings(findings: Findings, shown: Shown) -> Iterable[dict[str, Any]]:
    sequel = shown.sequel
    for each in shown.sightings:
        reading = each.reading
        yield {
            "file": str(each.path),
            "clear": each.is_clear,
            "size": reading.size if each.is_clear or sequel else None,
            "size_typed": reading.size if sequel else None,
            "corners": each.field and each.field.corners,
            "start": reading.start,
            "goal": reading.goal,
            "round": sequel and sequel.round,
            "replays": findings.replays(shown, each)._asdict(),
            "hidden": reading.hidden,
            "doubtful": reading.doubtful,
            "misread": sequel and Scales(reading).misread(sequel.maze.cells),
            "walls": {
                name: part.astype(float).round(2).tolist() for name, part in reading.walls._asdict().items()
            },
        }


def as_data(findings: Findings) -> dict[str, Any]:
    profile = findings.profile
    other_matches = findings.rivals[1:] if profile else findings.rivals
    return {
        "verdict": findings.verdict,
        "profile": profile and asdict(profile),
        "bits": round(findings.rivals[0].bits, 1) if findings.rivals else 0,
        "bits_needed": round(findings.needed, 1),
        "rivals": [asdict(match.profile) for match in other_matches[:_MOST_RIVALS]],
        "orders": [order._asdict() for order in findings.orders],
        "guesses": [each._asdict() for each in guesses(findings)],
        "pictures": [each for shown in findings.shown for each in _sightings(findings, shown)],
    }
