"""Where a variable or a part of one lies, and the code that reads, writes or lends it."""

import ast
from collections.abc import Callable
from typing import NamedTuple

from .. import _tree as tree
from .._runtime import files, memory, stops
from .._symbols import INPUT, OUTPUT, OpenField, OpenRecord, Variable
from .._types import TEXT, Array, Conformant, Field, File, Ordinal, Set, Type, is_structured
from . import _python as py
from ._frames import LAST, FrameWriter, is_in_cells, of_run


class InVariant(NamedTuple):
    block: ast.expr
    selector: py.Value
    number: int


class Place(NamedTuple):
    """The code of `block` must run before that of `offset`, and each only once, unless they are pinned."""

    block: ast.expr
    offset: py.Value = 0
    variants: tuple[InVariant, ...] = ()

    @property
    def for_reading(self) -> tuple[ast.expr, py.Value]:
        return self._passing(memory.reading_variant)

    @property
    def for_writing(self) -> tuple[ast.expr, py.Value]:
        return self._passing(memory.writing_variant)

    def _passing(self, guard: Callable[..., int]) -> tuple[ast.expr, py.Value]:
        offset = self.offset
        for variant in self.variants:
            offset = py.call(guard, offset, *variant)
        return self.block, offset

    def moved(self, distance: py.Value) -> "Place":
        return self._replace(offset=py.add(self.offset, distance))


def bounded(value: ast.expr, low: py.Value, high: py.Value, otherwise: ast.expr) -> ast.expr:
    """The value, if it lies within those bounds. `otherwise` finds it under the name `LAST`."""
    is_within = ast.Compare(py.node(low), [ast.LtE(), ast.LtE()], [py.kept(LAST, value), py.node(high)])
    return py.choice(is_within, py.name(LAST), otherwise)


def checked(value: ast.expr, low: py.Value, high: py.Value, stop: Callable[..., object]) -> ast.expr:
    number, lowest, highest = map(py.known, (value, low, high))
    if number is not None and lowest is not None and highest is not None and lowest <= number <= highest:
        return value
    return bounded(value, low, high, py.call(stop, py.name(LAST), low, high))


def from_cell(cell: ast.expr, type_: Type) -> ast.expr:
    """A set that was never given a value is still 0."""
    return py.either(cell, ()) if isinstance(type_, Set) else cell


