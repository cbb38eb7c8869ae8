"""The files that people keep and edit, in JSON or TOML, and the one check of the values in them."""

import json
import re
import tomllib
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from riscos_compat import InputError
from riscos_compat.files import replacing

_Choice = TypeVar("_Choice")

_LONGEST = 60  # characters of a value or a line that a refusal repeats
_CURLY = "[\u2018-\u201f\xab\xbb]"


def _spelt(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False, default=str, skipkeys=True)
    return _shown(text if len(text) <= _LONGEST else text[:_LONGEST] + "...")


def _shown(text: str) -> str:
    return "".join(each if each.isprintable() else " " for each in text)


class Value(NamedTuple):
    """A value that a person gave, with the name by which a refusal calls it."""

    name: str
    raw: Any

    def refusal(self, wanted: str) -> InputError:
        is_quoted = isinstance(self.raw, str) and re.fullmatch(r"\s*(-?[\d.]+|true|false)\s*", self.raw)
        advice = "; write it without quotes" * bool(is_quoted and re.search("number|true", wanted))
        return InputError(f'"{_shown(self.name)}" must be {wanted}, not {_spelt(self.raw)}{advice}')

    def number(self, low: float, high: float) -> float:
        if type(self.raw) not in (int, float) or not low <= self.raw <= high:
            raise self.refusal(f"a number from {low} to {high}")
        return float(self.raw)

    def whole(self, low: int, high: int, otherwise: str = "") -> int:
        """3.0 is 3."""
        is_whole = type(self.raw) is int or (
            type(self.raw) is float and self.raw.is_integer() and self.raw <= 2**53
        )
        if not (is_whole and low <= self.raw <= high):
            raise self.refusal(
                otherwise + (f"a whole number from {low} to {high}" if low < high else f"the number {low}")
            )
        return int(self.raw)

    def choice(self, choices: Iterable[_Choice]) -> _Choice:
        """Letter case and spaces around it make no difference."""
        given = self.raw.strip().lower() if isinstance(self.raw, str) else self.raw
        for choice in (choices := list(choices)):
            is_alike = isinstance(choice, bool) == isinstance(given, bool)
            if is_alike and given == (choice.lower() if isinstance(choice, str) else choice):
                return choice
        numbers = "the number " * (type(choices[0]) is int)
        raise self.refusal(numbers + " or ".join(map(_spelt, choices)))

    def text(self) -> str:
        if not isinstance(self.raw, str):
            raise self.refusal("text in quotes")
        return self.raw

    def items(self) -> list["Value"]:
        """A single value counts as a list of one."""
        if self.raw == []:
            raise self.refusal("a list of at least one entry")
        return [Value(self.name, each) for each in (self.raw if isinstance(self.raw, list) else [self.raw])]

    def table(self, known: Collection[str]) -> dict[str, "Value"]:
        if not isinstance(self.raw, dict):
            raise self.refusal(f"a table, [{self.name}], with keys among {', '.join(known)}")
        for key in self.raw.keys() - set(known):
            similar = get_close_matches(key.lower(), known, 1)
            advice = f"did you mean {similar[0]}?" if similar else f"the keys there are {', '.join(known)}"
            raise InputError(f"the key {_spelt(self.at(key).name)} is unknown; {advice}")
        return {key: self.at(key) for key in self.raw}

    def at(self, key: str) -> "Value":
        name = f"{self.name}.{key}" if self.name else key
        if key not in self.raw:
            raise InputError(f'"{name}" is missing')
        return Value(name, self.raw[key])

    def version(self, newest: int) -> int:
        if type(self.raw) is int and self.raw > newest:
            raise InputError(
                f'"version" is {self.raw}, but this program reads only up to {newest}; upgrade it'
            )
        return self.whole(1, newest)


@contextmanager
def contents(path: str | PathLike[str], limit: int = 20_000_000) -> Iterator[bytes]:
    """An InputError in the block gets the file's name."""
    with Path(path).open("rb") as file:
        data = file.read(limit + 1)
    try:
        if len(data) > limit:
            raise InputError(f"the file is over the limit of {limit / 10**6:g} MB")
        yield data
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def _text(data: bytes) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(f"line {line} is not UTF-8 text; save the file with that encoding") from None


def _syntax_error(language: str, cause: str, text: str, number: int, column: int) -> InputError:
    """Where a word processor has curled a closing quote, the parser notices only further on."""
    line = ([*text.split("\n"), ""][number - 1]).rstrip("\r")
    curly = re.search(_CURLY, line)
    place = curly.start() if curly and line[column - 1 : column].isascii() else column - 1
    found = f"has {line[place]!r} (U+{ord(line[place]):04X})" if place < len(line) else "ends too soon"
    advice = 'type plain quotes (")' if curly else f"that is not valid {language} ({cause})"
    excerpt = _shown(line[max(place - _LONGEST, 0) : place + _LONGEST]).strip()
    return InputError(f"line {number}, column {place + 1} {found} in `{excerpt}`; {advice}")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key.lower() in fields:
            raise InputError(f"the key {_spelt(key)} stands twice; remove one")
        fields[key.lower()] = value
    return fields


def from_json(data: bytes, format_name: str) -> Value:
    try:
        fields = json.loads(text := _text(data), object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise _syntax_error("JSON", error.msg, text, error.lineno, error.colno) from None
    except InputError:
        raise
    except (ValueError, RecursionError):
        raise InputError("the file is not valid JSON: a number or a nesting is too large") from None
    if not isinstance(fields, dict) or str(fields.get("format")).lower() != format_name:
        raise InputError(f'the file lacks "format": "{format_name}"')
    return Value("", fields)


def from_toml(data: bytes) -> Value:
    try:
        return Value("", tomllib.loads(text := _text(data)))
    except tomllib.TOMLDecodeError as error:
        cause, _, place = str(error).rpartition(" (at ")
        last = [text.rstrip().count("\n") + 1, len(text.rstrip().rpartition("\n")[2]) + 1]
        raise _syntax_error("TOML", cause, text, *([*map(int, re.findall(r"\d+", place))] or last)) from None
    except InputError:
        raise
    except (ValueError, RecursionError):
        raise InputError("the file is not valid TOML: a number or a nesting is too large") from None


def save_json(
    path: str | PathLike[str], format_name: str, fields: dict[str, object], version: int = 1
) -> None:
    """One field on each line, and a list of strings as one under the other."""

    def spelt(value: object) -> str:
        is_rows = isinstance(value, list) and isinstance(value[0], str)
        return json.dumps(value, indent=2 if is_rows else None).replace("\n", "\n  ")

    whole = {"format": format_name, "version": version} | fields
    lines = ",\n".join(f'  "{key}": {spelt(value)}' for key, value in whole.items())
    with replacing(path) as file:
        file.write(f"{{\n{lines}\n}}\n".encode())
