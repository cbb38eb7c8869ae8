"""Whether one routine can stand for another."""

from .._symbols import Routine, Variable
from .._types import Conformant, Type, host


def are_congruent(one: Routine, other: Routine) -> bool:
    """The rule for a routine that is passed as an argument."""
    if _result_type(one) is not _result_type(other) or len(one.parameters) != len(other.parameters):
        return False
    if _sharing(one) != _sharing(other):
        return False
    return all(map(_match, one.parameters, other.parameters))


def suits_import(declared: Routine, xlibs: Routine) -> bool:
    """An IMPORT may have a subrange where xLib has an integer."""
    return _outline(declared) == _outline(xlibs)


def _result_type(routine: Routine) -> Type | None:
    return routine.result.type if routine.result else None


def _sharing(routine: Routine) -> list[int]:
    """For each parameter that is a conformant array, the place of the first that has the same bounds."""
    first_places: dict[Type, int] = {}
    return [
        first_places.setdefault(parameter.type, place)
        for place, parameter in enumerate(routine.parameters)
        if isinstance(parameter, Variable) and isinstance(parameter.type, Conformant)
    ]


def _match(one: Variable | Routine, other: Variable | Routine) -> bool:
    if isinstance(one, Routine) and isinstance(other, Routine):
        return are_congruent(one, other)
    if isinstance(one, Variable) and isinstance(other, Variable):
        return one.is_reference == other.is_reference and _are_equivalent(one.type, other.type)
    return False


def _are_equivalent(one: Type, other: Type) -> bool:
    if not (isinstance(one, Conformant) and isinstance(other, Conformant)):
        return one is other
    are_alike = one.index is other.index and one.is_packed == other.is_packed
    return are_alike and _are_equivalent(one.component, other.component)


def _outline(routine: Routine) -> list[object]:
    outline: list[object] = []
    for each in *routine.parameters, routine.result:
        outline.append((each.is_reference, host(each.type)) if isinstance(each, Variable) else each)
    return outline
