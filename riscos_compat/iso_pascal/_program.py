"""Translating a source, and running the result on a machine."""

import logging
from contextlib import suppress
from enum import Enum, auto
from traceback import walk_tb
from types import CodeType
from typing import Any, NamedTuple

from .. import pascal, xlib
from ..errors import InputError
from . import _limits
from ._checker import Checker
from ._faults import Abandoned, Faults, Lines, quoted
from ._includes import Finder, Reader, SourceFile
from ._parser import Parser
from ._runtime import stops
from ._runtime.control import Crash, Jump
from ._runtime.library import DrawWatcher, Library
from ._runtime.state import CODE_NAME, Run, line_among
from ._tokens import Token
from ._writer import HELPERS, Writer

_LEVELS_TO_TRANSLATE = 20 * _limits.NESTING  # of Python's own recursion
_LEVELS_TO_RUN = 2 * _limits.DEEPEST  # `Random` may come between a routine and the program's own `Rnd`

_log = logging.getLogger(__name__)


class Ending(Enum):
    ITS_OWN = auto()
    ESCAPE = auto()
    END_OF_INPUT = auto()  # only a terminal's has one
    CRASH = auto()  # past the `stack_limit`


class Program(NamedTuple):
    code: CodeType
    lines: Lines
    stack_limit: int | None
    told: set[str]

    def run(
        self, generator: xlib.Seed | None = None, on_draw: DrawWatcher = lambda seed, count: None
    ) -> Ending:
        """Run it on the machine of the enclosing `with`. `generator` has the constants for `Rnd`.

        An error raises InputError, with its line. The 14 routines give a program no way to catch Escape.
        """
        generator = generator or xlib.Seed()
        check_generator(generator)
        names: dict[str, Any] = {"__builtins__": {}, **HELPERS}
        exec(self.code, names)
        run = Run(self.lines, Library(generator, on_draw), self.stack_limit or 0, self.told)
        line = 1

        def program() -> None:
            nonlocal line
            try:
                names["program"](_limits.STACK, run)
            except Exception as error:  # in a browser its frames are gone when it has left `With_Stack`
                line = line_among(reversed(list(walk_tb(error.__traceback__))))
                raise

        try:
            with pascal.Escape_Raised():
                pascal.With_Stack(_LEVELS_TO_RUN, program)
        except pascal.Escape:
            return Ending.ESCAPE
        except EOFError:
            return Ending.END_OF_INPUT
        except Crash:
            cause = f"this routine has recursed past depth {self.stack_limit}, so the machine freezes"
            _log.warning("%s", self.lines.sentence(line, cause))
            return Ending.CRASH
        except (stops.Stopped, InputError) as error:
            cause = str(error)
        except Jump:
            cause = "this `goto` leads into a statement that is not running"
        except ZeroDivisionError:
            cause = "a division by zero"
        except IndexError:  # every index has been checked, so its list has been emptied
            cause = str(stops.disposed())
        else:
            return Ending.ITS_OWN
        raise InputError(self.lines.sentence(line, cause))


def check_generator(generator: xlib.Seed) -> None:
    if generator.modulus > _limits.WORD:
        raise InputError(f"a seed modulo {generator.modulus} does not fit Pascal's Integer of 32 bits")


def translate(
    source: SourceFile,
    find: Finder = lambda name: None,
    *,
    is_checked: bool = True,
    stack_limit: int | None = None,
) -> Program:
    """Raises `SeveralFaultsError`, with the first ten faults. `find` gives the included files."""
    lines = Lines()
    faults = Faults(lines)
    reader = Reader(find, lines, faults)

    def code() -> CodeType:
        parser = Parser(reader.tokens(source), faults)
        tree = parser.program()
        _tell_of_missing_includes(reader.missing, lines)
        checker = Checker(faults, parser.skipped)
        checker.program(tree, declares_xlib=bool(reader.missing))
        if faults:
            raise Abandoned
        writer = Writer(faults, is_checked=is_checked, counts_levels=stack_limit is not None)
        return compile(
            writer.program(tree, list(checker.xlib.values())), CODE_NAME, "exec", dont_inherit=True
        )

    with suppress(Abandoned):
        return Program(pascal.With_Stack(_LEVELS_TO_TRANSLATE, code), lines, stack_limit, set())
    raise faults.refusal()


def _tell_of_missing_includes(includes: list[Token], lines: Lines) -> None:
    if not includes:
        return
    names = list(dict.fromkeys(quoted(str(include.value)) for include in includes))
    cause = f"the source's folder lacks {', '.join(names)}, so xLib's 14 routines are declared instead"
    _log.warning("%s", lines.sentence(includes[0].line, cause))
