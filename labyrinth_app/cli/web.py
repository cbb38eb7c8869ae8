"""`labyrinth web`."""

import json
import logging
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

from ..exhibit.config import read_config
from ..exhibit.texts import printed
from ..formats.documents import from_toml
from ..formats.profile_file import profile_document
from ..mazes import GENERATORS, SOLVERS, load_profile
from ..messages import LANGUAGES, messages
from ..web.runtime import archives
from ..web.serving import serve
from ..web.site import build, check_folder
from .options import refuse_unused, whole_number
from .streams import tell

_FOR_THE_PAGE = "version", "scenes", "language", "input", "keys", "idle_seconds", "pace", "sizes"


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
        metavar="N",
        help="for --serve (default: any free one)",
    )


def main(options: Namespace) -> int:
    if not options.serve:
        refuse_unused(options, ["port"], "without --serve")
    check_folder(options.out)
    baked = dict(_museum(options.config)) if options.config else {}
    if options.profile:
        baked["profile.json"] = profile_document(load_profile(options.profile))
    words = messages("en")["desktop"]
    choices = {
        "maze": {kind: words.get(kind, kind) for kind in GENERATORS},
        "solver": {solver: words.get(solver, solver) for solver in SOLVERS},
        "language": {code: messages(code)["language"]["name"] for code in LANGUAGES},
    }
    build(options.out, archives(options.runtime), baked, choices, "exhibit" if options.config else "demo")
    if options.serve:
        serve(options.out, options.port or 0, lambda address: tell(f"Serving {options.out} at {address}"))
    else:
        tell(f"{options.out} is ready to be copied to a web host.")
    return 0


def _museum(path: Path) -> Iterator[tuple[str, bytes]]:
    """What the page needs of a museum's files. All is written anew, so no comment or folder gets out."""
    config = read_config(path)
    given = from_toml(path.read_bytes()).raw
    for key in "hours", "usage_log":
        if given.get(key):
            logging.warning("%s is for a gallery's own computer, and has no effect on the page", key)
    if given.get("profile"):
        yield "profile.json", profile_document(config.profile)
    settings = {key: value for key, value in given.items() if key in _FOR_THE_PAGE}
    if "captions" in given:
        offered = {language.code for language in config.languages}
        settings["captions"] = {code: texts for code, texts in given["captions"].items() if code in offered}
    if "languages" in given:
        own = {file.stem.lower(): file.name for file in config.files if file.suffix.lower() == ".toml"}
        settings["languages"] = [own.get(language.code, language.code) for language in config.languages]
        for language in config.languages:
            if language.code in own:
                yield own[language.code], printed(language.texts).encode()
    yield "exhibit.json", json.dumps(settings).encode()
