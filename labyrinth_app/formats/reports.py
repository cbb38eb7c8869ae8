"""A round as JSON: its result line, and its whole trace as lines."""

from collections.abc import Iterator
from dataclasses import dataclass

from .. import __version__
from ..model import Kind, Profile, Round, Trace, shortest_path
from ..model.profile_keys import KEYS
from .mazes.maze_file import maze_fields

TRACE_FORMAT = "labyrinth-trace"

_TRACE_VERSION = 1
_DEEPER = {Kind.FORWARD: 1, Kind.BACK: -1}


def provenance(profile: Profile | None, profile_name: str | None) -> dict[str, object]:
    """What a result rests on. A profile's name is not enough to repeat it, so its own keys are given too."""
    return {
        "port_version": __version__,
        "profile": profile_name,
        "profile_keys": profile
        and {key: getattr(profile, key) for key in KEYS if not profile.has_ours([key])},
    }


@dataclass(frozen=True)
class Report:
    """A maze of a run, with its search."""

    kind: str  # of maze
    round: Round
    trace: Trace
    provenance: dict[str, object]

    def result(self) -> dict[str, object]:
        """The result line."""
        number, seed, maze = self.round
        trace = self.trace
        best = shortest_path(maze)
        return {
            "round": number,
            "size": maze.size,
            "seed": seed,
            "maze": self.kind,
            "solver": trace.solver,
            "start": maze.start,
            "goal": maze.goal,
            "outcome": trace.outcome,
            "visited": trace.visited,
            "max_depth": trace.max_depth,
            "path_length": trace.path_length,
            "shortest_length": len(best) - 1 if best else None,
        } | self.provenance

    def trace_lines(self) -> Iterator[dict[str, object]]:
        """A head with the result and the maze, and then each move with the table that led to it."""
        yield (
            {"format": TRACE_FORMAT, "version": _TRACE_VERSION} | self.result() | maze_fields(self.round.maze)
        )
        depth = 1
        for step, (kind, origin, target) in enumerate(self.trace.moves, 1):
            depth += _DEEPER.get(kind, 0)
            tries = {go.name.lower(): result for go, result in self.trace.step(step - 1).tries()}
            move = {"step": step, "kind": kind, "from": origin, "to": target, "depth": depth, "tries": tries}
            yield {"round": self.round.number} | move
