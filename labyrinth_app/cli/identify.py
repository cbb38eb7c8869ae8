"""`labyrinth identify`."""

import json
import logging
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from riscos_compat import InputError
from riscos_compat.files import replacing
from riscos_compat.vdu import MODES, Rect

from ..formats.maze_file import maze_document
from ..formats.outputs import MAZE, PROFILE, REPORT, Output, check_all
from ..formats.profile_file import profile_document
from ..identify import account
from ..identify.field import Places
from ..identify.findings import Findings, identified
from ..identify.matching import GENERATORS, Constants
from ..identify.report import report
from ..identify.screens import Manner
from ..identify.sources import Hints, sighting
from ..original import startSeed
from ..original.lab import maxSize, minSize
from .compare import check_manner_was_used
from .options import add_force, add_screen, file_ending, numbers, whole_number
from .session import afterwards, with_outputs
from .streams import tell


def _area(text: str) -> Rect:
    x0, y0, x1, y1 = numbers(text, "X0,Y0,X1,Y1")
    return Rect.between((x0, y0), (x1, y1))


def _coordinates(text: str) -> list[float]:
    try:
        return [float(part) for part in text.translate(str.maketrans(",;()[]", "      ")).split()]
    except ValueError:
        raise ArgumentTypeError(f"{text!r} does not have the form X,Y") from None


def _lcg(text: str) -> Constants:
    multiplier, increment, modulus = numbers(text, "A,C,M")
    if multiplier < 1 or modulus < 2:
        raise ArgumentTypeError(f"{text!r} needs a multiplier of 1 or more and a modulus of 2 or more")
    return multiplier % modulus or modulus, increment % modulus, modulus


def add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "shots",
        type=Path,
        nargs="+",
        metavar="PICTURE",
        help="or a sprite file, VDU stream or maze file; the first maze first",
    )
    add(
        "--save-profile",
        type=file_ending(".json"),
        metavar="F.json",
        help="save what was found, for --profile",
    )
    add("--save-maze", type=file_ending(".json"), metavar="F.json", help="save the first maze as it was read")
    add_force(parser, "a profile or a maze file")
    add("--report", type=file_ending(".html", ".htm"), metavar="F.html", help="save a page that shows it all")
    add("--json", action="store_true", help="print the result as one object")
    add("--size", type=whole_number(minSize, maxSize), metavar="N", help="the size that was typed")
    place = parser.add_mutually_exclusive_group().add_argument
    place(
        "--area", type=_area, metavar="X0,Y0,X1,Y1", help="the field's corners, in pixels from the top left"
    )
    place(
        "--corners",
        type=_coordinates,
        nargs="+",
        metavar="X,Y",
        help="its four corners, clockwise from the top left",
    )
    add("--seed", type=whole_number(0), default=startSeed, metavar="S", help=f"(default {startSeed})")
    add("--lcg", type=_lcg, action="append", default=[], metavar="A,C,M", help="try this generator too")
    add("--sprite", metavar="NAME", help="of a file with several")
    add_screen(parser, " of a stream that sets no mode", None, None)


def main(options: Namespace) -> int:
    maze_file = options.save_maze and Output(options.save_maze, MAZE, options.force)
    profile_file = options.save_profile and Output(options.save_profile, PROFILE, options.force)
    check_all([maze_file, profile_file, options.report and Output(options.report, REPORT)], options.shots)
    manner = Manner(options.mode or MODES[27], options.palette or "desktop", options.sprite)
    hints = Hints(options.size, options.area, _corners(options.corners))
    sightings = [
        sighting(path, manner, Hints() if later else hints) for later, path in enumerate(options.shots)
    ]
    screens = [each.screen for each in sightings if each.screen]
    check_manner_was_used(options, screens, [options.sprite] if options.sprite else [])
    for each in sightings:
        if each.account:
            logging.warning("%s: %s", each.path, each.account)
    findings = identified(sightings, options.seed, [*dict.fromkeys([*GENERATORS, *options.lcg])], _progress)
    with_outputs(
        lambda: _tell(findings, as_json=options.json),
        afterwards(lambda path: _save_profile(findings, profile_file), options.save_profile),
        afterwards(lambda path: _save_maze(findings, maze_file), options.save_maze),
        afterwards(partial(_save_report, findings), options.report),
    )
    return 0 if findings.profile else 1


def _tell(findings: Findings, *, as_json: bool) -> None:
    if as_json:
        tell(json.dumps(account.as_data(findings)))
    if findings.verdict == "doubtful":
        raise InputError(next(account.verdict(findings)))
    if not as_json:
        tell(
            *map(account.what_was_read, findings.sightings),
            *account.verdict(findings),
            "",
            *account.table(findings),
        )


def _corners(words: list[list[float]] | None) -> Places | None:
    if not words:
        return None
    if len(values := np.concatenate(words)) != 8 or not (np.abs(values) < 1e6).all():
        raise InputError(
            "--corners needs four points in the picture, as in --corners 10,8 410,12 400,390 14,400"
        )
    return values.reshape(4, 2)


def _progress(recipes: list[Any]) -> Iterable[Any]:
    from tqdm import tqdm

    return tqdm(recipes, "Trying every generator modulo 65536", unit="recipe", leave=False, disable=None)


def _save_profile(findings: Findings, file: Output) -> None:
    if findings.profile:
        file.write(profile_document(findings.profile))


def _save_maze(findings: Findings, file: Output) -> None:
    first = findings.shown[0]
    file.write(maze_document(first.maze))
    is_whole = first.reading.start and first.reading.goal and not first.reading.hidden
    if not (first.sequel or is_whole or findings.verdict == "doubtful"):
        logging.warning("in %s, hidden walls are open and a hidden end is in a corner", file.path)


def _save_report(findings: Findings, path: Path) -> None:
    with replacing(path) as file:
        file.write(report(findings).encode(errors="replace"))
