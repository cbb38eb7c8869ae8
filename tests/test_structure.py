"""What imports what, beyond the order of packages that import-linter holds."""

import ast
import re
import subprocess
import sys

from support import ROOT

CUSTOMERS = sorted([*ROOT.glob("labyrinth_app/**/*.py"), *ROOT.glob("docs/examples/*.py")])


def test_the_application_and_the_examples_use_only_what_the_layer_exports():
    private = []
    for path in CUSTOMERS:
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            match node:
                case ast.ImportFrom(str(module), names) if module.startswith("riscos_compat"):
                    dotted = [f"{module}.{each.name}" for each in names]
                    private += [name for name in dotted if "._" in name]
                case ast.Attribute(value, name) if re.search(r"machine|vdu|display|host", ast.unparse(value)):
                    private += re.findall("^_.*", name)
    assert (len(CUSTOMERS) > 50, private) == (True, [])


def test_a_headless_run_loads_only_what_it_uses():
    program = "import sys; from labyrinth_app.cli import main; main(); print(*sys.modules)"
    command = [sys.executable, "-c", program, "--headless", "--size", "3", "--rounds", "1"]
    loaded = set(subprocess.check_output(command, text=True).split())
    assert "labyrinth_app.original" in loaded
    assert not loaded & {"PIL", "pyglet", "tqdm", "labyrinth_app.exhibit", "labyrinth_app.evidence.identify"}
