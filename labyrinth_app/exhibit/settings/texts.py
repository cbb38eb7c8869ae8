"""Every text that a visitor can see, the room that it has, and a museum's own files of them."""

import json
import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from riscos_compat import InputError

from ...formats.documents import contents, from_toml
from ...messages import messages
from ...values import Value, read_each
from ..screen.canvas import broken_into_lines

INPUTS = "keyboard", "mouse", "touch", "stick"

_VERSION = 3
_LIMIT = 100_000  # bytes
_PLACEHOLDER = re.compile(r"\{[^{}]*\}")
_WIDEST = {"seed": "9" * 10, "size": "100", "low": "2", "high": "100"}  # that can take a placeholder's place
_WIDEST_OTHER = "99999"
ANY = 0  # as the room of a text that a browser sets, in its own font


class Text(str):
    """Only a plain {name} is filled in, so that a text cannot act as a format string."""

    def format(self, *_: object, **figures: object) -> str:
        return _PLACEHOLDER.sub(lambda found: str(figures.get(found[0][1:-1], found[0])), self)


class Room(NamedTuple):
    """The room that some texts have. `keys` names them, with spaces between."""

    what: str
    columns: int
    lines: int
    keys: str


def _by_input(key: str) -> str:
    return " ".join([key, *(f"{key}_{each}" for each in INPUTS)])


_NAME_ROOM = Room("In the menu", 30, 1, "name")
_CAPTIONED = list(messages("en")["captions"])  # the scenes, of which all but the title have a heading too
CAPTION_ROOM = Room("Beside each scene", 25, 8, " ".join(_CAPTIONED))
ROOMS = {
    "language": [_NAME_ROOM],
    "captions": [CAPTION_ROOM],
    "exhibit": [
        Room("Headings of scenes", 37, 1, " ".join(_CAPTIONED[1:])),
        Room("Headings of the visitors' screens", 37, 1, "menu languages levels walk walked"),
        Room("The heading beside the demo", 11, 1, "program"),
        Room("Under the title", 40, 1, "subtitle"),
        Room("On the title card", 25, 4, "reconstruction"),
        Room("Beside the Pascal text", 25, 3, "listing_label"),
        Room("The maze's seed and size", 38, 1, "origin"),
        Room("With all controls, and with each alone. Up to 28 are large", 38, 1, _by_input("invitation")),
        Room(
            "Legends", 22, 1, "start goal trail failed searched path_1995 path_shortest path_yours you rival"
        ),
        Room("More legends", 22, 1, "alone joined lap_1 lap_2 lap_3"),
        Room(
            "Counters",
            15,
            1,
            "seed visited length length_1995 length_shortest areas lap steps your_steps depth",
        ),
        Room("Beside the stack, and beside the compass", 14, 4, "stack compass"),
        Room("Verdicts", 25, 2, "found no-path escape detour loop overflow deeper backing rival_done"),
        Room(
            "Entries of the menus", 30, 1, "run_program run_walk watch level_1 level_2 level_3 leave_levels"
        ),
        Room("Under a level's name", 40, 1, "level_1_help level_2_help level_3_help"),
        Room("The day's best race", 25, 1, "best_today"),
        Room("Under the menus", 78, 1, _by_input("menu_help")),
        Room("Above the keypad", 25, 7, "size_help"),
        Room("On the keypad", 6, 1, "delete"),
        Room("On the keypad, large", 2, 1, "ok"),
        Room("Buttons", 23, 1, "pause resume stop another to_menu give_up walk_again"),
        Room(
            "Narrow buttons, and the keys that are named on buttons",
            10,
            1,
            "back step yes no key_space key_escape key_return key_left key_right",
        ),
        Room("Under the demo's maze, in place of texts that name keys", 50, 2, "stopped ask_another"),
        Room("Beside the race", 25, 5, _by_input("walk_help")),
        Room("After the race", 25, 4, "best better equal worse unfinished"),
        Room("The winner's banner", 16, 1, "won"),
    ],
    "demo": [
        Room("The demo's greeting", 50, 4, "welcome"),
        Room("Its prompt and its title", 44, 1, "ask_size title"),
        Room("Its messages", 50, 2, "bad_size found often_no_path escape ask_another"),
    ],
    "history": [
        Room("The headings of the history", 38, 1, "program author machine compiler walls stack wimp"),
        Room("Its texts", 25, 16, "program_text author_text machine_text compiler_text"),
        Room("Above a quotation", 25, 5, "walls_text stack_text wimp_text"),
        Room("Tomlik's words", 25, 8, "walls_quotation stack_quotation wimp_quotation"),
        Room("Whose words they are, and whose translation", 50, 2, "credit"),
    ],
    "label": [Room("The wall label", ANY, ANY, " ".join(messages("en")["label"]))],
    "page": [Room("The web page, round the screen", ANY, ANY, " ".join(messages("en")["page"]))],
}


