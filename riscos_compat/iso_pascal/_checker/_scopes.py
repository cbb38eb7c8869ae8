"""Which names are known where."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

from .. import _tree as tree
from .._faults import Abandoned, Faults, Nesting, quoted
from .._limits import MAXINT
from .._symbols import Constant, OpenField, OpenRecord, Required, Routine, Symbol
from .._types import BOOLEAN, CHAR, INTEGER, REAL, TEXT, Ordinal, Type

_Item = TypeVar("_Item")

FUNCTIONS = (
    *("abs", "sqr", "sin", "cos", "exp", "ln", "sqrt", "arctan", "trunc", "round"),
    *("ord", "chr", "succ", "pred", "odd", "eof", "eoln"),
)
_PROCEDURES = (
    *("rewrite", "put", "reset", "get", "read", "readln", "write", "writeln", "page"),
    *("new", "dispose", "pack", "unpack"),
)


class Scope:
    """A name stands for None if its declaration has a fault. That of a `with` has a record's fields."""

    def __init__(self, outer: "Scope | None", record: OpenRecord | None = None) -> None:
        self.outer = outer
        self.record = record
        self.symbols: dict[str, Symbol | None] = {}
        self.borrowed: set[str] = set()  # the names of outer scopes that have been used in here


def _required_scope() -> Scope:
    scope = Scope(None)
    scope.symbols = {
        "integer": INTEGER,
        "real": REAL,
        "boolean": BOOLEAN,
        "char": CHAR,
        "text": TEXT,
        "byte": Ordinal("", 0, 255, INTEGER),  # the help file uses it, and does not show its definition
        "false": Constant(BOOLEAN, 0),
        "true": Constant(BOOLEAN, 1),
        "maxint": Constant(INTEGER, MAXINT),
    }
    scope.symbols |= {name: Required(name) for name in FUNCTIONS + _PROCEDURES}
    return scope


class Names:
    """`skipped` has the names that the parser could not read, and that may well be declared there."""

    def __init__(self, faults: Faults, skipped: set[str]) -> None:
        self.fault = faults.at
        self.nesting = Nesting(faults)
        self.is_whole = not faults  # if not, what seems to be missing may only have been left out
        self.required = self.scope = _required_scope()
        self.routines: list[Routine] = []  # those that we are in, from the program inwards
        self._excused = set(skipped)

    @contextmanager
    def within(self, scope: Scope) -> Iterator[None]:
        before = self.scope
        self.scope = scope
        try:
            yield
        finally:
            self.scope = before

    def define(self, name: tree.Name, symbol: Symbol | None) -> None:
        if name.key in self.scope.symbols:
            self.fault(name.line, f"{quoted(name.text)} is declared twice")
        elif name.key in self.scope.borrowed:
            self.fault(name.line, f"{quoted(name.text)} is declared after it has been used")
        self.scope.symbols[name.key] = symbol

    @contextmanager
    def defining(self, *names: tree.Name) -> Iterator[None]:
        """If the block meets a fault, no use of these names is complained of."""
        try:
            yield
        except Abandoned:
            self.scope.symbols |= dict.fromkeys(name.key for name in names)

    def meaning_of(self, name: tree.Name) -> Symbol:
        key = name.key
        passed: list[Scope] = []
        scope: Scope | None = self.scope
        while scope:
            if scope.record and key in scope.record.type.fields:
                name.meaning = OpenField(scope.record, scope.record.type.fields[key])
                return name.meaning
            if key in scope.symbols:
                symbol = scope.symbols[key]
                if symbol is None:
                    raise Abandoned
                for inner in passed:
                    inner.borrowed.add(key)
                name.meaning = symbol
                return symbol
            passed.append(scope)
            scope = scope.outer
        if key in self._excused:
            raise Abandoned
        self._excused.add(key)  # once is enough
        raise self.fault(name.line, f"{quoted(name.text)} is neither declared nor imported")

    def named_type(self, name: tree.Name) -> Type:
        meaning = self.meaning_of(name)
        if not isinstance(meaning, Type):
            raise self.fault(name.line, f"{quoted(name.text)} is not a type")
        return meaning


def check_each(check: Callable[[_Item], object], items: Iterable[_Item]) -> None:
    """A fault in one does not keep the others from being checked."""
    items = list(items)
    passed = 0
    for item in items:
        with suppress(Abandoned):
            check(item)
            passed += 1
    if passed < len(items):
        raise Abandoned
