"""Puts the folder together: the runtime, our Python, the page and the notices."""

import hashlib
import io
import json
import logging
import re
import shutil
import subprocess
import sysconfig
import tarfile
import zipfile
from collections.abc import Mapping, Sequence
from html import escape
from importlib.metadata import distribution
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory

from riscos_compat import InputError, Machine
from riscos_compat.files import replacing
from riscos_compat.hosts import Host

from ..mazes import GENERATORS, SOLVERS
from ..messages import LANGUAGES, messages
from ..view.demo import Demo
from ..view.settings import DEFAULT_SIZE, Settings
from .runtime import NUMPY_VERSION, PYODIDE_VERSION

Files = dict[str, bytes]

_STATIC = Path(__file__).with_name("static")
_ROOT = Path(__file__).parents[2]
_MARK = ".labyrinth-web"
_RENAMED = {"pyodide.mjs": "pyodide.js", "pyodide.asm.mjs": "pyodide.asm.js"}  # not every host knows .mjs
_RUNTIME = *_RENAMED, "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"
_LARGE_FILES = "pyodide.asm.wasm", "python_stdlib.zip", "python.zip"  # which the progress bar counts
_UNUSED = re.compile(
    r"/(tests|f2py|testing|polynomial|fft|include|_examples|_pyinstaller|__pycache__|cli|compiled|evidence|static)/"
    r"|\.(pyi|pxd|a|ini|pc)$|_tests\.|\.dist-info/"
)
_PYODIDE_NOTICE = f"""
Pyodide is under the Mozilla Public License 2.0, https://mozilla.org/MPL/2.0/.
Its source is at https://github.com/pyodide/pyodide, under the tag {PYODIDE_VERSION}.
Two files are renamed here, and some modules are compiled.
It is built with Emscripten (MIT licence), and contains CPython.
"""
_PYTHON_NOTICE = """
Copyright (c) 2001 Python Software Foundation; All Rights Reserved.
See https://docs.python.org/3/license.html.

"""


class _Blanks(Template):
    """A blank in a static file is written @@name, since JavaScript has its own use for the dollar."""

    delimiter = "@@"


def check_folder(folder: Path) -> None:
    if not folder.exists() or (folder / _MARK).exists():
        return
    if not folder.is_dir() or any(folder.iterdir()):
        raise InputError(
            f"{folder} exists, and was not made by `labyrinth web`; choose a new or empty folder"
        )


def build(folder: Path, archives: Sequence[bytes], baked: Files) -> None:
    """`baked` has a museum's files. Files that were added to the folder by hand stay."""
    pyodide_archive, numpy_archive = archives
    numpy = _unzipped(numpy_archive)
    files = _runtime(pyodide_archive)
    files["python.zip"] = _zipped(_python(numpy, baked))
    files |= _compiled(files)
    files["poster.png"] = _poster()
    files["NOTICES.txt"] = _notices(numpy)
    files |= _page(files, show="exhibit" if "exhibit.json" in baked else "demo")
    folder.mkdir(parents=True, exist_ok=True)
    mark = {_MARK: b"`labyrinth web` may replace its own files in this folder.\n"}
    for name, data in (mark | files).items():
        with replacing(folder / name) as file:
            file.write(data)


def _runtime(archive: bytes) -> Files:
    files = {}
    with tarfile.open(fileobj=io.BytesIO(archive)) as package:
        for name in _RUNTIME:
            member = package.extractfile(f"package/{name}")
            assert member  # the archive's hash was checked
            files[_RENAMED.get(name, name)] = member.read()
    return files


def _python(numpy: Files, baked: Files) -> Files:
    """What the page needs of numpy and of the port."""
    files = {name: data for name, data in numpy.items() if not _UNUSED.search(name)}
    for path in *_ROOT.glob("labyrinth_app/**/*.*"), *_ROOT.glob("riscos_compat/**/*.*"):
        name = path.relative_to(_ROOT).as_posix()
        if not _UNUSED.search(name):
            files[name] = path.read_bytes()
    return files | {f"baked/{name}": data for name, data in baked.items()}


