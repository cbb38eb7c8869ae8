"""A program as a tree, with the names of ISO 7185's grammar.

The parser builds it. The checker then fills in the fields that have `init=False`, and the writer reads them.
"""

from dataclasses import dataclass, field

from ._symbols import Label, OpenRecord, Routine, Symbol
from ._types import Field, Type


@dataclass
class Node:
    line: int


# Expressions


@dataclass
class Expression(Node):
    type: Type = field(init=False)


@dataclass
class Literal(Expression):
    value: int | float | str


@dataclass
class Nil(Expression):
    pass


@dataclass
class Name(Expression):
    """An identifier, wherever it stands."""

    text: str
    meaning: Symbol = field(init=False)

    @property
    def key(self) -> str:
        """As Pascal compares it."""
        return self.text.lower()


@dataclass
class Indexed(Expression):
    """`a[i, j]` is `a[i][j]`."""

    array: Expression
    index: Expression


@dataclass
class Selected(Expression):
    record: Expression
    name: Name
    selected: Field = field(init=False)


@dataclass
class Followed(Expression):
    """What a pointer points to, or a file's buffer."""

    pointer: Expression


@dataclass
class Call(Expression):
    """Of a function. As a statement, it is of a procedure."""

    name: Name
    arguments: list[Expression]


@dataclass
class Formatted(Expression):
    """An argument of `write` with its width, and perhaps its digits after the point."""

    value: Expression
    widths: list[Expression]


@dataclass
class Bracketed(Expression):
    inner: Expression


@dataclass
class Unary(Expression):
    operator: str
    operand: Expression


@dataclass
class Binary(Expression):
    operator: str
    left: Expression
    right: Expression


@dataclass
class SetConstructor(Expression):
    members: list[list[Expression]]  # each is one value, or the first and the last of a range


# Statements


@dataclass
class Statement(Node):
    pass


Sequence = list[Statement]


@dataclass
class Labelled(Statement):
    """A label, which stands in a sequence before its statement."""

    number: int
    label: Label = field(init=False)


@dataclass
class Goto(Statement):
    number: int
    label: Label = field(init=False)


@dataclass
class Assignment(Statement):
    target: Expression
    value: Expression


@dataclass
class ProcedureStatement(Statement):
    call: Call


@dataclass
class Swi(Statement):
    """Inline assembler, as the routine of xLib that does the same."""

    routine: str


@dataclass
class Compound(Statement):
    body: Sequence


@dataclass
class If(Statement):
    condition: Expression
    then: Sequence
    otherwise: Sequence


@dataclass
class Branch:
    constants: list[Expression]
    body: Sequence
    values: list[int] = field(init=False)


@dataclass
class Case(Statement):
    index: Expression
    branches: list[Branch]
    otherwise: Sequence | None


@dataclass
class While(Statement):
    condition: Expression
    body: Sequence


@dataclass
class Repeat(Statement):
    body: Sequence
    condition: Expression


@dataclass
class For(Statement):
    control: Name
    first: Expression
    step: int  # 1 or -1
    last: Expression
    body: Sequence


@dataclass
class With(Statement):
    """`with a, b do` is `with a do with b do`."""

    record: Expression
    body: Sequence
    opened: OpenRecord = field(init=False)


# Types. Where a `Denoter` is wanted, a `Name` names a type.


@dataclass
class Enumeration(Node):
    names: list[Name]


@dataclass
class Subrange(Node):
    low: Expression
    high: Expression


@dataclass
class PointerTo(Node):
    target: Name


@dataclass
class ArrayOf(Node):
    """`array [a, b] of c` is `array [a] of array [b] of c`."""

    is_packed: bool
    index: "Denoter"
    component: "Denoter"


@dataclass
class SetOf(Node):
    base: "Denoter"


@dataclass
class FileOf(Node):
    component: "Denoter"


@dataclass
class Variables(Node):
    """Names and their type: variables, a record's fields, or parameters."""

    names: list[Name]
    denoter: "Denoter"
    kind: str = ""  # "static" for such variables, and "var" for such parameters


@dataclass
class Variant:
    constants: list[Expression]
    fields: "FieldList"


@dataclass
class VariantPart:
    tag: Name | None
    tag_type: Name
    variants: list[Variant]


@dataclass
class FieldList:
    fixed: list[Variables]
    variant_part: VariantPart | None


@dataclass
class RecordOf(Node):
    is_packed: bool
    fields: FieldList


@dataclass
class Schema(Node):
    """The type of a conformant array, which only a parameter has."""

    is_packed: bool
    low: Name
    high: Name
    index: Name
    component: "Denoter"


Denoter = Name | Enumeration | Subrange | PointerTo | ArrayOf | SetOf | FileOf | RecordOf | Schema


# Declarations


@dataclass
class LabelDeclaration(Node):
    number: int


@dataclass
class ConstantDefinition(Node):
    name: Name
    value: Expression


@dataclass
class TypeDefinition(Node):
    name: Name
    denoter: Denoter


@dataclass
class Heading(Node):
    is_function: bool
    name: Name
    parameters: "list[Variables | Heading]"
    result: Name | None


@dataclass
class RoutineDeclaration(Node):
    heading: Heading
    block: "Block | None"  # None if it is forward
    routine: Routine = field(init=False)


@dataclass
class Import(Node):
    heading: Heading


Declaration = LabelDeclaration | ConstantDefinition | TypeDefinition | Variables | RoutineDeclaration | Import


@dataclass
class Block(Node):
    declarations: list[Declaration]
    body: Sequence


@dataclass
class Program(Node):
    parameters: list[Name]
    block: Block
    routine: Routine = field(init=False)
    own_rnd: Routine | None = field(init=False)  # if it has one in place of xLib's
