"""xLib's 14 routines, as the help file declares them."""

from ._faults import Faults, Lines
from ._parser import Parser
from ._tokens import tokens_of
from ._tree import Heading

DECLARATIONS = {
    "Bell": "Procedure Bell;",
    "Hourglass_On": "Procedure Hourglass_On;",
    "Hourglass_Off": "Procedure Hourglass_Off;",
    "Hourglass_Percentage": "Procedure Hourglass_Percentage (percen: Integer);",
    "Cursor_Off": "Procedure Cursor_Off;",
    "Cursor_On": "Procedure Cursor_On;",
    "OS_Confirm": "Function OS_Confirm: Char;",
    "Gcol": "Procedure Gcol (plotMode, col: Integer);",
    "Plot": "Procedure Plot (command, xpos, ypos: Integer);",
    "Move": "Procedure Move (x, y: Integer);",
    "Draw": "Procedure Draw (x, y: Integer);",
    "Line": "Procedure Line (x1, y1, x2, y2: Integer);",
    "Rnd": "Function Rnd (VAR seed: Integer): Real;",
    "Random": "Function Random (low, high: Integer; VAR seed: Integer): Integer;",
}


def xlib_headings() -> list[Heading]:
    return [Parser(list(tokens_of(text, 1)), Faults(Lines())).heading() for text in DECLARATIONS.values()]
