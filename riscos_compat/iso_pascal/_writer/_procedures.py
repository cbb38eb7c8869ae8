"""The calls of procedures, among them the language's own."""

import ast
from functools import partial

from .. import _tree as tree
from .._limits import MAXINT
from .._runtime import files, memory, stops, text
from .._symbols import INPUT, OUTPUT, Routine, Variable
from .._types import (
    BOOLEAN,
    CHAR,
    INTEGER,
    REAL,
    TEXT,
    Array,
    File,
    Ordinal,
    Pointer,
    Type,
    host,
    is_structured,
)
from . import _python as py
from ._expressions import ExpressionWriter
from ._frames import of_run
from ._places import checked, from_cell

_WIDTH = Ordinal("", 1, MAXINT, INTEGER)
_AS_TEXT = {INTEGER: text.of_integer, REAL: text.of_real, CHAR: text.of_character, BOOLEAN: text.of_boolean}
_OF_A_FILE = {
    "rewrite": files.File.rewrite,
    "reset": files.File.reset,
    "get": files.File.get,
    "put": files.File.put,
}


class ProcedureWriter(ExpressionWriter):
    def procedure_statement(self, call: tree.Call) -> py.Code:
        arguments = call.arguments
        if isinstance(call.name.meaning, Routine):
            return [py.do(self.call(call.name.meaning, arguments))]
        match call.name.key:
            case "read" | "readln":
                return self._read(call)
            case "write" | "writeln":
                return self._write(call)
            case "page":
                file = self.file(arguments[0]) if arguments else self.standard_file(OUTPUT)
                return [py.do(py.method(file, files.Text.page))]
            case "new" | "dispose":
                return self._new_or_dispose(call.name.key, arguments[0])
            case "pack" | "unpack":
                return self._pack_or_unpack(call)
        return [py.do(py.method(self.file(arguments[0]), _OF_A_FILE[call.name.key]))]

    def _file_and_items(
        self, call: tree.Call, standard: Variable
    ) -> tuple[ast.expr, File, list[tree.Expression]]:
        if call.arguments and isinstance(call.arguments[0].type, File):
            return self.file(call.arguments[0]), call.arguments[0].type, call.arguments[1:]
        return self.standard_file(standard), TEXT, call.arguments

    def _read(self, call: tree.Call) -> py.Code:
        found, type_, variables = self._file_and_items(call, INPUT)
        file = self.temporary()
        code = [py.assign(file, found)]
        for variable in variables:
            code += self.store(variable, partial(self._value_read, py.name(file), type_, variable.type))
        if call.name.key == "readln":
            code.append(py.do(py.method(py.name(file), files.Text.readln)))
        return code

    def _value_read(self, file: ast.expr, type_: File, target: Type) -> ast.expr:
        self.calls += 1  # reading changes the file, as a routine might
        if type_ is TEXT and host(target) is INTEGER:
            return self.fitted(py.call(text.read_integer, file), INTEGER, target)
        if type_ is TEXT and target is REAL:
            return py.call(text.read_real, file)
        cells = py.method(file, files.File.read)
        if is_structured(target):
            return cells
        return self.fitted(from_cell(py.item(cells, 0), target), type_.component, target)

    def _write(self, call: tree.Call) -> py.Code:
        found, type_, values = self._file_and_items(call, OUTPUT)
        file = self.temporary()
        code = [py.assign(file, found)]
        for value in values:
            if type_ is TEXT:
                writing = py.method(py.name(file), files.Text.write, self._as_text(value))
            else:
                writing = py.method(py.name(file), files.File.append, self._as_cells(value, type_.component))
            code.append(py.at(value.line, py.do(writing)))
        if call.name.key == "writeln":
            code.append(py.do(py.method(py.name(file), files.Text.writeln)))
        return code

    def _as_text(self, node: tree.Expression) -> ast.expr:
        value, widths = (node.value, node.widths) if isinstance(node, tree.Formatted) else (node, [])
        if widths:
            self.hold_copy(value.type)
        form = _AS_TEXT.get(host(value.type), text.of_string)
        return py.call(form, self.expression(value), *(self.value_for(width, _WIDTH) for width in widths))

    def _as_cells(self, node: tree.Expression, component: Type) -> ast.expr:
        value = self.value_for(node, component)
        return value if is_structured(component) else py.list_of(value)

    def _new_or_dispose(self, name: str, pointer: tree.Expression) -> py.Code:
        """A record always gets room for all its variants."""
        assert isinstance(pointer.type, Pointer) and pointer.type.target
        target, heap = pointer.type.target, of_run("heap")
        if name == "new":
            return self.store(pointer, lambda: py.method(heap, memory.Heap.new, target.size, target.weight))
        return [py.do(py.method(heap, memory.Heap.dispose, self.expression(pointer), target.weight))]

    def _pack_or_unpack(self, call: tree.Call) -> py.Code:
        is_packing = call.name.key == "pack"
        if is_packing:
            unpacked, index, packed = call.arguments
        else:
            packed, unpacked, index = call.arguments
        assert isinstance(unpacked.type, Array) and isinstance(packed.type, Array)
        low, high = self.bounds_of(unpacked.type)
        last_start = py.add(py.subtract(high, self.length_of(packed.type)), 1)
        stretch = self.place(unpacked).moved(
            self.distance(unpacked.type, checked(self.expression(index), low, last_start, stops.bad_packing))
        )
        source, target = (stretch, self.place(packed)) if is_packing else (self.place(packed), stretch)
        self.hold_copy(packed.type)
        values = py.call(memory.copied, *source.for_reading, self.size_of(packed.type))
        return [py.do(py.call(memory.store, values, *target.for_writing))]
