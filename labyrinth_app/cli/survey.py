"""`labyrinth survey`."""

import json
from argparse import ArgumentParser
from collections.abc import Iterator
from itertools import islice
from typing import Any

from tqdm import tqdm

from riscos_compat.errors import escaped

from ..model import Maze, Source
from ..model.maze import SMALLEST_SIZE
from ..model.survey import survey
from ..view.options import SEQUENCE, Given, Option, settings_from, whole
from .options import add, add_own

_ROUNDS = 100
_LARGEST_SIZE = 1000  # the 1995 search may need a Python frame for each cell

_COLUMNS = {
    "found": ("found", ".1%"),
    "loop": ("loops", ".1%"),
    "mean_visited": ("visited", ".1f"),
    "mean_moves": ("moves", ".1f"),
    "mean_path_length": ("length", ".1f"),
    "mean_length_ratio": ("/shortest", ".2f"),
    "share_shortest": ("=shortest", ".1%"),
    "max_depth": ("deepest", "d"),
}


def add_options(parser: ArgumentParser) -> None:
    sizes = Option("one or more", whole(SMALLEST_SIZE, _LARGEST_SIZE), "N")
    add_own(parser, "size", sizes, nargs="+", required=True, dest="sizes")
    add(parser, "rounds", help=f"mazes of each size (default {_ROUNDS})")
    add(parser, *SEQUENCE)
    add_own(parser, "json", Option("print one object for each size"))


def main(given: Given) -> int:
    settings = settings_from(given)
    source = settings.source
    for size in given["sizes"]:
        source.build.check_size(size)
    rounds = given.get("rounds", _ROUNDS)
    for size in given["sizes"]:
        seeds: set[int | None] = set()
        figures = survey(_mazes(source, size, rounds, seeds), source.build.table_of_tries)
        result = {
            "size": size,
            "rounds": rounds,
            "seed": source.first_seed().value,
            "maze": source.kind,
            "distinct_seeds": len(seeds),
            **figures,
            **settings.provenance,
        }
        print(json.dumps(result) if "json" in given else _table(result))
    return 0


def _mazes(source: Source, size: int, rounds: int, seeds: set[int | None]) -> Iterator[Maze]:
    """The mazes that `run` would show. Their seeds are noted, because a short generator comes round."""
    played = islice(source.rounds(size), rounds)
    for _, seed, maze in tqdm(played, f"size {size}", rounds, unit="maze", leave=False, disable=None):
        seeds.add(seed)
        yield maze


def _table(result: dict[str, Any]) -> str:
    mazes = str(result["rounds"])
    if result["distinct_seeds"] < result["rounds"]:
        mazes += f" ({result['distinct_seeds']} different)"
    sequence = f"Size {result['size']}, {result['maze']} mazes from seed {result['seed']}"
    lines = [f"{sequence}: {result['with_path']:.1%} of {mazes} have a path."]
    lines.append(_row("solver", [title for title, _ in _COLUMNS.values()]))
    for name, figures in result["solvers"].items():
        lines.append(_row(name, [_figure(figures[key], form) for key, (_, form) in _COLUMNS.items()]))
    profile = f", with the profile {escaped(result['profile'])}" if result["profile"] else ""
    lines.append(f"By labyrinth {result['port_version']}{profile}.")
    return "\n".join(lines) + "\n"


def _figure(value: float | None, form: str) -> str:
    return "-" if value is None else format(value, form)


def _row(name: str, cells: list[str]) -> str:
    return f"{name:12}" + "".join(f"{cell:>10}" for cell in cells)
