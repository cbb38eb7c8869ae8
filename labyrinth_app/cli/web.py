"""`labyrinth web`."""

from argparse import ArgumentParser
from pathlib import Path

from ..view.options import Given, Option, refuse_unused, whole
from ..web.museum import museum_from
from ..web.runtime import archives
from ..web.serving import serve
from ..web.site import build, check_folder
from .options import add, add_own
from .streams import tell


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "out", type=Path, metavar="OUT", help="a new or empty folder, or one that this has made"
    )
    add_own(parser, "runtime", Option("take Pyodide's and numpy's archives from here", Path, "DIR"))
    add_own(parser, "config", Option("a museum's settings; the page is then a kiosk", Path, "F.toml"))
    add_own(parser, "source", Option("publish this Pascal program too, under ?show=pascal", Path, "SOURCE"))
    add(parser, "profile")
    add(parser, "force", help="write into a folder that has other files, and replace those of the same names")
    add_own(parser, "serve", Option("then serve it on this computer alone, until Ctrl-C"))
    add_own(parser, "port", Option("for --serve (default: any free one)", whole(0, 65535), "N"))


def main(given: Given) -> int:
    out = given["out"]
    if "serve" not in given:
        refuse_unused(given, ["port"], "without --serve")
    check_folder(out, force="force" in given)
    museum = museum_from(given.get("config"), given.get("profile"), given.get("source"))
    build(out, archives(given.get("runtime")), museum)
    if "serve" in given:
        serve(out, given.get("port", 0), lambda address: tell(f"Serving {out} at {address}"))
    else:
        tell(f"{out} is ready to be copied to a web host.")
    return 0
