"""The operator's settings. `defaults.toml` holds the defaults, and thereby says which keys exist."""

import json
import re
import tomllib
from collections.abc import Collection
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from riscos_compat import InputError, Key
from riscos_compat.hosts import SCALES

from ..formats.documents import contents, from_toml
from ..mazes import Profile, load_profile
from ..messages import LANGUAGES, messages
from ..original.lab import maxSize
from ..values import Value
from . import texts
from .hours import Hours, read_hours
from .texts import INPUTS, Language


def _default_captions(language: str) -> str:
    captions = messages(language)["captions"].items()
    return f"[captions.{language}]\n" + "".join(
        f"{key} = {json.dumps(text, ensure_ascii=False)}\n" for key, text in captions
    )


DEFAULTS = Path(__file__).with_name("defaults.toml").read_text(encoding="utf-8")
DEFAULTS += "\n".join(map(_default_captions, ("en", "de")))

SMALLEST_SIZE = 8  # below it, too few mazes are worth watching
LARGEST_WALK = 25  # above it, a finger cannot hit a cell

_VERSION = 1
_LIMIT = 100_000  # bytes
_STICK = {"up": Key.UP, "right": Key.RIGHT, "down": Key.DOWN, "left": Key.LEFT, "button": Key.RETURN}
_KEY_NAMES: dict[str, str] = {key.name.lower(): key for key in Key} | {
    "space": " ",
    "enter": Key.RETURN,
    "esc": Key.ESCAPE,
    "end": Key.COPY,
    "control": Key.CTRL,
    "num_enter": Key.RETURN,
}
_KEYPAD = re.compile(
    r"num_(\d|f[1-4]|add|subtract|multiply|divide|decimal|separator|equal|space|tab|"
    r"up|right|down|left|home|end|begin|page_up|page_down|insert|delete)"
)


@dataclass(frozen=True)
class Config:
    scenes: list[str]
    languages: list[Language]  # the default first
    input: str
    keys: dict[str, str]  # the arrow or Return for which each stands
    exit_chord: frozenset[str]
    idle_seconds: float
    pace: float
    volume: float
    screen: int | None
    scale: str
    hours: Hours
    usage_log: Path | None
    profile: Profile
    sizes: dict[str, list[int]]  # by scene
    files: list[Path]  # that it has read: languages and a profile


def read_config(path: Path | None) -> Config:
    """Files that it names are sought beside it."""
    if not path:
        return config_from({}, Path())
    with contents(path, _LIMIT) as data:
        return config_from(from_toml(data).raw, path.parent)


def config_from(settings: dict[str, Any], folder: Path) -> Config:
    given, defaults = Value("", settings), tomllib.loads(DEFAULTS)
    Value("version", settings.get("version", 1)).version(_VERSION)
    defaults |= dict.fromkeys(("hours", "captions", "language"))  # whose keys or defaults depend on others
    return _checked(Value("", _merged(defaults, given, defaults)), given, folder)


def _merged(defaults: dict[str, Any], given: Value, outermost: Collection[str]) -> dict[str, Any]:
    _check_placing(given, set(outermost) - set(defaults))
    return defaults | {
        key: _merged(defaults[key], value, outermost) if isinstance(defaults[key], dict) else value.raw
        for key, value in given.table(defaults).items()
    }


def _check_placing(
    table: Value, outermost: Collection[str] = tomllib.loads(DEFAULTS).keys() | {"language"}
) -> None:
    for key in table.raw if isinstance(table.raw, dict) else ():
        if key in outermost:
            raise InputError(
                f'the key "{key}" is under [{table.name}]; move it above the first line in [brackets]'
            )


def _checked(file: Value, given: Value, folder: Path) -> Config:
    sizes, screen, keys = file.at("sizes"), file.at("screen"), file.at("keys")
    hours, log, profile = (
        Value("hours", given.raw.get("hours", {})),
        file.at("usage_log").text(),
        file.at("profile").text(),
    )
    _check_placing(hours)
    return Config(
        scenes=[each.choice(messages("en")["captions"]) for each in file.at("scenes").items()],
        languages=_languages(file, given, folder),
        input=file.at("input").choice(["all", *INPUTS]),
        keys={
            _key(each): key
            for name, key in _STICK.items()
            if keys.raw[name]
            for each in keys.at(name).items()
        },
        exit_chord=frozenset(
            _key(Value("exit_chord", name)) for name in file.at("exit_chord").text().split("+")
        ),
        idle_seconds=file.at("idle_seconds").number(1, 3600),
        pace=file.at("pace").number(0.1, 10),
        volume=file.at("volume").number(0, 1),
        screen=None if str(screen.raw).strip().lower() == "primary" else screen.whole(0, 99, '"primary" or '),
        scale=file.at("scale").choice(SCALES),
        hours=read_hours(hours),
        usage_log=folder / log if log else None,
        profile=load_profile(folder / profile) if profile else Profile(),
        sizes={
            scene: [
                each.whole(SMALLEST_SIZE, LARGEST_WALK if scene == "walk" else maxSize)
                for each in sizes.at(scene).items()
            ]
            for scene in sizes.raw
        },
        files=[folder / name for name in (profile, *_language_files(file)) if name],
    )


def _language_files(file: Value) -> list[str]:
    names = (each.text().strip() for each in file.at("languages").items())
    return [name for name in names if name.lower().endswith(".toml")]


def _key(value: Value) -> str:
    name = str(value.raw).strip().lower()
    if name not in _KEY_NAMES and not (re.fullmatch("[!-~]", name) or _KEYPAD.fullmatch(name)):
        raise value.refusal("a key such as w, 5, space, return, ctrl, alt, shift, up, f9 or num_8")
    return _KEY_NAMES.get(name, name)


def _languages(file: Value, given: Value, folder: Path) -> list[Language]:
    """`language` puts one first. Without `languages` it may also add it."""
    offered: dict[str, Language] = {}
    faults = []
    for each in file.at("languages").items():
        is_file = (name := each.text().strip()).lower().endswith(".toml")
        if not is_file and name.lower() not in LANGUAGES:
            raise each.refusal(f"{', '.join(LANGUAGES)} or a file whose name ends in .toml")
        try:
            language = texts.read_language(folder / name) if is_file else texts.shipped(name.lower())
        except InputError as error:
            faults.append(str(error))
            continue
        if offered.setdefault(language.code, language) is not language:
            raise InputError(f'"languages" has {language.code} twice; leave one out, or rename its file')
    if faults:
        raise InputError("; and ".join(faults))
    if "language" in given.raw:
        first = given.at("language").choice(offered if "languages" in given.raw else LANGUAGES)
        offered = {first: offered.get(first) or texts.shipped(first)} | offered
    captions = Value("captions", given.raw.get("captions", {}))
    _check_placing(captions)
    for code, table in captions.table([*dict.fromkeys([*offered, *LANGUAGES])]).items():
        _check_placing(table)
        own = {
            key: texts.fitted(text, texts.CAPTION_ROOM)
            for key, text in table.table(messages("en")["captions"]).items()
        }
        if code in offered:  # one that was only printed must not undo a museum's file
            own = {
                key: text
                for key, text in own.items()
                if code not in LANGUAGES or text != messages(code)["captions"][key]
            }
            language = offered[code]
            offered[code] = replace(
                language, texts=language.texts | {"captions": language.texts["captions"] | own}
            )
    return list(offered.values())
