"""The one table of options, which turns a command line or an address into `Settings`."""

import logging
from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import fields
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from riscos_compat import InputError
from riscos_compat.files import RECORDING_LIMIT, SCREENSHOT_SUFFIXES, check_ending, check_recording
from riscos_compat.hosts import SCALES
from riscos_compat.vdu import PALETTE_NAMES, find_mode
from riscos_compat.xlib import startSeed

from ..formats.profile_file import load_profile
from ..messages import LANGUAGES
from ..model import GENERATORS, SOLVERS, Cell, Profile, Source
from ..model.generators import ENDS
from ..model.maze import LARGEST_ON_SCREEN, SMALLEST_SIZE
from ..model.solvers import SOLVERS_WITHOUT_A_STACK
from ..typed_numbers import positive_number, whole_number, whole_numbers
from ..values import Value
from .settings import Settings

Given = Mapping[str, Any]  # the options that were given, by name, and parsed

_SLOWEST = 0.01  # moves a second


class Option(NamedTuple):
    """An option that has neither `parse` nor `choices` is a switch."""

    help: str
    parse: Callable[[str], Any] | None = None
    metavar: str | None = None
    choices: Collection[str] | None = None

    def parsed(self, name: str, text: str) -> Any:
        """The value in an address. A refusal begins with the name."""
        if self.choices is not None:
            return Value(name, text).choice(self.choices)
        try:
            return self.parse(text) if self.parse else True
        except InputError as error:
            raise InputError(f"{name}: {error}") from None


def whole(low: int, high: int | None = None) -> Callable[[str], int]:
    return partial(whole_number, low=low, high=high)


def file_ending(*suffixes: str) -> Callable[[str], Path]:
    def parse(text: str) -> Path:
        check_ending(text, suffixes)
        return Path(text)

    return parse


def _film(text: str) -> Path:
    check_recording(Path(text))
    return Path(text)


def _speed(text: str) -> float | str:
    if text in ("arm2", "max"):
        return text
    with suppress(InputError):
        if positive_number(text) >= _SLOWEST:
            return float(text)
    raise InputError(f"{text[:40]!r} is not arm2, max or a number of {_SLOWEST} or more")


def _mode(text: str) -> int:
    return find_mode(whole_number(text, 0)).number


def _cell(text: str) -> Cell:
    x, y = whole_numbers(text, "X,Y")
    return x, y


OPTIONS = {
    "size": Option("answer the size prompt", whole(SMALLEST_SIZE, LARGEST_ON_SCREEN), "N"),
    "rounds": Option("play K mazes without asking, then end", whole(1), "K"),
    "maze": Option("the kind of maze (default original)", choices=GENERATORS),
    "seed": Option(f"start the generator here (default {startSeed})", whole(0), "S"),
    "profile": Option("play the build that a profile describes", Path, "F"),
    "ends": Option("farthest: as far apart as the maze allows, for puzzles", choices=ENDS),
    "start": Option("put the start here, from 0,0 at the bottom left", _cell, "X,Y"),
    "goal": Option("put the goal here", _cell, "X,Y"),
    "load_maze": Option("a maze file, micromouse maze, block text or block picture", Path, "F"),
    "solver": Option("(default possible: Tomlik's method, as we reconstruct it)", choices=SOLVERS),
    "stack_limit": Option("re-enact the crash past depth N", whole(1), "N"),
    "language": Option("of the screen (default en)", choices=LANGUAGES),
    "mode": Option("screen mode (default 27, or as in the profile)", _mode, "M"),
    "palette": Option("(default desktop, or as in the profile)", choices=PALETTE_NAMES),
    "font": Option("a RISC OS font file (type &FF7)", Path, "FILE"),
    "speed": Option("N moves a second, the pace of an ARM2's graphics, or no waiting", _speed, "N|arm2|max"),
    "headless": Option("no window and no waiting; the dialogue runs on stdin and stdout"),
    "fullscreen": Option("fill the screen; F11 toggles"),
    "scale": Option("the picture as large as fits, or by a whole number", choices=SCALES),
    "mute": Option("silence the bell"),
    "duration": Option("end after so much virtual time", positive_number, "SECONDS"),
    "screenshot": Option(
        "save the final screen as F.png, or as a sprite file F,ff9 or F.spr",
        file_ending(*SCREENSHOT_SUFFIXES),
        "F",
    ),
    "record": Option(
        f"film it with sound as F.mp4, or up to {RECORDING_LIMIT} s as F.gif or an animated F.png", _film, "F"
    ),
    "spool": Option("save all that is drawn as a VDU stream, for *Print", Path, "F"),
    "force": Option("let an output replace a file that is no earlier output of its kind"),
}
SEQUENCE = "maze", "seed", "profile", "ends", "start", "goal"
WINDOW = "headless", "fullscreen", "scale", "mute"

