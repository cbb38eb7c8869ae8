"""The result of a search by the source, in words, as data and as a profile."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from .... import __version__
from ....formats.profile_file import profile_fields
from ....model import Profile
from ....model.profile_keys import DEMO_MODES, KEYS
from .search import Result, draws_such_a_picture

_FORMULA = "multiplier", "increment", "modulus", "rnd_bits"
_MOST_RIVALS = 5


def profile_of(result: Result) -> Profile | None:
    """A key is proved if all that fit agree on it, and the source has made use of it."""
    if not result.fitting:
        return None
    best, setting, draws = result.fitting[0], result.rehearsal.setting, result.rehearsal.played.draws
    used = [*_FORMULA, "value"] if draws else []
    if any(draws):
        used.append("range")
    proved = [key for key in used if all(getattr(each, key) == getattr(best, key) for each in result.fitting)]
    if best.rnd_bits != "all" and "modulus" in proved:  # those bits are the same modulo 2^31
        proved.remove("modulus")
    mode = setting.mode if setting.mode in DEMO_MODES else Profile.mode
    return replace(best, mode=mode, palette=setting.palette, proved=tuple(proved))


def in_words(result: Result, *, has_font: bool) -> Iterator[str]:
    if not result.fitting:
        yield from _miss(result)
        return
    for each in result.pictures:
        if each.screen:
            apart = "the pointer" if has_font else "the pointer and the letters"
            yield f"The source draws the whole screen of {each.path}, apart from {apart}."
        else:
            yield f"The source draws the walls, ends and trail of {each.path}, taken as a photo."
    best, *rivals = result.fitting
    if result.rehearsal.played.draws:
        yield f"A generator matches: {_described(best, result)}."
    else:
        yield "It takes no numbers from xLib, so there was no generator to find."
    yield f"The size that was typed is {result.rehearsal.setting.sizes[0]}."
    for rival in rivals[:_MOST_RIVALS]:
        yield f"This fits as well: {_described(rival, result)}."
    if rivals:
        yield "Their later mazes may differ. To decide, add pictures of the next mazes, in their order."


def _described(profile: Profile, result: Result) -> str:
    words = [profile.formula, KEYS["value"].choices[profile.value]]
    if any(result.rehearsal.played.draws):
        words.append(f"for Random {KEYS['range'].choices[profile.range]}")
    return "; ".join(words)


def _miss(result: Result) -> Iterator[str]:
    first, rehearsal = result.pictures[0], result.rehearsal
    if not draws_such_a_picture(result):
        yield f"Nothing matched: the source does not draw this kind of picture. {_what_it_draws(result)}"
        yield "Check that it is the source of this version, or give --size, --mode and --palette."
    elif result.near:
        profile, difference = result.near
        yield f"Nothing matched, since {difference}."
        yield f"But the source makes its walls with {_described(profile, result)}."
        yield "Take each picture when its search has ended, and check that it is the source of this version."
    else:
        sweep = ", nor with any modulo 65536 of full period" if result.has_swept else ""
        yield (
            f"Nothing matched. With size {rehearsal.setting.sizes[0]} the source draws this kind of picture, "
            f"but not the walls of {first.path} with any published generator{sweep}."
        )
        yield "See that it shows the first maze after a start. Then try other constants with --lcg A,C,M."


def _what_it_draws(result: Result) -> str:
    first, rehearsal = result.pictures[0], result.rehearsal
    typed = f"With the size {rehearsal.setting.sizes[0]}"
    if not rehearsal.sighting:
        cause = rehearsal.played.fault
        return f"{typed} it draws no field that can be read" + (f": {cause}." if cause else ".")
    size = rehearsal.sighting.reading.size
    if first.sighting and first.sighting.reading.size != size:
        return f"{typed} it draws {size} cells a side, and not {first.sighting.reading.size}."
    _, height, width = rehearsal.still.picture.shape
    return f"Its screen has {width} × {height} pixels."


def as_data(result: Result) -> dict[str, Any]:
    profile = profile_of(result)
    return {
        "verdict": "match" if profile else "no-match",
        "port_version": __version__,
        "profile": profile and profile_fields(profile),
        "rivals": [profile_fields(each) for each in result.fitting[1 : 1 + _MOST_RIVALS]],
        "draws_this_kind": draws_such_a_picture(result),
        "size_typed": result.rehearsal.setting.sizes[0],
        "pictures": [
            {"file": str(each.path), "proof": "screen" if each.screen else "maze"} for each in result.pictures
        ],
    }
