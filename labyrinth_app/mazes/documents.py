"""The JSON files that people keep and edit: each names its format and its version."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import Any

from riscos_compat import InputError
from riscos_compat.files import replacing

_LIMIT = 20_000_000  # bytes


def is_whole(value: object, low: int, high: int) -> bool:
    return type(value) is int and low <= value <= high


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key.lower() in fields:
            raise InputError(f"the key {json.dumps(key)} stands twice; remove one")
        fields[key.lower()] = value
    return fields


def _number(text: str) -> float:
    """3.0 is 3."""
    number = float(text)
    return int(number) if number.is_integer() and abs(number) <= 2**53 else number


def _parse(data: bytes) -> Any:
    try:
        return json.loads(data, object_pairs_hook=_without_repeats, parse_float=_number)
    except json.JSONDecodeError as error:
        raise InputError(
            f"line {error.lineno}, column {error.colno} is not valid JSON ({error.msg})"
        ) from None
    except InputError:
        raise
    except (ValueError, RecursionError):
        raise InputError("the file is not JSON text that can be read; save it as UTF-8") from None


@contextmanager
def contents(path: str | PathLike[str]) -> Iterator[bytes]:
    """An InputError in the block gets the file's name."""
    with Path(path).open("rb") as file:
        data = file.read(_LIMIT + 1)
    try:
        if len(data) > _LIMIT:
            raise InputError(f"the file is over the limit of {_LIMIT // 10**6} MB")
        yield data
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def document(data: bytes, format_name: str, keys: Sequence[str], newest: int = 1) -> dict[str, Any]:
    """A file's fields, with all of `keys` among them."""
    fields = _parse(data)
    if not isinstance(fields, dict) or str(fields.get("format")).lower() != format_name:
        raise InputError(f'the file lacks "format": "{format_name}"')
    version = fields.get("version")
    if type(version) is int and version > newest:
        raise InputError(f'"version" is {version}, but this program reads only up to {newest}; upgrade it')
    if not is_whole(version, 1, newest):
        raise InputError(f'"version" must be {" or ".join(map(str, range(1, newest + 1)))}')
    if missing := [key for key in keys if key not in fields]:
        raise InputError(f'"{missing[0]}" is missing')
    return fields


def save_document(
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
