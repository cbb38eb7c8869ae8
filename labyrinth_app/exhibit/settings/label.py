"""What a museum adds to the wall label."""

from dataclasses import dataclass
from urllib.parse import urlsplit

from ...values import Faults, Value
from .texts import ANY, Room
from .wording import WordedTable

_ROOM = Room("On the label", ANY, ANY, "")
_LONGEST_ADDRESS = 200  # characters; a code for more is too fine for its place


@dataclass(frozen=True)
class Label:
    """The name and the text are there for each language that is offered, or for none."""

    name: dict[str, str]
    text: dict[str, str]
    address: str  # of the museum's site, or empty
    notes: list[str]


def read_label(given: Value, offered: list[str], faults: Faults) -> Label:
    table = WordedTable(given, ["name", "text"], ["address"], offered, faults)
    address = ""
    with faults.noting():
        address = _address(table.keys["address"]) if "address" in table.keys else ""
    return Label(table.by_language("name", _ROOM), table.by_language("text", _ROOM), address, table.notes)


def _address(value: Value) -> str:
    """People leave out the https."""
    address = value.text().strip()
    if not address:
        return ""
    refusal = value.refusal(
        f'a web address of up to {_LONGEST_ADDRESS} characters, such as "https://example.org/maze/"'
    )
    try:
        parts = urlsplit(address if "://" in address else f"https://{address}")
        _ = parts.port  # which refuses one that is no number
    except ValueError:
        raise refusal from None
    is_one_word = address.isprintable() and " " not in address
    if not (
        parts.scheme in ("http", "https")
        and parts.hostname
        and is_one_word
        and len(address) <= _LONGEST_ADDRESS
    ):
        raise refusal
    return parts.geturl()
