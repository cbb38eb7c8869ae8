"""`labyrinth pascal`."""

from argparse import ArgumentParser
from pathlib import Path

from riscos_compat.compiled import check_generator, compiled, run

from ..formats.outputs import check_all
from ..formats.pascal_source import read_source
from ..view.demo import hold_until_input
from ..view.options import WINDOW, Given, Option, settings_from
from ..view.pace import commands_paced
from .options import add, add_own
from .session import has_window, screen_files, session, start_machine


def add_options(parser: ArgumentParser) -> None:
    parser.epilog = "The program runs with your rights, as any other would: run only a source that you trust."
    parser.add_argument("source", type=Path, metavar="SOURCE", help="a file, or an application's folder")
    add_own(parser, "compiler", Option("Free Pascal (default: fpc on the PATH)", str, "PATH"))
    add(parser, "profile", help="take Rnd's formula from the build that `identify` found")
    add(parser, "speed", help="N VDU commands a second, the pace of an ARM2 (the default), or no waiting")
    add(parser, "mode", "palette", "font", *WINDOW, "screenshot", "record", "spool")


def main(given: Given) -> int:
    settings = settings_from(given)
    generator = settings.source.first_seed()
    check_generator(generator)
    source = read_source(given["source"])
    check_all(screen_files(settings), [source.path, *settings.inputs])
    with compiled(source.text, str(source.path), given.get("compiler")) as executable:
        machine = start_machine(settings, source.path.name)

        def program() -> None:
            with commands_paced(machine, settings.speed):
                has_ended = run(executable, generator)
            if has_ended and has_window(machine):
                hold_until_input(machine)

        session(machine, program, settings)
    return 0
