"""What imports what, beyond the order of packages that import-linter holds."""

import ast
import re
import subprocess
import sys
from importlib import import_module

import pytest

from support import ROOT

CUSTOMERS = sorted([*ROOT.glob("labyrinth_app/**/*.py"), *ROOT.glob("docs/examples/*.py")])
PROMISED = [
    "labyrinth_app.mazes",
    "labyrinth_app.original",
    *(
        f"riscos_compat{name}"
        for name in ("", ".basic", ".files", ".hosts", ".pascal", ".vdu", ".wimp", ".xlib")
    ),
]


def test_the_application_and_the_examples_use_only_what_the_layer_publishes():
    private = []
    for path in CUSTOMERS:
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            match node:
                case ast.Import(names):
                    private += [each.name for each in names if each.name.startswith("riscos_compat")]
                case ast.ImportFrom(str(module), names) if module.startswith("riscos_compat"):
                    public = import_module(module).__all__ if module in PROMISED else []
                    private += [f"{path.name}: {each.name}" for each in names if each.name not in public]
                case ast.Attribute(value, name) if re.search(r"machine|vdu|display|host", ast.unparse(value)):
                    private += re.findall("^_.*", name)
    assert (len(CUSTOMERS) > 50, private) == (True, [])


@pytest.mark.parametrize("module", PROMISED)
def test_the_api_page_names_all_that_is_public(module):
    page = (ROOT / "docs/api.md").read_text("utf-8")
    assert [name for name in import_module(module).__all__ if not re.search(rf"`{name}\b", page)] == []


def test_a_headless_run_loads_only_what_it_uses():
    program = "import sys; from labyrinth_app.cli import main; main(); print(*sys.modules)"
    command = [sys.executable, "-c", program, "--headless", "--size", "3", "--rounds", "1"]
    loaded = set(subprocess.check_output(command, text=True).split())
    assert "labyrinth_app.original" in loaded
    assert not loaded & {"PIL", "pyglet", "tqdm", "labyrinth_app.exhibit", "labyrinth_app.identify"}
