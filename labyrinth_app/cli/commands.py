"""The table of commands. Each module that is named after a command declares its options and runs it.

Its `main` gets the options that were given, and no defaults. Only the chosen command's module is imported.
"""

import argparse
import gc
import logging
import sys
from collections.abc import Sequence
from functools import cache
from importlib import import_module
from typing import NoReturn

from riscos_compat import InputError, NoWindowError
from riscos_compat.errors import SeveralFaultsError

from .. import __version__
from .streams import guarded_streams, log_to_stderr

_COMMANDS = {
    "run": "run the demo (the default)",
    "desktop": "the RISC OS desktop application, in which the search can be stepped, inspected and edited",
    "pascal": "run a Pascal source for xLib, such as the original's",
    "replay": "play a VDU stream, such as a *Spool file",
    "compare": "compare two screens: pictures, sprite files or VDU streams",
    "identify": "from a photo or a screenshot of the original, find the profile that plays it",
    "export": "write a maze as a maze file, a puzzle sheet, a picture or a graph",
    "survey": "measure the solvers on many mazes",
    "exhibit": "run unattended in a museum",
    "web": "write a static folder that runs the port in a browser",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}; see `{self.prog} --help`")


@cache
def _parser(chosen: str) -> argparse.ArgumentParser:
    parser = _Parser(
        prog="labyrinth",
        description="A reconstruction of !Labyrinth 2.17, Stefan Tomlik's 1995 maze demo for RISC OS.",
        epilog="With no command it is `run`: `labyrinth --size 20` works; see `labyrinth run --help`.",
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, purpose in _COMMANDS.items():
        # Abbreviated options would break as soon as a later release added a similar one.
        command = commands.add_parser(
            name, help=purpose, description=purpose, allow_abbrev=False, argument_default=argparse.SUPPRESS
        )
        if name == chosen:
            module = import_module(f"{__package__}.{name}")
            module.add_options(command)
            command.set_defaults(module=module)
    for each in parser, *commands.choices.values():
        each.add_argument("--version", action="version", version=f"labyrinth {__version__}")
    return parser


def obey(arguments: Sequence[str] | None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words.insert(0, "run")
    with guarded_streams():
        log_to_stderr()
        try:
            known, unknown = _parser(chosen=words[0]).parse_known_args(words)
            if unknown:  # argparse would point to the help of the whole program
                raise InputError(
                    f"unrecognized arguments: {' '.join(unknown)}; see `labyrinth {words[0]} --help`"
                )
            given = vars(known)
            module = given.pop("module")
            if arguments is None:
                gc.freeze()  # the modules stay, and looking through them takes a tenth of a short run
            return int(module.main(given))
        except BrokenPipeError:  # the reader, perhaps `head`, has had enough
            return 0
        except SeveralFaultsError as error:
            for sentence in error.sentences:
                logging.error("%s", sentence)
        except (InputError, NoWindowError) as error:
            logging.error("%s", error)
        except MemoryError:
            logging.error("the memory has run out; choose a smaller size or file, or close other programs")
        except OSError as error:
            logging.error("cannot use %s: %s", error.filename or "a file", error.strerror or error)
        return 2
