"""Ways in which the 1995 program may have made, searched and drawn a maze. The default is the port's own."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from riscos_compat import InputError
from riscos_compat.xlib import Seed, startSeed

from ..original import Init_Lab, Init_Maze, Init_Points, Stuck, maxSize, ourOrder, tOrder
from ..values import Value
from .maze import Maze
from .walls import Cells

LARGEST_MODULUS = 1 << 64
WALL_VALUES = 5  # as in the help file's RandomInt(5)

# What a profile can choose, with the default first, and each choice in words.
Choices = dict[str, dict[Any, str]]
RECIPE: Choices = {
    "value": {
        "after": "the value is taken after the update",
        "before": "the value is taken before the update",
    },
    "range": {"scaled": "it is scaled to the range", "mod": "it is taken mod the range"},
    "order": {"columns": "the array is filled column by column", "rows": "the array is filled row by row"},
    "y_from": {"bottom": "y counts from the bottom", "top": "y counts from the top"},
    "hidden_leading": {0: "no row or column 0 is hidden", 1: "row 0 and column 0 are filled but hidden"},
    "filled_to": {
        "size": "it is filled to the size",
        "size+1": "it is filled to one past the size",
        "maxSize": f"it is filled to maxSize, as {maxSize + 1} by {maxSize + 1} cells",
        "maxSize-1": f"it is filled as {maxSize} by {maxSize} cells",
    },
}
ORDER: Choices = {
    "first_axis": {
        "longer, x on ties": "the axis of the longer distance, x on ties",
        "longer, y on ties": "the axis of the longer distance, y on ties",
        "x unless level": "x, unless level with the goal",
        "y unless level": "y, unless level with the goal",
    },
    "last_retreat": {"first axis": "along the first axis", "second axis": "along the second axis"},
    "level_x": {"right": "right", "left": "left"},
    "level_y": {"up": "up", "down": "down"},
}
LOOK: Choices = {
    "palette": {"desktop": "the desktop's, black on white", "bbc": "a mode's default, white on black"},
    "trail": {"lines": "lines", "blocks": "blocks"},
}
CHOICES = RECIPE | ORDER | LOOK

_ARRANGEMENT = "order", "y_from", "hidden_leading", "filled_to"  # how the numbers are laid out as a field
_LEAST = {"modulus": 2, "multiplier": 1, "increment": 0, "seed": 0}
_ALL_CHOICES = {key: list(choices) for key, choices in CHOICES.items()} | {
    "endpoints_followed": [True, False]
}


def checked_choices(holder: object, table: Choices) -> dict[str, Any]:
    return {key: Value(key, getattr(holder, key)).choice(choices) for key, choices in table.items()}


def _sequence(seed: Seed, steps: int) -> NDArray[Any]:
    """The seed's value and the next `steps`. Each pass doubles the stretch that one formula jumps over."""
    modulus = seed.modulus
    values = np.empty(steps + 1, np.uint64 if modulus <= 1 << 32 else object)  # products must not overflow
    values[0] = seed.value
    known = 1
    multiplier = seed.multiplier % modulus
    increment = seed.increment % modulus
    while known <= steps:
        new = values[known : 2 * known]
        new[:] = (values[: len(new)] * multiplier + increment) % modulus
        known *= 2
        increment = (multiplier + 1) * increment % modulus
        multiplier = multiplier**2 % modulus
    return values


def skip(seed: Seed, steps: int) -> None:
    """Step the generator so many times, by squaring its formula."""
    multiplier, increment, modulus = seed.multiplier, seed.increment, seed.modulus
    while steps:
        steps, is_odd = divmod(steps, 2)
        if is_odd:
            seed.value = (multiplier * seed.value + increment) % modulus
        increment = (multiplier + 1) * increment % modulus
        multiplier = multiplier**2 % modulus


def filled_at_once(side: int, seed: Seed) -> Cells:
    """The array that `Init_Lab` fills, for where no hourglass is shown."""
    values = _sequence(seed, side * side)
    seed.value = int(values[-1])
    taken = values[:-1] if seed.value_before else values[1:]
    walls = taken % WALL_VALUES if seed.by_remainder else taken * WALL_VALUES // seed.modulus
    return np.asarray(walls, np.uint8).reshape(side, side)


