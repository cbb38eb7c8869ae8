"""The pinned archives of Pyodide and numpy, fetched by the user's own tools, so no host is named."""

import hashlib
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from platformdirs import user_cache_path
from tqdm import tqdm

from riscos_compat import InputError
from riscos_compat.files import replacing

PYODIDE_VERSION = "314.0.8"
NUMPY_VERSION = "2.6.0"


class Archive(NamedTuple):
    name: str
    sha256: str
    tool: str
    arguments: str


PYODIDE = Archive(
    f"pyodide-{PYODIDE_VERSION}.tgz",
    "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb",
    "npm",
    f"pack pyodide@{PYODIDE_VERSION} --ignore-scripts",
)
NUMPY = Archive(
    f"numpy-{NUMPY_VERSION}-cp314-cp314-pyemscripten_2026_0_wasm32.whl",
    "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc",
    "pip",
    f"download numpy=={NUMPY_VERSION} --no-deps --only-binary=:all: --python-version 3.14 "
    "--platform pyemscripten_2026_0_wasm32",
)


def archives(folder: Path | None) -> list[bytes]:
    """Pyodide's and numpy's: from that folder, or else from the cache, which is filled as needed."""
    if folder:
        return [_checked(archive, folder) for archive in (PYODIDE, NUMPY)]
    return [
        _cached(archive)
        for archive in tqdm((PYODIDE, NUMPY), "Fetching", unit="archive", leave=False, disable=None)
    ]


def _checked(archive: Archive, folder: Path) -> bytes:
    path = folder / archive.name
    if not path.is_file():
        raise InputError(f"{folder} lacks {archive.name}; `{archive.tool} {archive.arguments}` fetches it")
    data = path.read_bytes()
    if hashlib.sha256(data).hexdigest() != archive.sha256:
        raise InputError(f"{archive.name} has the wrong SHA-256 hash, so it is not used; fetch it again")
    return data


def _cached(archive: Archive) -> bytes:
    cache = user_cache_path("labyrinth", appauthor=False)
    try:
        return _checked(archive, cache)
    except InputError:
        data = _fetched(archive)
    cache.mkdir(parents=True, exist_ok=True)
    with replacing(cache / archive.name) as file:
        file.write(data)
    return data


def _fetched(archive: Archive) -> bytes:
    command = [*_tool(archive), *archive.arguments.split()]
    with TemporaryDirectory() as folder:
        done = subprocess.run(
            command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, errors="replace"
        )
        if done.returncode:
            complaints = [line.strip() for line in done.stderr.splitlines() if "err" in line.lower()]
            cause = complaints[0] if complaints else "it failed"
            raise InputError(
                f"{archive.tool} could not fetch {archive.name} ({cause}); "
                "check the network, or give --runtime DIR"
            )
        return _checked(archive, Path(folder))


def _tool(archive: Archive) -> list[str]:
    """A venv that uv has made has no pip of its own."""
    if archive.tool == "pip" and find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    npm = "npm.cmd" if sys.platform == "win32" else "npm"  # the file without an ending is a shell script
    commands = [["pip3"], ["pip"], ["uv", "tool", "run", "pip"]] if archive.tool == "pip" else [[npm]]
    for name, *arguments in commands:
        program = shutil.which(name)
        if program:
            return [program, *arguments]
    raise InputError(f"{archive.tool} is needed to fetch {archive.name}; install it, or give --runtime DIR")
