"""What a name can stand for."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ._types import TEXT, Conformant, Field, Record, Type


@dataclass(eq=False)
class Constant:
    type: Type
    value: int | float | bytes  # a character is a number, and any other string is Latin-1


@dataclass(eq=False)
class Variable:
    type: Type
    owner: "Routine | None"  # None for `input` and `output`
    is_reference: bool = False  # a VAR parameter
    is_lent: bool = False  # somewhere it is the argument for one
    is_shared: bool = False  # a routine that does not own it may change it


@dataclass(eq=False)
class Bound:
    """A name for one end of a conformant array."""

    array: Conformant
    end: str  # "low" or "high"


@dataclass(eq=False)
class OpenRecord:
    """The record of one `with`."""

    type: Record


class OpenField(NamedTuple):
    """A field that is named alone, within a `with`."""

    record: OpenRecord
    field: Field


@dataclass(eq=False)
class Label:
    owner: "Routine"
    number: int
    line: int
    is_placed: bool = False
    is_used: bool = False


@dataclass(eq=False)
class Routine:
    """A procedure, a function, or the program itself."""

    name: str
    parameters: "list[Variable | Routine]" = field(default_factory=list)
    result: Variable | None = None
    variables: list[Variable] = field(default_factory=list)
    labels: dict[int, Label] = field(default_factory=dict)
    imported: bool = False  # from xLib


@dataclass(eq=False)
class Required:
    """A routine of the language itself, such as `write`."""

    name: str


Symbol = Constant | Variable | Bound | OpenField | Routine | Required | Type

INPUT = Variable(TEXT, None)
OUTPUT = Variable(TEXT, None)
