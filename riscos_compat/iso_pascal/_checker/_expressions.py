"""Expressions, variables, constants, and the arguments of calls."""

from .. import _tree as tree
from .._faults import Abandoned, Faults, quoted
from .._symbols import Bound, Constant, OpenField, Required, Routine, Variable
from .._tokens import signed
from .._types import (
    BOOLEAN,
    CHAR,
    INTEGER,
    NIL,
    REAL,
    TEXT,
    Array,
    Conformant,
    File,
    Ordinal,
    Pointer,
    Record,
    Set,
    Type,
    are_compatible,
    conforms,
    is_assignable,
    is_number,
    string_type,
)
from ._congruity import are_congruent
from ._operators import binary_type, function_type, unary_type
from ._scopes import FUNCTIONS, Names, check_each


class ExpressionChecker(Names):
    def __init__(self, faults: Faults, skipped: set[str]) -> None:
        super().__init__(faults, skipped)
        self.controls: list[Variable] = []  # of the `for` loops that we are in

    def expression(self, node: tree.Expression) -> Type:
        with self.nesting.at(node.line):
            node.type = self._type_of(node)
        return node.type

    def _type_of(self, node: tree.Expression) -> Type:
        match node:
            case tree.Name():
                return self._identifier(node)
            case tree.Literal():
                return literal(node.value).type
            case tree.Binary():
                return self._binary(node)
            case tree.Unary():
                return self._unary(node)
            case tree.Indexed():
                return self._indexed_variable(node)
            case tree.Selected():
                return self._field_designator(node)
            case tree.Followed():
                return self._identified_variable(node)
            case tree.Call():
                return self._function_designator(node.name, node.arguments)
            case tree.Bracketed():
                return self.expression(node.inner)
            case tree.SetConstructor():
                return self._set_constructor(node)
            case tree.Nil():
                return NIL
        raise self.fault(node.line, "a width after `:` is only for writing to a text file")

    def _identifier(self, name: tree.Name) -> Type:
        match self.meaning_of(name):
            case Constant(type_) | Variable(type_):
                return type_
            case OpenField(_, field):
                return field.type
            case Bound(array):
                return array.index.host
            case Type():
                raise self.fault(name.line, f"{quoted(name.text)} is a type, and not a value")
        return self._function_designator(name, [])

    def _unary(self, node: tree.Unary) -> Type:
        operand = self.expression(node.operand)
        result = unary_type(node.operator, operand)
        if not result:
            raise self.fault(node.line, f"`{node.operator}` cannot be applied to {operand}")
        return result

    def _binary(self, node: tree.Binary) -> Type:
        check_each(self.expression, [node.left, node.right])
        left, right = node.left.type, node.right.type
        result = binary_type(node.operator, left, right)
        if not result:
            raise self.fault(node.line, f"`{node.operator}` cannot be applied to {left} and {right}")
        return result

    def _indexed_variable(self, node: tree.Indexed) -> Type:
        array = self.variable(node.array)
        if not isinstance(array, Array):
            raise self.fault(node.line, f"{array} takes no index")
        self.value_for(node.index, array.index)
        return array.component

    def _field_designator(self, node: tree.Selected) -> Type:
        record = self.variable(node.record)
        if not isinstance(record, Record) or node.name.key not in record.fields:
            raise self.fault(node.line, f"{record} has no field {quoted(node.name.text)}")
        node.selected = record.fields[node.name.key]
        return node.selected.type

    def _identified_variable(self, node: tree.Followed) -> Type:
        pointer = self.variable(node.pointer)
        if isinstance(pointer, File):
            return pointer.component
        return self.target_of(pointer, node.line)

    def target_of(self, pointer: Type, line: int) -> Type:
        if not isinstance(pointer, Pointer):
            raise self.fault(line, f"{pointer} stands where a pointer is needed")
        if not pointer.target:
            raise self.fault(line, f"this is {pointer}, which has not been defined so far")
        return pointer.target

    def _set_constructor(self, node: tree.SetConstructor) -> Set:
        values = [value for member in node.members for value in member]
        if not values:
            return Set(None)
        base = self.ordinal(values[0]).host
        check_each(lambda value: self.value_for(value, base), values[1:])
        return Set(base)

    # What a place in a statement asks of an expression

    def value_for(self, node: tree.Expression, target: Type) -> None:
        given = self.expression(node)
        if target.has_file:
            raise self.fault(node.line, "a file cannot be copied")
        if not is_assignable(given, target):
            raise self.mismatch(node.line, given, target)

    def mismatch(self, line: int, given: Type, wanted: Type) -> Abandoned:
        if str(given) == str(wanted):
            return self.fault(line, f"this is {given}, but not of the very type that is needed")
        return self.fault(line, f"{given} stands where {wanted} is needed")

    def ordinal(self, node: tree.Expression) -> Ordinal:
        return self.as_ordinal(self.expression(node), node.line)

    def as_ordinal(self, type_: Type, line: int) -> Ordinal:
        if not isinstance(type_, Ordinal):
            wanted = "an integer, a character, a Boolean or an enumeration"
            raise self.fault(line, f"{type_} stands where {wanted} is needed")
        return type_

    def variable(self, node: tree.Expression) -> Type:
        type_ = self.expression(node)
        if isinstance(node, tree.Name) and not isinstance(node.meaning, Variable | OpenField):
            raise self.fault(node.line, f"{quoted(node.text)} is not a variable")
        if not isinstance(node, tree.Name | tree.Indexed | tree.Selected | tree.Followed):
            raise self.fault(node.line, "a value stands where a variable is needed")
        return type_

    def changed_variable(self, node: tree.Expression) -> Type:
        type_ = self.variable(node)
        if isinstance(node, tree.Name) and isinstance(node.meaning, Variable):
            if node.meaning in self.controls:
                raise self.fault(node.line, f"{quoted(node.text)} counts a `for` loop, and cannot be changed")
            if node.meaning.owner is not self.routines[-1]:
                node.meaning.is_shared = True
        return type_

    def file(self, node: tree.Expression) -> File:
        type_ = self.variable(node)
        if not isinstance(type_, File):
            raise self.fault(node.line, f"{type_} stands where a file is needed")
        return type_

    def text_file(self, node: tree.Expression) -> None:
        if self.file(node) is not TEXT:
            raise self.fault(node.line, "only a text file has lines")

    def constant(self, node: tree.Expression) -> Constant:
        if isinstance(node, tree.Literal):
            return literal(node.value)
        if isinstance(node, tree.Name):
            meaning = self.meaning_of(node)
            if not isinstance(meaning, Constant):
                raise self.fault(node.line, f"{quoted(node.text)} is not a constant")
            return meaning
        assert isinstance(node, tree.Unary)
        unsigned = self.constant(node.operand)
        if isinstance(unsigned.value, bytes) or not is_number(unsigned.type):
            raise self.fault(node.line, f"{unsigned.type} cannot have a sign")
        if node.operator == "+":
            return unsigned
        negative = -unsigned.value
        return Constant(unsigned.type, signed(negative) if isinstance(negative, int) else negative)

    def case_constant(self, node: tree.Expression, type_: Ordinal) -> int:
        constant = self.constant(node)
        if not are_compatible(constant.type, type_):
            raise self.mismatch(node.line, constant.type, type_)
        return int(constant.value)

    # Calls

    def _function_designator(self, name: tree.Name, arguments: list[tree.Expression]) -> Type:
        meaning = self.meaning_of(name)
        if isinstance(meaning, Routine) and meaning.result:
            self.actual_parameters(name, meaning, arguments)
            return meaning.result.type
        if not (isinstance(meaning, Required) and meaning.name in FUNCTIONS):
            raise self.fault(name.line, f"{quoted(name.text)} is not a function")
        if meaning.name in ("eof", "eoln"):
            if arguments:
                self.count(name, arguments, 1)
                check_file = self.file if meaning.name == "eof" else self.text_file
                check_file(arguments[0])
            return BOOLEAN
        self.count(name, arguments, 1)
        argument = self.expression(arguments[0])
        result = function_type(meaning.name, argument)
        if not result:
            raise self.fault(name.line, f"{quoted(name.text)} cannot be applied to {argument}")
        return result

    def count(self, name: tree.Name, arguments: list[tree.Expression], wanted: int) -> None:
        if len(arguments) != wanted:
            noun = "argument" if wanted == 1 else "arguments"
            raise self.fault(name.line, f"{quoted(name.text)} takes {wanted} {noun}, not {len(arguments)}")

    def actual_parameters(self, name: tree.Name, routine: Routine, arguments: list[tree.Expression]) -> None:
        self.count(name, arguments, len(routine.parameters))
        pairs = list(zip(arguments, routine.parameters, strict=True))
        check_each(lambda pair: self._actual_parameter(*pair), pairs)
        first_for: dict[Type, Type] = {}  # conformant arrays that are declared together share their bounds
        for argument, formal in pairs:
            if isinstance(formal, Variable) and isinstance(formal.type, Conformant):
                first = first_for.setdefault(formal.type, argument.type)
                if not are_compatible(argument.type, first):
                    raise self.mismatch(argument.line, argument.type, first)

    def _actual_parameter(self, node: tree.Expression, formal: Variable | Routine) -> None:
        if isinstance(formal, Routine):
            self._routine_parameter(node, formal)
        elif formal.is_reference:
            self._variable_parameter(node, formal.type)
        elif not isinstance(formal.type, Conformant):
            self.value_for(node, formal.type)
        elif not conforms(self.expression(node), formal.type):
            raise self.fault(node.line, f"{node.type} does not suit this conformant array")

    def _variable_parameter(self, node: tree.Expression, formal: Type) -> None:
        if not conforms(self.changed_variable(node), formal):
            raise self.mismatch(node.line, node.type, formal)
        if _is_packed_or_a_tag(node):
            raise self.fault(node.line, "neither a tag nor a part of what is packed can be a VAR argument")
        if isinstance(node, tree.Name) and isinstance(node.meaning, Variable):
            node.meaning.is_lent = True

    def _routine_parameter(self, node: tree.Expression, formal: Routine) -> None:
        meaning = self.meaning_of(node) if isinstance(node, tree.Name) else None
        if not isinstance(meaning, Routine):
            raise self.fault(node.line, "the name of a declared procedure or function is needed here")
        if not are_congruent(meaning, formal):
            cause = (
                f"{quoted(meaning.name)} has other parameters or another result than {quoted(formal.name)}"
            )
            raise self.fault(node.line, cause)


def literal(value: int | float | str) -> Constant:
    if not isinstance(value, str):
        return Constant(INTEGER if isinstance(value, int) else REAL, value)
    if len(value) == 1:
        return Constant(CHAR, ord(value))
    return Constant(string_type(len(value)), value.encode("latin-1"))


def _is_packed_or_a_tag(node: tree.Expression) -> bool:
    match node:
        case tree.Indexed():
            return node.array.type.is_packed
        case tree.Selected():
            return node.record.type.is_packed or node.selected.is_tag
        case tree.Name(meaning=OpenField(record, field)):
            return record.type.is_packed or field.is_tag
    return False
