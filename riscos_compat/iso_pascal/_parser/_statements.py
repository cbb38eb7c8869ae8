"""Statements."""

from .. import _tree as tree
from .._faults import Abandoned
from .._tokens import FAULTY, INTEGER, NAME
from ._cursor import STATEMENT_WORDS
from ._expressions import ExpressionParser

_OPENERS = {"begin", "case", "repeat"}
_CLOSERS = {"end", "until"}
_BEGINNINGS = {NAME, INTEGER, "*", *STATEMENT_WORDS}
_BEYOND_A_BLOCK = {"label", "const", "type", "var", "procedure", "function", "."}
_LARGEST_LABEL = 9999

# Of the calls that the help file names, these need nothing in a register.
_SWIS = {
    "swi_os_removecursors": "Cursor_Off",
    "swi_os_restorecursors": "Cursor_On",
    "swi_os_confirm": "OS_Confirm",
    "swi_hourglass_on": "Hourglass_On",
    "swi_hourglass_off": "Hourglass_Off",
}


class StatementParser(ExpressionParser):
    def compound_statement(self) -> tree.Sequence:
        self.expect("begin")
        body = self._statement_sequence()
        self.expect("end")
        return body

    def _statement_sequence(self) -> tree.Sequence:
        """A statement with a fault is left out, and the others are read."""
        sequence: tree.Sequence = []
        while True:
            start = self.place
            try:
                statement = self._statement()
                if self._is_sequence_over:
                    return sequence + statement
                self._separator(statement)
                sequence += statement
            except Abandoned:
                self.skip(start, _OPENERS, _CLOSERS)
                if not self.accept(";"):
                    return sequence

    @property
    def _is_sequence_over(self) -> bool:
        return self.token.kind in _CLOSERS or self.token.kind in _BEYOND_A_BLOCK

    def _separator(self, before: tree.Sequence) -> None:
        is_after_assembler = bool(before) and isinstance(before[-1], tree.Swi)  # which ends with its line
        if self._is_at_otherwise:
            raise self.unexpected("`;` or `end`")
        if not (is_after_assembler and self._begins_statement):
            self.semicolon("`;` or `end`")

    @property
    def _begins_statement(self) -> bool:
        return self.token.kind in _BEGINNINGS and not self._is_at_otherwise

    @property
    def _is_at_otherwise(self) -> bool:
        return self.is_at_word("otherwise") and "otherwise" not in self.defined

    def label(self) -> int:
        token = self.expect(INTEGER, "a label, which is a number,")
        if not 0 <= int(token.value) <= _LARGEST_LABEL:
            raise self.fault(token.line, f"a label must be from 0 to {_LARGEST_LABEL}")
        return int(token.value)

    def _statement(self) -> tree.Sequence:
        """Its label, if it has one, and the statement itself, unless it is empty."""
        found: tree.Sequence = []
        line = self.token.line
        if self.token.kind == INTEGER:
            found.append(tree.Labelled(line, self.label()))
            self.expect(":")
        if self.token.kind == FAULTY:
            raise self.unexpected("a statement")
        if self._begins_statement:
            with self.nesting.at(line):
                found.append(self._unlabelled_statement(self.token.line))
        return found

    def _unlabelled_statement(self, line: int) -> tree.Statement:
        if self.token.kind == "begin":
            return tree.Compound(line, self.compound_statement())
        if self.accept("goto"):
            return tree.Goto(line, self.label())
        if self.accept("if"):
            return self._if_statement(line)
        if self.accept("case"):
            return self._case_statement(line)
        if self.accept("while"):
            return self._while_statement(line)
        if self.accept("repeat"):
            return self._repeat_statement(line)
        if self.accept("for"):
            return self._for_statement(line)
        if self.accept("with"):
            return self._with_statement(line)
        if self.accept("*"):
            return self._assembler(line)
        if self.following.kind in (":=", "=", "[", ".", "^"):
            return self._assignment_statement(line)
        return tree.ProcedureStatement(line, self.call())

    def _assignment_statement(self, line: int) -> tree.Assignment:
        target = self.variable_access()
        self.expect(":=")
        return tree.Assignment(line, target, self.expression())

    def _if_statement(self, line: int) -> tree.If:
        condition = self.expression()
        self.expect("then")
        then = self._statement()
        return tree.If(line, condition, then, self._statement() if self.accept("else") else [])

    def _case_statement(self, line: int) -> tree.Case:
        index = self.expression()
        self.expect("of")
        branches = [self._case_list_element()]
        while self.accept(";") and not (self.token.kind in ("end", "else") or self._is_at_otherwise):
            branches.append(self._case_list_element())
        otherwise = None
        if self.token.kind == "else" or self._is_at_otherwise:
            self.take()
            self.accept(":")
            otherwise = self._statement_sequence()
        self.expect("end", "`;` or `end`")
        return tree.Case(line, index, branches, otherwise)

    def _case_list_element(self) -> tree.Branch:
        start = self.place
        try:
            constants = self.listed(self.constant)
            self.expect(":")
            return tree.Branch(constants, self._statement())
        except Abandoned:
            self.skip(start, _OPENERS, _CLOSERS)
            return tree.Branch([], [])

    def _while_statement(self, line: int) -> tree.While:
        condition = self.expression()
        self.expect("do")
        return tree.While(line, condition, self._statement())

    def _repeat_statement(self, line: int) -> tree.Repeat:
        body = self._statement_sequence()
        self.expect("until")
        return tree.Repeat(line, body, self.expression())

    def _for_statement(self, line: int) -> tree.For:
        control = self.name()
        self.expect(":=")
        first = self.expression()
        step = -1 if self.token.kind == "downto" else 1
        if not self.accept("downto"):
            self.expect("to", "`to` or `downto`")
        last = self.expression()
        self.expect("do")
        return tree.For(line, control, first, step, last, self._statement())

    def _with_statement(self, line: int) -> tree.With:
        *outer_records, innermost = self.listed(self.variable_access)
        self.expect("do")
        statement = tree.With(line, innermost, self._statement())
        for record in reversed(outer_records):
            statement = tree.With(line, record, [statement])
        return statement

    def _assembler(self, line: int) -> tree.Swi:
        routine = _SWIS.get(self.token.text.lower())
        if not routine:
            cause = (
                "of inline assembler, only *SWI_ of OS_RemoveCursors, OS_RestoreCursors, OS_Confirm, "
                "Hourglass_On and Hourglass_Off can be run; put a call of xLib in its place"
            )
            raise self.fault(line, cause)
        self.take()
        return tree.Swi(line, routine)
