"""Ways in which the 1995 program may have made, searched and drawn a maze. The default is the port's own."""

import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from riscos_compat import InputError
from riscos_compat.xlib import Random, Seed, startSeed

from ..original import Init_Lab, Init_Maze, Stuck, maxDraws, maxSize, minSize, tOrder
from ..values import Value, read_each
from .maze import Maze
from .profile_keys import ENDS, KEYS, LOOK, MANNERS, ORDER, PROVED, SEARCH, Keys
from .sequences import filled_at_once
from .tries import SearchOrder, Tries
from .walls import DOWN, LEFT, RIGHT, UP, Cell, Cells

_LEAST_FOR_C = 1 << 31
_ARRANGEMENT = "number_is", "up_is", "order", "y_from", "hidden_leading", "filled_to", "border", *ENDS
# The walls for each number from 0 to 4.
_MASKS = {
    ("mask", "above"): (0, UP, RIGHT, UP | RIGHT, DOWN),
    ("mask", "below"): (0, DOWN, RIGHT, DOWN | RIGHT, UP),
    ("one wall", "above"): (0, UP, RIGHT, DOWN, LEFT),
    ("one wall", "below"): (0, DOWN, RIGHT, UP, LEFT),
}
# How many rows and columns the ends avoid, at the beginning and at the end.
_AVOIDED = {"all": (0, 0), "all but the last": (0, 1), "all but the first": (1, 0), "inner": (1, 1)}