@contextmanager
def _two_ends(size: int) -> Iterator[None]:
    try:
        yield
    except Stuck:
        raise InputError(
            f"at size {size} the profile always puts the goal on the start; choose another size"
        ) from None


@dataclass(frozen=True)
class Profile:
    """One build of the program. The fields are the keys of a profile file."""

    seed: int = startSeed
    multiplier: int = Seed.multiplier
    increment: int = Seed.increment
    modulus: int = Seed.modulus
    value: str = "after"
    range: str = "scaled"
    order: str = "columns"
    y_from: str = "bottom"
    hidden_leading: int = 0
    filled_to: str = "size"
    endpoints_followed: bool = True
    first_axis: str = ourOrder.first_axis
    last_retreat: str = ourOrder.last_retreat
    level_x: str = ourOrder.level_x
    level_y: str = ourOrder.level_y
    palette: str = "desktop"
    trail: str = "lines"

    def __post_init__(self) -> None:
        """Refuse what a file could not hold, and give each field its plain type and spelling."""
        for key, value in self._checked_fields():
            object.__setattr__(self, key, value)

    def _checked_fields(self) -> Iterator[tuple[str, object]]:
        """Those that need a closer look. `identify` makes thousands of profiles, so the others get none."""
        for key, least in _LEAST.items():
            number = getattr(self, key)
            if type(number) is not int or not least <= number <= LARGEST_MODULUS:
                yield key, Value(key, number).whole(least, LARGEST_MODULUS)
        for key, choices in _ALL_CHOICES.items():
            chosen = getattr(self, key)
            if type(chosen) is not type(choices[0]) or chosen not in choices:
                yield key, Value(key, chosen).choice(choices)

    @property
    def search_order(self) -> tOrder:
        return tOrder(*(getattr(self, key) for key in ORDER))

    @property
    def is_only_a_recipe(self) -> bool:
        """Whether it searches and draws as the port does."""
        return all(getattr(self, key) == getattr(Profile, key) for key in ORDER | LOOK)

    def first_seed(self, value: int | None = None) -> Seed:
        return Seed(
            self.seed if value is None else value,
            self.multiplier,
            self.increment,
            self.modulus,
            value_before=self.value == "before",
            by_remainder=self.range == "mod",
        )

    def side(self, size: int) -> int:
        """The side of the array that is filled."""
        shown = self.hidden_leading + size
        sides = {"size": shown, "size+1": shown + 1, "maxSize": maxSize + 1, "maxSize-1": maxSize}
        return sides[self.filled_to]

    def holds(self, size: int) -> bool:
        return self.side(size) >= self.hidden_leading + size

    def shown(self, array: NDArray[Any], size: int) -> NDArray[Any]:
        """The field as [x, y], from the array in the order in which it was filled."""
        part = slice(self.hidden_leading, self.hidden_leading + size)
        field = array[part, part] if self.order == "columns" else array[part, part].T
        return field if self.y_from == "bottom" else field[:, ::-1]

    def maze(self, size: int, seed: Seed) -> Maze:
        """The next maze, made as quickly as can be."""
        self._check_room(size)
        return self.with_ends(self.shown(filled_at_once(self.side(size), seed), size), seed)

    def maze_of_the_program(self, size: int, seed: Seed) -> Maze:
        """The same maze, made by the 1995 program's routines, which take their time under the hourglass."""
        self._check_room(size)
        if all(getattr(self, key) == getattr(Profile, key) for key in _ARRANGEMENT):
            with _two_ends(size):
                return Maze.from_pascal(Init_Maze(size, seed))
        array = np.array(Init_Lab(self.side(size), seed).w, np.uint8)
        return self.with_ends(self.shown(array, size), seed)

    def with_ends(self, cells: Cells, seed: Seed) -> Maze:
        """A maze of those walls, and of the ends that are drawn next."""
        size = len(cells)
        with _two_ends(size):
            ends = Init_Points(size, seed)
        start, goal = ((x, y if self.y_from == "bottom" else size - 1 - y) for x, y in ends)
        return Maze(cells, start, goal)

    def _check_room(self, size: int) -> None:
        if not self.holds(size):
            largest = self.side(size) - self.hidden_leading
            raise InputError(f"the profile's array has no room for size {size}; choose {largest} or less")

    @property
    def formula(self) -> str:
        return f"seed := ({self.multiplier} * seed + {self.increment}) mod {self.modulus}"
