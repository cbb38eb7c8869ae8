"""The two solvers that the help file discusses but that the 1995 program lacks. Neither recurses."""

from collections import deque
from itertools import pairwise

from ..original.lab import Is_Open, down, left, offset, opposite, right, tMaze, tPoint, up
from ..original.search import Search, tSearch, tSolver, tStep
from .walls import Walls, flat_steps, to_cells

_RIGHT_OF = {up: right, right: down, down: left, left: up}
_LEFT_OF = {after: before for before, after in _RIGHT_OF.items()}
_AT_START = 16  # in place of the direction from which a cell was entered


def shortest(maze: tMaze, search: tSearch, step: tStep | None) -> None:
    """Breadth-first, noting from where each cell was entered. The wave shows as failed stretches."""
    size = maze.lab.size
    exits = Walls.of(to_cells(maze.lab)).exits().tobytes()
    steps = flat_steps(size)
    ways_out = [[(go, jump) for go, jump in steps.items() if go & open_] for open_ in range(16)]
    start, goal = (x * size + y for x, y in (maze.start, maze.goal))

    entered_going = bytearray(size * size)
    entered_going[start] = _AT_START
    wave = deque([start])
    while wave and not entered_going[goal]:
        here = wave.popleft()
        for go, jump in ways_out[exits[here]]:
            there = here + jump
            if not entered_going[there]:
                entered_going[there] = go
                wave.append(there)
                search.visited += 1
                if step:
                    step(divmod(here, size), divmod(there, size), True)
    if not entered_going[goal]:
        return

    backwards = [goal]
    while backwards[-1] != start:
        backwards.append(backwards[-1] - steps[entered_going[backwards[-1]]])
    for here, there in pairwise(reversed(backwards)):
        search.path.append(divmod(there, size))
        if step:
            step(divmod(here, size), divmod(there, size), False)
    search.outcome = "found"


def right_hand(maze: tMaze, search: tSearch, step: tStep) -> None:
    """Keep the right hand on the wall. Standing on a cell with the same heading again proves a loop.

    A walker with no wall beside the start first goes up until there is one ahead. Stretches that the
    walker retraces count as failed.
    """
    lab, here = maze.lab, maze.start
    walls = [side for side in offset if not Is_Open(lab, *here, side)]
    if len(walls) == 4:
        return
    on_wall, heading = bool(walls), _LEFT_OF[walls[0]] if walls else up
    seen, stood = {here}, set[tuple[tPoint, int]]()
    while here != maze.goal:
        if not on_wall and not Is_Open(lab, *here, heading):
            on_wall, heading = True, _LEFT_OF[heading]
        if on_wall:
            turns = (_RIGHT_OF[heading], heading, _LEFT_OF[heading], opposite[heading])
            heading = next(go for go in turns if Is_Open(lab, *here, go))
            if (here, heading) in stood:
                search.outcome = "loop"
                return
            stood.add((here, heading))
        there = (here[0] + offset[heading][0], here[1] + offset[heading][1])
        seen.add(there)
        search.visited = len(seen)
        if search.path[-2:-1] == [there]:
            search.path.pop()
            step(there, here, True)
        else:
            search.path.append(there)
            step(here, there, False)
        here = there
    search.outcome = "found"


SOLVERS: dict[str, tSolver] = {"possible": Search, "shortest": shortest, "right-hand": right_hand}


def solved(maze: tMaze, solve: tSolver) -> tSearch:
    """Solve a maze unseen."""
    search = tSearch([maze.start])
    solve(maze, search, lambda here, there, failed: None)
    return search


def shortest_path(maze: tMaze) -> list[tPoint] | None:
    search = tSearch([maze.start])
    shortest(maze, search, None)
    return search.path if search.outcome == "found" else None
