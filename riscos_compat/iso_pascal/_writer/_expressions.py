"""Expressions. A character, a Boolean and a value of an enumeration are all numbers."""

import ast
import math
import operator
import sys
from collections.abc import Callable

from .. import _tree as tree
from .._checker import literal
from .._limits import MININT
from .._runtime import arithmetic, files, memory, sets, stops
from .._runtime.state import Run
from .._symbols import INPUT, Bound, Constant, Required, Routine, Variable
from .._types import (
    BOOLEAN,
    CHAR,
    INTEGER,
    NIL,
    REAL,
    Array,
    Conformant,
    Ordinal,
    Pointer,
    Set,
    Type,
    dimensions,
    host,
)
from . import _python as py
from ._frames import LAST, ROOM, RUN
from ._places import PlaceWriter, bounded, checked

_Helpers = dict[str, Callable[..., object]]

_SMALL = 2**30 - 1  # Python compares numbers up to this much sooner than it does maxint

_ARITHMETIC = {"+": ast.Add(), "-": ast.Sub(), "*": ast.Mult(), "/": ast.Div()}
_RELATIONS = {
    "=": ast.Eq(),
    "<>": ast.NotEq(),
    "<": ast.Lt(),
    "<=": ast.LtE(),
    ">": ast.Gt(),
    ">=": ast.GtE(),
}
_BITWISE = {"and": ast.BitAnd(), "&": ast.BitAnd(), "or": ast.BitOr(), "|": ast.BitOr()}
_LOGICAL = {"and": ast.And(), "&": ast.And(), "or": ast.Or(), "|": ast.Or()}
_OF_POINTERS: _Helpers = {"=": operator.is_, "<>": operator.is_not}
_OF_SETS: _Helpers = {
    "+": sets.union,
    "-": sets.difference,
    "*": sets.intersection,
    "=": operator.eq,
    "<>": operator.ne,
    "<=": sets.is_subset,
    ">=": sets.is_superset,
    "in": sets.has,
}
_OF_REALS: _Helpers = {
    "sin": math.sin,
    "cos": math.cos,
    "arctan": math.atan,
    "exp": arithmetic.exponential,
    "ln": arithmetic.logarithm,
    "sqrt": arithmetic.root,
    "trunc": arithmetic.truncated,
    "round": arithmetic.rounded,
}


def _result(value: ast.expr, type_: Type) -> ast.expr:
    """That of an operation, which may have left the range of its type."""
    if type_ is REAL:
        largest = sys.float_info.max
        return bounded(value, -largest, largest, py.call(arithmetic.too_large, py.name(LAST)))
    return bounded(value, -_SMALL, _SMALL, py.method(py.name(RUN), Run.wrapped, py.name(LAST)))


def _constant(constant: Constant) -> ast.expr:
    if isinstance(constant.value, bytes):
        return py.call(memory.string, constant.value)
    return py.node(constant.value)


