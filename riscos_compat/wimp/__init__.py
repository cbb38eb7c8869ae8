"""A small window manager in the manner of the RISC OS 3.10 desktop, for modes of 16 colours.

Lengths are points of 2 OS units, from the top left: pixels, in a mode whose pixels are square.
"""

from ..pen import CLEAR, Colour, Pen, Point, Sprite, lines_of
from ._art import sprite
from ._bar import BarIcon
from ._boxes import SaveBox, info_box
from ._furniture import Furniture
from ._icons import ActionButton, Icon, Label, Option, Radio, Writable
from ._menus import Item, Menu
from ._presses import Click, Drag
from ._wimp import Wimp, check_mode
from ._window import Window

__all__ = [
    "CLEAR",
    "ActionButton",
    "BarIcon",
    "Click",
    "Colour",
    "Drag",
    "Furniture",
    "Icon",
    "Item",
    "Label",
    "Menu",
    "Option",
    "Pen",
    "Point",
    "Radio",
    "SaveBox",
    "Sprite",
    "Wimp",
    "Window",
    "Writable",
    "check_mode",
    "info_box",
    "lines_of",
    "sprite",
]
