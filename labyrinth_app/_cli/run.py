"""run the demo (the default)"""

from argparse import ArgumentParser, Namespace

from riscos_compat._errors import InputError
from riscos_compat._files.atomic import check_outputs
from riscos_compat.xlib import Seed

from .._show.layout import demo_screen
from .._show.wording import LANGUAGES, wording
from ..original.lab import Randomize, maxSize, minSize, startSeed
from ..original.program import Labyrinth
from . import options as shared
from .rounds import Rounds
from .session import session, start_machine


def add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--size", type=shared.whole_number(minSize, maxSize), metavar="N", help="answer the size prompt")
    add("--rounds", type=shared.whole_number(1), metavar="K", help="play K mazes without asking, then end")
    add(
        "--seed",
        type=shared.whole_number(0, 65535),
        default=startSeed,
        metavar="S",
        help="start the generator here",
    )
    add(
        "--stack-limit", type=shared.whole_number(1), metavar="N", help="re-enact the 1995 crash past depth N"
    )
    add("--language", choices=LANGUAGES, default="en", help="of the screen (default en)")
    add("--json", action="store_true", help="print one result line for each maze")
    shared.add_screen(parser)
    shared.add_machine(
        parser,
        speed="N search moves a second, the pace of an ARM2's graphics, or no waiting",
        headless="no window and no waiting; the dialogue runs on stdin and stdout",
    )


def main(options: Namespace) -> int:
    screen = demo_screen(options.mode, options.palette)
    if options.size and options.size > screen.field.largest:
        raise InputError(
            f"mode {options.mode.number} has too few pixels for size {options.size}; it shows sizes "
            f"{minSize} to {screen.field.largest}, and modes 12, 20 and 27 show all up to {maxSize}"
        )
    check_outputs([options.screenshot], [options.font])
    seed = Seed()
    Randomize(seed, options.seed)
    machine = start_machine(options, "!Labyrinth", quiet_stdout=options.json)
    with session(machine, options.screenshot):
        Labyrinth(
            screen, wording(options.language), seed, options.size, Rounds(machine, options).procedures()
        )
    return 0
