"""`labyrinth compare`."""

import json
from argparse import ArgumentParser
from pathlib import Path

from riscos_compat import InputError
from riscos_compat.files import png_bytes

from ..evidence.compare.account import as_data, in_words
from ..evidence.compare.comparison import closest_overlay, side_by_side
from ..evidence.screens import load_screen
from ..formats.outputs import DIFFERENCES, Output, check_all
from ..view.options import Given, Option, file_ending
from .options import add, add_own
from .screens import add_manner, check_manner_was_used, manner_of
from .session import afterwards, with_outputs
from .streams import tell


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("a", type=Path, metavar="A")
    parser.add_argument("b", type=Path, metavar="B")
    add_own(parser, "diff", Option("save both sides and their differences", file_ending(".png"), "F.png"))
    add(parser, "force")
    add_own(parser, "json", Option("print the result as one object"))
    add_own(
        parser, "sprite", Option("of a file with several; twice for A and B", str, "NAME"), action="append"
    )
    add_manner(parser)


def main(given: Given) -> int:
    diff = Output(given["diff"], DIFFERENCES, "force" in given) if "diff" in given else None
    check_all([diff], [given["a"], given["b"]])
    sprites = given.get("sprite", [])
    if len(sprites) > 2:
        raise InputError("--sprite can be given twice, for A and for B; leave out the others")
    a = load_screen(given["a"], manner_of(given, sprites[0] if sprites else None))
    b = load_screen(given["b"], manner_of(given, sprites[-1] if sprites else None))
    check_manner_was_used(given, [a, b], sprites)
    overlay = closest_overlay(a, b)
    result = as_data(a, b, overlay)

    def save_diff() -> None:
        if not diff:
            return
        picture = overlay.picture() if overlay else side_by_side([a.readings[0][0], b.readings[0][0]])
        diff.write(png_bytes(picture, DIFFERENCES.mark, compress_level=1))

    lines = [json.dumps(result)] if "json" in given else in_words(result)
    with_outputs(lambda: tell(*lines), afterwards(save_diff))
    return 0 if result["identical"] else 1
