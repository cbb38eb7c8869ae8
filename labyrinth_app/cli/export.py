"""`labyrinth export`."""

import logging
from argparse import ArgumentParser, Namespace

from riscos_compat.files import replacing

from ..formats.graphml import graphml
from ..formats.maze_file import maze_document
from ..formats.micromouse_text import micromouse_text
from ..formats.outputs import GRAPH, MAZE, PNG, SHEET, TYPED_MAZE, Output, check_all
from ..formats.pictures import png, sheet
from ..mazes import SOLVERS, Cell, Maze, Source, shortest_path, solve
from ..mazes.maze import LARGEST_SIZE
from ..messages import messages
from ..original.lab import minSize
from ..view.play import DEFAULT_SIZE
from .options import add_force, add_language, file_ending, refuse_unused, whole_number
from .source import add_source, chosen_source, tell_what_was_read

_KINDS = {".json": MAZE, ".svg": SHEET, ".png": PNG, ".graphml": GRAPH, ".txt": TYPED_MAZE}
_SUFFIXES = tuple(_KINDS)


def add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("out", type=file_ending(*_SUFFIXES), metavar="OUT", help=f"ends in {', '.join(_SUFFIXES)}")
    add("--size", type=whole_number(minSize, LARGEST_SIZE), metavar="N", help=f"(default {DEFAULT_SIZE})")
    add_source(parser)
    add("--solution", action="store_true", help="mark a shortest path")
    add("--solver", choices=SOLVERS, help="mark the path that this search finds instead")
    add_language(parser, "sheet", None)
    add_force(parser, "a .json or .txt maze")


def main(options: Namespace) -> int:
    suffix = "." + options.out.name.rpartition(".")[2].lower()
    output = Output(options.out, _KINDS[suffix], options.force)
    if output.kind.holds_work:
        refuse_unused(options, ("solution", "solver"), f"on a {suffix} file, which holds the maze alone")
    if suffix != ".svg":
        refuse_unused(options, ["language"], f"on a {suffix} file, which has no words")
    if options.load_maze and not options.solver:
        refuse_unused(options, ["profile"], "on a maze from a file without --solver")
    check_all([output], [options.load_maze, options.profile])
    source = chosen_source(options)
    maze = next(source.rounds(options.size or DEFAULT_SIZE)).maze
    if output.kind.holds_work:
        output.write(maze_document(maze) if suffix == ".json" else micromouse_text(maze))
        tell_what_was_read(options)
        return 0

    tell_what_was_read(options)
    wanted = options.solution or options.solver
    path = _path(maze, options.solver, source) if suffix == ".svg" or wanted else None
    solution = path if wanted else None
    with replacing(options.out) as file:
        if suffix == ".png":
            file.write(png(maze, solution))
        elif suffix == ".svg":
            words = messages(options.language or "en")["sheet"]
            file.writelines(map(str.encode, sheet(maze, solution, _caption(source, maze.size, words), words)))
        else:
            file.writelines(graphml(maze, solution))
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
