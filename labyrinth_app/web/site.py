"""Puts the folder together: the runtime, our Python, the page and the notices.

All but three files have their content's hash in their name, so that no cache can mix two builds.
"""

import base64
import hashlib
import json
import re
import sysconfig
from collections.abc import Sequence
from importlib.metadata import distribution
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory

from riscos_compat import InputError, Machine
from riscos_compat.files import replacing
from riscos_compat.hosts import Host

from ..messages import LANGUAGES, messages
from ..model import GENERATORS, SOLVERS
from ..view.demo import Demo
from ..view.settings import DEFAULT_SIZE, Settings
from .museum import Museum
from .packing import STATIC, Files, runtime_files, unzipped, zipped
from .runtime import NUMPY_VERSION, PYODIDE_VERSION

_MARK = ".labyrinth-web"
_MARK_TEXT = "`labyrinth web` has made these files, and may replace or remove them:"
_FIXED_NAMES = "NOTICES.txt", "index.html", "service.js"
_FETCHED = (
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
    "python.zip",
    "museum.zip",
)  # by the worker
_HASH_DIGITS = 12
_PYODIDE_NOTICE = f"""
Pyodide is under the Mozilla Public License 2.0, https://mozilla.org/MPL/2.0/.
Its source is at https://github.com/pyodide/pyodide, under the tag {PYODIDE_VERSION}.
Its files are renamed here. Of its modules and numpy's, some are compiled and the others left out.
It is built with Emscripten (MIT licence), and contains CPython.
"""
_PYTHON_NOTICE = """
Copyright (c) 2001 Python Software Foundation; All Rights Reserved.
See https://docs.python.org/3/license.html.

"""


class _Blanks(Template):
    """A blank in a static file is written @@name, since JavaScript has its own use for the dollar."""

    delimiter = "@@"


class _Site:
    """The files that are to be written. Where one names another as "./name", the hash is put in."""

    def __init__(self) -> None:
        self.files: Files = {}
        self._final_names: dict[str, str] = {}

    def add(self, name: str, data: bytes) -> None:
        stem, _, ending = name.rpartition(".")
        digest = hashlib.sha256(data).hexdigest()[:_HASH_DIGITS]
        self._final_names[name] = name if name in _FIXED_NAMES else f"{stem}.{digest}.{ending}"
        self.files[self._final_names[name]] = data

    def final_name(self, name: str) -> str:
        if name not in self._final_names:
            self.add_static(name)
        return self._final_names[name]

    def add_static(self, name: str, **blanks: object) -> None:
        text = (STATIC / name).read_text("utf-8")
        text = re.sub(r'"\./([\w.-]+)"', lambda found: f'"./{self.final_name(found[1])}"', text)
        as_json = {blank: json.dumps(value) for blank, value in blanks.items()}
        self.add(name, _Blanks(text).substitute(as_json).encode())


def check_folder(folder: Path, *, force: bool) -> None:
    if not folder.exists() or (folder / _MARK).exists():
        return
    if not folder.is_dir():
        raise InputError(f"{folder} exists, and is no folder; choose a new or empty folder")
    if any(folder.iterdir()) and not force:
        raise InputError(
            f"{folder} was not made by `labyrinth web`; choose a new or empty folder, or add --force"
        )


def build(folder: Path, archives: Sequence[bytes], museum: Museum) -> None:
    pyodide_archive, numpy_archive = archives
    site = _Site()
    given = runtime_files(pyodide_archive, numpy_archive) | {
        "museum.zip": zipped(museum.files),
        "poster.png": _poster(),
    }
    for name, data in given.items():
        site.add(name, data)
    site.add("NOTICES.txt", _notices(unzipped(numpy_archive)))
    fetched = {name: site.final_name(name) for name in (*_FETCHED, "pascal.zip")}
    site.add_static("worker.js", names=fetched, bytes=sum(len(given[name]) for name in _FETCHED))
    choices = {"maze": list(GENERATORS), "solver": list(SOLVERS)}
    texts = _texts(museum)
    site.add_static("site.js", kiosk=museum.kiosk, texts=texts, choices=choices)
    site.add_static("age.js", sentence=texts[museum.languages[0].code]["too_old"])
    site.add_static("index.html")
    hashed = {name: _integrity(data) for name, data in site.files.items() if name not in _FIXED_NAMES}
    if not museum.has_a_source:  # so that it is not fetched for a stored copy either
        del hashed[site.final_name("pascal.zip")]
    site.add_static("service.js", hashed=hashed, script=site.final_name("page.js"))
    _write(folder, site.files)


def _write(folder: Path, files: Files) -> None:
    """The files of the build before go last. Those that were added by hand stay."""
    folder.mkdir(parents=True, exist_ok=True)
    mark = folder / _MARK
    earlier = set(mark.read_text("utf-8").splitlines()[1:]) if mark.exists() else set()
    _put(mark, "\n".join([_MARK_TEXT, *sorted(earlier | files.keys())]).encode())
    for name, data in files.items():
        _put(folder / name, data)
    for path in folder.iterdir():
        if path.name in earlier and path.name not in files:
            path.unlink()
    _put(mark, "\n".join([_MARK_TEXT, *sorted(files)]).encode())


def _put(path: Path, data: bytes) -> None:
    with replacing(path) as file:
        file.write(data)


def _integrity(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


def _texts(museum: Museum) -> dict[str, dict[str, str]]:
    """For each language that is offered, the first one first."""
    texts = {}
    for language in museum.languages:
        words = messages(language.code if language.code in LANGUAGES else "en")["desktop"]
        names = {f"choice_{each}": words.get(each, each) for each in (*GENERATORS, *SOLVERS)}
        texts[language.code] = names | language.texts["language"] | language.texts["page"]
    return texts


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
