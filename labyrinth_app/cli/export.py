"""`labyrinth export`."""

import logging
from argparse import ArgumentParser

from ..formats.outputs import Output, check_all
from ..formats.writers import WRITERS, Puzzle, ending_of, write_puzzle
from ..messages import messages
from ..model import Cell, Maze, Source, shortest_path, solve
from ..model.maze import LARGEST_SIZE, SMALLEST_SIZE
from ..view.options import (
    SEQUENCE,
    Given,
    Option,
    file_ending,
    refuse_unused,
    settings_from,
    tell_what_was_read,
    whole,
)
from ..view.settings import DEFAULT_SIZE
from .options import add, add_own, argument_type


def add_options(parser: ArgumentParser) -> None:
    out = argument_type(file_ending(*WRITERS))
    parser.add_argument("out", type=out, metavar="OUT", help=f"ends in {', '.join(WRITERS)}")
    add(parser, "size", parse=whole(SMALLEST_SIZE, LARGEST_SIZE), help=f"(default {DEFAULT_SIZE})")
    add(parser, *SEQUENCE, "load_maze")
    add_own(parser, "solution", Option("mark a shortest path"))
    add(parser, "solver", help="mark the path that this search finds instead")
    add(parser, "language", help="of the sheet (default en)")
    add(parser, "force")


def main(given: Given) -> int:
    out = given["out"]
    ending = ending_of(out)
    writer = WRITERS[ending]
    if not writer.shows_solution:
        refuse_unused(given, ("solution", "solver"), f"on a {ending} file, which holds the maze alone")
    if not writer.has_words:
        refuse_unused(given, ["language"], f"on a {ending} file, which has no words")
    if "load_maze" in given and "solver" not in given:
        refuse_unused(given, ["profile"], "on a maze from a file without --solver")
    check_all([Output(out, writer.kind, "force" in given)], [given.get("load_maze"), given.get("profile")])
    settings = settings_from(given)
    source = settings.source
    least, greatest = source.build.sizes
    size = settings.size or min(max(DEFAULT_SIZE, least), greatest)
    if not source.given:
        source.build.check_size(size)
    maze = next(source.rounds(size)).maze

    wants_solution = "solution" in given or "solver" in given
    path = None
    if wants_solution or writer.has_words:  # nobody should print a puzzle without knowing that it has no path
        path = _path(maze, given.get("solver"), source)
    words = messages(settings.language)["sheet"]
    caption = _caption(source, maze.size, words)
    puzzle = Puzzle(maze, path if wants_solution else None, caption, words, source.build.trail)
    write_puzzle(puzzle, out, force="force" in given)
    tell_what_was_read(settings)
    return 0


def _path(maze: Maze, solver: str | None, source: Source) -> list[Cell] | None:
    shortest = shortest_path(maze)
    if not shortest:
        logging.warning("this maze has no path; every maze of --maze kruskal has one")
        return None
    if not solver:
        return shortest
    found = solve(maze, solver, order=source.build.search_order).path
    if not found:
        logging.warning("%s finds no path here, although there is one", solver)
    return found


def _caption(source: Source, size: int, words: dict[str, str]) -> str:
    parts = [f"{size} × {size}"]
    if not source.given:
        parts.append(words.get(source.kind, source.kind))
        if source.profile:
            parts.append(words["profile"])
        parts.append(words["seed"].format(seed=source.first_seed().value))
    if source.ends == "farthest":
        parts.append(words["farthest"])
    return " · ".join(parts)
