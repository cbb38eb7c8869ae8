"""A curator's own cards, as the settings describe them."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from pathlib import Path

from riscos_compat import InputError
from riscos_compat.vdu import Rect

from ...messages import LANGUAGES
from ...values import Faults, Value, spelt
from ..screen.places import BOARD, FOOTER, HEADER
from .card_picture import CardPicture
from .texts import Room, fitted

PictureReader = Callable[[Path, Rect], CardPicture]

_TITLE_ROOM = Room("A card's title", 38, 1, "title")
_TEXT_ALONE = Room("A card's text", 38, 16, "text")
_TEXT_BESIDE = Room("A card's text beside its picture", 25, 22, "text")
_TEXTS = "title", "text"


@dataclass(frozen=True)
class Card:
    """The title and the text are there for each language that is offered, or for none.

    `notes` name the languages that are shown another's words, and what is odd about the picture.
    """

    title: dict[str, str]
    text: dict[str, str]
    picture: CardPicture | None
    picture_file: Path | None
    notes: list[str]


def picture_room(*, has_title: bool, has_text: bool) -> Rect:
    top = HEADER.y1 + 1 if has_title else 0
    return Rect(0, top, BOARD.x1 if has_text else FOOTER.x1, FOOTER.y0 - 1)


def read_cards(
    table: Value,
    offered: list[str],
    scenes: Collection[str],
    folder: Path,
    read_picture: PictureReader,
    faults: Faults,
) -> dict[str, Card]:
    """`offered` has the codes of the languages. What is at fault in a card is left out of it."""
    cards: dict[str, Card] = {}
    for name, given in table.entries().items():
        with faults.noting():
            if not isinstance(given.raw, dict):
                raise InputError(
                    f"{spelt(given.name)} belongs to no card; begin a card with a line [cards.NAME]"
                )
            if name.strip().lower() in (*scenes, *map(str.lower, cards)):
                raise InputError(f"there is a scene {spelt(name)} already; give the card another name")
            cards[name.strip()] = _CardReader(given, offered, faults).card(folder, read_picture)
    return cards


class _CardReader:
    """A text is one for all languages, or stands by language as `text.de` or under `[cards.NAME.de]`."""

    def __init__(self, given: Value, offered: list[str], faults: Faults) -> None:
        self._given = given
        self._name = given.name
        self._offered = offered
        self._codes = list(dict.fromkeys([*offered, *LANGUAGES]))
        self._keys = faults.table(given, [*_TEXTS, "picture", *self._codes])
        self._faults = faults
        self._notes: list[str] = []

    def card(self, folder: Path, read_picture: PictureReader) -> Card:
        faults_before = len(self._faults.sentences)
        file = picture = None
        with self._faults.noting():
            if "picture" in self._keys and self._keys["picture"].file_name():
                file = folder / self._keys["picture"].file_name()
        title = self._by_language("title", _TITLE_ROOM)
        text = self._by_language("text", _TEXT_BESIDE if file else _TEXT_ALONE)
        is_faulty = len(self._faults.sentences) > faults_before or len(self._keys) < len(self._given.raw)
        if not (title or text or file or is_faulty):
            self._faults.sentences.append(f"{self._name} has no title, text or picture")
        if file:
            try:
                picture = read_picture(file, picture_room(has_title=bool(title), has_text=bool(text)))
                self._notes += [f"{self._name}.picture {remark}" for remark in picture.remarks]
            except InputError as error:
                self._faults.sentences.append(f"{self._name}.picture: {error}")
        return Card(title, text, picture, file, self._notes)

    def _by_language(self, key: str, room: Room) -> dict[str, str]:
        texts: dict[str | None, str] = {}
        for code, value in self._values(key).items():
            with self._faults.noting():
                if text := fitted(value, room):
                    texts[code] = text
        if not texts:
            return {}
        stand_in = next(code for code in (None, *self._codes) if code in texts)
        if stand_in is not None:
            lacking = [code for code in self._offered if code not in texts]
            self._notes += [f'{self._name}.{key} lacks "{code}", and shows "{stand_in}"' for code in lacking]
        return {code: texts.get(code, texts[stand_in]) for code in self._offered}

    def _values(self, key: str) -> dict[str | None, Value]:
        """By language. The text for all has None."""
        given: dict[str | None, Value] = {}
        if key in self._keys and isinstance(self._keys[key].raw, dict):
            given.update(self._faults.table(self._keys[key], self._codes).items())
        elif key in self._keys:
            given[None] = self._keys[key]
        for code in self._codes:
            texts = self._faults.table(self._keys[code], _TEXTS) if code in self._keys else {}
            if key in texts and code in given:
                names = f'"{given[code].name}" and "{texts[key].name}"'
                self._faults.sentences.append(f"{names} are the same text; keep one")
            if key in texts:
                given[code] = texts[key]
        return given
