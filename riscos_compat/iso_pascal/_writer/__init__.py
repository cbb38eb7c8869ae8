"""A checked tree becomes Python's `ast`. Its names are our own, so no text of the source is code."""

from ._python import HELPERS
from ._routines import Writer

__all__ = ["HELPERS", "Writer"]
