"""`labyrinth identify --source`."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from tqdm import tqdm

from riscos_compat import InputError
from riscos_compat.files import read_font
from riscos_compat.iso_pascal import check_generator
from riscos_compat.xlib import Seed

from ..evidence.identify.by_source import account
from ..evidence.identify.by_source.proof import Shown, screen_sizes
from ..evidence.identify.by_source.search import Options, found_by_source
from ..evidence.identify.generator.published import with_published
from ..evidence.identify.reading.sighting import ADVICE, MOST_PIXELS, Hints, in_picture
from ..evidence.screens import load_screen
from ..formats.outputs import WORK, Output, check_all
from ..formats.pascal_source import read_source
from ..formats.profile_file import profile_document
from ..view.options import Given, refuse_unused
from .screens import manner_of
from .session import afterwards, with_outputs
from .streams import tell


def main(given: Given, hints: Hints) -> int:
    refuse_unused(given, ["save_maze", "report", "seed"], "with --source")
    for formula in given.get("lcg", []):
        check_generator(Seed(0, modulus=formula.modulus))
    source = read_source(given["source"])
    program = source.translated(is_checked="unchecked" not in given)
    file = Output(given["save_profile"], WORK, "force" in given) if "save_profile" in given else None
    check_all([file], [*given["shots"], *source.paths, given.get("font")])
    first, *later = given["shots"]
    pictures = [_picture(first, given, hints), *(_picture(path, given, Hints()) for path in later)]
    font = read_font(given["font"]) if "font" in given else None
    options = Options(given.get("size"), given.get("mode"), given.get("palette"), font)
    result = found_by_source(program, pictures, with_published(given.get("lcg", [])), options, _progress)
    profile = account.profile_of(result)
    for each in result.pictures:
        if not (profile or result.near or each.screen) and each.sighting and not each.sighting.is_clear:
            raise InputError(f"too much of {each.path} is in doubt to give a verdict; {ADVICE}")

    def save() -> None:
        if file and profile:
            file.write(profile_document(profile, file.path))

    lines = (
        [json.dumps(account.as_data(result))]
        if "json" in given
        else account.in_words(result, has_font=bool(font))
    )
    with_outputs(lambda: tell(*lines), afterwards(save))
    return 0 if profile else 1


def _picture(path: Path, given: Given, hints: Hints) -> Shown:
    """A screenshot whose maze cannot be read can still be compared, if the size is told."""
    screen = load_screen(path, manner_of(given, given.get("sprite")), MOST_PIXELS)
    try:
        seen = in_picture(path, screen, hints)
    except InputError as error:
        if not screen_sizes(screen):
            raise
        if "size" not in given:
            raise InputError(
                f"{path} shows no maze that can be read; give the --size that was typed"
            ) from error
        return Shown(path, None, screen)
    return Shown(path, seen, screen)


def _progress(items: list[Any], doing: str) -> Iterable[Any]:
    return tqdm(items, doing, leave=False, disable=None)
