"""Small Pascal programs for the tests."""

from pathlib import Path

IMPORTS = """IMPORT Procedure Line (a, b, c, d: Integer); IMPORT Function Rnd (VAR s: Integer): Real;
IMPORT Function OS_Confirm: Char; IMPORT Function Random (a, b: Integer; VAR s: Integer): Integer;"""


def source(body, declarations=""):
    """Write the file `p`, and give the command. The declarations are on line 4, and the body on line 6."""
    heading = f"Program p (Input, Output); Var i, j: Integer; c: Char; x: Real;\n{IMPORTS}"
    Path("p").write_text(f"{heading}\n{declarations}\nBegin\n{body}\nEnd.\n", "latin-1")
    return "pascal p"
