"""The program, its blocks and their declarations."""

from contextlib import suppress
from functools import cached_property

from .. import _limits
from .. import _tree as tree
from .._faults import Abandoned, Faults, quoted
from .._symbols import INPUT, OUTPUT, Label, Routine, Symbol, Variable
from .._types import REAL, Ordinal, Pointer
from .._xlib_headings import DECLARATIONS, xlib_headings
from ._congruity import are_congruent, suits_import
from ._denoters import DenoterChecker
from ._scopes import Scope
from ._statements import StatementChecker

_STANDARD_FILES: dict[str, Symbol | None] = {"input": INPUT, "output": OUTPUT}

Parameters = list[tuple[tree.Name, Symbol]]  # with the bounds of conformant arrays


class Checker(StatementChecker, DenoterChecker):
    def __init__(self, faults: Faults, skipped: set[str]) -> None:
        super().__init__(faults, skipped)
        self._forward: dict[Routine, tuple[tree.Heading, Parameters]] = {}  # those that still lack a block
        self._blocks = 0

    def program(self, node: tree.Program, *, declares_xlib: bool) -> None:
        self.required.symbols |= _STANDARD_FILES
        if declares_xlib:
            self.required.symbols |= self.xlib
        node.routine = Routine("the program")
        self.scope = Scope(self.required)
        for name in node.parameters:
            if name.key in _STANDARD_FILES:
                self.define(name, _STANDARD_FILES[name.key])
            elif name.key == "prd":  # programs for Pascal-P read their data from it, and do not declare it
                self.required.symbols["prd"] = INPUT
        self._block(node.block, node.routine)
        self._program_parameters(node.parameters)
        node.own_rnd = self._own_rnd()
        for heading, _ in self._forward.values():
            self.fault(
                heading.line, f"{quoted(heading.name.text)} is declared forward, and never given a body"
            )
        if sum(variable.type.weight for variable in node.routine.variables) > _limits.STACK:
            self.fault(
                node.line, f"the variables have more than {_limits.STACK:,} values, which is the limit"
            )

    def _program_parameters(self, names: list[tree.Name]) -> None:
        seen = set()
        for name in names:
            with suppress(Abandoned):
                self.variable(name)
            if name.key in seen and name.key not in _STANDARD_FILES:
                self.fault(name.line, f"the heading names {quoted(name.text)} twice")
            seen.add(name.key)

    def _own_rnd(self) -> Routine | None:
        rnd = self.scope.symbols.get("rnd")
        if isinstance(rnd, Routine) and not rnd.imported and are_congruent(rnd, self.xlib["rnd"]):
            return rnd
        return None

    def _block(self, node: tree.Block, routine: Routine) -> None:
        outer_types = self.types_to_come
        self.types_to_come = {
            each.name.key for each in node.declarations if isinstance(each, tree.TypeDefinition)
        }
        self.routines.append(routine)
        for declaration in node.declarations:
            self._declaration(declaration)
        self.statement_sequence(node.body)
        self.check_labels(routine)
        self.routines.pop()
        self.types_to_come = outer_types

    def _declaration(self, node: tree.Declaration) -> None:
        match node:
            case tree.LabelDeclaration():
                self._label_declaration(node)
            case tree.ConstantDefinition():
                with self.defining(node.name):
                    self.define(node.name, self.constant(node.value))
            case tree.TypeDefinition():
                with self.defining(node.name):
                    self.type_definition(node)
            case tree.Variables():
                with self.defining(*node.names):
                    self._variable_declaration(node)
            case tree.RoutineDeclaration():
                with self.defining(node.heading.name):
                    self._routine_declaration(node)
            case tree.Import():
                with self.defining(node.heading.name):
                    self._import(node.heading)

    def _label_declaration(self, node: tree.LabelDeclaration) -> None:
        routine = self.routines[-1]
        if node.number in routine.labels:
            self.fault(node.line, f"the label {node.number} is declared twice")
        routine.labels[node.number] = Label(routine, node.number, node.line)

    def _variable_declaration(self, node: tree.Variables) -> None:
        type_ = self.type_denoter(node.denoter)
        owner = self.routines[0] if node.kind == "static" else self.routines[-1]
        for name in node.names:
            variable = Variable(type_, owner)
            owner.variables.append(variable)
            self.define(name, variable)

    def _routine_declaration(self, node: tree.RoutineDeclaration) -> None:
        heading = node.heading
        routine = self.scope.symbols.get(heading.name.key)
        if node.block and isinstance(routine, Routine) and routine in self._forward:
            parameters = self._parameters_of_forward(heading, routine)
        else:
            routine, parameters = self._heading(heading)
            self.define(heading.name, routine)
        node.routine = routine
        if not node.block:
            self._forward[routine] = heading, parameters
            return
        self._blocks += 1
        if self._blocks == _limits.ROUTINES + 1:
            self.fault(node.line, f"there are more than {_limits.ROUTINES:,} routines, which is the limit")
        with self.within(Scope(self.scope)), self.nesting.at(node.line):
            for name, symbol in parameters:
                self.define(name, symbol)
            self._block(node.block, routine)
        if self.is_whole and routine.result and routine not in self.given_a_result:
            self.fault(node.line, f"{quoted(routine.name)} is never given a result")

    def _parameters_of_forward(self, heading: tree.Heading, routine: Routine) -> Parameters:
        first_heading, parameters = self._forward.pop(routine)
        if heading.parameters or heading.result or heading.is_function != first_heading.is_function:
            kind = "Function" if first_heading.is_function else "Procedure"
            self.fault(heading.line, f"after its forward declaration, write only `{kind} {routine.name};`")
        return parameters

    def _heading(self, node: tree.Heading) -> tuple[Routine, Parameters]:
        routine = Routine(node.name.text)
        named: Parameters = []
        for section in node.parameters:
            if isinstance(section, tree.Heading):
                formal, _ = self._heading(section)
                routine.parameters.append(formal)
                named.append((section.name, formal))
                continue
            type_ = self.type_denoter(section.denoter)
            if type_.has_file and section.kind != "var":
                raise self.fault(section.line, "a file can only be a VAR parameter")
            for name in section.names:
                variable = Variable(type_, routine, is_reference=section.kind == "var")
                routine.parameters.append(variable)
                named.append((name, variable))
            named += self.bounds(section.denoter, type_)
        if node.is_function:
            routine.result = self._result(node, routine)
        return routine, named

    def _result(self, node: tree.Heading, routine: Routine) -> Variable:
        if not node.result:
            raise self.fault(node.line, f"the function {quoted(routine.name)} lacks the type of its result")
        type_ = self.named_type(node.result)
        if not (isinstance(type_, Ordinal | Pointer) or type_ is REAL):
            raise self.fault(node.line, f"{type_} cannot be the result of a function")
        return Variable(type_, routine)

    def _import(self, node: tree.Heading) -> None:
        """The names of the parameters are free."""
        routine = self.xlib.get(node.name.key)
        if not routine:
            known = ", ".join(each.name for each in self.xlib.values())
            raise self.fault(node.line, f"our xLib has no {quoted(node.name.text)}; it has {known}")
        declared, _ = self._heading(node)
        if not suits_import(declared, routine):
            declaration = DECLARATIONS[routine.name]
            raise self.fault(node.line, f"xLib declares {routine.name} otherwise: IMPORT {declaration}")
        if self.scope.symbols.get(node.name.key) is not routine:
            self.define(node.name, routine)

    @cached_property
    def xlib(self) -> dict[str, Routine]:
        routines = {}
        with self.within(self.required):
            for heading in xlib_headings():
                routine, _ = self._heading(heading)
                routine.imported = True
                routines[heading.name.key] = routine
        return routines
