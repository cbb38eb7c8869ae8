"""`labyrinth exhibit`."""

import signal
import sys
import time
from argparse import ArgumentParser
from dataclasses import replace
from datetime import datetime
from itertools import cycle
from pathlib import Path

from riscos_compat import InputError, Machine, NoWindowError
from riscos_compat.files import check_outputs
from riscos_compat.hosts import Host, WindowOptions, open_window
from riscos_compat.vdu import MODES

from ..exhibit.bests_file import BestsFile
from ..exhibit.loop import exhibit
from ..exhibit.rehearsal import faults_in_rehearsal
from ..exhibit.screen.canvas import MODE
from ..exhibit.settings.config import Config
from ..exhibit.settings.hours import Hours
from ..exhibit.settings.texts import printed
from ..exhibit.settings_file import DEFAULTS, draft_config, read_config
from ..exhibit.stage import Stage
from ..exhibit.wall_label import wall_label
from ..formats.outputs import WORK, Output, check_all
from ..formats.usage_log import check_log
from ..values import Faults, spelt
from ..view.options import Given, Option, file_ending, refuse_unused, settings_from
from ..view.settings import Settings
from .options import add, add_own
from .session import ended_after, screen_files, session
from .signals import Signalled
from .streams import tell

_FOR_A_SHOW = "windowed", "scale", "duration", "screenshot", "record"
_STDOUT = "-"


def add_options(parser: ArgumentParser) -> None:
    parser.epilog = (
        "The exit chord, by default Ctrl+Alt+Shift+Q, or SIGTERM ends it. No other key or click does."
    )
    add_own(parser, "config", Option("scenes, languages, controls, hours and more", Path, "F.toml"))
    add(parser, "profile", help="show the build that `identify` found")
    print_config = Option("print the commented defaults, or save them as F", str, "F")
    add_own(parser, "print_config", print_config, nargs="?", const=_STDOUT)
    print_messages = Option("the same for all texts, to be translated", str, "F")
    add_own(parser, "print_messages", print_messages, nargs="?", const=_STDOUT)
    print_label = Option("save the wall label as a page to print", file_ending(".html", ".htm"), "F.html")
    add_own(parser, "print_label", print_label)
    add(parser, "force")
    add_own(parser, "check", Option("check the settings without a window, and end"))
    add_own(parser, "windowed", Option("do not fill the screen"))
    add(parser, "scale")
    add(parser, "headless", help="no window and no waiting; by default one pass of the loop")
    add(parser, "duration", "screenshot", "record")


def main(given: Given) -> int:
    if "print_config" in given:
        others = "config", "print_messages", "print_label", "profile", "check", *_FOR_A_SHOW
        refuse_unused(given, others, "with --print-config")
        _print(DEFAULTS, given["print_config"], [], force="force" in given)
        return 0
    if "check" in given:
        refuse_unused(given, ("print_messages", "print_label", *_FOR_A_SHOW), "with --check")
        _check(given)
        return 0
    config = read_config(given.get("config"))
    inputs = [given.get("config"), *config.files]
    if "print_messages" in given:
        refuse_unused(given, ("print_label", "profile", *_FOR_A_SHOW), "with --print-messages")
        _print(printed(config.languages[0].texts), given["print_messages"], inputs, force="force" in given)
        return 0
    if "print_label" in given:
        refuse_unused(given, _FOR_A_SHOW, "with --print-label")
    settings = settings_from(given, fullscreen="windowed" not in given, scale=config.scale)
    config = replace(config, profile=settings.source.profile or config.profile)
    inputs += *settings.inputs, config.usage_log
    if "print_label" in given:
        label = Output(given["print_label"], WORK, "force" in given)
        check_all([label], inputs)
        label.write(wall_label(config).encode())
        return 0
    check_all(screen_files(settings), inputs)
    if config.usage_log:
        check_log(config.usage_log)
    return 0 if _show(config, settings, given.get("config")) else 1


def _print(text: str, name: str, inputs: list[Path | None], *, force: bool) -> None:
    if name == _STDOUT:
        sys.stdout.reconfigure(encoding="utf-8")  # type: ignore[union-attr]  # as TOML is, on any terminal
        print(text, end="")
        return
    output = Output(Path(name), WORK, force)
    check_all([output], inputs)
    output.write(text.encode())


def _check(given: Given) -> None:
    faults = Faults()
    config = draft_config(given.get("config"), faults)
    with faults.noting():
        config = replace(config, profile=settings_from(given).source.profile or config.profile)
    if config.usage_log:
        with faults.noting():
            check_outputs([config.usage_log], [given.get("config"), *config.files])
            check_log(config.usage_log)
    faults.sentences += faults_in_rehearsal(config)
    faults.refuse_any()
    lines = [f"{note}." for language in config.languages for note in language.notes]
    lines += [f"{note}." for note in config.label.notes]
    for card_name, card in config.cards.items():
        lines += [f"{note}." for note in card.notes]
        if card_name not in config.scenes:
            lines.append(f'The card {spelt(card_name)} is not in "scenes", so it is never shown.')
    for name, program in config.programs.items():
        lines += [f"{note}." for note in program.notes]
        if name not in config.scenes and not program.is_in_the_menu:
            lines.append(f'The program {spelt(name)} is neither in "scenes" nor in the menu.')
    if config.hours != Hours():
        lines += config.hours.described()
    tell(*lines, f"{given.get('config', 'The default configuration')} is fine.")


def _show(config: Config, settings: Settings, file: Path | None) -> bool:
    """Run the exhibit, and say whether it stayed healthy."""
    if settings.headless:  # a preview has no visitors, and its days are not real
        config = replace(config, usage_log=None)
    bests = None if settings.headless else BestsFile.of_this_user(file)
    is_one_pass = settings.headless and not settings.duration
    if is_one_pass:  # which would otherwise begin with a black night
        config = replace(config, hours=Hours())
    passes = len(config.languages) if config.input == "none" else 1
    scenes = config.scenes * passes if is_one_pass else cycle(config.scenes)
    began = time.time()
    is_healthy = True

    def clock() -> datetime:
        return datetime.fromtimestamp(began + machine.now) if settings.headless else datetime.now()

    def program() -> None:
        nonlocal is_healthy
        with ended_after(machine, settings.duration):
            is_healthy = exhibit(Stage(machine, config, clock, bests), scenes)

    try:
        machine = Machine(MODE, host=Host() if settings.headless else _window(config, settings))
        session(machine, program, settings)
    except Signalled as signalled:
        if signalled.number != signal.SIGTERM:  # which is how a service is meant to stop
            raise
    return is_healthy


def _window(config: Config, settings: Settings) -> Host:
    window = WindowOptions(
        "!Labyrinth",
        fullscreen=settings.fullscreen,
        volume=config.volume,
        kiosk=True,
        screen=config.screen,
        scale=settings.scale,
        exit_chord=config.exit_chord,
        sticks=config.input in ("all", "stick"),
    )
    try:
        return open_window(MODES[MODE], window)
    except NoWindowError as error:
        raise InputError(f"{error}; start it on a display, or preview it with --headless") from None
