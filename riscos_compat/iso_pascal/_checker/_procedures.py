"""The calls of procedures, among them the language's own, each of which has rules of its own."""

from functools import partial

from .. import _tree as tree
from .._faults import quoted
from .._symbols import Required, Routine
from .._types import (
    BOOLEAN,
    CHAR,
    INTEGER,
    REAL,
    TEXT,
    Array,
    Conformant,
    File,
    Record,
    Type,
    host,
    is_assignable,
    is_string,
)
from ._expressions import ExpressionChecker
from ._scopes import check_each


class ProcedureChecker(ExpressionChecker):
    def procedure_statement(self, call: tree.Call) -> None:
        name, arguments = call.name, call.arguments
        match self.meaning_of(name):
            case Routine(result=None) as routine:
                self.actual_parameters(name, routine, arguments)
            case Required("rewrite" | "put" | "reset" | "get"):
                self.count(name, arguments, 1)
                self.file(arguments[0])
            case Required("page"):
                if arguments:
                    self.count(name, arguments, 1)
                    self.text_file(arguments[0])
            case Required("read" | "readln"):
                file, variables = self._file_and_items(call)
                check_each(partial(self._read_parameter, file), variables)
            case Required("write" | "writeln"):
                file, values = self._file_and_items(call)
                check_each(partial(self._write_parameter, file), values)
            case Required("new" | "dispose"):
                self._new_or_dispose(call)
            case Required("pack" | "unpack"):
                self._pack_or_unpack(call)
            case _:
                raise self.fault(name.line, f"{quoted(name.text)} is not a procedure")

    def _file_and_items(self, call: tree.Call) -> tuple[File, list[tree.Expression]]:
        """The first argument may be the file."""
        file, items = TEXT, call.arguments
        is_about_lines = call.name.key.endswith("ln")
        if items and not isinstance(items[0], tree.Formatted) and isinstance(self.expression(items[0]), File):
            first, *items = items
            file = self.file(first)
            if is_about_lines:
                self.text_file(first)
        if not (items or is_about_lines):
            raise self.fault(call.line, f"{quoted(call.name.text)} has nothing to {call.name.key}")
        return file, items

    def _read_parameter(self, file: File, node: tree.Expression) -> None:
        target = self.changed_variable(node)
        if file is TEXT:
            is_readable = host(target) in (INTEGER, REAL, CHAR)
        else:
            is_readable = is_assignable(file.component, target)
        if not is_readable:
            raise self.fault(node.line, f"{target} cannot be read from {file}")

    def _write_parameter(self, file: File, node: tree.Expression) -> None:
        if file is not TEXT:
            self.value_for(node, file.component)
            return
        value, widths = (node.value, node.widths) if isinstance(node, tree.Formatted) else (node, [])
        node.type = self.expression(value)
        if not (host(node.type) in (INTEGER, REAL, CHAR, BOOLEAN) or _is_text(node.type)):
            raise self.fault(node.line, f"{node.type} cannot be written as text")
        for width in widths:
            self.value_for(width, INTEGER)
        if len(widths) > 1 and node.type is not REAL:
            raise self.fault(node.line, f"{node.type} has no digits after the point")

    def _new_or_dispose(self, call: tree.Call) -> None:
        if not call.arguments:
            raise self.fault(call.line, f"{quoted(call.name.text)} needs a pointer")
        pointer, *tags = call.arguments
        check = self.changed_variable if call.name.key == "new" else self.expression
        target = self.target_of(check(pointer), call.line)
        variants = target.variants if isinstance(target, Record) else None
        for tag in tags:
            if not (variants and isinstance(tag, tree.Name | tree.Literal | tree.Unary)):
                raise self.fault(tag.line, "this is not the constant of a variant")
            value = self.case_constant(tag, variants.tag_type)
            if value not in variants.inner:
                raise self.fault(tag.line, "no variant has this constant")
            variants = variants.inner[value]

    def _pack_or_unpack(self, call: tree.Call) -> None:
        self.count(call.name, call.arguments, 3)
        if call.name.key == "pack":
            unpacked, index, packed = call.arguments
        else:
            packed, unpacked, index = call.arguments
        loose, tight = self.variable(unpacked), self.variable(packed)
        if (
            not (isinstance(loose, Array) and isinstance(tight, Array))
            or loose.is_packed
            or not tight.is_packed
        ):
            raise self.fault(
                call.line, f"{quoted(call.name.text)} needs one array that is packed and one that is not"
            )
        if loose.component is not tight.component or loose.has_file:
            raise self.fault(call.line, "the components of one array cannot be copied into the other")
        self.value_for(index, loose.index)


def _is_text(type_: Type) -> bool:
    """A string, or a conformant array that takes one."""
    if isinstance(type_, Conformant):
        return type_.is_packed and type_.component is CHAR
    return is_string(type_)
