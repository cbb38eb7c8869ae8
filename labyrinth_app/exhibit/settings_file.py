"""Reads a museum's settings file. `defaults.toml` holds the defaults, and thereby says which keys exist."""

import re
import tomllib
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from riscos_compat import Key
from riscos_compat.hosts import SCALES

from ..formats.documents import contents, from_toml
from ..mazes import load_profile
from ..messages import LANGUAGES, messages
from ..model import Profile
from ..model.maze import LARGEST_ON_SCREEN
from ..values import Faults, Value, read_each
from .scenes.catalogue import SCENES
from .settings import texts
from .settings.card_picture import read_picture
from .settings.cards import PictureReader, named_tables, read_card
from .settings.config import Config
from .settings.hours import read_hours
from .settings.label import read_label
from .settings.languages import offered_languages, with_captions
from .settings.programs import read_program
from .settings.texts import INPUTS, Language

_Read = TypeVar("_Read")


def _default_captions(language: str) -> str:
    captions = messages(language)["captions"].items()
    return f"[captions.{language}]\n" + "".join(texts.toml_line(key, text) + "\n" for key, text in captions)


DEFAULTS = Path(__file__).with_name("defaults.toml").read_text(encoding="utf-8")
DEFAULTS += "\n".join(map(_default_captions, ("en", "de")))

# The file shows the captions only to have them edited.
_DEFAULT_VALUES: dict[str, Any] = tomllib.loads(DEFAULTS) | {
    "captions": {},
    "cards": {},
    "programs": {},
    "language": None,
}

SMALLEST_SIZE = 8  # below it, too few mazes are worth watching
LARGEST_WALK = 25  # above it, a finger cannot hit a cell

_VERSION = 3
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
_PAD_BUTTON = re.compile(r"pad_(0|[1-9]\d?)")


def read_config(path: Path | None) -> Config:
    """The settings in a file, or the defaults. Files that it names are sought beside it."""
    faults = Faults()
    config = draft_config(path, faults)
    faults.refuse_any()
    return config


def draft_config(path: Path | None, faults: Faults) -> Config:
    """The same, with the default in place of each setting that is at fault."""
    if not path:
        return config_from({}, Path())
    own_faults = Faults()
    with contents(path, _LIMIT) as data:
        config = _draft_from(from_toml(data).raw, path.parent, own_faults, read_picture)
    faults.sentences += [f"{path}: {sentence}" for sentence in own_faults.sentences]
    return config


def config_from(settings: dict[str, Any], folder: Path, read_picture: PictureReader = read_picture) -> Config:
    faults = Faults()
    config = _draft_from(settings, folder, faults, read_picture)
    faults.refuse_any()
    return config


def _draft_from(
    settings: dict[str, Any], folder: Path, faults: Faults, read_picture: PictureReader
) -> Config:
    Value("version", settings.get("version", _VERSION)).version(_VERSION)
    given = faults.table(Value("", _without_misplaced(Value("", settings), faults)), _DEFAULT_VALUES)

    def setting(key: str, read: Callable[[Value], _Read]) -> _Read:
        if key in given:
            with faults.noting():
                return read(given[key])
        return read(Value(key, _DEFAULT_VALUES[key]))

    def named_file(value: Value) -> Path | None:
        return folder / value.file_name() if value.file_name() else None

    offered = setting("languages", lambda names: offered_languages(names, folder, faults))
    offered = offered or {"en": texts.shipped("en")}
    offered = setting("language", lambda first: _with_first(first, offered, may_add="languages" not in given))
    languages = setting("captions", lambda captions: with_captions(offered, captions, faults))
    card_tables = setting("cards", lambda table: named_tables(table, "card", SCENES, faults))
    cards = {
        name: read_card(each, [*offered], folder, read_picture, faults) for name, each in card_tables.items()
    }
    program_tables = setting(
        "programs", lambda table: named_tables(table, "program", [*SCENES, *cards], faults)
    )
    programs = {
        name: program
        for name, each in program_tables.items()
        if (program := read_program(each, [*offered], folder, faults))
    }
    profile_file = setting("profile", named_file)
    files = [
        profile_file,
        *(each.file for each in languages),
        *(card.picture_file for card in cards.values()),
        *(file for program in programs.values() for file in program.files),
    ]
    return Config(
        scenes=setting("scenes", lambda names: _scenes(names, [*SCENES, *cards, *program_tables], faults)),
        cards=cards,
        programs=programs,
        label=setting("label", lambda table: read_label(table, [*offered], faults)),
        languages=languages,
        input=setting("input", lambda value: value.choice(["all", *INPUTS, "none"])),
        keys=setting("keys", _stick_keys),
        exit_chord=setting("exit_chord", _chord),
        idle_seconds=setting("idle_seconds", lambda value: value.number(1, 3600)),
        pace=setting("pace", lambda value: value.number(0.1, 10)),
        volume=setting("volume", lambda value: value.number(0, 1)),
        screen=setting("screen", _screen),
        scale=setting("scale", lambda value: value.choice(SCALES)),
        hours=setting("hours", read_hours),
        usage_log=setting("usage_log", named_file),
        profile=setting("profile", lambda value: _profile(named_file(value))),
        sizes=setting("sizes", _sizes),
        files=[file for file in files if file],
    )


