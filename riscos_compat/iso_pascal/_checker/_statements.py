"""Statements, and where a `goto` may lead."""

from contextlib import suppress

from .. import _tree as tree
from .._faults import Abandoned, Faults, quoted
from .._symbols import Label, OpenRecord, Routine, Variable
from .._types import BOOLEAN, Record
from ._procedures import ProcedureChecker
from ._scopes import Scope


class StatementChecker(ProcedureChecker):
    def __init__(self, faults: Faults, skipped: set[str]) -> None:
        super().__init__(faults, skipped)
        self.given_a_result: set[Routine] = set()
        self._reachable: list[set[int]] = []  # the labels of the sequences that we are in
        self._strays: list[tree.Goto] = []  # in this routine, whose labels are in none of those

    def statement_sequence(self, sequence: tree.Sequence) -> None:
        self._reachable.append({each.number for each in sequence if isinstance(each, tree.Labelled)})
        for statement in sequence:
            with suppress(Abandoned), self.nesting.at(statement.line):
                self._statement(statement)
        self._reachable.pop()

    def _statement(self, node: tree.Statement) -> None:
        match node:
            case tree.Assignment():
                self._assignment_statement(node)
            case tree.ProcedureStatement():
                self.procedure_statement(node.call)
            case tree.Compound():
                self.statement_sequence(node.body)
            case tree.If():
                self._condition(node.condition)
                self.statement_sequence(node.then)
                self.statement_sequence(node.otherwise)
            case tree.While() | tree.Repeat():
                self._condition(node.condition)
                self.statement_sequence(node.body)
            case tree.For():
                self._for_statement(node)
            case tree.Case():
                self._case_statement(node)
            case tree.With():
                self._with_statement(node)
            case tree.Labelled():
                self._labelled(node)
            case tree.Goto():
                self._goto_statement(node)

    def _condition(self, node: tree.Expression) -> None:
        with suppress(Abandoned):
            self.value_for(node, BOOLEAN)

    def _assignment_statement(self, node: tree.Assignment) -> None:
        target = node.target
        meaning = self.meaning_of(target) if isinstance(target, tree.Name) else None
        if isinstance(target, tree.Name) and isinstance(meaning, Routine) and meaning.result:
            if meaning not in self.routines:
                raise self.fault(
                    node.line, f"{quoted(target.text)} can be given its result only within itself"
                )
            self.given_a_result.add(meaning)
            target.meaning = meaning.result
            target.type = meaning.result.type
        else:
            self.changed_variable(target)
        self.value_for(node.value, target.type)

    def _for_statement(self, node: tree.For) -> None:
        outer_controls = list(self.controls)
        with suppress(Abandoned):
            type_ = self.as_ordinal(self.changed_variable(node.control), node.line)
            control = node.control.meaning
            if not isinstance(control, Variable) or control.is_reference:
                raise self.fault(node.line, "neither a field nor a VAR parameter can count a `for` loop")
            self.value_for(node.first, type_)
            self.value_for(node.last, type_)
            self.controls.append(control)
        self.statement_sequence(node.body)
        self.controls = outer_controls

    def _case_statement(self, node: tree.Case) -> None:
        for branch in node.branches:
            self.statement_sequence(branch.body)
        self.statement_sequence(node.otherwise or [])
        type_ = self.ordinal(node.index)
        taken = set()
        for branch in node.branches:
            branch.values = []
            for constant in branch.constants:
                with suppress(Abandoned):
                    value = self.case_constant(constant, type_)
                    if value in taken:
                        self.fault(constant.line, "this `case` has that value already")
                    taken.add(value)
                    branch.values.append(value)

    def _with_statement(self, node: tree.With) -> None:
        record = self.variable(node.record)
        if not isinstance(record, Record):
            raise self.fault(node.line, f"{record} stands where a record is needed")
        node.opened = OpenRecord(record)
        with self.within(Scope(self.scope, node.opened)):
            self.statement_sequence(node.body)

    def _labelled(self, node: tree.Labelled) -> None:
        node.label = self._label(node, self.routines[-1:])
        if node.label.is_placed:
            raise self.fault(node.line, f"the label {node.number} marks two statements")
        node.label.is_placed = True

    def _goto_statement(self, node: tree.Goto) -> None:
        """Out of a routine it may lead into any statement that is running then, which the run will show."""
        node.label = self._label(node, self.routines)
        node.label.is_used = True
        is_local = node.label.owner is self.routines[-1]
        if is_local and not any(node.number in numbers for numbers in self._reachable):
            self._strays.append(node)

    def check_labels(self, routine: Routine) -> None:
        """Call this after the routine's body."""
        strays, self._strays = self._strays, []
        if not self.is_whole:
            return
        for label in routine.labels.values():
            if not label.is_placed:
                self.fault(label.line, f"the label {label.number} marks no statement")
        for goto in strays:
            if goto.label.is_placed:
                self.fault(
                    goto.line, f"the label {goto.number} is inside a statement that this `goto` is not in"
                )

    def _label(self, node: tree.Labelled | tree.Goto, routines: list[Routine]) -> Label:
        for routine in reversed(routines):
            if node.number in routine.labels:
                return routine.labels[node.number]
        raise self.fault(node.line, f"the label {node.number} is not declared in this block")
