"""write a maze as a maze file, a puzzle sheet, a picture or a graph"""

import logging
from argparse import ArgumentParser, Namespace

from riscos_compat._files.atomic import check_outputs, replacing

from .._mazes.graph import graphml
from .._mazes.maze_file import save_maze
from .._mazes.pictures import picture, sheet
from .._mazes.solvers import shortest_path
from .._mazes.walls import LARGEST_SIZE
from ..original.lab import minSize
from ..original.program import defaultSize
from .options import file_ending, whole_number
from .source import Source, add_source, chosen_source

_SUFFIXES = (".json", ".svg", ".png", ".graphml")


def add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("out", type=file_ending(*_SUFFIXES), metavar="OUT", help=f"ends in {', '.join(_SUFFIXES)}")
    add("--size", type=whole_number(minSize, LARGEST_SIZE), metavar="N", help=f"(default {defaultSize})")
    add_source(parser)
    add("--solution", action="store_true", help="mark a shortest path")


def main(options: Namespace) -> int:
    check_outputs([options.out], [options.load_maze, options.profile])
    source = chosen_source(options)
    maze = source.maze(options.size or defaultSize, source.seed())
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
            picture(maze, solution).save(file, "PNG")
        elif suffix == "svg":
            file.writelines(map(str.encode, sheet(maze, solution, _caption(options, source, maze.lab.size))))
        else:
            file.writelines(map(str.encode, graphml(maze, solution)))
    return 0


def _caption(options: Namespace, source: Source, size: int) -> str:
    kind = "profile" if options.profile else source.kind
    origin = "" if source.loaded else f" · {kind} · seed {source.seed().value}"
    return f"{size} × {size}{origin}"
