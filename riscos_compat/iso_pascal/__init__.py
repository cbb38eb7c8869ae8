"""Translates an ISO Pascal source into Python, and runs it on our xLib.

The parser makes a tree of the tokens, the checker finds its names and types, and the writer turns it into
Python's `ast`. The result calls the run time, and can reach nothing else.
"""

from ._includes import SourceFile
from ._limits import SOURCE_LENGTH
from ._program import Ending, Program, check_generator, translate
from ._tokens import is_program

__all__ = ["SOURCE_LENGTH", "Ending", "Program", "SourceFile", "check_generator", "is_program", "translate"]
