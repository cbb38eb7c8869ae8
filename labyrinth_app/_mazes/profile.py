"""The profile file: a generator and a recipe that `identify` has found."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

from riscos_compat._errors import InputError
from riscos_compat.xlib import Seed

from .documents import document, is_whole, save_document
from .recipe import CHOICES, LARGEST_MODULUS, Recipe

_FORMAT = "labyrinth-profile"
_NUMBERS = ("seed", "multiplier", "increment", "modulus")  # in the order of Seed's fields


@dataclass(frozen=True)
class Profile:
    seed: Seed = field(default_factory=Seed)
    recipe: Recipe = field(default_factory=Recipe)
    endpoints_followed: bool = True

    def in_words(self) -> list[str]:
        formula = "seed := ({multiplier} * seed + {increment}) mod {modulus}, starting from {value}"
        choices = (CHOICES[name][choice] for name, choice in asdict(self.recipe).items())
        return [formula.format(**asdict(self.seed)), *choices]


def save_profile(profile: Profile, path: Path) -> None:
    numbers = dict(zip(_NUMBERS, asdict(profile.seed).values(), strict=True))
    save_document(
        path, _FORMAT, numbers | asdict(profile.recipe) | {"endpoints_followed": profile.endpoints_followed}
    )


def load_profile(path: Path) -> Profile:
    with document(path, _FORMAT, (*_NUMBERS, *CHOICES, "endpoints_followed")) as fields:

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
        recipe = Recipe(**{key: fields[key] for key in CHOICES})
        followed = bool(chosen("endpoints_followed", True, False))
        return Profile(Seed(*(fields[key] for key in _NUMBERS)), recipe, followed)
