"""A curator's own cards, as the settings describe them."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from pathlib import Path

from riscos_compat import InputError
from riscos_compat.vdu import Rect

from ...values import Faults, Value, spelt
from ..screen.places import BOARD, CREDIT, FOOTER, HEADER
from .card_picture import CardPicture
from .texts import Room
from .wording import WordedTable

PictureReader = Callable[[Path, Rect], CardPicture]

LONGEST_SHOWING = 3600  # seconds
TITLE_ROOM = Room("A card's title", 38, 1, "title")
_CREDIT_ROOM = Room("A card's credit", 78, 1, "credit")
_TEXT_ALONE = Room("A card's text", 38, 16, "text")
_TEXT_BESIDE = Room("A card's text beside its picture", 25, 22, "text")


@dataclass(frozen=True)
class Card:
    """The title, the text and the credit are there for each language that is offered, or for none.

    `notes` name the languages that are shown another's words, and what is odd about the picture.
    """

    title: dict[str, str]
    text: dict[str, str]
    credit: dict[str, str]
    seconds: float | None  # by default as long as it takes to read
    picture: CardPicture | None
    picture_file: Path | None
    notes: list[str]


def picture_room(*, has_title: bool, has_text: bool, has_credit: bool) -> Rect:
    top = HEADER.y1 + 1 if has_title else 0
    right = BOARD.x1 if has_text else FOOTER.x1
    beneath = CREDIT if has_credit else FOOTER
    return Rect(0, top, right, beneath.y0 - 1)


def named_tables(table: Value, kind: str, scenes: Collection[str], faults: Faults) -> dict[str, Value]:
    """The cards or the programs, each of which needs a name that no scene has."""
    tables: dict[str, Value] = {}
    for name, given in table.entries().items():
        with faults.noting():
            if not isinstance(given.raw, dict):
                raise InputError(
                    f"{spelt(given.name)} belongs to no {kind}; begin a {kind} with a line [{kind}s.NAME]"
                )
            if name.strip().lower() in map(str.lower, (*scenes, *tables)):
                raise InputError(f"there is a scene {spelt(name)} already; give the {kind} another name")
            tables[name.strip()] = given
    return tables


def read_card(
    given: Value, offered: list[str], folder: Path, read_picture: PictureReader, faults: Faults
) -> Card:
    """`offered` has the codes of the languages. What is at fault in a card is left out of it."""
    faults_before = len(faults.sentences)
    table = WordedTable(given, ["title", "text", "credit"], ["picture", "seconds"], offered, faults)
    file = picture = seconds = None
    with faults.noting():
        if "seconds" in table.keys:
            seconds = table.keys["seconds"].number(1, LONGEST_SHOWING)
    with faults.noting():
        if "picture" in table.keys and table.keys["picture"].file_name():
            file = folder / table.keys["picture"].file_name()
    title = table.by_language("title", TITLE_ROOM)
    text = table.by_language("text", _TEXT_BESIDE if file else _TEXT_ALONE)
    credit = table.by_language("credit", _CREDIT_ROOM)
    if not (title or text or file) and len(faults.sentences) == faults_before:
        faults.sentences.append(f"{given.name} has no title, text or picture")
    if file:
        try:
            room = picture_room(has_title=bool(title), has_text=bool(text), has_credit=bool(credit))
            picture = read_picture(file, room)
            table.notes += [f"{given.name}.picture {remark}" for remark in picture.remarks]
        except InputError as error:
            faults.sentences.append(f"{given.name}.picture: {error}")
    return Card(title, text, credit, seconds, picture, file, table.notes)
