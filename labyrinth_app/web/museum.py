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
from ..formats.pascal_source import read_source
from ..formats.profile_file import profile_document
from ..mazes import load_profile
from ..messages import LANGUAGES
from .packing import Files
from .page import SOURCE

_FOR_THE_PAGE = "version", "scenes", "language", "input", "keys", "idle_seconds", "pace", "sizes"


class Museum(NamedTuple):
    files: Files  # for the Python
    languages: list[Language]
    kiosk: dict[str, object] | None  # for the JavaScript, on a site that has a museum's settings

    @property
    def has_a_source(self) -> bool:
        return any(name.endswith(SOURCE) for name in self.files)


def museum_from(settings: Path | None, profile: Path | None, source: Path | None = None) -> Museum:
    files = {"profile.json": profile_document(load_profile(profile))} if profile else {}
    if source:
        program = read_source(source)
        program.translated()
        files[SOURCE] = program.zipped()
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
        published: dict[str, object] = {"title": card.title, "text": card.text, "credit": card.credit}
        if card.seconds:
            published["seconds"] = card.seconds
        if card.picture:
            file_name = f"card-{number}.picture"
            published["picture"] = file_name
            yield file_name, card.picture.packed()
        settings["cards"][name] = published
    settings["programs"] = {}
    for number, (name, program) in enumerate(config.programs.items()):
        if name not in config.scenes and not program.is_in_the_menu:
            continue
        source_name, profile_name = f"program-{number}-{SOURCE}", f"program-{number}-profile.json"
        (own,) = (table for key, table in given["programs"].items() if key.strip() == name)
        kept = {key: own[key] for key in ("answers", "seconds", "menu", "unchecked") if key in own}
        settings["programs"][name] = kept | {
            "title": program.title,
            "source": source_name,
            "profile": profile_name,
        }
        yield source_name, program.source.zipped()
        yield profile_name, profile_document(program.profile)
    if "languages" in given:
        own_files = {language.code: language.file.name for language in config.languages if language.file}
        settings["languages"] = [own_files.get(language.code, language.code) for language in config.languages]
        for language in config.languages:
            if language.code in own_files:
                yield own_files[language.code], printed(language.texts).encode()
    yield "exhibit.json", json.dumps(settings).encode()
