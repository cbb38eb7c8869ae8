"""The xLib routines of Acorn ISO Pascal, the calls that BASIC had, and the RISC OS 3.10 graphics beneath.

What each module lists in `__all__` is public. `docs/api.md` describes it.
"""

from ._events import Button, ButtonDown, ButtonUp, Dropped, Event, Key, KeyDown, KeyUp, Motion, Unwind, Wheel
from ._machine import Machine
from ._signals import uninterrupted
from .errors import InputError, NoWindowError
from .vdu import Vdu

__all__ = [
    "Button",
    "ButtonDown",
    "ButtonUp",
    "Dropped",
    "Event",
    "InputError",
    "Key",
    "KeyDown",
    "KeyUp",
    "Machine",
    "Motion",
    "NoWindowError",
    "Unwind",
    "Vdu",
    "Wheel",
    "uninterrupted",
]
