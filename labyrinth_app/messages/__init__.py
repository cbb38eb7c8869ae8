"""All that the port says on its screen and on its sheets. A language is one TOML file in this folder."""

import tomllib
from functools import cache
from pathlib import Path

Messages = dict[str, dict[str, str]]  # by section and key

_FOLDER = Path(__file__).parent

LANGUAGES = ("en", *sorted(path.stem for path in _FOLDER.glob("*.toml") if path.stem != "en"))


@cache
def messages(language: str) -> Messages:
    """What a language lacks is in English."""
    own: Messages = tomllib.loads((_FOLDER / f"{language}.toml").read_text(encoding="utf-8"))
    if language == "en":
        return own
    return {section: texts | own.get(section, {}) for section, texts in messages("en").items()}
