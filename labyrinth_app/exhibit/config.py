"""The operator's settings. `defaults.toml` holds the defaults, and thereby says which keys exist."""

import json
import tomllib
import unicodedata
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path
from reprlib import repr as brief
from typing import Any, TypeVar

from riscos_compat import InputError

from ..mazes import Profile
from ..messages import LANGUAGES, messages
from ..original.lab import maxSize
from .canvas import BODY, broken_into_lines
from .places import CAPTION


def _default_captions(language: str) -> str:
    captions = messages(language)["captions"].items()
    return f"[captions.{language}]\n" + "".join(
        f"{key} = {json.dumps(text, ensure_ascii=False)}\n" for key, text in captions
    )


DEFAULTS = Path(__file__).with_name("defaults.toml").read_text(encoding="utf-8")
DEFAULTS += "\n".join(map(_default_captions, LANGUAGES))

SMALLEST_SIZE = 8  # below it, too few mazes are worth watching
LARGEST_WALK = 25  # above it, a finger cannot hit a cell

_VERSION = 1
_LIMIT = 100_000  # bytes
_PLAIN_MARKS = str.maketrans(
    {
        **dict.fromkeys("\u2018\u2019\u201a\u201b\u2039\u203a", "'"),
        **dict.fromkeys("\u201c\u201d\u201e\u201f", '"'),
        **dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-"),
        **dict.fromkeys("\t\u2009\u202f", " "),
        **dict.fromkeys("\r\u00ad\u200b", ""),
        "\u2026": "...",
    }
)

_Item = TypeVar("_Item")


@dataclass(frozen=True)
class Config:
    scenes: list[str]
    language: str
    idle_seconds: float
    pace: float
    volume: float
    screen: int | None
    sizes: dict[str, list[int]]  # by scene
    captions: dict[str, dict[str, str]]  # by language and scene
    profile: Profile = field(default_factory=Profile)


def read_config(path: Path | None) -> Config:
    try:
        return _checked(_merged(tomllib.loads(DEFAULTS), _parse(path) if path else {}))
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def _parse(path: Path) -> dict[str, Any]:
    with path.open("rb") as file:
        data = file.read(_LIMIT + 1)
    if len(data) > _LIMIT:
        raise InputError(f"the file is over the limit of {_LIMIT // 1000} kB")
    try:
        settings = tomllib.loads(data.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise InputError("the file is not UTF-8 text; save it with that encoding") from None
    except (ValueError, RecursionError) as error:
        raise InputError(f"the file is not valid TOML: {error}") from None
    if settings.get("version", _VERSION) != _VERSION:
        raise InputError(f"version is {brief(settings['version'])}, but this program reads only {_VERSION}")
    return settings


def _merged(defaults: dict[str, Any], given: dict[str, Any], table: str = "") -> dict[str, Any]:
    merged = dict(defaults)
    for key, value in given.items():
        if key not in defaults:
            raise InputError(f"the key {brief(table + key)} is unknown; {_advice(key, table, defaults)}")
        if isinstance(defaults[key], dict):
            if not isinstance(value, dict):
                known = ", ".join(defaults[key])
                raise InputError(f"{table}{key} must be a table, [{table}{key}], with keys among {known}")
            value = _merged(defaults[key], value, f"{table}{key}.")
        merged[key] = value
    return merged


def _advice(key: str, table: str, known: Collection[str]) -> str:
    if table and key in tomllib.loads(DEFAULTS):
        return "move it above the first line in [brackets]"
    if similar := get_close_matches(key.lower(), known, 1):
        return f"did you mean {similar[0]}?"
    return f"the keys there are {', '.join(known)}"


def _checked(settings: dict[str, Any]) -> Config:
    captions = settings["captions"]
    return Config(
        scenes=_several("scenes", settings["scenes"], lambda key, name: _choice(key, name, captions["en"])),
        language=_choice("language", settings["language"], captions),
        idle_seconds=_number("idle_seconds", settings["idle_seconds"], 1, 3600),
        pace=_number("pace", settings["pace"], 0.1, 10),
        volume=_number("volume", settings["volume"], 0, 1),
        screen=_screen(settings["screen"]),
        sizes={scene: _sizes(scene, sizes) for scene, sizes in settings["sizes"].items()},
        captions={
            language: {scene: _caption(f"captions.{language}.{scene}", text) for scene, text in texts.items()}
            for language, texts in captions.items()
        },
    )


def _bad(key: str, value: object, wanted: str) -> InputError:
    return InputError(f"{key} has {brief(value)}, but needs {wanted}")


def _several(key: str, value: object, check: Callable[[str, object], _Item]) -> list[_Item]:
    """A single value counts as a list of one."""
    if value == []:
        raise _bad(key, value, "at least one entry")
    return [check(key, item) for item in (value if isinstance(value, list) else [value])]


def _choice(key: str, value: object, choices: Collection[str]) -> str:
    if (name := str(value).strip().lower()) not in choices:
        raise _bad(key, value, f"one of {', '.join(choices)}")
    return name


def _number(key: str, value: Any, low: float, high: float) -> float:
    if type(value) not in (int, float) or not low <= value <= high:
        raise _bad(key, value, f"a number from {low} to {high}")
    return float(value)


def _whole(key: str, value: Any, low: int, high: int, otherwise: str = "") -> int:
    if isinstance(value, bool) or value not in range(low, high + 1):
        raise _bad(key, value, f"{otherwise}a whole number from {low} to {high}")
    return int(value)


def _screen(value: object) -> int | None:
    is_primary = str(value).strip().lower() == "primary"
    return None if is_primary else _whole("screen", value, 0, 99, '"primary" or ')


def _sizes(scene: str, value: object) -> list[int]:
    largest = LARGEST_WALK if scene == "walk" else maxSize
    return _several(f"sizes.{scene}", value, lambda key, size: _whole(key, size, SMALLEST_SIZE, largest))


def _caption(key: str, value: object) -> str:
    if not isinstance(value, str):
        raise _bad(key, value, "text in quotes")
    plain = unicodedata.normalize("NFC", value).translate(_PLAIN_MARKS)
    text = "\n".join(line.strip(" ") for line in plain.split("\n")).strip("\n")
    try:
        broken_into_lines(text, CAPTION, BODY)
    except ValueError as error:
        raise InputError(f"{key} {error}") from None
    return text