def _page(files: Files, show: str) -> Files:
    """The static files, with their blanks filled. The version, which names the cache, follows every byte."""
    static = {
        path.name: path.read_bytes() for path in sorted(_STATIC.iterdir()) if path.name != "compile.mjs"
    }
    everything = b"".join([*files.values(), *static.values()])
    words = messages("en")["desktop"]
    blanks = {
        "show": show,
        "bytes": sum(len(files[name]) for name in _LARGE_FILES),
        "files": json.dumps(["./", *sorted({*files, *static})]),
        "version": hashlib.sha256(everything).hexdigest()[:16],
        "maze": _choices({kind: words.get(kind, kind) for kind in GENERATORS}),
        "solver": _choices({solver: words.get(solver, solver) for solver in SOLVERS}),
        "language": _choices({code: messages(code)["language"]["name"] for code in LANGUAGES}),
    }
    return {name: _Blanks(data.decode()).substitute(blanks).encode() for name, data in static.items()}


def _choices(texts: Mapping[str, str]) -> str:
    return "".join(
        f'<option value="{escape(value)}">{escape(text)}</option>' for value, text in texts.items()
    )


def _unzipped(data: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _zipped(files: Files) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED)
    return data.getvalue()


def _compiled(files: Files) -> Files:
    """The two archives, with Pyodide's bytecode in place of each module that is imported."""
    bytecode = _bytecode(files)
    if not bytecode:
        logging.warning(
            "without Node.js 20 or later the Python is not compiled, so the page starts more slowly"
        )
        return {}
    archives = {}
    for archive in "python_stdlib.zip", "python.zip":
        members = _unzipped(files[archive])
        for name in members.keys() & bytecode.keys():
            del members[name]
            members[f"{name}c"] = bytecode[name]
        archives[archive] = _zipped(members)
    return archives


def _bytecode(files: Files) -> Files:
    """By the name of its source file. There is none if Node.js cannot run Pyodide."""
    node = shutil.which("node")
    if not node:
        return {}
    with TemporaryDirectory() as name:
        folder = Path(name)
        for each, data in files.items():
            (folder / each).write_bytes(data)
        (folder / "package.json").write_text('{"type": "module"}')
        shutil.copy(_STATIC / "compile.mjs", folder)
        done = subprocess.run([node, "compile.mjs"], cwd=folder, capture_output=True)
        return {} if done.returncode else _unzipped((folder / "bytecode.zip").read_bytes())


def _poster() -> bytes:
    with Machine(host=Host()) as machine:
        Demo(machine, Settings(size=DEFAULT_SIZE, rounds=1), watching=False).play()
    with TemporaryDirectory() as folder:
        path = Path(folder, "poster.png")
        machine.screenshot(path)
        return path.read_bytes()


def _notices(numpy: Files) -> bytes:
    our_licence = distribution("labyrinth-riscos").read_text("licenses/LICENSE") or "MIT licence."
    python_file = Path(sysconfig.get_path("stdlib"), "LICENSE.txt")
    python_licence = python_file.read_text("utf-8") if python_file.exists() else ""
    parts = {
        "The port of !Labyrinth": our_licence,
        f"Pyodide {PYODIDE_VERSION}": _PYODIDE_NOTICE,
        "CPython": _PYTHON_NOTICE + python_licence,
    }
    for name, data in numpy.items():
        _, _, part_of_numpy = name.partition("/licenses/")
        if part_of_numpy and data:
            parts[f"numpy {NUMPY_VERSION}: {part_of_numpy}"] = data.decode()
    sections = [f"{title}\n{'=' * len(title)}\n\n{text.strip()}\n\n\n" for title, text in parts.items()]
    return "".join(sections).encode()
