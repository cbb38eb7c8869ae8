"""Types, as they are written."""

from .. import _tree as tree
from .._tokens import INTEGER, NAME, REAL, STRING
from ._expressions import ExpressionParser


class DenoterParser(ExpressionParser):
    def type_denoter(self) -> tree.Denoter:
        line = self.token.line
        with self.nesting.at(line):
            if self.token.kind == NAME and self.following.kind != "..":
                return self.name()
            if self.token.kind in (NAME, INTEGER, REAL, STRING, "+", "-"):
                return self._subrange_type(line)
            if self.accept("("):
                return self._enumerated_type(line)
            if self.accept("^"):
                return tree.PointerTo(line, self.name())
            return self._structured_type(line)

    def _subrange_type(self, line: int) -> tree.Subrange:
        low = self.constant()
        self.expect("..")
        return tree.Subrange(line, low, self.constant())

    def _enumerated_type(self, line: int) -> tree.Enumeration:
        names = self.listed(self.new_name)
        self.expect(")", "`,` or `)`")
        return tree.Enumeration(line, names)

    def _structured_type(self, line: int) -> tree.Denoter:
        is_packed = self.accept("packed")
        if self.accept("array"):
            return self._array_type(line, is_packed)
        if self.accept("record"):
            fields = self._field_list()
            self.expect("end", "`;` or `end`")
            return tree.RecordOf(line, is_packed, fields)
        if self.accept("set"):
            self.expect("of")
            return tree.SetOf(line, self.type_denoter())
        self.expect("file", "a type")
        self.expect("of")
        return tree.FileOf(line, self.type_denoter())

    def _array_type(self, line: int, is_packed: bool) -> tree.Denoter:
        self.expect("[")
        indexes = self.listed(self.type_denoter)
        self.expect("]")
        self.expect("of")
        denoter = self.type_denoter()
        for index in reversed(indexes):
            denoter = tree.ArrayOf(line, is_packed, index, denoter)
        return denoter

    def _field_list(self) -> tree.FieldList:
        fixed = []
        while self.token.kind == NAME:
            fixed.append(self.typed_names())
            if not self.accept(";"):
                return tree.FieldList(fixed, None)
        return tree.FieldList(fixed, self._variant_part() if self.accept("case") else None)

    def typed_names(self, kind: str = "") -> tree.Variables:
        names = self.listed(self.new_name)
        self.expect(":", "`,` or `:`")
        return tree.Variables(names[0].line, names, self.type_denoter(), kind)

    def _variant_part(self) -> tree.VariantPart:
        tag = None
        if self.following.kind == ":":
            tag = self.new_name()
            self.take()
        tag_type = self.name()
        self.expect("of")
        variants = [self._variant()]
        while self.accept(";") and self.token.kind not in ("end", ")"):
            variants.append(self._variant())
        return tree.VariantPart(tag, tag_type, variants)

    def _variant(self) -> tree.Variant:
        constants = self.listed(self.constant)
        self.expect(":")
        with self.nesting.at(self.expect("(").line):
            fields = self._field_list()
        self.expect(")")
        return tree.Variant(constants, fields)

    def parameter_type(self) -> tree.Denoter:
        """The name of a type, or the schema of a conformant array."""
        line = self.token.line
        if self.token.kind not in ("packed", "array"):
            return self.name()
        is_packed = self.accept("packed")
        self.expect("array")
        self.expect("[")
        specifications = self.listed(self._index_type_specification, ";")
        self.expect("]")
        self.expect("of")
        with self.nesting.at(line):
            denoter = self.parameter_type()
        for low, high, index in reversed(specifications):
            denoter = tree.Schema(line, is_packed, low, high, index, denoter)
        return denoter

    def _index_type_specification(self) -> tuple[tree.Name, tree.Name, tree.Name]:
        low = self.new_name()
        self.expect("..")
        high = self.new_name()
        self.expect(":")
        return low, high, self.name()
