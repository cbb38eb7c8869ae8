"""The runtime and our Python, cut down to what the page imports and compiled beforehand."""

import io
import logging
import re
import shutil
import subprocess
import tarfile
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

Files = dict[str, bytes]

STATIC = Path(__file__).with_name("static")

_ROOT = Path(__file__).parents[2]
_RENAMED = {"pyodide.mjs": "pyodide.js", "pyodide.asm.mjs": "pyodide.asm.js"}  # not every host knows .mjs
_RUNTIME = *_RENAMED, "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"
_TRANSLATOR = re.compile("/iso_pascal/|/pascal_source")  # which is fetched only when it is needed
_UNUSED = re.compile(
    r"/(tests|f2py|testing|polynomial|fft|include|_examples|_pyinstaller|__pycache__|cli|evidence|static)/"
    r"|\.(pyi|pxd|a|ini|pc)$|_tests\.|\.dist-info/"
    r"|^numpy/linalg/.*\.so|^numpy/random/(?!_pcg64|_common|bit_generator|_pickle)"
)
# numpy imports its linear algebra whether or not that is used, and of its random numbers we use only PCG64.
_STAND_INS = {
    "numpy/linalg/_umath_linalg.py": b"",
    "numpy/random/__init__.py": b"from ._pcg64 import PCG64\n",
}


def runtime_files(pyodide_archive: bytes, numpy_archive: bytes) -> Files:
    files = _pyodide(pyodide_archive)
    files["python.zip"] = zipped(_python(unzipped(numpy_archive)), zipfile.ZIP_STORED)
    bytecode = _bytecode(files)
    if not bytecode:
        logging.warning("without Node.js 20 or later the page is larger, and starts more slowly")
    files["python_stdlib.zip"] = zipped(_compiled(unzipped(files["python_stdlib.zip"]), bytecode))
    ours = _compiled(unzipped(files["python.zip"]), bytecode)
    translator = {name: ours.pop(name) for name in [*ours] if _TRANSLATOR.search(name)}
    files |= {"python.zip": zipped(ours), "pascal.zip": zipped(translator)}
    return files


def unzipped(data: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def zipped(files: Files, compression: int = zipfile.ZIP_DEFLATED) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], compression)
    return data.getvalue()


def _pyodide(archive: bytes) -> Files:
    files = {}
    with tarfile.open(fileobj=io.BytesIO(archive)) as package:
        for name in _RUNTIME:
            member = package.extractfile(f"package/{name}")
            assert member  # the archive's hash was checked
            files[_RENAMED.get(name, name)] = member.read()
    return files


def _python(numpy: Files) -> Files:
    """What the page may need of numpy and of the port."""
    files = {name: data for name, data in numpy.items() if not _UNUSED.search(name)}
    for path in *_ROOT.glob("labyrinth_app/**/*.*"), *_ROOT.glob("riscos_compat/**/*.*"):
        name = path.relative_to(_ROOT).as_posix()
        if not _UNUSED.search(name):
            files[name] = path.read_bytes()
    return files | _STAND_INS


def _compiled(members: Files, bytecode: Files) -> Files:
    """With bytecode in place of each module that is imported, and without the others."""
    if not bytecode:
        return members
    data = {name: each for name, each in members.items() if not name.endswith(".py")}
    return data | {f"{name}c": bytecode[name] for name in members.keys() & bytecode.keys()}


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
        shutil.copy(STATIC / "compile.mjs", folder)
        done = subprocess.run([node, "compile.mjs"], cwd=folder, capture_output=True)
        return {} if done.returncode else unzipped((folder / "bytecode.zip").read_bytes())
