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
from tempfile import TemporaryDirectory

from riscos_compat import InputError, Machine
from riscos_compat.files import replacing
from riscos_compat.hosts import Host

from ..view.play import Demo
from ..view.settings import Settings
from .runtime import NUMPY_VERSION, PYODIDE_VERSION

Files = dict[str, bytes]

_HERE = Path(__file__).parent
_MARK = ".labyrinth-web"
# Not every host knows that .mjs is JavaScript.
_RUNTIME = {"pyodide.mjs": "pyodide.js", "pyodide.asm.mjs": "pyodide.asm.js"} | {
    name: name for name in ("pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
}
_UNUSED = re.compile(
    r"/(tests|f2py|testing|polynomial|fft|include|_examples|_pyinstaller|__pycache__|identify|web)/"
    r"|\.(pyi|pxd|a|ini|pc)$|_tests\.|\.dist-info/"
)


def check_folder(folder: Path) -> None:
    if folder.exists() and not (folder.is_dir() and ((folder / _MARK).exists() or not any(folder.iterdir()))):
        raise InputError(
            f"{folder} exists, and was not made by `labyrinth web`; choose a new or empty folder"
        )


def build(
    folder: Path, archives: Sequence[bytes], baked: Files, choices: Mapping[str, Mapping[str, str]], show: str
) -> None:
    """Files that were added to the folder by hand stay."""
    with tarfile.open(fileobj=io.BytesIO(archives[0])) as pyodide:
        files = {
            new: member.read()
            for old, new in _RUNTIME.items()
            if (member := pyodide.extractfile(f"package/{old}"))
        }
    numpy = _unzipped(archives[1])
    root, python = _HERE.parents[1], {name: data for name, data in numpy.items() if not _UNUSED.search(name)}
    for path in *root.glob("labyrinth_app/**/*.*"), *root.glob("riscos_compat/**/*.*"):
        if not _UNUSED.search(name := path.relative_to(root).as_posix()):
            python[name] = path.read_bytes()
    files["python.zip"] = _zipped(python | {f"baked/{name}": data for name, data in baked.items()})
    files |= _compiled(files)
    files |= {"poster.png": _poster(), "NOTICES.txt": _notices(numpy)}

    static = {
        path.name: path.read_bytes() for path in (_HERE / "static").iterdir() if path.name != "compile.mjs"
    }
    blanks = {
        "show": show,
        "bytes": str(
            sum(len(files[name]) for name in ("pyodide.asm.wasm", "python_stdlib.zip", "python.zip"))
        ),
        "files": json.dumps(["./", *sorted({*files, *static})]),
        "version": hashlib.sha256(b"".join([*files.values(), *static.values()])).hexdigest()[:16],
        **{
            name: "".join(
                f'<option value="{escape(value)}">{escape(text)}</option>' for value, text in options.items()
            )
            for name, options in choices.items()
        },
    }
    for name, data in static.items():
        files[name] = re.sub(r"__([A-Z]+)__", lambda blank: blanks[blank[1].lower()], data.decode()).encode()
    folder.mkdir(parents=True, exist_ok=True)
    for name, data in (
        {_MARK: b"`labyrinth web` may replace its own files in this folder.\n"} | files
    ).items():
        with replacing(folder / name) as file:
            file.write(data)


def _unzipped(data: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _zipped(files: Files) -> bytes:
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED)
    return data.getvalue()


def _compiled(files: Files) -> Files:
    """The two archives, with Pyodide's bytecode in place of each module that is imported."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        for each, data in (files | {"package.json": b'{"type": "module"}'}).items():
            (folder / each).write_bytes(data)
        shutil.copy(_HERE / "static/compile.mjs", folder)
        node = shutil.which("node")
        if not node or subprocess.run([node, "compile.mjs"], cwd=folder, capture_output=True).returncode:
            logging.warning(
                "without Node.js 20 or later the Python is not compiled, so the page starts more slowly"
            )
            return {}
        bytecode = _unzipped((folder / "bytecode.zip").read_bytes())
    return {
        archive: _zipped(
            dict(
                (f"{name}c", bytecode[name]) if name in bytecode else (name, data)
                for name, data in _unzipped(files[archive]).items()
            )
        )
        for archive in ("python_stdlib.zip", "python.zip")
    }


def _poster() -> bytes:
    with Machine(host=Host()) as machine:
        Demo(machine, Settings(size=20, rounds=1), watching=False).play()
    with TemporaryDirectory() as folder:
        machine.screenshot(path := Path(folder, "poster.png"))
        return path.read_bytes()


def _notices(numpy: Files) -> bytes:
    python = Path(sysconfig.get_path("stdlib"), "LICENSE.txt")
    parts = {
        "The port of !Labyrinth": distribution("labyrinth-riscos").read_text("licenses/LICENSE")
        or "MIT licence.",
        f"Pyodide {PYODIDE_VERSION}": "Pyodide is under the Mozilla Public License 2.0,\n"
        "https://mozilla.org/MPL/2.0/. "
        f"Its source is at https://github.com/pyodide/pyodide, \n"
        f"under the tag {PYODIDE_VERSION}. Two files are renamed "
        "here, and some modules are compiled.\n"
        "It is built with Emscripten (MIT licence), and contains CPython.",
        "CPython": "Copyright (c) 2001 Python Software Foundation; All Rights Reserved.\n"
        "See https://docs.python.org/3/license.html.\n\n"
        + (python.read_text("utf-8") if python.exists() else ""),
        **{
            f"numpy {NUMPY_VERSION}: {name.partition('/licenses/')[2]}": data.decode()
            for name, data in numpy.items()
            if "/licenses/" in name and data
        },
    }
    return "".join(
        f"{title}\n{'=' * len(title)}\n\n{text.strip()}\n\n\n" for title, text in parts.items()
    ).encode()
