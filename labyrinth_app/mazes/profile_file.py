"""The profile file: what `identify` has found out about a build of the program."""

import json
from dataclasses import asdict
from os import PathLike

from riscos_compat import InputError

from .documents import contents, document, is_whole, save_document
from .profile import CHOICES, LARGEST_MODULUS, LOOK, ORDER, Profile

_FORMAT = "labyrinth-profile"
_KEYS = {1: [key for key in asdict(Profile()) if key not in ORDER | LOOK], 2: list(asdict(Profile()))}


def save_profile(profile: Profile, path: str | PathLike[str]) -> None:
    """In the oldest version that holds all of it."""
    version = 1 if profile.is_only_a_recipe else 2
    save_document(path, _FORMAT, {key: getattr(profile, key) for key in _KEYS[version]}, version)


def load_profile(path: str | PathLike[str]) -> Profile:
    with contents(path) as data:
        fields = document(data, _FORMAT, _KEYS[1], newest=2)
        keys = [key for key in _KEYS[fields["version"]] if key in fields]

        def check_number(key: str, low: int, high: int) -> None:
            if not is_whole(fields[key], low, high):
                raise InputError(f'"{key}" must be a whole number from {low} to {high}')

        def chosen(key: str, *choices: object) -> object:
            for choice in choices:
                if json.dumps(choice).lower() == json.dumps(fields[key]).lower():
                    return choice
            raise InputError(f'"{key}" must be {" or ".join(map(json.dumps, choices))}')

        check_number("modulus", 2, LARGEST_MODULUS)
        check_number("multiplier", 1, LARGEST_MODULUS)
        check_number("increment", 0, LARGEST_MODULUS)
        check_number("seed", 0, fields["modulus"] - 1)
        fields |= {key: chosen(key, *choices) for key, choices in CHOICES.items() if key in keys}
        fields["endpoints_followed"] = chosen("endpoints_followed", True, False)
        return Profile(**{key: fields[key] for key in keys})
