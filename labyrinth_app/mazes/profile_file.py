"""The profile file: a generator and a recipe that `identify` has found."""

import json
from dataclasses import asdict
from os import PathLike

from riscos_compat import InputError

from .documents import contents, document, is_whole, save_document
from .profile import CHOICES, LARGEST_MODULUS, Profile

_FORMAT = "labyrinth-profile"


def save_profile(profile: Profile, path: str | PathLike[str]) -> None:
    save_document(path, _FORMAT, asdict(profile))


def load_profile(path: str | PathLike[str]) -> Profile:
    keys = list(asdict(Profile()))
    with contents(path) as data:
        fields = document(data, _FORMAT, keys)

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
        fields |= {key: chosen(key, *choices) for key, choices in CHOICES.items()}
        fields["endpoints_followed"] = chosen("endpoints_followed", True, False)
        return Profile(**{key: fields[key] for key in keys})
