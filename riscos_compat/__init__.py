"""The xLib routines of Acorn ISO Pascal, and the RISC OS 3.10 graphics beneath them.

Public: `Machine`, `Vdu`, and the modules `xlib` and `pascal`. Names with a leading underscore, and all
that they hold, are private to this project.
"""

from ._machine import Machine
from ._vdu.driver import Vdu

__all__ = ["Machine", "Vdu"]
