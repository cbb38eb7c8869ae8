"""Variables that are more than a Python name: each is a list of cells, and a part of one has an offset.

Every cell starts as 0, which is also nil, the empty set, and a file that has not been used. A pointer is
the list itself, and `dispose` empties that list.
"""

from typing import Any

from .._limits import HEAP
from .clock import spend
from .stops import Stopped, bad_pointer, disposed

Block = list[Any]

_FEW_CELLS = 16  # are copied within the time of their statement
_OVERHEAD = 4  # values, for each variable on the heap


def string(characters: bytes) -> Block:
    spend(len(characters))
    return list(characters)


def copied(block: Block, offset: int, size: int) -> Block:
    if not block:
        raise disposed()
    if size > _FEW_CELLS:
        spend(size)
    return block[offset : offset + size]


def store(values: Block, block: Block, offset: int) -> None:
    if not block:
        raise disposed()
    block[offset : offset + len(values)] = values


def unchecked_part(
    block: Block, start: int, offset: int, array_size: int, part_size: int
) -> tuple[Block, int]:
    """A component of the array at `start`. Beyond that array it is a new variable, which no one else sees."""
    if 0 <= offset < array_size:
        return block, start + offset
    spend(part_size)
    return [0] * part_size, 0


def writing_variant(offset: int, block: Block, selector: int, number: int) -> int:
    block[selector] = number
    return offset


def reading_variant(offset: int, block: Block, selector: int, number: int) -> int:
    if block[selector] not in (0, number):
        raise Stopped(
            "one variant of a record is read after another was written, and how they overlap is unknown"
        )
    return offset


class Heap:
    def __init__(self) -> None:
        self._room = HEAP

    def take(self, weight: int) -> None:
        if weight > self._room:
            raise Stopped(f"the heap and the files have more than {HEAP:,} values, which is the limit")
        self._room -= weight

    def give_back(self, weight: int) -> None:
        self._room += weight

    def new(self, size: int, weight: int) -> Block:
        self.take(weight + _OVERHEAD)
        spend(size)
        return [0] * size

    def dispose(self, pointer: Block, weight: int) -> None:
        if not pointer:
            bad_pointer(pointer)
        pointer.clear()
        self.give_back(weight + _OVERHEAD)
