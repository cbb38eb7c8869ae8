"""The texts of a card, a program or the label. Each is one for all languages, or is given by language."""

from ...messages import LANGUAGES
from ...values import Faults, Value
from .texts import Room, fitted


class WordedTable:
    """A text stands by language as `text.de`, or as `text` in a table `de`. `texts` are the keys of those.

    `notes` name the languages that are shown another's words.
    """

    def __init__(
        self, given: Value, texts: list[str], others: list[str], offered: list[str], faults: Faults
    ) -> None:
        self._name = given.name
        self._texts = texts
        self._offered = offered
        self._codes = list(dict.fromkeys([*offered, *LANGUAGES]))
        self.keys = faults.table(given, [*texts, *others, *self._codes])
        self._faults = faults
        self.notes: list[str] = []

    def by_language(self, key: str, room: Room) -> dict[str, str]:
        """For each language that is offered, or for none."""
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
            self.notes += [f'{self._name}.{key} lacks "{code}", and shows "{stand_in}"' for code in lacking]
        return {code: texts.get(code, texts[stand_in]) for code in self._offered}

    def _values(self, key: str) -> dict[str | None, Value]:
        """By language. The text for all has None."""
        given: dict[str | None, Value] = {}
        if key in self.keys and isinstance(self.keys[key].raw, dict):
            given.update(self._faults.table(self.keys[key], self._codes).items())
        elif key in self.keys:
            given[None] = self.keys[key]
        for code in self._codes:
            texts = self._faults.table(self.keys[code], self._texts) if code in self.keys else {}
            if key in texts and code in given:
                names = f'"{given[code].name}" and "{texts[key].name}"'
                self._faults.sentences.append(f"{names} are the same text; keep one")
            if key in texts:
                given[code] = texts[key]
        return given
