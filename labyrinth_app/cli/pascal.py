"""`labyrinth pascal`."""

from argparse import ArgumentParser
from pathlib import Path

from riscos_compat.iso_pascal import Ending, check_generator

from ..formats.outputs import check_all
from ..formats.pascal_source import read_source
from ..view.demo import hold_until_input, stand_still
from ..view.options import WINDOW, Given, settings_from
from ..view.pace import commands_paced
from .options import UNCHECKED, add, add_own
from .session import ended_after, has_window, screen_files, session, start_machine


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "source", type=Path, metavar="SOURCE", help="a file, or an application's folder or zip file"
    )
    add(parser, "profile", help="take Rnd's formula from the build that `identify` found")
    add_own(parser, "unchecked", UNCHECKED)
    add(parser, "stack_limit", "duration")
    add(parser, "speed", help="N VDU commands a second, the pace of an ARM2 (the default), or no waiting")
    add(parser, "mode", "palette", "font", *WINDOW, "screenshot", "record", "spool", "force")


def main(given: Given) -> int:
    settings = settings_from(given)
    generator = settings.source.first_seed()
    check_generator(generator)
    source = read_source(given["source"])
    translated = source.translated(is_checked="unchecked" not in given, stack_limit=settings.stack_limit)
    check_all(screen_files(settings), [*source.paths, *settings.inputs])
    machine = start_machine(settings, source.name)

    def program() -> None:
        with ended_after(machine, settings.duration):
            with commands_paced(machine, settings.speed):
                ending = translated.run(generator)
            if ending is Ending.CRASH:
                with machine.frozen():
                    stand_still(machine, watching=has_window(machine))
            elif ending is Ending.ITS_OWN and has_window(machine):
                hold_until_input(machine)

    session(machine, program, settings)
    return 0