class ExpressionWriter(PlaceWriter):
    def expression(self, node: tree.Expression) -> ast.expr:
        self.steps += 1
        return py.at(node.line, self._expression(node))

    def _expression(self, node: tree.Expression) -> ast.expr:
        match node:
            case tree.Literal():
                return _constant(literal(node.value))
            case tree.Name(meaning=Constant() as constant):
                return _constant(constant)
            case tree.Name(meaning=Bound(array, end)):
                return py.name(self.name_of(array, end))
            case tree.Name(meaning=Routine() | Required()):
                return self._function_designator(node, [])
            case tree.Call():
                return self._function_designator(node.name, node.arguments)
            case tree.Binary():
                return self._binary(node)
            case tree.Unary():
                return self._unary(node)
            case tree.Bracketed():
                return self.expression(node.inner)
            case tree.SetConstructor():
                return self._set_constructor(node)
            case tree.Nil():
                return py.node(0)
        return self.load(node)

    def value_for(self, node: tree.Expression, target: Type) -> ast.expr:
        return py.at(node.line, self.fitted(self.expression(node), node.type, target))

    def fitted(self, value: ast.expr, given: Type, target: Type) -> ast.expr:
        """A value as a variable of the target's type can take it."""
        if target is REAL and given is not REAL:
            return py.call(float, value)
        if isinstance(given, Ordinal) and isinstance(target, Ordinal) and self._may_exceed(given, target):
            return checked(value, target.low, target.high, stops.out_of_range)
        if isinstance(given, Set) and isinstance(target, Set):
            assert target.base
            if given.base and self._may_exceed(given.base, target.base):
                return py.call(sets.within, value, target.base.low, target.base.high)
        return value

    def _may_exceed(self, given: Ordinal, target: Ordinal) -> bool:
        return self.is_checked and (given.low < target.low or given.high > target.high)

    def _unary(self, node: tree.Unary) -> ast.expr:
        operand = self.expression(node.operand)
        if node.operator == "+":
            return operand
        if node.operator != "-":
            return py.negated(operand) if node.type is BOOLEAN else ast.UnaryOp(ast.Invert(), operand)
        number = py.known(operand)
        if number is not None and number != MININT:
            return py.node(-number)
        return _result(ast.UnaryOp(ast.USub(), operand), node.type)

    def _binary(self, node: tree.Binary) -> ast.expr:
        sign = node.operator
        left, right = self.expression(node.left), self.expression(node.right)
        if isinstance(node.right.type, Set):
            return py.call(_OF_SETS[sign], left, right)
        if isinstance(node.left.type, Pointer) or node.left.type is NIL:
            return py.call(_OF_POINTERS[sign], left, right)
        if sign in _RELATIONS:
            self.hold_copy(node.left.type)
            return py.compare(left, _RELATIONS[sign], right)
        if node.type is BOOLEAN:
            return ast.BoolOp(_LOGICAL[sign], [left, right])
        if node.type is INTEGER:
            return _integer_operation(sign, left, right)
        left, right = self.fitted(left, node.left.type, REAL), self.fitted(right, node.right.type, REAL)
        return _result(py.operation(left, _ARITHMETIC[sign], right), REAL)

    def _set_constructor(self, node: tree.SetConstructor) -> ast.expr:
        members = [[self.expression(value) for value in member] for member in node.members]
        numbers = [
            tuple(number for number in map(py.known, member) if number is not None) for member in members
        ]
        if list(map(len, numbers)) == list(map(len, members)):
            return py.node(sets.of(*numbers))
        return py.call(sets.of, *(py.tuple_of(*member) for member in members))

    # Calls

    def _function_designator(self, name: tree.Name, arguments: list[tree.Expression]) -> ast.expr:
        if isinstance(name.meaning, Routine):
            return self.call(name.meaning, arguments)
        if name.key in ("eof", "eoln"):
            file = self.file(arguments[0]) if arguments else self.standard_file(INPUT)
            return py.method(file, files.File.eof if name.key == "eof" else files.Text.eoln)
        return self._required_function(name.key, self.expression(arguments[0]), host(arguments[0].type))

    def standard_file(self, variable: Variable) -> ast.expr:
        return py.item(*self.entire_variable(variable).for_reading)

    def _required_function(self, name: str, value: ast.expr, type_: Type) -> ast.expr:
        match name:
            case "ord":
                return py.call(int, value) if type_ is BOOLEAN else value
            case "odd":
                return py.operation(value, ast.BitAnd(), 1)
            case "abs":
                return _result(py.call(abs, value), type_)
            case "sqr":
                return _result(py.call(arithmetic.squared, value), type_)
            case "chr" if self.is_checked:
                return self.fitted(value, INTEGER, CHAR)
            case "chr":
                return py.operation(value, ast.BitAnd(), CHAR.high)
            case "succ" | "pred":
                neighbour = py.operation(value, ast.Add(), 1 if name == "succ" else -1)
                return (
                    _result(neighbour, type_) if type_ is INTEGER else self.fitted(neighbour, INTEGER, type_)
                )
        return py.call(_OF_REALS[name], value)

    def call(self, routine: Routine, arguments: list[tree.Expression]) -> ast.expr:
        """The bounds of conformant arrays come after all the other arguments."""
        self.calls += 1
        values: list[py.Value] = [py.name(ROOM)]
        bounds: dict[Conformant, tuple[py.Value, py.Value]] = {}
        for argument, formal in zip(arguments, routine.parameters, strict=True):
            values += self._actual_parameter(argument, formal)
            if isinstance(formal, Variable):
                bounds |= self._actual_bounds(argument.type, formal.type)
        ends = [end for pair in bounds.values() for end in pair]
        return py.call(py.name(self.name_of(routine)), *values, *ends)

    def _actual_parameter(self, node: tree.Expression, formal: Variable | Routine) -> list[py.Value]:
        if isinstance(formal, Routine):
            assert isinstance(node, tree.Name)
            return [py.name(self.name_of(node.meaning))]
        if formal.is_reference:
            return list(self.place(node).for_writing)
        self.hold_copy(node.type)
        return [self.value_for(node, formal.type)]

    def _actual_bounds(self, actual: Type, formal: Type) -> dict[Conformant, tuple[py.Value, py.Value]]:
        bounds = {}
        for dimension in dimensions(formal):
            assert isinstance(actual, Array)
            bounds[dimension] = self.bounds_of(actual)
            actual = actual.component
        return bounds


def _integer_operation(sign: str, left: ast.expr, right: ast.expr) -> ast.expr:
    is_positive = (py.known(right) or 0) > 0
    match sign:
        case "+" | "-" | "*":
            return _result(py.operation(left, _ARITHMETIC[sign], right), INTEGER)
        case "div" if is_positive:
            if_negative = py.call(arithmetic.quotient, py.name(LAST), right)
            is_negative = py.compare(py.kept(LAST, left), ast.Lt(), 0)
            return py.choice(is_negative, if_negative, py.operation(py.name(LAST), ast.FloorDiv(), right))
        case "div":
            return _result(py.call(arithmetic.quotient, left, right), INTEGER)
        case "mod" if is_positive:
            return py.operation(left, ast.Mod(), right)
        case "mod":
            return py.call(arithmetic.remainder, left, right)
        case "<<":
            return _result(py.call(arithmetic.shifted_left, left, right), INTEGER)
        case ">>":
            return py.call(arithmetic.shifted_right, left, right)
    return py.operation(left, _BITWISE[sign], right)
