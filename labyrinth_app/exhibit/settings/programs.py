"""A curator's Pascal programs, as the settings describe them."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from riscos_compat import InputError

from ...mazes import load_profile
from ...model import Profile
from ...values import Faults, Value, sentences_of
from .cards import LONGEST_SHOWING, TITLE_ROOM
from .texts import fitted
from .wording import WordedTable

if TYPE_CHECKING:  # the translator is loaded only where there is a program
    from riscos_compat.iso_pascal import Program

    from ...formats.pascal_source import PascalSource

_Read = TypeVar("_Read")

_DEFAULTS = {"source": "", "answers": [], "seconds": 60, "profile": "", "menu": False, "unchecked": False}


@dataclass(frozen=True)
class OwnProgram:
    source: "PascalSource"
    translated: "Program"
    answers: list[str]
    seconds: float
    profile: Profile
    title: dict[str, str]  # for each language that is offered, or for none
    is_in_the_menu: bool
    files: list[Path]
    notes: list[str]


def read_program(given: Value, offered: list[str], folder: Path, faults: Faults) -> OwnProgram | None:
    """None if its source is at fault."""
    table = WordedTable(given, ["title"], [*_DEFAULTS], offered, faults)

    def setting(key: str, read: Callable[[Value], _Read]) -> _Read:
        if key in table.keys:
            with faults.noting():
                return read(table.keys[key])
        return read(Value(key, _DEFAULTS[key]))

    title = table.by_language("title", TITLE_ROOM)
    answers = setting(
        "answers", lambda listed: [_answer(each) for each in listed.items()] if listed.raw != [] else []
    )
    seconds = setting("seconds", lambda value: value.number(1, LONGEST_SHOWING))
    is_in_the_menu = setting("menu", lambda value: value.choice([True, False]))
    if is_in_the_menu and not title:  # the menu needs some words for it
        with faults.noting():
            name = fitted(Value(given.name, given.name.partition(".")[2]), TITLE_ROOM)
            title = dict.fromkeys(offered, name)
    is_unchecked = setting("unchecked", lambda value: value.choice([True, False]))
    source_name = setting("source", Value.file_name)
    profile_name = setting("profile", Value.file_name)
    profile = Profile()
    with faults.noting():
        profile = load_profile(folder / profile_name) if profile_name else profile
    if "source" not in table.keys or table.keys["source"].raw == "":
        faults.sentences.append(f'{given.name} has no "source"')
    if not source_name:
        return None
    try:
        source, translated = _translated(folder / source_name, profile, is_checked=not is_unchecked)
    except InputError as error:
        faults.sentences += [f"{given.name}: {sentence}" for sentence in sentences_of(error)]
        return None
    files = [*source.paths, folder / profile_name] if profile_name else source.paths
    return OwnProgram(
        source, translated, answers, seconds, profile, title, is_in_the_menu, files, table.notes
    )


def _answer(value: Value) -> str:
    """A size may be given as a number."""
    return str(value.raw) if type(value.raw) is int else value.text()


def _translated(path: Path, profile: Profile, *, is_checked: bool) -> tuple["PascalSource", "Program"]:
    from riscos_compat.iso_pascal import check_generator

    from ...formats.pascal_source import read_source

    check_generator(profile.first_seed())
    try:
        source = read_source(path)
    except OSError as error:
        raise InputError(f"cannot use {path}: {error.strerror}") from None
    return source, source.translated(is_checked=is_checked)
