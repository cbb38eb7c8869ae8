"""A Kruskal maze grows, and is then searched."""

from riscos_compat.pen import Colour

from ...model import Profile, Round, solve
from ...model.kruskal import wall_costs
from ...pictures import GrowthFilm, SearchFilm
from ..playlist import is_far
from ..showing import play_film, play_search, thick_board
from ..stage import Stage
from .scene import ENDS, READING, Scene

_GROWTH = 14  # seconds


def _play(stage: Stage, pick: Round) -> None:
    maze, panel = pick.maze, stage.panel
    board = thick_board(maze.size)
    panel.legend({"alone": Colour.WHITE, "joined": Colour.YELLOW})
    panel.counters("areas")
    growth = GrowthFilm(maze, stage.looks.own, wall_costs(maze.size, Profile().first_seed(pick.seed)))
    play_film(stage, board, growth, _GROWTH, lambda passages: panel.count(areas=maze.size**2 - passages))
    stage.hold(READING / 3)

    panel.legend(ENDS | {"trail": Colour.NAVY, "failed": Colour.SKY})
    panel.counters("visited", "length")
    search = SearchFilm(solve(maze, order=stage.order), stage.looks.own)
    play_search(stage, board, search, lambda step: panel.count(visited=step.visited, length=step.depth - 1))
    panel.verdict(stage.words["found"])
    stage.hold(READING)


KRUSKAL = Scene("kruskal", _play, is_far, kind="kruskal")
