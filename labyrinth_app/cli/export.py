"""`labyrinth export`."""

import logging
from argparse import ArgumentParser, Namespace

from riscos_compat.files import check_outputs, replacing

from ..mazes import SOLVERS, Cell, Maze, Source, save_maze, shortest_path, solve
from ..mazes.foreign import micromouse_text
from ..mazes.graph import graphml
from ..mazes.pictures import png, sheet
from ..mazes.walls import LARGEST_SIZE
from ..messages import messages
from ..original.lab import minSize
from ..view.play import DEFAULT_SIZE
from .options import add_language, file_ending, whole_number
from .source import add_source, chosen_source

_SUFFIXES = (".json", ".svg", ".png", ".graphml", ".txt")


def add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("out", type=file_ending(*_SUFFIXES), metavar="OUT", help=f"ends in {', '.join(_SUFFIXES)}")
    add("--size", type=whole_number(minSize, LARGEST_SIZE), metavar="N", help=f"(default {DEFAULT_SIZE})")
    add_source(parser)
    add("--solution", action="store_true", help="mark a shortest path")
    add("--solver", choices=SOLVERS, help="mark the path that this search finds instead")
    add_language(parser, "sheet")


def main(options: Namespace) -> int:
    check_outputs([options.out], [options.load_maze, options.profile])
    source = chosen_source(options)
    maze = next(source.rounds(options.size or DEFAULT_SIZE)).maze
    suffix = options.out.name.rpartition(".")[2].lower()
    wanted = options.solution or options.solver
    if wanted and suffix in ("json", "txt"):
        logging.warning("a .%s file has no place for a solution, so it holds the maze alone", suffix)
    if suffix == "json":
        save_maze(maze, options.out)
        return 0

    path = _path(maze, options.solver, source) if suffix == "svg" or (wanted and suffix != "txt") else None
    solution = path if wanted else None
    with replacing(options.out) as file:
        if suffix == "png":
            file.write(png(maze, solution))
        elif suffix == "svg":
            words = messages(options.language)["sheet"]
            file.writelines(map(str.encode, sheet(maze, solution, _caption(source, maze.size, words), words)))
        else:
            file.writelines(graphml(maze, solution) if suffix == "graphml" else [micromouse_text(maze)])
    return 0


def _path(maze: Maze, solver: str | None, source: Source) -> list[Cell] | None:
    if not (best := shortest_path(maze)):
        logging.warning("this maze has no path; every maze of --maze kruskal has one")
    elif solver and not (best := solve(maze, solver, order=source.build.search_order).path):
        logging.warning("%s finds no path here, although there is one", solver)
    return best


def _caption(source: Source, size: int, words: dict[str, str]) -> str:
    seed = words["seed"].format(seed=source.first_seed().value)
    origin = "" if source.given else f" · {'profile' if source.profile else source.kind} · {seed}"
    origin += f" · {words['farthest']}" * (source.ends == "farthest")
    return f"{size} × {size}{origin}"
