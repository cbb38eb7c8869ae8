"""The program, its blocks and their declarations, which may come in any order."""

from collections.abc import Callable
from functools import partial

from .. import _tree as tree
from .._faults import Abandoned
from .._tokens import FAULTY, NAME
from ._denoters import DenoterParser
from ._statements import StatementParser

_ROUTINES = "procedure", "function"


class Parser(StatementParser, DenoterParser):
    def program(self) -> tree.Program:
        """Raises `Abandoned` if a fault leaves the shape of the program in doubt."""
        line = self.expect("program", "a heading such as `Program Name (Input, Output);`").line
        self.name()
        parameters = []
        if self.accept("("):
            parameters = self.listed(self.name)
            self.expect(")", "`,` or `)`")
        self.semicolon()
        block = self._block()
        self.expect(".", "the program's final `.`")
        return tree.Program(line, parameters, block)

    def _block(self) -> tree.Block:
        declarations: list[tree.Declaration] = []
        with self.nesting.at(self.token.line):
            while self.token.kind != "begin":
                declarations += self._declaration_part()
            return tree.Block(self.token.line, declarations, self.compound_statement())

    def _declaration_part(self) -> list[tree.Declaration]:
        line = self.token.line
        if self.accept("label"):
            labels: list[tree.Declaration] = self.listed(lambda: tree.LabelDeclaration(line, self.label()))
            self.semicolon()
            return labels
        if self.accept("const"):
            return self._each(self._constant_definition)
        if self.accept("type"):
            return self._each(self._type_definition)
        if self.accept("var"):
            return self._each(self.typed_names)
        if self._is_at_static:
            self.take()
            self.accept("var")
            return self._each(partial(self.typed_names, "static"))
        if self._is_at_import:
            self.take()
            heading = self.heading()
            self.semicolon()
            return [tree.Import(line, heading)]
        if self.token.kind in _ROUTINES:
            return [self._routine_declaration()]
        raise self.unexpected("a declaration or `begin`")

    @property
    def _is_at_static(self) -> bool:
        return self.is_at_word("static") and self.following.kind in (NAME, "var")

    @property
    def _is_at_import(self) -> bool:
        return self.is_at_word("import") and self.following.kind in _ROUTINES

    def _each(self, declaration: Callable[[], tree.Declaration]) -> list[tree.Declaration]:
        """The declarations after `const`, `type` or `var`. One with a fault is left out."""
        found = []
        while True:
            start = self.place
            try:
                found.append(declaration())
                self.semicolon()
            except Abandoned:
                self.skip(start, {"record"}, {"end", "begin"})
                self.accept(";")
            if self.token.kind not in (NAME, FAULTY) or self._is_at_static or self._is_at_import:
                return found

    def _constant_definition(self) -> tree.ConstantDefinition:
        name = self.new_name()
        self.expect("=")
        return tree.ConstantDefinition(name.line, name, self.constant())

    def _type_definition(self) -> tree.TypeDefinition:
        name = self.new_name()
        self.expect("=")
        return tree.TypeDefinition(name.line, name, self.type_denoter())

    def _routine_declaration(self) -> tree.RoutineDeclaration:
        heading = self.heading()
        self.semicolon()
        block = None
        if self.is_at_word("forward"):
            self.take()
        else:
            block = self._block()
        self.semicolon()
        return tree.RoutineDeclaration(heading.line, heading, block)

    def heading(self) -> tree.Heading:
        first = self.take()
        is_function = first.kind == "function"
        name = self.new_name()
        parameters = []
        if self.accept("("):
            with self.nesting.at(first.line):
                parameters = self.listed(self._formal_parameter_section, ";")
            self.expect(")", "`;` or `)`")
        result = self.name() if is_function and self.accept(":") else None
        return tree.Heading(first.line, is_function, name, parameters, result)

    def _formal_parameter_section(self) -> tree.Variables | tree.Heading:
        if self.token.kind in _ROUTINES:
            return self.heading()
        kind = "var" if self.accept("var") else ""
        names = self.listed(self.new_name)
        self.expect(":", "`,` or `:`")
        return tree.Variables(names[0].line, names, self.parameter_type(), kind)