@dataclass(frozen=True)
class Profile(Keys):
    """One build of the program. The fields are the keys of a profile file, which `profile_keys` explains.

    Its methods take the size of the field that is shown, which `field_size` gives for the one that is typed.
    """

    def __post_init__(self) -> None:
        """Refuse what a file could not hold, and give each field its plain type and spelling."""

        def check(name: str) -> None:
            object.__setattr__(self, name, _FIELDS[name].checked(Value(name, getattr(self, name))))

        # `identify` makes thousands, so defaults get no look.
        read_each(check, [name for name in _FIELDS if getattr(self, name) is not getattr(Profile, name)])
        if self.smallest_size > self.largest_size:
            raise InputError('"smallest_size" is above "largest_size"; change one')
        if self.rnd_bits != "all" and self.modulus < _LEAST_FOR_C:
            raise InputError(f'"rnd_bits" needs a modulus of {_LEAST_FOR_C} or more; change one')

    def has_ours(self, keys: Iterable[str]) -> bool:
        """Whether those keys are as the port has them."""
        return all(getattr(self, key) == getattr(Profile, key) for key in keys)

    @property
    def is_only_a_recipe(self) -> bool:
        """Whether it searches and draws as the port does."""
        return self.has_ours(ORDER | SEARCH | LOOK | MANNERS)

    @property
    def formula(self) -> str:
        step = f"seed := ({self.multiplier} * seed + {self.increment}) mod {self.modulus}"
        return step if self.rnd_bits == "all" else f"{step}, of which Rnd takes bits {self.rnd_bits}"

    @property
    def search_order(self) -> SearchOrder:
        """The rule, if that says all, and otherwise the table."""
        return self._rule if self.has_ours(SEARCH) else self.table_of_tries

    @cached_property
    def table_of_tries(self) -> Tries:
        return Tries.of(self._rule, self.tries, self.visited_flag == "cleared")

    @property
    def _rule(self) -> tOrder:
        return tOrder(*(getattr(self, key) for key in ORDER))

    def first_seed(self, value: int | None = None) -> Seed:
        """The documented start may lie above the modulus. The first step then reduces it anyway."""
        value = self.seed if value is None else value
        return Seed(
            startSeed % self.modulus if value == startSeed else value,
            self.multiplier,
            self.increment,
            self.modulus,
            value_before=self.value == "before",
            ranging=self.range,
            like_c=self.rnd_bits != "all",
        )

    # Sizes

    def field_size(self, typed: int) -> int:
        return typed + 1 if self.shown == "size+1" else typed

    def typed_size(self, size: int) -> int:
        return size - 1 if self.shown == "size+1" else size

    def side(self, size: int) -> int:
        """The side of the array that is filled."""
        shown = self.hidden_leading + size
        largest = self.largest_size
        return {"size": shown, "size+1": shown + 1, "maxSize": largest + 1, "maxSize-1": largest}[
            self.filled_to
        ]

    def holds(self, size: int) -> bool:
        return self.side(size) >= self.hidden_leading + size

    @property
    def sizes(self) -> tuple[int, int]:
        """The least and the greatest size that can be typed on a screen."""
        cells_for_the_ends = minSize + sum(_AVOIDED[self.ends_among])
        greatest = min(self.largest_size, maxSize)
        while not self.holds(self.field_size(greatest)):
            greatest -= 1
        return max(self.smallest_size, self.typed_size(cells_for_the_ends)), greatest

    def check_size(self, typed: int) -> None:
        """For a maze without a screen, which may pass the port's own limit, but not a build's."""
        least, greatest = self.sizes
        is_too_large = typed > self.largest_size and not self.has_ours(["largest_size"])
        if typed < least or is_too_large:
            raise InputError(f"the profile's build has no size {typed}; choose from {least} to {greatest}")

    # Mazes

    @property
    def masks(self) -> tuple[int, ...]:
        """The walls on the screen for each number that a cell can draw."""
        return _MASKS[self.number_is, self.up_is]

    def played(self, array: NDArray[Any], size: int) -> NDArray[Any]:
        """The field as [x, y], from the array in the order in which it was filled."""
        part = slice(self.hidden_leading, self.hidden_leading + size)
        cells = array[part, part] if self.order == "columns" else array[part, part].T
        return cells if self.y_from == "bottom" else cells[:, ::-1]

    def walls_from(self, array: Cells, size: int) -> Cells:
        """The field's walls, from the array of numbers."""
        cells: Cells = np.array(self.masks, np.uint8)[self.played(array, size)]
        if self.border == "assigned":
            cells[[0, -1]] = cells[:, [0, -1]] = 0
        if self.border != "tested":
            cells[0] |= LEFT
            cells[-1] |= RIGHT
            cells[:, 0] |= DOWN
            cells[:, -1] |= UP
        return cells

    def ends(self, size: int, seed: Seed) -> tuple[Cell, Cell]:
        """Draw the start and the goal. Unless the goal is drawn again, they may be one cell."""
        first, last = _AVOIDED[self.ends_among]
        if size - first - last < minSize:
            raise Stuck
        names = self.ends_order.split()
        drawn = {name: Random(first, size - 1 - last, seed) for name in names}
        for _ in range(maxDraws):
            if not self.goal_redrawn or (drawn["sx"], drawn["sy"]) != (drawn["fx"], drawn["fy"]):
                break
            drawn |= {name: Random(first, size - 1 - last, seed) for name in names if name.startswith("f")}
        else:
            raise Stuck
        if (self.y_from == "top") != (self.ends_y == "reversed"):
            drawn |= {name: size - 1 - drawn[name] for name in ("sy", "fy")}
        return (drawn["sx"], drawn["sy"]), (drawn["fx"], drawn["fy"])

    def maze(self, size: int, seed: Seed) -> Maze:
        """The next maze, made as quickly as can be."""
        self._check_room(size)
        return self._with_ends(self.walls_from(filled_at_once(self.side(size), seed), size), seed)

    def maze_of_the_program(self, size: int, seed: Seed) -> Maze:
        """The same maze, made by the 1995 program's routines, which take their time under the hourglass."""
        self._check_room(size)
        if self.has_ours(_ARRANGEMENT):
            with self._two_ends(size):
                return Maze.from_pascal(Init_Maze(size, seed))
        array = np.array(Init_Lab(self.side(size), seed).w, np.uint8)
        return self._with_ends(self.walls_from(array, size), seed)

    def _with_ends(self, cells: Cells, seed: Seed) -> Maze:
        with self._two_ends(len(cells)):
            start, goal = self.ends(len(cells), seed)
        if goal == start:
            _tell_of_moved_goal()
            goal = abs(start[0] - 1), start[1]
        return Maze(cells, start, goal)

    @contextmanager
    def _two_ends(self, size: int) -> Iterator[None]:
        try:
            yield
        except Stuck:
            raise InputError(
                f"at size {self.typed_size(size)} the profile always puts the goal on the start; "
                "choose another size"
            ) from None

    def _check_room(self, size: int) -> None:
        if not self.holds(size):
            largest = self.typed_size(self.side(size) - self.hidden_leading)
            raise InputError(
                f"the profile's array has no room for size {self.typed_size(size)}; choose {largest} or less"
            )


_FIELDS = KEYS | {"proved": PROVED}


@cache  # so that it is said once
def _tell_of_moved_goal() -> None:
    logging.warning("where this build leaves the goal on the start, the port puts it in the cell beside")
