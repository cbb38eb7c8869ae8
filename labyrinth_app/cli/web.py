"""`labyrinth web`."""

import json
import logging
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

from ..documents import from_toml
from ..exhibit.config import read_config
from ..mazes import GENERATORS, SOLVERS, load_profile
from ..messages import LANGUAGES, messages
from ..web.runtime import archives
from ..web.serving import serve
from ..web.site import build, check_folder
from .options import whole_number


def add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("out", type=Path, metavar="OUT", help="a new or empty folder, or one that this has made")
    add("--runtime", type=Path, metavar="DIR", help="take Pyodide's and numpy's archives from here")
    add(
        "--config",
        type=Path,
        metavar="F.toml",
        help="a museum's settings; the page then opens on the exhibit",
    )
    add("--profile", type=Path, metavar="F", help="play the build that `identify` found")
    add("--serve", action="store_true", help="then serve it on this computer alone, until Ctrl-C")
    add(
        "--port",
        type=whole_number(0, 65535),
        default=0,
        metavar="N",
        help="for --serve (default: any free one)",
    )


def main(options: Namespace) -> int:
    check_folder(options.out)
    baked = dict(_museum(options.config)) if options.config else {}
    if options.profile:
        load_profile(options.profile)
        baked["profile.json"] = options.profile.read_bytes()
    words = messages("en")["desktop"]
    choices = {
        "maze": {kind: words.get(kind, kind) for kind in GENERATORS},
        "solver": {solver: words.get(solver, solver) for solver in SOLVERS},
        "language": {code: messages(code)["language"]["name"] for code in LANGUAGES},
    }
    build(options.out, archives(options.runtime), baked, choices, "exhibit" if options.config else "demo")
    if options.serve:
        serve(options.out, options.port, lambda address: print(f"Serving {options.out} at {address}"))
    else:
        print(f"{options.out} is ready to be copied to a web host.")
    return 0


def _museum(path: Path) -> Iterator[tuple[str, bytes]]:
    """The settings, and the files that they name under their bare names."""
    read_config(path)
    settings = from_toml(path.read_bytes()).raw
    for key in "hours", "usage_log":
        if settings.pop(key, None):
            logging.warning("%s is for a gallery's own computer, and has no effect on the page", key)
    if profile := settings.pop("profile", None):
        yield "profile.json", (path.parent / profile).read_bytes()
    if languages := settings.get("languages"):
        names = [name.strip() for name in ([languages] if isinstance(languages, str) else languages)]
        settings["languages"] = [Path(name).name for name in names]
        yield from (
            (Path(name).name, (path.parent / name).read_bytes())
            for name in names
            if name.lower().endswith(".toml")
        )
    yield "exhibit.json", json.dumps(settings).encode()
