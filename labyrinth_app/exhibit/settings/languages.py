"""The languages that a museum's settings offer, with its own captions."""

from dataclasses import replace
from pathlib import Path

from riscos_compat import InputError

from ...messages import LANGUAGES, messages
from ...values import Faults, Value
from . import texts
from .texts import Language


def is_file_name(name: str) -> bool:
    return name.lower().endswith(".toml")


def offered_languages(names: Value, folder: Path, faults: Faults) -> dict[str, Language]:
    """By their codes. One that is at fault has the English texts."""
    offered: dict[str, Language] = {}
    for each in names.items():
        with faults.noting():
            name = each.file_name().strip()
            if not is_file_name(name) and name.lower() not in LANGUAGES:
                raise each.refusal(f"{', '.join(LANGUAGES)} or a file whose name ends in .toml")
            code = Path(name).stem.lower()
            if code in offered:
                raise InputError(f'"languages" has {code} twice; leave one out, or rename its file')
            offered[code] = replace(texts.shipped("en"), code=code)
            offered[code] = texts.read_language(folder / name) if is_file_name(name) else texts.shipped(code)
    return offered


def with_captions(offered: dict[str, Language], captions: Value, faults: Faults) -> list[Language]:
    """The languages, with the captions that the settings give. Those of other languages are only checked."""
    languages = dict(offered)
    for code, table in faults.table(captions, list(dict.fromkeys([*offered, *LANGUAGES]))).items():
        own = {}
        for scene, text in faults.table(table, messages("en")["captions"]).items():
            with faults.noting():
                own[scene] = texts.fitted(text, texts.CAPTION_ROOM)
        if code in LANGUAGES:  # a caption that was only printed must not undo a museum's language file
            own = {scene: text for scene, text in own.items() if text != messages(code)["captions"][scene]}
        if code in offered:
            sections = offered[code].texts
            languages[code] = replace(
                offered[code], texts=sections | {"captions": sections["captions"] | own}
            )
    return list(languages.values())
