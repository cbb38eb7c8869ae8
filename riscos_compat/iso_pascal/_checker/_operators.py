"""The type that an operator or a required function gives, or None if its operands do not suit it."""

from .._types import (
    BOOLEAN,
    CHAR,
    INTEGER,
    NIL,
    REAL,
    Ordinal,
    Pointer,
    Set,
    Type,
    are_compatible,
    host,
    is_number,
    is_string,
)

LOGICAL = "and", "or", "&", "|"
RELATIONS = "=", "<>", "<", "<=", ">", ">="
_OF_INTEGERS = "div", "mod", "<<", ">>"


def unary_type(operator: str, operand: Type) -> Type | None:
    suitable = (INTEGER, REAL) if operator in ("+", "-") else (INTEGER, BOOLEAN)
    return host(operand) if host(operand) in suitable else None


def binary_type(operator: str, left: Type, right: Type) -> Type | None:
    left, right = host(left), host(right)
    if operator == "in":
        is_member = isinstance(left, Ordinal) and are_compatible(Set(left), right)
        return BOOLEAN if is_member else None
    if operator in RELATIONS:
        return BOOLEAN if _can_be_compared(operator, left, right) else None
    if operator in LOGICAL:
        return left if left is right and left in (BOOLEAN, INTEGER) else None
    if left is right is INTEGER and operator != "/":
        return INTEGER
    if operator in _OF_INTEGERS:
        return None
    if is_number(left) and is_number(right):
        return REAL
    if isinstance(left, Set) and isinstance(right, Set) and operator != "/" and are_compatible(left, right):
        base = left.base or right.base
        return Set(base.host if base else None)
    return None


def _can_be_compared(operator: str, left: Type, right: Type) -> bool:
    if is_number(left) and is_number(right):
        return True
    if not are_compatible(left, right):
        return False
    if isinstance(left, Set):
        return operator not in ("<", ">")
    if isinstance(left, Pointer) or left is NIL:
        return operator in ("=", "<>")
    return isinstance(left, Ordinal) or is_string(left)


def function_type(name: str, argument: Type) -> Type | None:
    argument = host(argument)
    match name:
        case "abs" | "sqr" if is_number(argument):
            return argument
        case "sin" | "cos" | "exp" | "ln" | "sqrt" | "arctan" if is_number(argument):
            return REAL
        case "trunc" | "round" if is_number(argument):
            return INTEGER
        case "ord" if isinstance(argument, Ordinal):
            return INTEGER
        case "succ" | "pred" if isinstance(argument, Ordinal):
            return argument
        case "chr" if argument is INTEGER:
            return CHAR
        case "odd" if argument is INTEGER:
            return BOOLEAN
    return None
