"""What becomes of each of the port's guesses, and the profile that says which are proved."""

from dataclasses import replace
from typing import Any, NamedTuple

from ....model import Order, Profile
from ....model.profile_keys import GENERATOR, KEYS, MANNERS
from ....model.tries import BEARINGS, Tries, in_words
from ..findings import Findings
from ..tries.inference import ENTRIES, Explanation

_BEYOND_A_PICTURE = {*MANNERS, "smallest_size", "largest_size", "shown", "room", "place", "cells", "cell"}


class Guess(NamedTuple):
    key: str
    guess: str
    status: str  # "confirmed", "corrected" or "open"
    port: str
    possible: list[str]  # what the pictures allow; empty if they say nothing

    @property
    def finding(self) -> str:
        return "; or ".join(self.possible) or "nothing to go by"


def guesses(findings: Findings) -> list[Guess]:
    found = [_of_the_formula(findings)]
    for key in KEYS:
        if key == "tries":
            found.append(_of_the_table(findings.search))
        elif key not in GENERATOR and key not in _BEYOND_A_PICTURE:
            possible = [_in_words(key, value) for value in findings.possible.get(key, [])]
            found.append(_guess(key, KEYS[key].title, _in_words(key, getattr(Profile, key)), possible))
    return found


def marked_profile(findings: Findings) -> Profile | None:
    """With the keys for which the pictures leave only one value."""
    if not findings.profile:
        return None
    proved = [key for key in KEYS if len(findings.possible.get(key, [])) == 1]
    if findings.search and len(findings.search.bearings(1, 1)) == len(BEARINGS):
        proved.append("tries")
    return replace(findings.profile, proved=tuple(proved))


def table_as_data(search: Explanation | None) -> dict[str, Any] | None:
    """For each bearing the profile's entry, and all those that the trails allow."""
    if not search:
        return None
    rows = zip(BEARINGS, search.tries.table, search.allowed, strict=True)
    return {
        name: {"order": in_words(entry), "possible": list(map(in_words, allowed))}
        for name, entry, allowed in rows
    }


def _guess(key: str, title: str, port: str, possible: list[str]) -> Guess:
    if possible == [port]:
        status = "confirmed"
    elif possible and port not in possible:
        status = "corrected"
    else:
        status = "open"
    return Guess(key, title, status, port, possible)


def _of_the_formula(findings: Findings) -> Guess:
    formulas = [match.profile.formula for match in findings.rivals] if findings.profile else []
    return _guess("formula", "Rnd", Profile().formula, list(dict.fromkeys(formulas)))


def _of_the_table(search: Explanation | None) -> Guess:
    title, port = KEYS["tries"].title, "as the four choices above give it"
    if not search:
        return Guess("tries", title, "open", port, [])
    ours = Tries.of(Order()).table
    groups = {
        "not ours": [
            name
            for name, entry, allowed in zip(BEARINGS, ours, search.allowed, strict=True)
            if entry not in allowed
        ],
        "settled": search.bearings(1, 1),
        "partly settled": search.bearings(2, len(ENTRIES) - 1),
        "never used": search.bearings(len(ENTRIES), len(ENTRIES)),
    }
    finding = "; ".join(f"{what} for {' '.join(names)}" for what, names in groups.items() if names)
    status = "corrected" if groups["not ours"] else "open"
    return Guess(
        "tries",
        title,
        "confirmed" if search.allowed == [[each] for each in ours] else status,
        port,
        [finding],
    )


def _in_words(key: str, value: object) -> str:
    if value is None:
        return "the same as the walls'" if key == "frame_colour" else "as the port has it"
    if key == "frames" and isinstance(value, tuple):
        return (
            " and ".join(f"one {gap} OS units from the field" if gap else "a tight one" for gap in value)
            or "none"
        )
    return KEYS[key].choices.get(value, str(list(value) if isinstance(value, tuple) else value))
