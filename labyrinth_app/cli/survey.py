"""`labyrinth survey`."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from itertools import islice
from typing import Any

from tqdm import tqdm

from ..mazes import Maze, Source
from ..mazes.survey import survey
from ..original.lab import minSize
from .options import whole_number
from .source import add_source, chosen_source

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
    add = parser.add_argument
    add("--size", type=whole_number(minSize, _LARGEST_SIZE), nargs="+", required=True, metavar="N")
    add("--rounds", type=whole_number(1), default=100, metavar="K", help="mazes of each size (default 100)")
    add_source(parser, files=False)
    add("--json", action="store_true", help="print one object for each size")


def main(options: Namespace) -> int:
    source = chosen_source(options)
    for size in options.size:
        seeds: set[int | None] = set()
        figures = survey(_mazes(source, size, options.rounds, seeds), source.build.search_order)
        about = {
            "size": size,
            "rounds": options.rounds,
            "seed": source.first_seed().value,
            "maze": source.kind,
        }
        result = about | {"distinct_seeds": len(seeds)} | figures
        print(json.dumps(result) if options.json else _table(result))
    return 0


def _mazes(source: Source, size: int, rounds: int, seeds: set[int | None]) -> Iterator[Maze]:
    """The mazes that `run` would show. Their seeds are noted, because a short generator comes round."""
    played = islice(source.rounds(size), rounds)
    for _, seed, maze in tqdm(played, f"size {size}", rounds, unit="maze", leave=False, disable=None):
        seeds.add(seed)
        yield maze


def _table(result: dict[str, Any]) -> str:
    repeats = " ({distinct_seeds} different)" if result["distinct_seeds"] < result["rounds"] else ""
    heading = (
        "Size {size}, {maze} mazes from seed {seed}: {with_path:.1%} of {rounds}" + repeats + " have a path."
    )
    lines = [
        heading.format(**result),
        f"{'solver':12}" + "".join(f"{title:>10}" for title, _ in _COLUMNS.values()),
    ]
    for name, figures in result["solvers"].items():
        cells = (
            "-" if figures[key] is None else format(figures[key], form) for key, (_, form) in _COLUMNS.items()
        )
        lines.append(f"{name:12}" + "".join(f"{cell:>10}" for cell in cells))
    return "\n".join(lines) + "\n"