class PlaceWriter(FrameWriter):
    open_records: dict[OpenRecord, Place]
    expression: Callable[[tree.Expression], ast.expr]

    def place(self, node: tree.Expression) -> Place:
        self.steps += 1
        match node:
            case tree.Name(meaning=Variable() as variable):
                return self.entire_variable(variable)
            case tree.Name(meaning=OpenField(record, field)):
                return self._field(self.open_records[record], field)
            case tree.Selected():
                return self._field(self.place(node.record), node.selected)
            case tree.Indexed():
                return self._component(node) if self.is_checked else self._unchecked_component(node)
        assert isinstance(node, tree.Followed)
        if isinstance(node.pointer.type, File):
            return Place(py.method(self.file(node.pointer), files.File.buffer))
        pointer = py.kept(LAST, self.expression(node.pointer))
        return Place(py.at(node.line, py.either(pointer, py.call(stops.bad_pointer, py.name(LAST)))))

    def entire_variable(self, variable: Variable) -> Place:
        if variable in (INPUT, OUTPUT):
            return Place(of_run("input" if variable is INPUT else "output"))
        block = py.name(self.name_of(variable))
        return (
            Place(block, py.name(self.name_of(variable, "offset"))) if variable.is_reference else Place(block)
        )

    def _field(self, record: Place, field: Field) -> Place:
        self.count_unspoken(len(record.variants) + len(field.choices))
        if not field.choices:
            return record.moved(field.offset)
        block, start = self.temporary(), self.temporary()
        variants = tuple(
            InVariant(py.name(block), py.add(py.name(start), choice.selector), choice.number)
            for choice in field.choices
        )
        kept = Place(py.kept(block, record.block), py.kept(start, record.offset), record.variants + variants)
        return kept.moved(field.offset)

    def _component(self, node: tree.Indexed) -> Place:
        place = self.place(node.array)
        array = node.array.type
        assert isinstance(array, Array)
        index = checked(self.expression(node.index), *self.bounds_of(array), stops.bad_index)
        return place.moved(self.distance(array, py.at(node.line, index)))

    def _unchecked_component(self, node: tree.Indexed) -> Place:
        """All the indexes in a row count together, so that one can run on into the next row."""
        indexings = [node]
        while isinstance(indexings[0].array, tree.Indexed):
            indexings.insert(0, indexings[0].array)
        whole = indexings[0].array
        place = self.place(whole)
        distance: py.Value = 0
        for each in indexings:
            assert isinstance(each.array.type, Array)
            distance = py.add(distance, self.distance(each.array.type, self.expression(each.index)))
        sizes = self.size_of(whole.type), self.size_of(node.type)
        part = self.temporary()
        found = py.kept(part, py.call(memory.unchecked_part, place.block, place.offset, distance, *sizes))
        return Place(py.item(found, 0), py.item(py.name(part), 1), place.variants)

    def file(self, node: tree.Expression) -> ast.expr:
        assert isinstance(node.type, File)
        kind = py.helper(files.Text if node.type is TEXT else files.File)
        measures = node.type.component.size, node.type.component.weight
        return py.call(files.file_at, *self.place(node).for_writing, kind, of_run("heap"), *measures)

    # Arrays, whose measures may be known only in the run

    def bounds_of(self, array: Array) -> tuple[py.Value, py.Value]:
        if isinstance(array, Conformant):
            self.count_unspoken(2)
            return py.name(self.name_of(array, "low")), py.name(self.name_of(array, "high"))
        return array.index.low, array.index.high

    def length_of(self, array: Array) -> py.Value:
        low, high = self.bounds_of(array)
        return py.add(py.subtract(high, low), 1)

    def size_of(self, type_: Type) -> py.Value:
        if isinstance(type_, Conformant):
            return py.multiply(self.length_of(type_), self.size_of(type_.component))
        return type_.size

    def _weight_of(self, type_: Type) -> py.Value:
        if isinstance(type_, Conformant):
            return py.multiply(self.length_of(type_), self._weight_of(type_.component))
        return type_.weight

    def distance(self, array: Array, index: py.Value) -> py.Value:
        """Of that component from the array's start."""
        low, _ = self.bounds_of(array)
        return py.multiply(py.subtract(index, low), self.size_of(array.component))

    # Reading and writing

    def plain_variable(self, node: tree.Expression) -> Variable | None:
        meaning = node.meaning if isinstance(node, tree.Name) else None
        return meaning if isinstance(meaning, Variable) and not is_in_cells(meaning) else None

    def load(self, node: tree.Expression) -> ast.expr:
        if variable := self.plain_variable(node):
            return from_cell(py.name(self.name_of(variable)), node.type)
        place = self.place(node)
        if is_structured(node.type):
            return py.call(memory.copied, *place.for_reading, self.size_of(node.type))
        cell = py.item(*place.for_reading)
        if place.variants and isinstance(node.type, Ordinal) and self.is_checked:
            return checked(cell, node.type.low, node.type.high, stops.out_of_range)  # it may be shared
        return from_cell(cell, node.type)

    def hold_copy(self, type_: Type) -> None:
        """Make room for a copy that may have to wait while a routine is called."""
        if isinstance(type_, Conformant):
            self.frame.conformant_copies.append(self._weight_of(type_))
        elif is_structured(type_):
            self.frame.copying += type_.weight
            self.frame.most_copying = max(self.frame.most_copying, self.frame.copying)

    def store(self, node: tree.Expression, write_value: Callable[[], ast.expr]) -> py.Code:
        """Python finds the value before its place. Where a call could tell the difference, we do not."""
        if variable := self.plain_variable(node):
            return [self.assign(variable, write_value())]
        calls_before = self.calls
        place = self.place(node)
        value = write_value()
        code: py.Code = []
        if self.calls > calls_before:
            code, place = self.pinned(place)
        if is_structured(node.type):
            return [*code, py.do(py.call(memory.store, value, *place.for_writing))]
        return [*code, ast.Assign([py.item_target(*place.for_writing)], value)]

    def pinned(self, place: Place) -> tuple[py.Code, Place]:
        """The code that finds a place now, and a place that can then be used again and again."""
        block, offset = self.temporary(), self.temporary()
        code = [py.assign(block, place.block), py.assign(offset, place.offset)]
        return code, Place(py.name(block), py.name(offset), place.variants)