_FIELD_OF = {"palette": "chosen_palette", "load_maze": "maze_file"}  # where it differs from the option's name
_FIELDS = {field.name for field in fields(Settings)}


def refuse_unused(given: Given, names: Iterable[str], circumstance: str) -> None:
    """An option is obeyed or refused. Call this with those that would have no effect."""
    for name in names:
        if name in given:
            raise InputError(f"--{name.replace('_', '-')} has no effect {circumstance}; leave it out")


def settings_from(given: Given, **defaults: Any) -> Settings:
    """Read the files that the options name. `defaults` are fields for options that were not given."""
    _check_together(given)
    named = {_FIELD_OF.get(name, name): value for name, value in given.items() if name in OPTIONS}
    chosen = defaults | {name: value for name, value in named.items() if name in _FIELDS}
    chosen["inputs"] = tuple(given[name] for name in ("font", "load_maze", "profile") if name in given)
    profile = load_profile(given["profile"]) if "profile" in given else None
    if profile:
        chosen.setdefault("mode", profile.mode)
        chosen["profile_name"] = given["profile"].name
    if "load_maze" in given:
        return Settings(**chosen | _from_file(given, profile))
    if profile and not profile.endpoints_followed:
        logging.warning(
            "start and goal did not follow from this profile: they, and mazes after the first, are unproven"
        )
    source = Source(given.get("maze", "original"), given.get("seed"), profile, **_ends(given))
    return Settings(source=source, **chosen)


def tell_what_was_read(settings: Settings) -> None:
    """Call this when all checks have passed, so that a refusal stays the only line."""
    if settings.account:
        logging.warning("%s: %s", settings.maze_file, settings.account)


def _check_together(given: Given) -> None:
    if "start" in given and "goal" in given:
        refuse_unused(given, ["ends"], "when --start and --goal are both given")
    if given.get("solver") in SOLVERS_WITHOUT_A_STACK:
        refuse_unused(given, ["stack_limit"], f"with --solver {given['solver']}, which does not recurse")
    if "headless" in given:
        refuse_unused(given, ["fullscreen", "scale"], "without a window")


def _ends(given: Given) -> dict[str, Any]:
    return {name: given[name] for name in ("ends", "start", "goal") if name in given}


def _from_file(given: Given, profile: Profile | None) -> dict[str, Any]:
    """The fields that a maze from a file decides."""
    from ..formats.mazes.loading import read_maze  # whose readers take a while to import

    unused = ["maze", "seed"]
    if profile and profile.is_only_a_recipe:
        unused.append("profile")
    if given.get("ends") == "random":
        unused.append("ends")
    refuse_unused(given, unused, "on a maze from a file")
    replaced = [end for end in ("start", "goal") if end in given or "ends" in given]
    maze, account = read_maze(given["load_maze"], replaced)
    if given.get("size", maze.size) != maze.size:
        raise InputError(f"{given['load_maze']} has size {maze.size}, not {given['size']}; leave out --size")
    if given.get("rounds", 1) != 1:
        raise InputError("a maze from a file is played once; leave out --rounds")
    source = Source("file", None, profile, maze, **_ends(given))
    return {"source": source, "size": maze.size, "rounds": 1, "account": account}
