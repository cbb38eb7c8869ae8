"""The folder's size, and that nothing which the page needs was left out to reach it."""

import gzip
import re
import shutil
import subprocess
from pathlib import Path

import pytest

pytestmark = pytest.mark.xdist_group("page")  # so that one worker builds the sites

UNDER_NODE = """
import { readFileSync, readdirSync } from "node:fs";
import { loadPyodide } from "./pyodide.js";
import createPyodideModule from "./pyodide.asm.js";

const pyodide = await loadPyodide({ indexURL: process.cwd(), createPyodideModule });
pyodide.unpackArchive(new Uint8Array(readFileSync("python.zip")), "zip", { extractDir: "/port" });
pyodide.FS.mkdir("/mazes");
for (const name of readdirSync("mazes")) {
  pyodide.FS.writeFile(`/mazes/${name}`, readFileSync(`mazes/${name}`));
}
pyodide.runPython("import sys; sys.path.insert(0, '/port')");
pyodide.runPython(readFileSync(process.argv[2], "utf-8"));
"""


def test_the_whole_folder_is_under_seven_and_a_half_megabytes(host):
    assert sum(len(gzip.compress(path.read_bytes(), 6)) for path in host.folder.iterdir()) <= 7.5e6


def test_everything_that_the_page_can_do_still_imports(host, labyrinth):
    for path in host.folder.iterdir():
        shutil.copy(path, re.sub(r"\.[0-9a-f]{12}", "", path.name))
    Path("package.json").write_text('{"type": "module"}')
    Path("run.mjs").write_text(UNDER_NODE)
    Path("mazes").mkdir()
    for name in "a.json", "a.txt":
        labyrinth(f"export mazes/{name} --size 6")
    typed = Path("mazes/a.txt").read_text()
    for encoding in "utf-8-sig", "utf-16", "utf-16-be", "utf-32":
        Path(f"mazes/{encoding}").write_text(typed, encoding)
    Path("mazes/blocks").write_text("#####\n#S  #\n# # #\n#  G#\n#####\n")
    Path("mazes/a.maz").write_bytes(bytes([15]) * 256)
    Path("mazes/bad.json").write_text('{"format": \u201cmaze\u201d}', "utf-8")
    Path("mazes/bad.txt").write_text(typed.replace("---", "-?", 1))
    Path("mazes/bad.num").write_text("0 0 1 1 1 1\n0 1 x\n")
    command = ["node", "--liftoff-only", "run.mjs", Path(__file__).with_name("everything.py")]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[-1500:]
    read, *saved = done.stdout.split()
    assert (int(read) >= 8, saved) == (True, ["Maze.json", "Puzzle.svg", "Sprite,ff9"])
