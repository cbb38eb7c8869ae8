"""A museum's settings, as they go into the page."""

import json
import logging
from collections.abc import Iterator
from pathlib import Path

from ..exhibit.config import read_config
from ..exhibit.texts import printed
from ..formats.documents import from_toml
from ..formats.profile_file import profile_document

_FOR_THE_PAGE = "version", "scenes", "language", "input", "keys", "idle_seconds", "pace", "sizes"


def museum_files(path: Path) -> Iterator[tuple[str, bytes]]:
    """What the page needs of a museum's files. All is written anew, so no comment or folder gets out."""
    config = read_config(path)
    given = from_toml(path.read_bytes()).raw
    for key in "hours", "usage_log":
        if given.get(key):
            logging.warning("%s is for a gallery's own computer, and has no effect on the page", key)
    if given.get("profile"):
        yield "profile.json", profile_document(config.profile)
    settings = {key: value for key, value in given.items() if key in _FOR_THE_PAGE}
    if "captions" in given:
        offered = {language.code for language in config.languages}
        settings["captions"] = {code: texts for code, texts in given["captions"].items() if code in offered}
    if "languages" in given:
        own = {file.stem.lower(): file.name for file in config.files if file.suffix.lower() == ".toml"}
        settings["languages"] = [own.get(language.code, language.code) for language in config.languages]
        for language in config.languages:
            if language.code in own:
                yield own[language.code], printed(language.texts).encode()
    yield "exhibit.json", json.dumps(settings).encode()
