"""Gives argparse the options of the table, and the few that belong to the command line alone."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from typing import Any

from riscos_compat import InputError

from ..view.options import OPTIONS, Option

UNCHECKED = Option("pass over indexes and values out of range, and a case without a branch")


def add(parser: ArgumentParser, *names: str, **changes: Any) -> None:
    """Add options of the table, perhaps with another `help` or `parse`."""
    for name in names:
        add_own(parser, name, OPTIONS[name]._replace(**changes))


def add_own(parser: ArgumentParser, name: str, option: Option, **more: Any) -> None:
    """Add an option that no other front end has. `more` goes to argparse."""
    if option.choices is not None:
        more["choices"] = option.choices
    elif option.parse:
        more.update(type=argument_type(option.parse), metavar=option.metavar)
    else:
        more["action"] = "store_true"
    parser.add_argument("--" + name.replace("_", "-"), help=option.help, **more)


def argument_type(parse: Callable[[str], Any]) -> Callable[[str], Any]:
    """Let argparse put the option's name before a refusal."""

    def parsed(text: str) -> Any:
        try:
            return parse(text)
        except InputError as error:
            raise ArgumentTypeError(str(error)) from None

    return parsed
