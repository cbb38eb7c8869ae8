"""The backtracking search, then the shortest, and then both paths at once."""

from dataclasses import replace
from itertools import pairwise

from riscos_compat.pen import Colour

from ...model import Maze, Round, Step, solve
from ...model.tries import SearchOrder
from ...pictures import SearchFilm
from ..playlist import distance, is_far
from ..showing import draw_ways, play_search, thick_board
from ..stage import Stage
from .scene import ENDS, READING, Scene

_SHORTEST_SEARCH = 7  # seconds
_LEAST_DETOUR = 1.3  # times the shortest path


def _play(stage: Stage, pick: Round) -> None:
    maze = pick.maze
    panel = stage.panel
    board = thick_board(maze.size)
    panel.legend(ENDS | {"path_1995": Colour.NAVY, "path_shortest": Colour.ORANGE, "searched": Colour.SKY})
    panel.counters("length_1995", "length_shortest")

    def count_the_first(step: Step) -> None:
        panel.count(length_1995=len(step.trail) - 1)

    def count_the_second(step: Step) -> None:
        if len(step.trail) > 1:
            panel.count(length_shortest=len(step.trail) - 1)

    first = solve(maze, order=stage.order)
    play_search(stage, board, SearchFilm(first, stage.looks.own), count_the_first)
    stage.hold(READING / 2)

    second = solve(maze, "shortest")
    in_orange = replace(stage.looks.own, trail=Colour.ORANGE)
    play_search(stage, board, SearchFilm(second, in_orange), count_the_second, _SHORTEST_SEARCH)
    stage.hold(1)

    paths = (pairwise(first.trail), Colour.NAVY), (pairwise(second.trail), Colour.ORANGE)
    draw_ways(stage, board, maze, *paths, as_trail=True)
    panel.verdict(stage.words["detour"].format(steps=len(first.trail) - len(second.trail)))
    stage.hold(READING * 1.5)


def _has_a_detour(maze: Maze, order: SearchOrder) -> bool:
    return is_far(maze, order) and len(solve(maze, order=order).trail) - 1 >= _LEAST_DETOUR * distance(maze)


COMPARE = Scene("compare", _play, _has_a_detour)
