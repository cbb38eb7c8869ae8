"""The profile file: what `identify` has found out about a build of the program."""

from dataclasses import asdict
from os import PathLike

from ..documents import contents, from_json, save_json
from .profile import LARGEST_MODULUS, LOOK, ORDER, RECIPE, Profile

_FORMAT = "labyrinth-profile"
_SINCE_VERSION_2 = ORDER | LOOK


def save_profile(profile: Profile, path: str | PathLike[str]) -> None:
    """In the oldest version that holds all of it."""
    version = 1 if profile.is_only_a_recipe else 2
    fields = {
        key: value for key, value in asdict(profile).items() if version > 1 or key not in _SINCE_VERSION_2
    }
    save_json(path, _FORMAT, fields, version)


def load_profile(path: str | PathLike[str]) -> Profile:
    with contents(path) as data:
        file = from_json(data, _FORMAT)
        newer = _SINCE_VERSION_2 if file.at("version").version(2) > 1 else {}
        choices = RECIPE | {key: newer[key] for key in newer if key in file.raw}
        return Profile(
            modulus=(modulus := file.at("modulus").whole(2, LARGEST_MODULUS)),
            multiplier=file.at("multiplier").whole(1, LARGEST_MODULUS),
            increment=file.at("increment").whole(0, LARGEST_MODULUS),
            seed=file.at("seed").whole(0, modulus - 1),
            endpoints_followed=file.at("endpoints_followed").choice([True, False]),
            **{key: file.at(key).choice(choices[key]) for key in choices},
        )
