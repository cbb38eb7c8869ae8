"""`labyrinth export`."""

import logging
from argparse import ArgumentParser, Namespace

from riscos_compat.files import check_outputs, replacing

from ..mazes import Source, save_maze, shortest_path
from ..mazes.graph import graphml
from ..mazes.pictures import png, sheet
from ..mazes.walls import LARGEST_SIZE
from ..messages import messages
from ..original.lab import minSize
from ..view.play import DEFAULT_SIZE
from .options import add_language, file_ending, whole_number
from .source import add_source, chosen_source

_SUFFIXES = (".json", ".svg", ".png", ".graphml")


def add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("out", type=file_ending(*_SUFFIXES), metavar="OUT", help=f"ends in {', '.join(_SUFFIXES)}")
    add("--size", type=whole_number(minSize, LARGEST_SIZE), metavar="N", help=f"(default {DEFAULT_SIZE})")
    add_source(parser)
    add("--solution", action="store_true", help="mark a shortest path")
    add_language(parser, "sheet")


def main(options: Namespace) -> int:
    check_outputs([options.out], [options.load_maze, options.profile])
    source = chosen_source(options)
    maze = next(source.rounds(options.size or DEFAULT_SIZE)).maze
    suffix = options.out.name.rpartition(".")[2].lower()
    if suffix == "json":
        if options.solution:
            logging.warning("a maze file has no place for a solution, so it holds the maze alone")
        save_maze(maze, options.out)
        return 0

    best = None
    if (options.solution or suffix == "svg") and not (best := shortest_path(maze)):
        logging.warning("this maze has no path; every maze of --maze kruskal has one")
    solution = best if options.solution else None
    with replacing(options.out) as file:
        if suffix == "png":
            file.write(png(maze, solution))
        elif suffix == "svg":
            words = messages(options.language)["sheet"]
            file.writelines(map(str.encode, sheet(maze, solution, _caption(source, maze.size, words), words)))
        else:
            file.writelines(map(str.encode, graphml(maze, solution)))
    return 0


def _caption(source: Source, size: int, words: dict[str, str]) -> str:
    seed = words["seed"].format(seed=source.first_seed().value)
    origin = "" if source.given else f" · {'profile' if source.profile else source.kind} · {seed}"
    return f"{size} × {size}{origin}"
