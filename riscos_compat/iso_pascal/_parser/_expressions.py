"""Expressions, variables and constants."""

from .. import _tree as tree
from .._tokens import INTEGER, NAME, REAL, STRING
from ._cursor import Cursor

_RELATIONS = {"=", "<>", "<", "<=", ">", ">=", "in"}
_ADDING = {"+", "-", "or", "|"}
_MULTIPLYING = {"*", "/", "div", "mod", "and", "&", "<<", ">>"}
_SIGNS = {"+", "-"}


class ExpressionParser(Cursor):
    def expression(self) -> tree.Expression:
        left = self._simple_expression()
        if self.token.kind not in _RELATIONS:
            return left
        operator = self.take()
        return tree.Binary(operator.line, operator.kind, left, self._simple_expression())

    def _simple_expression(self) -> tree.Expression:
        left: tree.Expression
        if self.token.kind in _SIGNS:
            sign = self.take()
            left = tree.Unary(sign.line, sign.kind, self._term())
        else:
            left = self._term()
        while self.token.kind in _ADDING:
            operator = self.take()
            left = tree.Binary(operator.line, operator.kind, left, self._term())
        return left

    def _term(self) -> tree.Expression:
        left = self._factor()
        while self.token.kind in _MULTIPLYING:
            operator = self.take()
            left = tree.Binary(operator.line, operator.kind, left, self._factor())
        return left

    def _factor(self) -> tree.Expression:
        token = self.token
        with self.nesting.at(token.line):
            if token.kind == NAME and self.following.kind == "(":
                return self.call()
            if token.kind == NAME:
                return self.variable_access()
            if token.kind in (INTEGER, REAL, STRING):
                return tree.Literal(token.line, self.take().value)
            if self.accept("nil"):
                return tree.Nil(token.line)
            if token.kind in ("not", "~", *_SIGNS):  # the standard has no sign here, but `a * -b` is plain
                return tree.Unary(token.line, self.take().kind, self._factor())
            if self.accept("["):
                return self._set_constructor(token.line)
            self.expect("(", "a value")
            inner = self.expression()
            self.expect(")")
            return tree.Bracketed(token.line, inner)

    def _set_constructor(self, line: int) -> tree.SetConstructor:
        members = [] if self.token.kind == "]" else self.listed(self._member_designator)
        self.expect("]")
        return tree.SetConstructor(line, members)

    def _member_designator(self) -> list[tree.Expression]:
        first = self.expression()
        return [first, self.expression()] if self.accept("..") else [first]

    def variable_access(self) -> tree.Expression:
        access: tree.Expression = self.name()
        while True:
            line = self.token.line
            if self.accept("["):
                for index in self.listed(self.expression):
                    access = tree.Indexed(line, access, index)
                self.expect("]")
            elif self.accept("."):
                access = tree.Selected(line, access, self.name())
            elif self.accept("^"):
                access = tree.Followed(line, access)
            else:
                return access

    def call(self) -> tree.Call:
        name = self.name()
        arguments = []
        if self.accept("("):
            arguments = self.listed(self._actual_parameter)
            self.expect(")", "`,` or `)`")
        return tree.Call(name.line, name, arguments)

    def _actual_parameter(self) -> tree.Expression:
        value = self.expression()
        if not self.accept(":"):
            return value
        widths = [self.expression()]
        if self.accept(":"):
            widths.append(self.expression())
        return tree.Formatted(value.line, value, widths)

    def constant(self) -> tree.Expression:
        if self.token.kind in _SIGNS:
            sign = self.take()
            return tree.Unary(sign.line, sign.kind, self._unsigned_constant())
        return self._unsigned_constant()

    def _unsigned_constant(self) -> tree.Expression:
        if self.token.kind == NAME:
            return self.name()
        if self.token.kind not in (INTEGER, REAL, STRING):
            raise self.unexpected("a constant")
        token = self.take()
        return tree.Literal(token.line, token.value)
