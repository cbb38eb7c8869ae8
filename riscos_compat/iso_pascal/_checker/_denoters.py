"""Makes types of the way they are written."""

from collections import defaultdict

from .. import _limits
from .. import _tree as tree
from .._faults import Faults, quoted
from .._symbols import Bound, Constant
from .._types import (
    Array,
    Choice,
    Conformant,
    Field,
    File,
    Ordinal,
    Pointer,
    Record,
    Set,
    Type,
    Variants,
    is_string,
)
from ._expressions import ExpressionChecker

_CELL = Type("a cell that belongs to no field")
_SHARING = 1  # the number of all those variants that are one ordinal value


class DenoterChecker(ExpressionChecker):
    def __init__(self, faults: Faults, skipped: set[str]) -> None:
        super().__init__(faults, skipped)
        self.types_to_come: set[str] = set()  # in the block at hand
        self._waiting: dict[tuple[object, str], list[Pointer]] = defaultdict(list)  # by scope and target

    def type_definition(self, node: tree.TypeDefinition) -> None:
        type_ = self.type_denoter(node.denoter)
        if isinstance(node.denoter, tree.Enumeration | tree.RecordOf | tree.ArrayOf) and not is_string(type_):
            type_.description = f"a value of type {quoted(node.name.text)}"
        self.define(node.name, type_)
        self.types_to_come.discard(node.name.key)
        for pointer in self._waiting.pop((self.scope, node.name.key), []):
            pointer.target = type_

    def type_denoter(self, node: tree.Denoter) -> Type:
        with self.nesting.at(node.line):
            type_ = self._type(node)
        if type_.weight > _limits.STACK:
            raise self.fault(
                node.line, f"this type has more than {_limits.STACK:,} values, which is the limit"
            )
        return type_

    def _type(self, node: tree.Denoter) -> Type:
        match node:
            case tree.Name():
                return self.named_type(node)
            case tree.Enumeration():
                return self._enumerated_type(node)
            case tree.Subrange():
                return self._subrange_type(node)
            case tree.PointerTo():
                return self._pointer_type(node.target)
            case tree.ArrayOf():
                return Array(
                    self._ordinal_type(node.index), self.type_denoter(node.component), node.is_packed
                )
            case tree.SetOf():
                return Set(self._ordinal_type(node.base))
            case tree.FileOf():
                return self._file_type(node)
            case tree.RecordOf():
                return self._record_type(node)
            case tree.Schema():
                index = self._ordinal_type(node.index)
                return Conformant(index, self.type_denoter(node.component), node.is_packed)

    def _ordinal_type(self, node: tree.Denoter) -> Ordinal:
        return self.as_ordinal(self.type_denoter(node), node.line)

    def _enumerated_type(self, node: tree.Enumeration) -> Ordinal:
        type_ = Ordinal(f"a value such as {quoted(node.names[0].text)}", 0, len(node.names) - 1)
        for number, name in enumerate(node.names):
            self.define(name, Constant(type_, number))
        return type_

    def _subrange_type(self, node: tree.Subrange) -> Ordinal:
        first = self.constant(node.low)
        host = self.as_ordinal(first.type, node.line)
        low, high = int(first.value), self.case_constant(node.high, host)
        if low > high:
            raise self.fault(node.line, "this range ends before it begins")
        return Ordinal("", low, high, host)

    def _pointer_type(self, target: tree.Name) -> Pointer:
        pointer = Pointer(quoted(target.text))
        if target.key in self.types_to_come:
            self._waiting[self.scope, target.key].append(pointer)
        else:
            pointer.target = self.named_type(target)
        return pointer

    def _file_type(self, node: tree.FileOf) -> File:
        component = self.type_denoter(node.component)
        if component.has_file:
            raise self.fault(node.line, "a file cannot hold files")
        return File("a file", component)

    def _record_type(self, node: tree.RecordOf) -> Record:
        record = Record(node.is_packed)
        record.variants = self._field_list(record, node.fields, ())
        if not record.size:  # a value without cells could not be told from one that is disposed of
            record.room_for(_CELL)
        return record

    def _field_list(
        self, record: Record, node: tree.FieldList, choices: tuple[Choice, ...]
    ) -> Variants | None:
        for section in node.fixed:
            type_ = self.type_denoter(section.denoter)
            for name in section.names:
                self._add_field(record, name, Field(type_, record.room_for(type_), choices, is_tag=False))
        return self._variant_part(record, node.variant_part, choices) if node.variant_part else None

    def _variant_part(self, record: Record, node: tree.VariantPart, choices: tuple[Choice, ...]) -> Variants:
        """Variants that are one ordinal value share a cell, so that one can be read as another."""
        tag_type = self._ordinal_type(node.tag_type)
        if node.tag:
            self._add_field(
                record, node.tag, Field(tag_type, record.room_for(tag_type), choices, is_tag=True)
            )
        variants = Variants(tag_type)
        selector = record.room_for(_CELL)
        shared_cell = record.room_for(_CELL)
        for number, variant in enumerate(node.variants, _SHARING + 1):
            inner = self._field_list(record, variant.fields, (*choices, Choice(selector, number)))
            key = _only_field(variant.fields)
            if key and isinstance(record.fields[key].type, Ordinal):
                sharing = (*choices, Choice(selector, _SHARING))
                record.fields[key] = record.fields[key]._replace(offset=shared_cell, choices=sharing)
            for constant in variant.constants:
                value = self.case_constant(constant, tag_type)
                if value in variants.inner:
                    self.fault(constant.line, "another variant has that value already")
                if not tag_type.low <= value <= tag_type.high:
                    self.fault(constant.line, "the tag cannot have that value")
                variants.inner[value] = inner
        return variants

    def _add_field(self, record: Record, name: tree.Name, field: Field) -> None:
        if name.key in record.fields:
            self.fault(name.line, f"this record has a field {quoted(name.text)} already")
        record.fields[name.key] = field

    def bounds(self, node: tree.Denoter, type_: Type) -> list[tuple[tree.Name, Bound]]:
        """The names that the schema of a conformant array brings with it."""
        found = []
        while isinstance(node, tree.Schema) and isinstance(type_, Conformant):
            found += [(node.low, Bound(type_, "low")), (node.high, Bound(type_, "high"))]
            node, type_ = node.component, type_.component
        return found


def _only_field(node: tree.FieldList) -> str | None:
    names = [name for section in node.fixed for name in section.names]
    return names[0].key if len(names) == 1 and not node.variant_part else None
