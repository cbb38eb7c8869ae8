"""What was read of a maze, and how sure that is."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ....model import Cell, Maze
from ....model.walls import Flags, Walls
from .field import Map

UNKNOWN = 0.5  # the chance of a wall that is hidden
_SURE = 0.25  # a wall's chance is within this of 0 or 1


class Chances(NamedTuple):
    """How likely each wall stands, laid out as `Walls`. What is hidden is `UNKNOWN`."""

    beside: Map
    above: Map

    @property
    def flat(self) -> Map:
        return np.concatenate(self, axis=None)

    @property
    def likeliest(self) -> Walls:
        return Walls(self.beside > UNKNOWN, self.above > UNKNOWN)


def is_sure(chances: Map) -> Flags:
    return np.abs(chances - UNKNOWN) >= UNKNOWN - _SURE


class Trail(NamedTuple):
    """[site, kind]: what it costs to take a site for bare, dark blue or light blue. 0 is as it looks."""

    style: str  # with "blocks" the sites are the cells; with "lines" the ways, in the order of `Chances.flat`
    costs: Map
    is_plain: bool = True  # whether it is drawn in just that style, and not as arrows or strokes
    is_exact: bool = False


@dataclass(frozen=True)
class Reading:
    walls: Chances
    start: Cell | None
    goal: Cell | None
    palette: str | None = None
    trail: Trail | None = None
    has_border: bool = True
    is_exact: bool = False  # whether nothing can have been misread

    @classmethod
    def of(cls, maze: Maze) -> "Reading":
        return cls(
            Chances(*(each.astype(np.float32) for each in maze.walls)), maze.start, maze.goal, is_exact=True
        )

    @property
    def size(self) -> int:
        return len(self.walls.above)

    def has_ends_at(self, ends: tuple[Cell, Cell]) -> list[bool]:
        """For each of start and goal that can be seen, whether it is there."""
        return [seen == made for seen, made in zip((self.start, self.goal), ends, strict=True) if seen]

    @property
    def hidden(self) -> int:
        return int((self.walls.flat == UNKNOWN).sum())

    @property
    def doubtful(self) -> int:
        return int((~is_sure(self.walls.flat)).sum()) - self.hidden
