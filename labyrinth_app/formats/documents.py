"""Reading a file as bytes, text, JSON or TOML, with a refusal that shows a typing fault."""

import codecs
import json
import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import accumulate
from os import PathLike
from typing import Any

from riscos_compat import InputError
from riscos_compat.errors import SeveralFaultsError, checked_path

from ..values import BACKSLASH_ADVICE, LONGEST_QUOTATION, Value, printable, sentences_of, spelt

USUAL_LIMIT = 20_000_000  # bytes
AS_LATIN_1 = "as-latin-1"  # which RISC OS saves
KEPT = "surrogateescape"

_DEEPEST = 100  # lists and tables within each other
_TOO_LARGE_FOR_JSON = "the file is not valid JSON: a number or a nesting is too large"
_CURLY_QUOTE = "[\u2018-\u201f\xab\xbb]"


@contextmanager
def contents(path: str | PathLike[str], limit: int = USUAL_LIMIT) -> Iterator[bytes]:
    """Give the bytes of a file. An InputError in the block gets the file's name."""
    try:
        with checked_path(path).open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise InputError(f"cannot use {path}: {error.strerror}") from None
    try:
        check_length(data, limit)
        yield data
    except InputError as error:
        raise SeveralFaultsError([f"{path}: {sentence}" for sentence in sentences_of(error)]) from None


def check_length(data: bytes, limit: int) -> None:
    if len(data) > limit:
        raise InputError(f"the file is over the limit of {limit / 10**6:g} MB")


def decoded(data: bytes, strays: str = "replace") -> str:
    """The one policy for every text file: UTF-8, or UTF-16 as Windows saves it.

    A byte that is no part of a letter becomes U+FFFD, unless `strays` is `AS_LATIN_1` or `KEPT`.
    """
    return data.decode(json.detect_encoding(data), strays)


def encoded(text: str, like: bytes) -> bytes:
    """A text that was decoded from such bytes with its strays `KEPT`, as those bytes again."""
    if like.startswith(codecs.BOM_UTF16_BE):  # Python would take this computer's order of bytes
        return codecs.BOM_UTF16_BE + text.encode("utf-16-be", KEPT)
    return text.encode(json.detect_encoding(like), KEPT)


def _as_latin_1(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("latin-1"), error.end


codecs.register_error(AS_LATIN_1, _as_latin_1)


def from_json(data: bytes, format_name: str) -> Value:
    text = decoded(data)
    _check_letters(text)
    if _depth(text) > _DEEPEST:  # on the page, the parser would overflow the browser's own stack
        raise InputError(_TOO_LARGE_FOR_JSON)
    try:
        fields = json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise _syntax_error("JSON", error.msg, text, error.lineno, error.colno) from None
    except InputError:
        raise
    except ValueError:
        raise InputError(_TOO_LARGE_FOR_JSON) from None
    if not _is_of_format(fields, format_name):
        raise InputError(f'the file lacks "format": "{format_name}"')
    return Value("", fields)


def _depth(json_text: str) -> int:
    """How far its lists and tables lie within each other."""
    string = r'"(?:[^"\\\n]++|\\.)*+"?'  # which may hold brackets, and may be cut off
    other_text = r'[^"\[\]{}]+'
    brackets = re.sub(f"{string}|{other_text}", "", json_text)
    return max(accumulate(1 if each in "[{" else -1 for each in brackets), default=0)


def from_toml(data: bytes, format_name: str | None = None) -> Value:
    text = decoded(data)
    _check_letters(text)
    try:
        fields = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        cause, _, place = str(error).rpartition(" (at ")
        line, column = map(int, re.findall(r"\d+", place) or _end_of(text))
        raise _syntax_error("TOML", cause, text, line, column) from None
    except (ValueError, RecursionError):
        raise InputError("the file is not valid TOML: a number or a nesting is too large") from None
    if format_name and not _is_of_format(fields, format_name):
        raise InputError(f'the file lacks the line format = "{format_name}"')
    return Value("", fields)


def json_document(format_name: str, version: int, fields: dict[str, object]) -> bytes:
    """A JSON file with one field on each line, and a list of strings as one under the other."""

    def written(value: object) -> str:
        is_rows = isinstance(value, list) and isinstance(value[0], str)
        return json.dumps(value, indent=2 if is_rows else None).replace("\n", "\n  ")

    whole = {"format": format_name, "version": version} | fields
    lines = ",\n".join(f'  "{key}": {written(value)}' for key, value in whole.items())
    return f"{{\n{lines}\n}}\n".encode()


def _is_of_format(fields: object, format_name: str) -> bool:
    return isinstance(fields, dict) and str(fields.get("format")).lower() == format_name


def _check_letters(text: str) -> None:
    """Refuse a document in which a letter has been lost."""
    if "\ufffd" in text:
        line = text.count("\n", 0, text.index("\ufffd")) + 1
        raise InputError(f"line {line} is not UTF-8 text; save the file with that encoding")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key.lower() in fields:
            raise InputError(f"the key {spelt(key)} stands twice; remove one")
        fields[key.lower()] = value
    return fields


def _end_of(text: str) -> tuple[int, int]:
    """The line and the column just after the last character."""
    lines = text.rstrip().split("\n")
    return len(lines), len(lines[-1]) + 1


def _syntax_error(language: str, cause: str, text: str, number: int, column: int) -> InputError:
    """A refusal that quotes the line, and names the character at fault."""
    lines = [*text.split("\n"), ""]
    if not "".join(lines[number - 1 :]).strip() and text.strip():  # it is cut off, so quote its last words
        number, column = _end_of(text.rstrip())
    line = lines[number - 1].rstrip("\r")
    place = column - 1
    curly = re.search(_CURLY_QUOTE, line)
    if curly and line[place:column].isascii():  # after a curled closing quote, the parser notices too late
        place = curly.start()
    found = f"has {line[place]!r} (U+{ord(line[place]):04X})" if place < len(line) else "ends too soon"
    advice = 'type plain quotes (")' if curly else f"that is not valid {language} ({cause})"
    if language == "TOML" and re.search(r'"[^"]*\\', line[:place]) and re.search(r"hex|\\|Unicode", cause):
        advice = BACKSLASH_ADVICE
    excerpt = printable(line[max(place - LONGEST_QUOTATION, 0) : place + LONGEST_QUOTATION]).strip()
    return InputError(f"line {number}, column {place + 1} {found} in `{excerpt}`; {advice}")
