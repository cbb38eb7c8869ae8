"""The profile file: what `identify` has found out about a build of the program."""

import logging
from dataclasses import asdict, fields
from os import PathLike

from riscos_compat import InputError

from ..mazes import Profile
from ..mazes.profile import LOOK, ORDER
from ..values import Value, likely_spelling, spelt
from .documents import contents, from_json, json_document

FORMAT = "labyrinth-profile"

_VERSION = 2
_KEYS = [field.name for field in fields(Profile)]
_REQUIRED = [key for key in _KEYS if key not in ORDER | LOOK]  # those of version 1
_KNOWN = ["format", "version", *_KEYS]

_log = logging.getLogger(__name__)


def profile_document(profile: Profile) -> bytes:
    _check_seed(profile)
    return json_document(FORMAT, _VERSION, asdict(profile))


def load_profile(path: str | PathLike[str]) -> Profile:
    """Every known key counts, whichever version the file names. An unknown one is reported."""
    with contents(path) as data:
        file = from_json(data, FORMAT)
        file.at("version").version(_VERSION)
        _check_required_keys(file)
        profile = Profile(**{key: value for key, value in file.raw.items() if key in _KEYS})
        _check_seed(profile)
    for complaint in file.unknown_keys(_KNOWN):
        _log.warning("%s: %s", path, complaint.replace("is unknown", "is unknown and has no effect", 1))
    return profile


def _check_required_keys(file: Value) -> None:
    for key in _REQUIRED:
        if key not in file.raw:
            similar = likely_spelling(key, file.raw.keys() - _KNOWN)
            advice = f"; is {spelt(similar)} meant to be it?" if similar else ""
            raise InputError(f'"{key}" is missing{advice}')


def _check_seed(profile: Profile) -> None:
    Value("seed", profile.seed).whole(0, profile.modulus - 1)
