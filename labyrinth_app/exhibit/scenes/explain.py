"""The search, slowly. Each cell of the trail has the number of its level on the stack."""

from itertools import pairwise

from riscos_compat.pen import CENTRE, Colour
from riscos_compat.vdu import Rect

from ...model import Kind, Maze, Round, Step, Trace, solve
from ...model.tries import SearchOrder
from ...pictures import Board
from ...view.player import Command, Player
from ..screen.places import LEGEND
from ..showing import draw_ways, thick_board
from ..stage import Stage
from .scene import READING, Scene

_STEP_DEEPER, _STEP_BACK = 1.2, 2  # seconds
_SHORTEST_EXPLAINED, _DEEPEST = 7, 10  # cells of the trail
_EXPLAINED_STEPS_BACK = range(4, 8)
_NUMBER_MARGIN = 0.3
_LEVEL = 19  # the height of one on the stack
_STACK = LEGEND.placed(width=76, height=_LEVEL * _DEEPEST)
_BESIDE_THE_STACK = Rect.sized(516, _STACK.y1 - 72, 114, 72)


def _play(stage: Stage, pick: Round) -> None:
    board = thick_board(pick.maze.size)
    trace = solve(pick.maze, order=stage.order)
    player = Player(trace, rate=1)
    stage.canvas.write(_BESIDE_THE_STACK, stage.words["stack"], Colour.BLACK, drop=1)
    _draw_levels(stage, board, trace, trace.step(0))
    stage.hold(READING)
    while player.position < player.length:
        player.obey(Command.STEP)
        _draw_levels(stage, board, trace, trace.step(player.position))
        if player.position == player.length:
            stage.panel.verdict(stage.words["found"])
            stage.hold(READING)
        elif trace.moves[player.position - 1].kind is Kind.BACK:
            stage.panel.verdict(stage.words["backing"], Colour.RED)
            stage.hold(_STEP_BACK / stage.config.pace)
        else:
            stage.panel.verdict(stage.words["deeper"])
            stage.hold(_STEP_DEEPER / stage.config.pace)


def _draw_levels(stage: Stage, board: Board, trace: Trace, step: Step) -> None:
    canvas = stage.canvas
    failed = [(b, a) for kind, a, b in trace.moves[: step.number] if kind is Kind.BACK]
    ways = (failed, Colour.SKY), (pairwise(step.stack), Colour.NAVY)
    draw_ways(stage, board, trace.maze, *ways, as_trail=True)
    canvas.fill(_STACK, Colour.CREAM)
    for level, cell in enumerate(step.stack, 1):
        paper, ink = (Colour.ORANGE, Colour.BLACK) if cell == step.cell else (Colour.NAVY, Colour.WHITE)
        on_the_stack = _STACK.placed(y=_STACK.y1 + 1 - _LEVEL * level, height=_LEVEL - 1)
        for box in on_the_stack, board.inside(cell, _NUMBER_MARGIN):
            canvas.fill(box, paper)
            canvas.label(box.moved(0, 1), str(level), ink, align=CENTRE)


def _is_instructive(maze: Maze, order: SearchOrder) -> bool:
    trace = solve(maze, order=order)
    backs = trace.visited - len(trace.trail)
    return (
        trace.outcome == "found"
        and _SHORTEST_EXPLAINED <= len(trace.trail) <= trace.max_depth <= _DEEPEST
        and backs in _EXPLAINED_STEPS_BACK
    )


EXPLAIN = Scene("explain", _play, _is_instructive, size=6)
