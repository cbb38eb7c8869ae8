"""The program and its routines, as functions one within the other."""

import ast

from .. import _limits
from .. import _tree as tree
from .._runtime import clock, files, library, stops
from .._symbols import INPUT, OUTPUT, Routine, Variable
from .._types import File, dimensions, is_structured
from . import _python as py
from ._frames import ROOM, RUN, STEPS_LEFT, Frame, is_in_cells, of_run
from ._statements import ACTIVATION, StatementWriter

_WEIGHT_OF_A_ROUTINE = 8  # values, which its closure takes in each call of the routine around it


class Writer(StatementWriter):
    def program(self, node: tree.Program, xlib: list[Routine]) -> ast.Module:
        """A module with the function `program(room, run)`. `xlib` has the routines that it may call."""
        self.frame = Frame(node.routine)
        self.open_records = {}
        code = [
            py.assign(STEPS_LEFT, clock.SLICE),
            *self._declarations(node.block),
            *(self._import(routine, node.own_rnd) for routine in xlib),
            *self._program_parameters(node.parameters),
            *self.statement_sequence(node.block.body),
        ]
        function = py.function("program", [ROOM, RUN], self._claim_of_room(node.block) + code)
        return ast.fix_missing_locations(ast.Module([py.at(node.line, function)], []))

    def _import(self, routine: Routine, own_rnd: Routine | None) -> ast.stmt:
        if routine.name == "Random" and own_rnd:
            function = py.call(library.random_from, py.name(self.name_of(own_rnd)))
        else:
            function = py.method(of_run("library"), library.Library.routine, routine.name)
        return py.assign(self.name_of(routine), function)

    def _program_parameters(self, names: list[tree.Name]) -> py.Code:
        """A file of the heading is there from the start, and empty."""
        own_names = [name for name in names if name.meaning not in (INPUT, OUTPUT)]
        found = [self.file(name) for name in own_names if isinstance(name.type, File)]
        return [py.do(py.method(file, files.File.rewrite)) for file in found]

    def _declarations(self, block: tree.Block) -> py.Code:
        routine = self.frame.routine
        code = []
        for variable in routine.variables:
            blank: py.Value = 0
            if is_in_cells(variable):
                blank = py.multiply(py.list_of(0), variable.type.size)
            code.append(self.assign(variable, blank))
            self.steps += variable.type.size // clock.CELLS_TO_A_STEP
        if routine.labels:
            code.append(py.assign(self.name_of(routine, ACTIVATION), py.call(object)))
        for declaration in block.declarations:
            if isinstance(declaration, tree.RoutineDeclaration) and declaration.block:
                function = self._routine_declaration(declaration.routine, declaration.block, declaration.line)
                code.append(function)
        return code

    def _routine_declaration(self, routine: Routine, block: tree.Block, line: int) -> ast.stmt:
        outer = self.frame
        self.frame = Frame(routine)
        body, steps = self.measured(lambda: self._declarations(block) + self.statement_sequence(block.body))
        if self.counts_levels:
            levels = py.item(of_run("levels"), self.name_of(routine))
            body = [ast.With([ast.withitem(levels)], py.body(body))]
        code = [
            ast.Nonlocal([STEPS_LEFT, *sorted(self.frame.assigned)]),
            *self._claim_of_room(block),
            *self.charge(clock.CALL + steps),
            *self._cells_for_lent_parameters(routine),
            *self._with_result(routine, body),
        ]
        self.frame = outer
        return py.at(line, py.function(self.name_of(routine), self._formal_parameters(routine), code))

    def _formal_parameters(self, routine: Routine) -> list[str]:
        names = [ROOM]
        conformant_arrays = {}  # a set that keeps its order
        for parameter in routine.parameters:
            names.append(self.name_of(parameter))
            if isinstance(parameter, Variable):
                if parameter.is_reference:
                    names.append(self.name_of(parameter, "offset"))
                conformant_arrays.update(dict.fromkeys(dimensions(parameter.type)))
        return names + [self.name_of(array, end) for array in conformant_arrays for end in ("low", "high")]

    def _cells_for_lent_parameters(self, routine: Routine) -> py.Code:
        return [
            self.assign(parameter, py.list_of(py.name(self.name_of(parameter))))
            for parameter in _simple_values(routine)
            if parameter.is_lent
        ]

    def _with_result(self, routine: Routine, body: py.Code) -> py.Code:
        if not routine.result:
            return body
        result = py.name(self.name_of(routine.result))
        if not self.is_checked:
            return [self.assign(routine.result, 0), *body, ast.Return(result)]
        check = py.if_(py.compare(result, ast.Is(), None), [py.do(py.call(stops.no_result))])
        return [self.assign(routine.result, None), *body, check, ast.Return(result)]

    def _claim_of_room(self, block: tree.Block) -> py.Code:
        """Call this when the routine's body has been written. Its caller has paid for copies of arrays."""
        frame = self.frame
        weight = _limits.CALL + frame.temporaries + frame.most_copying
        weight += len(frame.routine.parameters)
        weight += sum(each.type.weight for each in frame.routine.variables + _simple_values(frame.routine))
        routines = [each for each in block.declarations if isinstance(each, tree.RoutineDeclaration)]
        weight += _WEIGHT_OF_A_ROUTINE * len(routines)
        claims = [py.decrease(ROOM, each) for each in (weight, *frame.conformant_copies)]
        is_full = py.compare(py.name(ROOM), ast.Lt(), 0)
        return [*claims, py.if_(is_full, [py.do(py.call(stops.stack_overflow))])]


def _simple_values(routine: Routine) -> list[Variable]:
    """The parameters that come as one plain value."""
    return [
        parameter
        for parameter in routine.parameters
        if isinstance(parameter, Variable)
        and not parameter.is_reference
        and not is_structured(parameter.type)
    ]
