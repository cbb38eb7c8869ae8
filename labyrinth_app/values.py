"""The one check of the values that people give, whether in a file, an address or a call."""

import json
import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from numbers import Integral
from typing import Any, NamedTuple, TypeVar

from riscos_compat import InputError
from riscos_compat.errors import SeveralFaultsError
from riscos_compat.vdu import GLYPHS

_Choice = TypeVar("_Choice")
_Given = TypeVar("_Given")
_Read = TypeVar("_Read")

LONGEST_QUOTATION = 60  # characters of a value or a line that a refusal repeats
SOFT_HYPHEN = "\xad"
BACKSLASH_ADVICE = (
    "a backslash begins an escape; put the path in single quotes, or write / for each backslash"
)

_LARGEST_EXACT_FLOAT = 2**53
_NUMBER_OR_TRUTH = re.compile(r"\s*(-?[\d.]+|true|false)\s*")
_PLAIN_MARKS = str.maketrans(
    {
        **dict.fromkeys("\u2018\u2019\u201a\u201b\u2039\u203a", "'"),
        **dict.fromkeys("\u201c\u201d\u201e\u201f", '"'),
        **dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-"),
        **dict.fromkeys("\t\u2009", " "),
        **dict.fromkeys("\r\u200b", ""),
        **dict(zip("\u0218\u0219\u021a\u021b", "\u015e\u015f\u0162\u0163", strict=True)),  # Romanian's commas
        "\u202f": "\xa0",
        "\u2026": "...",
    }
)


class Faults:
    """Gathers what is wrong with some input, so that all of it can be named at once."""

    def __init__(self) -> None:
        self.sentences: list[str] = []

    @contextmanager
    def noting(self) -> Iterator[None]:
        """A refusal ends the block, and no more."""
        try:
            yield
        except InputError as error:
            self.sentences += sentences_of(error)

    def table(self, value: "Value", known: Collection[str]) -> dict[str, "Value"]:
        """The entries of a table, without those whose keys are not known."""
        with self.noting():
            return value.table(known)
        return {key: value.at(key) for key in known if isinstance(value.raw, dict) and key in value.raw}

    def of_each(self, read: Callable[[_Given], _Read], given: Iterable[_Given]) -> list[_Read]:
        """What can be read of those."""
        found = []
        for each in given:
            with self.noting():
                found.append(read(each))
        return found

    def refuse_any(self) -> None:
        if self.sentences:
            raise SeveralFaultsError(list(dict.fromkeys(self.sentences)))


def sentences_of(error: InputError) -> list[str]:
    return error.sentences if isinstance(error, SeveralFaultsError) else [str(error)]


def read_each(read: Callable[[_Given], _Read], given: Iterable[_Given]) -> list[_Read]:
    """A refusal names every one that is at fault."""
    faults = Faults()
    found = faults.of_each(read, given)
    faults.refuse_any()
    return found


def lacking_letter(text: str) -> str | None:
    """Words that complete "The text ...", if the font cannot show it."""
    for character in text.replace("\n", ""):
        if ord(character) not in GLYPHS:
            return f"has the character {character!r} (U+{ord(character):04X}), which the font lacks"
    return None


def spelt(value: object) -> str:
    """A value as it would stand in a file, shortened if it is long."""
    text = json.dumps(value, ensure_ascii=False, default=str, skipkeys=True)
    if len(text) > LONGEST_QUOTATION:
        text = text[:LONGEST_QUOTATION] + "..."
    return printable(text)


def printable(text: str) -> str:
    """The text with a space in place of each character that cannot be seen."""
    return "".join(each if each.isprintable() else " " for each in text)


def likely_spelling(word: str, known: Iterable[str]) -> str | None:
    return next(iter(get_close_matches(word.lower(), known, 1)), None)