@dataclass(frozen=True)
class Language:
    """`notes` name what is shown in English, or lacks a figure."""

    code: str
    texts: dict[str, dict[str, Text]]  # by section and key
    notes: list[str] = field(default_factory=list)
    file: Path | None = None  # if it is a museum's own

    @property
    def name(self) -> str:
        return self.texts["language"]["name"]


def _rooms(section: str) -> dict[str, Room]:
    return {key: room for room in ROOMS[section] for key in room.keys.split()}


def shipped(code: str) -> Language:
    texts = messages(code)
    return Language(
        code, {section: {key: Text(text) for key, text in texts[section].items()} for section in ROOMS}
    )


def fitted(value: Value, room: Room, model: str | None = None) -> Text:
    """A museum's text, in the font's letters, if it fits its room.

    With a `model`, it may have that one's placeholders and no others. Without, braces are just text.
    """
    is_printed = value.name.startswith("demo.")  # by the program, which knows no soft hyphen
    plain = value.lettering(may_hyphenate=not is_printed)
    if room.columns == ANY:
        plain = unicodedata.normalize("NFC", value.text())
    text = Text("\n".join(line.strip(" ") for line in plain.split("\n")).strip("\n"))
    allowed = _PLACEHOLDER.findall(model or "")
    for placeholder in [] if model is None else _PLACEHOLDER.findall(text):
        if placeholder not in allowed:
            instead = ", ".join(allowed) or "none"
            raise InputError(f"{value.name} has the placeholder {placeholder!r}, but can have {instead}")
    if room.columns == ANY:
        return text
    names = [placeholder.strip("{}") for placeholder in allowed]
    widest = text.format(**{name: _WIDEST.get(name, _WIDEST_OTHER) for name in names})
    try:
        broken_into_lines(widest, room.columns, room.lines)
    except ValueError as error:
        raise InputError(f"{value.name} {error}") from None
    return text


def read_language(path: Path) -> Language:
    """A museum's own file of texts. The refusal names every text that is at fault."""
    language = Language(path.stem.lower(), shipped("en").texts, file=path)
    # Until the file names itself, since two entries "English" would tell nobody apart.
    language.texts["language"]["name"] = Text(re.sub(r"[^ -~]", "?", path.stem)[: _NAME_ROOM.columns])
    with contents(path, _LIMIT) as data:
        file = from_toml(data).table(["version", *messages("en")])
        file.get("version", Value("version", _VERSION)).version(_VERSION)
        read_each(lambda section: _take_section(language, section, file, path.name), ROOMS)
    return language


def _take_section(language: Language, section: str, file: dict[str, Value], file_name: str) -> None:
    """Put the texts that were given into a language."""
    models = messages("en")[section]
    given = file[section].table(models) if section in file else {}
    rooms = _rooms(section)

    def take(key: str) -> None:
        if key not in given or given[key].raw == "":
            language.notes.append(f"{file_name} lacks {section}.{key}, which is shown in English")
            return
        text = language.texts[section][key] = fitted(given[key], rooms[key], models[key])
        for placeholder in _PLACEHOLDER.findall(models[key]):
            if placeholder not in text:
                language.notes.append(f"{file_name}: {section}.{key} leaves out {placeholder}")

    read_each(take, rooms)


def toml_line(key: str, text: str) -> str:
    return f"{key} = {json.dumps(text, ensure_ascii=False)}"


def printed(texts: Mapping[str, Mapping[str, str]]) -> str:
    """A file of all texts, with a comment on the room of each."""
    return "\n".join(_lines(texts)) + "\n"


def _lines(texts: Mapping[str, Mapping[str, str]]) -> Iterator[str]:
    yield "# Every text that a visitor can see. Translate them, and name this file in `languages`."
    yield "# Keep each {placeholder}: a figure of up to 5 digits takes its place, or 10 for a seed."
    yield "# Lines break between words, at soft hyphens and at \\n."
    yield "# A text that is left out is shown in English."
    yield f"version = {_VERSION}"
    for section, rooms in ROOMS.items():
        yield f"\n[{section}]"
        for what, columns, lines, keys in rooms:
            room = f"{lines} {'line' if lines == 1 else 'lines'} of {columns} characters"
            yield f"# {what}. Room: {'any, and any letters' if columns == ANY else room}."
            yield from (toml_line(key, texts[section][key]) for key in keys.split())
