"""The main program: ask for the size, then make and search one maze after another."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from textwrap import wrap

from riscos_compat.pascal import Escape, Escape_Pressed, Page, Readln, Write, Writeln
from riscos_compat.xlib import (
    Bell,
    Cursor_Off,
    Cursor_On,
    Hourglass_Off,
    Hourglass_On,
    Hourglass_Percentage,
    OS_Confirm,
    Seed,
)

from .drawing import Draw_Lab, Draw_Stretch, Tint, tField, tGrid
from .lab import Init_Maze, minSize, tMaker, tMaze, tPoint
from .search import Search, Stop, tSearch, tSolver
from .wording import tWording

defaultSize = 20  # when the input has ended


@dataclass(frozen=True)
class tScreen:
    field: tField
    columns: int
    result_row: int  # the first text row under the field


@dataclass(frozen=True)
class tProcedures:
    """What varies, passed as ISO Pascal passes procedures. `Moved` may raise `Stop`."""

    Make: tMaker = Init_Maze
    Solve: tSolver = Search
    Moved: Callable[[tSearch], None] = lambda search: None
    Finished: Callable[[tMaze, tSearch], None] = lambda maze, search: None
    Another: Callable[[], bool] | None = None  # answers in place of the user


def Say(screen: tScreen, text: str) -> None:
    for line in wrap(text, screen.columns - 1):
        Writeln(line)


def Ask_Size(screen: tScreen, words: tWording) -> int:
    limits = {"low": minSize, "high": screen.field.largest}
    Say(screen, words.welcome)
    Cursor_On()
    while True:
        Writeln()
        Write("\n\r".join(wrap(words.ask_size.format(**limits), screen.columns - 1)), " ")
        try:
            answer = Readln().strip()
        except EOFError:
            return min(defaultSize, screen.field.largest)
        if re.fullmatch(r"\+?[0-9]+", answer) and minSize <= int(answer) <= screen.field.largest:
            return int(answer)
        Say(screen, words.bad_size.format(**limits))


def Play(field: tField, size: int, seed: Seed, procs: tProcedures) -> tuple[tMaze, tSearch]:
    """Make one maze, draw it and search it, all under the hourglass."""
    grid = tGrid(field, size)

    def Watch_Escape() -> None:
        if Escape_Pressed():
            raise Stop("escape")

    def Step(a: tPoint, b: tPoint, failed: bool) -> None:
        Draw_Stretch(grid, maze, a, b, field.colours.failed if failed else field.colours.trail)
        procs.Moved(search)
        Watch_Escape()

    Hourglass_On()
    try:
        maze = procs.Make(size, seed)
        Hourglass_Percentage(100)
        Draw_Lab(grid, maze)
        search = tSearch([maze.start])
        try:
            Watch_Escape()
            procs.Solve(maze, search, Step)
        except Stop as stop:
            search.outcome = stop.outcome
    finally:
        Hourglass_Off()
    if search.outcome == "found":
        Bell()
    return maze, search


def Ask_Another(screen: tScreen, words: tWording) -> bool:
    Say(screen, words.ask_another)
    return OS_Confirm() == "y"


def Labyrinth(screen: tScreen, words: tWording, seed: Seed, size: int | None, procs: tProcedures) -> None:
    colours = screen.field.colours
    Write(chr(17), chr(colours.wall.number), chr(17), chr(128 + colours.paper.number))
    Tint(0, colours.wall)
    Tint(1, colours.paper)
    Page()
    try:
        size = size or Ask_Size(screen, words)
    except Escape:
        return
    finally:
        Cursor_Off()

    for round in count(1):
        Page()
        Writeln(words.title.format(round=round, size=size)[: screen.columns - 1])
        maze, search = Play(screen.field, size, seed, procs)
        Write(chr(31), chr(0), chr(screen.result_row))
        figures = {"length": search.path_length, "visited": search.visited, "depth": search.max_depth}
        Say(screen, words.results[search.outcome].format(**figures))
        procs.Finished(maze, search)
        if not (procs.Another() if procs.Another else Ask_Another(screen, words)):
            return