def _without_misplaced(table: Value, faults: Faults) -> dict[str, Any]:
    """In TOML, a key that is added at the end of a file lands in the last table."""
    kept = {}
    for key, value in table.entries().items():
        is_table = isinstance(value.raw, dict)
        is_a_name = table.name in ("cards", "programs") and is_table  # which may be that of a setting
        is_a_programs = table.name.startswith("programs.") and key == "profile"
        if table.name and key in _DEFAULT_VALUES and not (is_a_name or is_a_programs):
            advice = "move it above the first line in [brackets]"
            faults.sentences.append(f'the key "{key}" is under [{table.name}]; {advice}')
        else:
            kept[key] = _without_misplaced(value, faults) if is_table else value.raw
    return kept


def _scenes(names: Value, known: list[str], faults: Faults) -> list[str]:
    return faults.of_each(lambda name: name.choice(known), names.items())


def _profile(path: Path | None) -> Profile:
    return load_profile(path) if path else Profile()


def _screen(value: Value) -> int | None:
    if str(value.raw).strip().lower() == "primary":
        return None
    return value.whole(0, 99, '"primary" or ')


def _sizes(table: Value) -> dict[str, list[int]]:
    sizes: dict[str, list[int]] = dict(_DEFAULT_VALUES["sizes"])
    faults = Faults()
    for scene, listed in faults.table(table, sizes).items():
        largest = LARGEST_WALK if scene == "walk" else LARGEST_ON_SCREEN
        with faults.noting():
            sizes[scene] = read_each(partial(Value.whole, low=SMALLEST_SIZE, high=largest), listed.items())
    faults.refuse_any()
    return sizes


def _stick_keys(table: Value) -> dict[str, str]:
    keys: dict[str, str] = {}
    faults = Faults()
    for name, listed in faults.table(table, _STICK).items():
        keys |= dict.fromkeys(faults.of_each(_key, listed.items() if listed.raw else []), _STICK[name])
    faults.refuse_any()
    return keys


def _chord(value: Value) -> frozenset[str]:
    if _PAD_BUTTON.search(value.text().lower()):
        raise value.refusal("keys of a keyboard")
    return frozenset(_key(Value(value.name, name)) for name in value.text().split("+"))


def _key(value: Value) -> str:
    name = str(value.raw).strip().lower()
    has_a_known_form = any(re.fullmatch(form, name) for form in ("[!-~]", _KEYPAD, _PAD_BUTTON))
    if name not in _KEY_NAMES and not has_a_known_form:
        raise value.refusal("a key such as w, 5, space, return, ctrl, alt, shift, up, f9, num_8 or pad_3")
    return _KEY_NAMES.get(name, name)


def _with_first(first: Value, offered: dict[str, Language], *, may_add: bool) -> dict[str, Language]:
    if first.raw is None:
        return offered
    code = first.choice(LANGUAGES if may_add else offered)
    return {code: offered.get(code) or texts.shipped(code)} | offered
