"""Short ways to make the nodes of Python's `ast`. A plain value stands for its constant."""

import ast
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

_Node = TypeVar("_Node", ast.expr, ast.stmt)

Value = ast.expr | int | float | str | bytes | tuple[int, ...] | None
Code = list[ast.stmt]

HELPERS: dict[str, object] = {}  # the functions that written code calls, under the names that it uses

_LOAD = ast.Load()
_STORE = ast.Store()


def node(value: Value) -> ast.expr:
    if isinstance(value, ast.expr):
        return value
    constant: Any = value  # Python takes a tuple too
    return ast.Constant(constant)


def known(value: Value) -> int | None:
    """The number, if it is a whole one that is known before the run."""
    number = value.value if isinstance(value, ast.Constant) else value
    return number if isinstance(number, int) else None


def name(identifier: str) -> ast.expr:
    return ast.Name(identifier, _LOAD)


def target(identifier: str) -> ast.Name:
    return ast.Name(identifier, _STORE)


def kept(identifier: str, value: Value) -> ast.expr:
    """`(identifier := value)`"""
    return ast.NamedExpr(target(identifier), node(value))


def attribute(owner: ast.expr, identifier: str) -> ast.expr:
    return ast.Attribute(owner, identifier, _LOAD)


def item(block: ast.expr, offset: Value) -> ast.expr:
    return ast.Subscript(block, node(offset), _LOAD)


def item_target(block: ast.expr, offset: Value) -> ast.expr:
    return ast.Subscript(block, node(offset), _STORE)


def list_of(*values: Value) -> ast.expr:
    return ast.List(list(map(node, values)), _LOAD)


def tuple_of(*values: Value) -> ast.expr:
    return ast.Tuple(list(map(node, values)), _LOAD)


def helper(function: Callable[..., object]) -> ast.expr:
    identifier = f"{function.__module__}.{function.__qualname__}"
    HELPERS[identifier] = function
    return name(identifier)


def call(function: ast.expr | Callable[..., object], *arguments: Value) -> ast.expr:
    called = function if isinstance(function, ast.expr) else helper(function)
    return ast.Call(called, list(map(node, arguments)), [])


def method(owner: ast.expr, function: Callable[..., object], *arguments: Value) -> ast.expr:
    return call(attribute(owner, function.__name__), *arguments)


def operation(left: Value, operator: ast.operator, right: Value) -> ast.expr:
    return ast.BinOp(node(left), operator, node(right))


def add(left: Value, right: Value) -> Value:
    """This and the next two are for offsets, whose known parts are worked out now."""
    one, other = known(left), known(right)
    if one is not None and other is not None:
        return one + other
    if one == 0:
        return right
    return left if other == 0 else operation(left, ast.Add(), right)


def subtract(left: Value, right: Value) -> Value:
    other = known(right)
    return operation(left, ast.Sub(), right) if other is None else add(left, -other)


def multiply(left: Value, right: Value) -> Value:
    one, other = known(left), known(right)
    if one is not None and other is not None:
        return one * other
    return left if other == 1 else operation(left, ast.Mult(), right)


def compare(left: Value, operator: ast.cmpop, right: Value) -> ast.expr:
    return ast.Compare(node(left), [operator], [node(right)])


def negated(condition: ast.expr) -> ast.expr:
    return ast.UnaryOp(ast.Not(), condition)


def either(first: ast.expr, second: Value) -> ast.expr:
    return ast.BoolOp(ast.Or(), [first, node(second)])


def choice(condition: ast.expr, then: Value, otherwise: Value) -> ast.expr:
    return ast.IfExp(condition, node(then), node(otherwise))


def assign(identifier: str, value: Value) -> ast.stmt:
    return ast.Assign([target(identifier)], node(value))


def decrease(identifier: str, amount: Value) -> ast.stmt:
    return ast.AugAssign(target(identifier), ast.Sub(), node(amount))


def do(value: ast.expr) -> ast.stmt:
    return ast.Expr(value)


def body(code: Code) -> Code:
    return code or [ast.Pass()]


def if_(condition: ast.expr, then: Code, otherwise: Sequence[ast.stmt] = ()) -> ast.stmt:
    return ast.If(condition, body(then), list(otherwise))


def while_(condition: Value, code: Code) -> ast.stmt:
    return ast.While(node(condition), body(code), [])


def function(identifier: str, parameters: list[str], code: Code) -> ast.stmt:
    arguments = ast.arguments([], list(map(ast.arg, parameters)), None, [], [], None, [])
    definition: Any = ast.FunctionDef  # its later fields differ between Python's versions
    written: ast.stmt = definition(identifier, arguments, code, [], type_params=[])
    return written


def at(line: int, written: _Node) -> _Node:
    """Give a node its line, unless it has one. `ast.fix_missing_locations` hands that down."""
    if not hasattr(written, "lineno"):
        written.lineno = written.end_lineno = line
    return written
