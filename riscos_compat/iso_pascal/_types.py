"""Pascal's types, how their values lie in memory, and which of them go together.

A value takes `size` cells of a list. A number, a pointer, a set and a file take one each.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from ._limits import MAXINT, MININT, SET_RUNS

_MEMBERS_TO_A_VALUE = 4  # so many members of a set can take the memory of one number


class Type:
    """Two types are the same only if they are one object."""

    size = 1
    weight = 1  # in values, towards the limits on memory
    has_file = False
    is_packed = False

    def __init__(self, description: str) -> None:
        self.description = description  # as in "this is an integer"

    def __str__(self) -> str:
        return self.description


class Ordinal(Type):
    """Its values are whole numbers. A subrange has another type as its `host`."""

    def __init__(self, description: str, low: int, high: int, host: "Ordinal | None" = None) -> None:
        super().__init__(description)
        self.low = low
        self.high = high
        self.host: Ordinal = host or self

    def __str__(self) -> str:
        return self.host.description

    @property
    def count(self) -> int:
        return self.high - self.low + 1


INTEGER = Ordinal("an integer", MININT, MAXINT)
BOOLEAN = Ordinal("a Boolean", 0, 1)
CHAR = Ordinal("a character", 0, 255)
REAL = Type("a real number")
NIL = Type("nil")


class Pointer(Type):
    def __init__(self, target_name: str) -> None:
        super().__init__(f"a pointer to {target_name}")
        self.target: Type | None = None  # until that type has been defined


class Set(Type):
    """The empty set has no `base`."""

    def __init__(self, base: Ordinal | None) -> None:
        super().__init__(f"a set whose members are each {base}" if base else "the empty set")
        self.base = base
        if base:
            self.weight = 1 + min(base.count, 2 * SET_RUNS) // _MEMBERS_TO_A_VALUE


class File(Type):
    has_file = True

    def __init__(self, description: str, component: Type) -> None:
        super().__init__(description)
        self.component = component


TEXT = File("a text file", CHAR)


class Array(Type):
    def __init__(self, index: Ordinal, component: Type, is_packed: bool) -> None:
        super().__init__("an array")
        self.index = index
        self.component = component
        self.is_packed = is_packed
        self.has_file = component.has_file
        self.size = index.count * component.size
        self.weight = index.count * component.weight
        if is_string(self):
            self.description = f"a string of {index.count} characters"


class Conformant(Array):
    """An array whose bounds come with each call. They lie within `index`."""

    def __init__(self, index: Ordinal, component: Type, is_packed: bool) -> None:
        super().__init__(index, component, is_packed)
        self.description = "a conformant array"
        self.size = self.weight = 0  # not known before the run


class Choice(NamedTuple):
    """One variant of a record. The `selector` cell says which was written last."""

    selector: int
    number: int  # from 1


class Field(NamedTuple):
    type: Type
    offset: int
    choices: tuple[Choice, ...]  # the variants in which it lies
    is_tag: bool


@dataclass
class Variants:
    """A variant part: for each value of its tag, the variant part within that variant, if any."""

    tag_type: Ordinal
    inner: "dict[int, Variants | None]" = field(default_factory=dict)


class Record(Type):
    def __init__(self, is_packed: bool) -> None:
        super().__init__("a record")
        self.is_packed = is_packed
        self.size = self.weight = 0
        self.fields: dict[str, Field] = {}
        self.variants: Variants | None = None

    def room_for(self, part: Type) -> int:
        """Grow by a value of that type, and give its offset."""
        offset = self.size
        self.size += part.size
        self.weight += part.weight
        self.has_file |= part.has_file
        return offset


def string_type(length: int) -> Array:
    return Array(Ordinal("", 1, length, INTEGER), CHAR, is_packed=True)


def host(type_: Type) -> Type:
    return type_.host if isinstance(type_, Ordinal) else type_


def is_number(type_: Type) -> bool:
    return host(type_) in (INTEGER, REAL)


def is_structured(type_: Type) -> bool:
    """Whether its value is a list of cells."""
    return isinstance(type_, Array | Record)


def is_string(type_: Type) -> bool:
    if not isinstance(type_, Array) or isinstance(type_, Conformant):
        return False
    counts_from_one = type_.index.host is INTEGER and type_.index.low == 1
    return type_.is_packed and type_.component is CHAR and counts_from_one and type_.index.high != 1


def are_compatible(one: Type, other: Type) -> bool:
    if isinstance(one, Set) and isinstance(other, Set):
        return not one.base or not other.base or one.base.host is other.base.host
    if is_string(one) and is_string(other):
        return one.size == other.size
    if NIL in (one, other):
        return all(each is NIL or isinstance(each, Pointer) for each in (one, other))
    return host(one) is host(other)


def is_assignable(value: Type, target: Type) -> bool:
    if target is REAL:
        return is_number(value)
    return not target.has_file and are_compatible(value, target)


def conforms(actual: Type, formal: Type) -> bool:
    """Whether an argument suits a conformant array."""
    if not isinstance(formal, Conformant):
        return actual is formal
    if not isinstance(actual, Array) or actual.is_packed != formal.is_packed:
        return False
    if actual.index.host is not formal.index.host:
        return False
    are_bounds_within = formal.index.low <= actual.index.low and actual.index.high <= formal.index.high
    is_known_only_later = isinstance(actual, Conformant)
    return (are_bounds_within or is_known_only_later) and conforms(actual.component, formal.component)


def dimensions(type_: Type) -> list[Conformant]:
    """The conformant arrays that lie one within the other, from the outermost."""
    found = []
    while isinstance(type_, Conformant):
        found.append(type_)
        type_ = type_.component
    return found
