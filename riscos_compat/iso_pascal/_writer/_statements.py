"""Statements."""

import ast
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from .. import _limits
from .. import _tree as tree
from .._runtime import arithmetic, clock, stops
from .._runtime.control import Jump
from .._runtime.library import Library
from .._symbols import Label, Variable
from .._types import INTEGER, Ordinal
from . import _python as py
from ._frames import LAST, ROOM, of_run
from ._procedures import ProcedureWriter

ACTIVATION = "activation"  # the part of a routine's name for what stands for one call of it

_JUMP = "jump"
_LOOPS_FOR_LABELS = 2  # a `while` and a `try`


def _is_landing(statement: tree.Statement) -> bool:
    return isinstance(statement, tree.Labelled) and statement.label.is_used


class StatementWriter(ProcedureWriter):
    def statement_sequence(self, sequence: tree.Sequence) -> py.Code:
        if any(map(_is_landing, sequence)):
            with self._within_loops(_LOOPS_FOR_LABELS, sequence[0].line):
                return self._labelled_sequence(sequence)
        return [written for statement in sequence for written in self._statement(statement)]

    def _statement(self, node: tree.Statement) -> py.Code:
        self.steps += 1
        self.line = node.line
        self.frame.copying = 0
        return [py.at(node.line, written) for written in self._code_of(node)]

    def _code_of(self, node: tree.Statement) -> py.Code:
        match node:
            case tree.Assignment():
                return self.store(node.target, lambda: self.value_for(node.value, node.target.type))
            case tree.ProcedureStatement():
                return self.procedure_statement(node.call)
            case tree.Compound():
                return self.statement_sequence(node.body)
            case tree.If():
                condition = self.expression(node.condition)
                return [py.if_(condition, *self._alternatives([node.then, node.otherwise]))]
            case tree.Case():
                return self._case_statement(node)
            case tree.While():
                return self._while_statement(node)
            case tree.Repeat():
                return self._repeat_statement(node)
            case tree.For():
                return self._for_statement(node)
            case tree.With():
                code, self.open_records[node.opened] = self.pinned(self.place(node.record))
                return code + self.statement_sequence(node.body)
            case tree.Goto():
                return [ast.Raise(py.call(Jump, self._activation(node.label), node.number))]
            case tree.Swi():
                routine = py.method(of_run("library"), Library.routine, node.routine)
                return [py.do(py.call(routine, py.name(ROOM)))]
        return []  # a label

    def _alternatives(self, sequences: list[tree.Sequence]) -> list[py.Code]:
        """Whichever runs, it takes the time of the longest."""
        measured = [self.measured(partial(self.statement_sequence, sequence)) for sequence in sequences]
        self.steps += max(steps for _, steps in measured)
        return [code for code, _ in measured]

    def _case_statement(self, node: tree.Case) -> py.Code:
        index = py.kept(LAST, self.expression(node.index))
        *bodies, otherwise = self._alternatives(
            [*(each.body for each in node.branches), node.otherwise or []]
        )
        if node.otherwise is None and self.is_checked:
            otherwise = [py.do(py.call(stops.no_branch, py.name(LAST)))]
        cases = []
        for branch, body in zip(node.branches, bodies, strict=True):
            values: list[ast.pattern] = [ast.MatchValue(py.node(value)) for value in branch.values]
            pattern = ast.MatchOr(values) if len(values) > 1 else values[0]
            cases.append(ast.match_case(pattern, None, py.body(body)))
        return [ast.Match(index, [*cases, ast.match_case(ast.MatchAs(), None, py.body(otherwise))])]

    # Loops

    @contextmanager
    def _within_loops(self, count: int, line: int) -> Iterator[None]:
        self.frame.loops += count
        if self.frame.loops > _limits.NESTED_LOOPS:
            raise self.fault(
                line, f"loops are nested more than {_limits.NESTED_LOOPS} deep, which is the limit"
            )
        yield
        self.frame.loops -= count

    def _turn(self, line: int, write: Callable[[], py.Code]) -> py.Code:
        with self._within_loops(1, line):
            code, steps = self.measured(write)
        return self.charge(clock.TURN + steps) + code

    def _while_statement(self, node: tree.While) -> py.Code:
        def turn() -> py.Code:
            leave = py.if_(py.negated(self.expression(node.condition)), [ast.Break()])
            return [leave, *self.statement_sequence(node.body)]

        return [py.while_(True, self._turn(node.line, turn))]

    def _repeat_statement(self, node: tree.Repeat) -> py.Code:
        def turn() -> py.Code:
            return [
                *self.statement_sequence(node.body),
                py.if_(self.expression(node.condition), [ast.Break()]),
            ]

        return [py.while_(True, self._turn(node.line, turn))]

    def _for_statement(self, node: tree.For) -> py.Code:
        control = node.control.meaning
        assert isinstance(control, Variable) and isinstance(control.type, Ordinal)
        allowed = control.type if self.is_checked else INTEGER
        ends = self.expression(node.first), self.expression(node.last)
        values = py.call(arithmetic.turns, *ends, node.step, allowed.low, allowed.high)
        counter = self.temporary()

        def turn() -> py.Code:
            code = self.store(node.control, lambda: py.name(counter)) + self.statement_sequence(node.body)
            if control.is_shared:
                is_changed = py.compare(self.load(node.control), ast.NotEq(), py.name(counter))
                code.append(py.if_(is_changed, [py.do(py.call(stops.changed_control))]))
            return code

        return [ast.For(py.target(counter), values, self._turn(node.line, turn), [])]

    # Labels

    def _activation(self, label: Label) -> ast.expr:
        return py.name(self.name_of(label.owner, ACTIVATION))

    def _labelled_sequence(self, sequence: tree.Sequence) -> py.Code:
        """The labels cut a sequence into parts. A `goto` is an exception, and the sequence begins again.

        first = 0
        while True:
            try:
                if first <= 0: ...
                if first <= 1: ...
                break
            except Jump as jump:
                first = jump.landing(activation, labels)
        """
        labels: list[Label] = []
        parts: list[py.Code] = [[]]
        steps_before = self.steps
        for statement in sequence:
            if isinstance(statement, tree.Labelled) and _is_landing(statement):
                labels.append(statement.label)
                parts.append([])
            parts[-1] += self._statement(statement)
        first = self.temporary()
        tried = [
            py.if_(py.compare(py.name(first), ast.LtE(), place), part) for place, part in enumerate(parts)
        ]
        numbers = tuple(label.number for label in labels)
        landing = py.method(py.name(_JUMP), Jump.landing, self._activation(labels[0]), numbers)
        landed = [py.assign(first, landing), *self.charge(clock.TURN + self.steps - steps_before)]
        handler = ast.ExceptHandler(py.helper(Jump), _JUMP, landed)
        return [py.assign(first, 0), py.while_(True, [ast.Try([*tried, ast.Break()], [handler], [], [])])]
