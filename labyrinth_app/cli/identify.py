"""`labyrinth identify`."""

import json
import logging
from argparse import ArgumentParser
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from tqdm import tqdm

from riscos_compat import InputError
from riscos_compat.vdu import Rect
from riscos_compat.xlib import startSeed

from ..evidence.identify.findings import Findings, identified
from ..evidence.identify.generator.published import Formula, with_published
from ..evidence.identify.reading.field import Places
from ..evidence.identify.reading.sighting import Hints, Sighting, sighting
from ..evidence.identify.report import account
from ..evidence.identify.report.guesses import marked_profile
from ..evidence.identify.report.page import report
from ..formats.mazes.maze_file import maze_document
from ..formats.outputs import REPORT, WORK, FileKind, Output, check_all
from ..formats.profile_file import ENDINGS, profile_document
from ..typed_numbers import real_numbers, whole_numbers
from ..view.options import Given, Option, file_ending, refuse_unused
from .options import UNCHECKED, add, add_own
from .screens import add_manner, check_manner_was_used, manner_of
from .session import afterwards, with_outputs
from .streams import tell

_FARTHEST_CORNER = 1e6  # pixels


def _area(text: str) -> Rect:
    x0, y0, x1, y1 = whole_numbers(text, "X0,Y0,X1,Y1")
    return Rect.between((x0, y0), (x1, y1))


def _lcg(text: str) -> Formula:
    multiplier, increment, modulus = whole_numbers(text, "A,C,M")
    if multiplier < 1 or modulus < 2:
        raise InputError(f"{text!r} needs a multiplier of 1 or more and a modulus of 2 or more")
    return Formula(multiplier % modulus or modulus, increment % modulus, modulus)


def add_options(parser: ArgumentParser) -> None:
    other_kinds = "or a sprite file, VDU stream or maze file; the first maze first"
    parser.add_argument("shots", type=Path, nargs="+", metavar="PICTURE", help=other_kinds)
    json_file = file_ending(".json")
    profile_help = "save what was found, for --profile: F.json, or F.toml with each key explained"
    source_help = "the program's Pascal source, its folder or its zip file; then only Rnd is sought"
    add_own(parser, "source", Option(source_help, Path, "SOURCE"))
    add_own(parser, "unchecked", UNCHECKED)
    add(parser, "font", help="with --source, compare the letters too, in this RISC OS font file")
    add_own(parser, "save_profile", Option(profile_help, file_ending(*ENDINGS), "F"))
    add_own(parser, "save_maze", Option("save the first maze as it was read", json_file, "F.json"))
    add(parser, "force")
    add_own(parser, "report", Option("save a page that shows it all", file_ending(".html", ".htm"), "F.html"))
    add_own(parser, "json", Option("print the result as one object"))
    add(parser, "size", help="the size that was typed")
    add_own(parser, "area", Option("the field's corners, in pixels from the top left", _area, "X0,Y0,X1,Y1"))
    corners = Option("or its four corners, clockwise from the top left", real_numbers, "X,Y")
    add_own(parser, "corners", corners, nargs="+")
    add(parser, "seed", help=f"(default {startSeed})")
    add_own(parser, "lcg", Option("try this generator too", _lcg, "A,C,M"), action="append")
    add_own(parser, "sprite", Option("of a file with several", str, "NAME"))
    add_manner(parser)


def main(given: Given) -> int:
    if "area" in given and "corners" in given:
        raise InputError("--area and --corners both say where the field is; leave out one")
    hints = Hints(given.get("size"), given.get("area"), _corners(given.get("corners")))
    if "source" in given:
        from . import identify_by_source  # which loads the translator

        return identify_by_source.main(given, hints)
    refuse_unused(given, ["unchecked", "font"], "without --source")

    def output(name: str, kind: FileKind) -> Output | None:
        return Output(given[name], kind, "force" in given) if name in given else None

    savers = [
        (output("save_profile", WORK), _save_profile),
        (output("save_maze", WORK), _save_maze),
        (output("report", REPORT), _save_report),
    ]
    check_all([file for file, _ in savers], given["shots"])
    sightings = _sightings(given, hints)
    generators = with_published(given.get("lcg", []))
    findings = identified(sightings, given.get("seed", startSeed), generators, _progress, given.get("size"))
    writings = [afterwards(partial(save, findings, file)) for file, save in savers if file]
    with_outputs(lambda: _tell(findings, as_json="json" in given), *writings)
    return 0 if findings.profile else 1


def _sightings(given: Given, hints: Hints) -> list[Sighting]:
    """The hints are about the first picture."""
    first, *later = given["shots"]
    manner = manner_of(given, given.get("sprite"))
    sightings = [sighting(first, manner, hints)]
    sightings += [sighting(path, manner, Hints()) for path in later]
    screens = [each.screen for each in sightings if each.screen]
    check_manner_was_used(given, screens, [given["sprite"]] if "sprite" in given else [])
    for each in sightings:
        if each.account:
            logging.warning("%s: %s", each.path, each.account)
    return sightings


def _tell(findings: Findings, *, as_json: bool) -> None:
    if as_json:
        tell(json.dumps(account.as_data(findings)))
    if findings.verdict == "doubtful":
        raise InputError(next(account.verdict(findings)))
    if not as_json:
        tell(
            *account.what_replays(findings),
            *map(account.what_was_read, findings.sightings),
            *account.verdict(findings),
            "",
            *account.table(findings),
        )


def _corners(words: list[list[float]] | None) -> Places | None:
    if not words:
        return None
    values = np.concatenate(words)
    if len(values) != 8 or np.abs(values).max() >= _FARTHEST_CORNER:
        raise InputError(
            "--corners needs four points in the picture, as in --corners 10,8 410,12 400,390 14,400"
        )
    return values.reshape(4, 2)


def _progress(recipes: list[Any]) -> Iterable[Any]:
    return tqdm(recipes, "Trying every generator modulo 65536", unit="recipe", leave=False, disable=None)


def _save_profile(findings: Findings, file: Output) -> None:
    profile = marked_profile(findings)
    if profile:
        file.write(profile_document(profile, file.path))


def _save_maze(findings: Findings, file: Output) -> None:
    first = findings.shown[0]
    file.write(maze_document(first.maze))
    is_whole = first.reading.start and first.reading.goal and not first.reading.hidden
    if not (first.has_replaying_walls or is_whole or findings.verdict == "doubtful"):
        logging.warning("in %s, hidden walls are open and a hidden end is in a corner", file.path)


def _save_report(findings: Findings, file: Output) -> None:
    file.write(report(findings).encode(errors="replace"))