class Value(NamedTuple):
    """A value that a person gave, with the name by which a refusal calls it."""

    name: str
    raw: Any

    def refusal(self, wanted: str, *, takes_text: bool = True) -> InputError:
        sentence = f'"{printable(self.name)}" must be {wanted}, not {spelt(self.raw)}'
        is_quoted = isinstance(self.raw, str) and _NUMBER_OR_TRUTH.fullmatch(self.raw)
        if is_quoted and not takes_text:
            sentence += "; write it without quotes"
        return InputError(sentence)

    def number(self, low: float, high: float) -> float:
        if type(self.raw) not in (int, float) or not low <= self.raw <= high:
            raise self.refusal(f"a number from {low} to {high}", takes_text=False)
        return float(self.raw)

    def whole(self, low: int, high: int, otherwise: str = "") -> int:
        """A whole number, which may be written as 3.0. `otherwise` comes first in a refusal."""
        if isinstance(self.raw, float):
            is_whole = self.raw.is_integer() and self.raw <= _LARGEST_EXACT_FLOAT
        else:
            is_whole = isinstance(self.raw, Integral) and not isinstance(self.raw, bool)
        if not (is_whole and low <= int(self.raw) <= high):
            wanted = f"a whole number from {low} to {high}" if low < high else f"the number {low}"
            raise self.refusal(otherwise + wanted, takes_text=False)
        return int(self.raw)

    def choice(self, choices: Iterable[_Choice]) -> _Choice:
        """One of the choices. Letter case and spaces around it make no difference."""
        listed = list(choices)
        given = self.raw.strip().lower() if isinstance(self.raw, str) else self.raw
        for choice in listed:
            is_alike = isinstance(choice, bool) == isinstance(given, bool)  # or else 1 would be true
            if is_alike and given == (choice.lower() if isinstance(choice, str) else choice):
                return choice
        wanted = " or ".join(map(spelt, listed))
        if type(listed[0]) is int:
            wanted = f"the number {wanted}"
        raise self.refusal(wanted, takes_text=isinstance(listed[0], str))

    def text(self) -> str:
        if not isinstance(self.raw, str):
            raise self.refusal("text in quotes")
        return self.raw

    def file_name(self) -> str:
        """In double quotes, the \\t of a path from Windows is a tab."""
        if re.search("[\0-\x1f]", self.text()):
            raise InputError(f'"{self.name}" has {spelt(self.raw)}, in which {BACKSLASH_ADVICE}')
        return self.text()

    def lettering(self, *, may_hyphenate: bool = False) -> str:
        """Text for the screen, with plain marks in place of those that the font lacks."""
        text = unicodedata.normalize("NFC", self.text()).translate(_PLAIN_MARKS)
        return text if may_hyphenate else text.replace(SOFT_HYPHEN, "")

    def items(self) -> list["Value"]:
        """The entries of a list. A single value counts as a list of one."""
        if self.raw == []:
            raise self.refusal("a list of at least one entry")
        entries = self.raw if isinstance(self.raw, list) else [self.raw]
        return [Value(self.name, each) for each in entries]

    def table(self, known: Collection[str]) -> dict[str, "Value"]:
        """The entries of a table, which may have only the known keys."""
        if not isinstance(self.raw, dict):
            raise self.refusal(f"a table, [{self.name}], with keys among {', '.join(known)}")
        if complaints := self.unknown_keys(known):
            raise SeveralFaultsError(complaints)
        return self.entries()

    def entries(self) -> dict[str, "Value"]:
        """The entries of a table whose keys are free."""
        if not isinstance(self.raw, dict):
            raise self.refusal("a table")
        return {key: self.at(key) for key in self.raw}

    def unknown_keys(self, known: Collection[str]) -> list[str]:
        """A sentence about each key of a table that is not known."""
        complaints = []
        for key in self.raw:
            if key not in known:
                similar = likely_spelling(key, known)
                advice = f"did you mean {similar}?" if similar else f"the keys there are {', '.join(known)}"
                complaints.append(f"the key {spelt(self.at(key).name)} is unknown; {advice}")
        return complaints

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
