"""A museum's settings, as they go into the page."""

import json
import logging
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ..exhibit.settings.config import Config
from ..exhibit.settings.texts import Language, printed, shipped
from ..exhibit.settings_file import read_config
from ..formats.documents import from_toml
from ..formats.profile_file import profile_document
from ..mazes import load_profile
from ..messages import LANGUAGES
from .packing import Files

_FOR_THE_PAGE = "version", "scenes", "language", "input", "keys", "idle_seconds", "pace", "sizes"


class Museum(NamedTuple):
    files: Files  # for the Python
    languages: list[Language]
    kiosk: dict[str, object] | None  # for the JavaScript, on a site that has a museum's settings


def museum_from(settings: Path | None, profile: Path | None) -> Museum:
    files = {"profile.json": profile_document(load_profile(profile))} if profile else {}
    if not settings:
        return Museum(files, [shipped(code) for code in LANGUAGES], None)
    config = read_config(settings)
    kiosk: dict[str, object] = {"idleSeconds": config.idle_seconds, "keys": list(config.keys)}
    return Museum(dict(_files(config, settings)) | files, config.languages, kiosk)


def _files(config: Config, path: Path) -> Iterator[tuple[str, bytes]]:
    """What the page needs of a museum's files. All is written anew, so no comment or folder gets out."""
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
    settings["cards"] = {}
    for number, (name, card) in enumerate(config.cards.items()):
        if name not in config.scenes:
            continue
        published: dict[str, object] = {"title": card.title, "text": card.text}
        if card.picture:
            file_name = f"card-{number}.picture"
            published["picture"] = file_name
            yield file_name, card.picture.packed()
        settings["cards"][name] = published
    if "languages" in given:
        own = {language.code: language.file.name for language in config.languages if language.file}
        settings["languages"] = [own.get(language.code, language.code) for language in config.languages]
        for language in config.languages:
            if language.code in own:
                yield own[language.code], printed(language.texts).encode()
    yield "exhibit.json", json.dumps(settings).encode()
