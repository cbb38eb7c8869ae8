"""Options and value checks that several commands share."""

import math
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Iterable
from pathlib import Path

from riscos_compat import InputError
from riscos_compat.files import RECORDING_LIMIT, RECORDING_SUFFIXES, SCREENSHOT_SUFFIXES, check_ending
from riscos_compat.hosts import SCALES
from riscos_compat.vdu import PALETTE_NAMES, Mode, find_mode

from ..messages import LANGUAGES


def whole_number(low: int, high: int | None = None) -> Callable[[str], int]:
    def parse(text: str) -> int:
        digits = text.strip()
        if digits.isdecimal() and len(digits) < 100 and low <= int(digits) <= (high or int(digits)):
            return int(digits)
        limits = f"of {low} or more" if high is None else f"from {low} to {high}"
        raise ArgumentTypeError(f"{text!r} is not a whole number {limits}")

    return parse


def numbers(text: str, form: str) -> list[int]:
    if text.count(",") != form.count(","):
        raise ArgumentTypeError(f"{text!r} does not have the form {form}")
    return [whole_number(0, 1 << 64)(part) for part in text.strip("()[] ").split(",")]


def positive_number(text: str) -> float:
    try:
        if 0 < (number := float(text)) < math.inf:
            return number
    except ValueError:
        pass
    raise ArgumentTypeError(f"{text!r} is not a number above 0")


def file_ending(*suffixes: str) -> Callable[[str], Path]:
    def parse(text: str) -> Path:
        try:
            check_ending(Path(text), suffixes)
        except InputError as error:
            raise ArgumentTypeError(str(error)) from None
        return Path(text)

    return parse


def speed_of(text: str) -> float | str:
    if text in ("arm2", "max"):
        return text
    try:
        if (rate := positive_number(text)) >= 0.01:
            return rate
    except ArgumentTypeError:
        pass
    raise ArgumentTypeError(f"{text!r} is not arm2, max or a number of 0.01 or more")


def mode_of(text: str) -> Mode:
    try:
        return find_mode(whole_number(0)(text))
    except ValueError as error:
        raise ArgumentTypeError(str(error)) from None


def add_screen(
    parser: ArgumentParser, purpose: str = "", palette: str | None = "desktop", mode: str | None = "27"
) -> None:
    parser.add_argument(
        "--mode", type=mode_of, default=mode, metavar="M", help=f"screen mode{purpose} (default 27)"
    )
    parser.add_argument(
        "--palette",
        choices=PALETTE_NAMES,
        default=palette,
        help=f"palette{purpose} (default {palette or 'desktop, or as in the profile'})",
    )


def add_language(parser: ArgumentParser, of: str, default: str | None = "en") -> None:
    parser.add_argument("--language", choices=LANGUAGES, default=default, help=f"of the {of} (default en)")


def add_screenshot(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--screenshot",
        type=file_ending(*SCREENSHOT_SUFFIXES),
        metavar="F",
        help="save the final screen as F.png, or as a sprite file F,ff9 or F.spr",
    )


def add_record(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--record",
        type=file_ending(*RECORDING_SUFFIXES),
        metavar="F",
        help=f"film up to {RECORDING_LIMIT} s as F.gif or an animated F.png",
    )


def add_force(parser: ArgumentParser, what: str) -> None:
    parser.add_argument("--force", action="store_true", help=f"replace {what} that has other content")


def refuse_unused(options: Namespace, names: Iterable[str], circumstance: str) -> None:
    """An option is obeyed or refused. Call this with those that would have no effect."""
    for name in names:
        given = getattr(options, name, None)
        if given is not None and given is not False and given != []:
            raise InputError(f"--{name.replace('_', '-')} has no effect {circumstance}; leave it out")


def add_scale(parser: ArgumentParser) -> None:
    parser.add_argument("--scale", choices=SCALES, help="the picture as large as fits, or by a whole number")


def add_window(parser: ArgumentParser) -> None:
    parser.add_argument("--fullscreen", action="store_true", help="fill the screen; F11 toggles")
    add_scale(parser)
    parser.add_argument("--mute", action="store_true", help="silence the bell")


def add_machine(parser: ArgumentParser, *, speed: str, headless: str) -> None:
    """The options of a command that puts on a show in a window, or without one."""
    parser.add_argument("--speed", type=speed_of, metavar="N|arm2|max", help=speed)
    parser.add_argument("--font", type=Path, metavar="FILE", help="a RISC OS font file (type &FF7)")
    parser.add_argument("--headless", action="store_true", help=headless)
    add_window(parser)
    add_screenshot(parser)
