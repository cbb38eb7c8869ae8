"""Finds what each name stands for and each expression's type, and notes every breach of the rules."""

from ._declarations import Checker
from ._expressions import literal

__all__ = ["Checker", "literal"]
