"""The languages that a museum's settings offer, with its own captions."""

from dataclasses import replace
from pathlib import Path

from riscos_compat import InputError

from ..messages import LANGUAGES, messages
from ..values import Value
from . import texts
from .texts import Language


def is_file_name(name: str) -> bool:
    return name.lower().endswith(".toml")


def offered_languages(names: Value, folder: Path) -> dict[str, Language]:
    """By their codes. The refusal names every file that is at fault."""
    offered: dict[str, Language] = {}
    faults = []
    for each in names.items():
        name = each.text().strip()
        if not is_file_name(name) and name.lower() not in LANGUAGES:
            raise each.refusal(f"{', '.join(LANGUAGES)} or a file whose name ends in .toml")
        try:
            language = (
                texts.read_language(folder / name) if is_file_name(name) else texts.shipped(name.lower())
            )
        except InputError as error:
            faults.append(str(error))
            continue
        if language.code in offered:
            raise InputError(f'"languages" has {language.code} twice; leave one out, or rename its file')
        offered[language.code] = language
    if faults:
        raise InputError("; and ".join(faults))
    return offered


def with_captions(offered: dict[str, Language], captions: Value) -> list[Language]:
    """The languages, with the captions that the settings give. Those of other languages are only checked."""
    languages = dict(offered)
    for code, table in captions.table(list(dict.fromkeys([*offered, *LANGUAGES]))).items():
        given = table.table(messages("en")["captions"])
        own = {scene: texts.fitted(text, texts.CAPTION_ROOM) for scene, text in given.items()}
        if (
            code in LANGUAGES
        ):  # a caption that was only printed with the defaults must not undo a museum's file
            own = {scene: text for scene, text in own.items() if text != messages(code)["captions"][scene]}
        if code in offered:
            sections = offered[code].texts
            languages[code] = replace(
                offered[code], texts=sections | {"captions": sections["captions"] | own}
            )
    return list(languages.values())
