"""The operator's settings. `defaults.toml` holds the defaults, and thereby says which keys exist."""

import json
import tomllib
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from riscos_compat import InputError

from ..documents import Value, contents, from_toml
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
    defaults = tomllib.loads(DEFAULTS)
    if not path:
        return _checked(Value("", defaults))
    with contents(path, _LIMIT) as data:
        given = from_toml(data)
        Value("version", given.raw.get("version", 1)).version(_VERSION)
        return _checked(Value("", _merged(defaults, given, defaults)))


def _merged(defaults: dict[str, Any], given: Value, outermost: Collection[str]) -> dict[str, Any]:
    for key in given.raw if isinstance(given.raw, dict) else ():
        if key in outermost and key not in defaults:
            raise InputError(
                f'the key "{key}" is under [{given.name}]; move it above the first line in [brackets]'
            )
    return defaults | {
        key: _merged(defaults[key], value, outermost) if isinstance(defaults[key], dict) else value.raw
        for key, value in given.table(defaults).items()
    }


def _checked(file: Value) -> Config:
    captions, sizes, screen = file.at("captions"), file.at("sizes"), file.at("screen")
    return Config(
        scenes=[each.choice(captions.raw["en"]) for each in file.at("scenes").items()],
        language=file.at("language").choice(captions.raw),
        idle_seconds=file.at("idle_seconds").number(1, 3600),
        pace=file.at("pace").number(0.1, 10),
        volume=file.at("volume").number(0, 1),
        screen=None if str(screen.raw).strip().lower() == "primary" else screen.whole(0, 99, '"primary" or '),
        sizes={
            scene: [
                each.whole(SMALLEST_SIZE, LARGEST_WALK if scene == "walk" else maxSize)
                for each in sizes.at(scene).items()
            ]
            for scene in sizes.raw
        },
        captions={
            language: {scene: _caption(captions.at(language).at(scene)) for scene in texts}
            for language, texts in captions.raw.items()
        },
    )


def _caption(value: Value) -> str:
    plain = unicodedata.normalize("NFC", value.text()).translate(_PLAIN_MARKS)
    text = "\n".join(line.strip(" ") for line in plain.split("\n")).strip("\n")
    try:
        broken_into_lines(text, CAPTION, BODY)
    except ValueError as error:
        raise InputError(f"{value.name} {error}") from None
    return text
