"""The profile file: what is known of a build of the program. JSON and TOML hold the same keys."""

import json
import logging
from collections.abc import Iterator, Mapping
from os import PathLike, fspath
from textwrap import wrap

from riscos_compat import InputError

from ..model import Profile
from ..model.profile_keys import KEYS, ORDER, PROVED, SECTIONS, Key
from ..values import Value, likely_spelling, spelt
from .documents import contents, from_json, from_toml, json_document

FORMAT = "labyrinth-profile"
ENDINGS = ".json", ".toml"

_VERSION = 4
_FIRST_WITH_ALL_KEYS = 3  # version 4 only adds "rnd_bits", which the release before would refuse
_HEAD = "format", "version"
_KEYS = [*KEYS, "proved"]
_KEYS_OF_VERSION_1 = [
    *("seed", "multiplier", "increment", "modulus"),
    *("value", "range", "order", "y_from", "hidden_leading", "filled_to", "endpoints_followed"),
]
_KEYS_OF_VERSION_2 = [*_KEYS_OF_VERSION_1, *ORDER, "palette", "trail"]
_WIDTH = 100  # of a comment
_INTRODUCTION = """\
# A build of !Labyrinth, for `labyrinth --profile`. Any key may be left out, and is then as the port has it.
# "Proved" marks a key that is listed under `proved`. All the others are still guesses.
"""

_log = logging.getLogger(__name__)


def profile_fields(profile: Profile) -> dict[str, object]:
    return {key: getattr(profile, key) for key in _KEYS}


def profile_document(profile: Profile, path: str | PathLike[str] = "") -> bytes:
    """In TOML if that is how the file's name ends, and otherwise in JSON."""
    _check_seed(profile)
    if _is_toml(path):
        return "".join(f"{line}\n" for line in _toml_lines(profile)).encode()
    return json_document(FORMAT, _VERSION, profile_fields(profile))


def load_profile(path: str | PathLike[str]) -> Profile:
    with contents(path) as data:
        file = from_toml(data, FORMAT) if _is_toml(path) else from_json(data, FORMAT)
        is_current = file.at("version").version(_VERSION) >= _FIRST_WITH_ALL_KEYS
        keys = _KEYS if is_current else _KEYS_OF_VERSION_2
        if is_current:  # where every key is optional, a misspelt one must not pass for one that is left out
            file.table([*_HEAD, *keys])
        else:
            _check_required_keys(file)
        profile = Profile(**{key: value for key, value in file.raw.items() if key in keys})
        _check_seed(profile)
    for key in file.raw:
        if key in _KEYS and key not in keys:
            _log.warning(
                '%s: the key "%s" has no effect unless "version" is %s or more',
                path,
                key,
                _FIRST_WITH_ALL_KEYS,
            )
    for complaint in file.unknown_keys([*_HEAD, *_KEYS]):
        _log.warning("%s: %s", path, complaint.replace("is unknown", "is unknown and has no effect", 1))
    return profile


def _is_toml(path: str | PathLike[str]) -> bool:
    return fspath(path).lower().endswith(".toml")


def _check_required_keys(file: Value) -> None:
    for key in _KEYS_OF_VERSION_1:
        if key not in file.raw:
            similar = likely_spelling(key, file.raw.keys() - {*_HEAD, *_KEYS})
            advice = f"; is {spelt(similar)} meant to be it?" if similar else ""
            raise InputError(f'"{key}" is missing{advice}')


def _check_seed(profile: Profile) -> None:
    if profile.seed != Profile.seed:  # the documented one suits any modulus
        Value("seed", profile.seed).whole(0, profile.modulus - 1)


def _toml_lines(profile: Profile) -> Iterator[str]:
    yield _INTRODUCTION
    yield f'format = "{FORMAT}"'
    yield f"version = {_VERSION}"
    yield ""
    yield from _comment(PROVED.help)
    yield f"proved = {_toml(profile.proved)}"
    for title, keys in SECTIONS.items():
        yield f"\n# ---- {title} ----"
        for name, key in keys.items():
            yield ""
            yield from _explanation(key, is_proved=name in profile.proved)
            value = getattr(profile, name)
            yield f"# {name} = {key.example}" if value is None else f"{name} = {_toml(value)}"


def _explanation(key: Key, *, is_proved: bool) -> Iterator[str]:
    yield from _comment(f"{key.title}. {'Proved' if is_proved else 'A guess'}. {key.help}")
    for choice, meaning in key.choices.items():
        yield f"#   {_toml(choice)}" if meaning == choice else f"#   {_toml(choice)}: {meaning}"


def _comment(text: str) -> list[str]:
    return wrap(text, _WIDTH, initial_indent="# ", subsequent_indent="# ")


def _toml(value: object) -> str:
    """Apart from a table, all that a profile holds is written as in JSON."""
    if isinstance(value, Mapping):
        return "{ " + ", ".join(f"{key} = {_toml(each)}" for key, each in value.items()) + " }"
    return json.dumps(value, ensure_ascii=False)
