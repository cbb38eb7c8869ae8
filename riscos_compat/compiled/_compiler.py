"""Has Free Pascal compile a source, and puts its complaints into one sentence."""

import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from ..errors import InputError
from ._adapting import adapted
from ._imports import PREFIX
from ._tokens import fault

MAIN = "main.pas"

_UNIT = f"{PREFIX}Unit"
_FLAGS = (
    "-Miso",
    "-CF64",  # or constants are computed in single precision
    "-gl",  # so that a run-time error has a line
    "-Ct",  # catch a stack overflow
    "-O-",  # keep the frames, by which a call finds its line
    "-Cr-",  # a generator may wrap round on purpose
    "-Co-",
    f"-Fa{_UNIT}",
)
_LONGEST = 60  # seconds
_INSTALL = {
    "linux": "`sudo apt install fp-compiler` (on Fedora, `sudo dnf install fpc`)",
    "darwin": "`brew install fpc`",
    "win32": "`winget install FreePascal.FreePascalCompiler`",
}
_COMPLAINT = re.compile(rf"^{MAIN}\((\d+)(?:,\d+)?\) (?:Error|Fatal): (.*)", re.MULTILINE)
_EXTENSIONS = {
    "a conformant array": r"\barray\s*\[\s*\w+\s*\.\.\s*\w+\s*:",
    "`otherwise`": r"\botherwise\b",
    "a number with a base, such as 16_FF,": r"\b\d+_\w",
    "inline assembler, such as *SWI_,": r"\*\s*swi_|(^|;|\bbegin)\s*\*\s*[a-z]",
    "the operator &": "&",
    "the operator |": r"\|",
    "`static`": r"^\s*static\b",
    "`include`": r"^\s*[#%$]?include\b",
    "`export`": r"\bexport\s+(procedure|function)\b",
    "an IMPORT of anything but a routine": r"^\s*import\b",
}


class Executable(NamedTuple):
    path: Path
    name: str  # of the source, for messages


@contextmanager
def compiled(source: str, name: str, compiler: str | None = None) -> Iterator[Executable]:
    """Compile in an empty folder, which lasts for the block. `compiler` is a path or a command's name."""
    with TemporaryDirectory(prefix="xlib-", ignore_cleanup_errors=True) as folder:
        try:
            text = adapted(source)
        except InputError as error:
            raise InputError(f"{name}: {error}") from None
        Path(folder, MAIN).write_text(text, "latin-1")
        shutil.copyfile(Path(__file__).with_name("bridge.pas"), Path(folder, f"{_UNIT}.pas"))
        executable = Path(folder, "main.exe")
        output = _compile(_found(compiler), executable)
        complaint = _COMPLAINT.search(output)
        if complaint:
            raise InputError(f"{name}: {_fault_in(text, int(complaint[1]), complaint[2])}")
        if not executable.exists():
            raise InputError(f"{compiler or 'fpc'} made no program of {name} ({_cause(output)}); {_advice()}")
        yield Executable(executable, name)


def _advice() -> str:
    return (
        f"install Free Pascal with {_INSTALL.get(sys.platform, _INSTALL['linux'])}, or give --compiler PATH"
    )


def _found(compiler: str | None) -> Path:
    path = shutil.which(compiler or "fpc")
    if not path:
        raise InputError(f"the compiler {compiler or 'fpc'} was not found; {_advice()}")
    return Path(path).absolute()


def _compile(compiler: Path, executable: Path) -> str:
    try:
        done = subprocess.run(
            [str(compiler), *_FLAGS, f"-o{executable.name}", MAIN],
            cwd=executable.parent,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="latin-1",
            timeout=_LONGEST,
        )
    except subprocess.TimeoutExpired:
        raise InputError(f"the compiler has not finished in {_LONGEST} s") from None
    return done.stdout


def _fault_in(text: str, number: int, complaint: str) -> InputError:
    lines = text.split("\n")
    number = min(number, len(lines) - 1)  # the end of the file is reported on a line of its own
    without_strings = re.sub("'[^']*'", "", lines[number - 1])
    for extension, sign in _EXTENSIONS.items():
        if re.search(sign, without_strings, re.IGNORECASE):
            return fault(
                number, f"{extension} may suit Acorn's compiler, but Free Pascal rejects this extension"
            )
    return fault(number, re.sub(PREFIX, "", complaint.strip(), flags=re.IGNORECASE))


def _cause(output: str) -> str:
    errors = re.findall(r"(?:Error|Fatal): (.*)", output)
    return str(errors[0]).strip() if errors else "it gave no reason"
