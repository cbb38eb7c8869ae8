"""Runs an ISO Pascal source on our xLib, through Free Pascal.

The source is adapted and compiled, and then runs as a child process that sends each call to the machine.
It runs with the user's rights: this is no sandbox.
"""

from ._bridge import check_generator, run
from ._compiler import Executable, compiled
from ._tokens import is_program

__all__ = ["Executable", "check_generator", "compiled", "is_program", "run"]
