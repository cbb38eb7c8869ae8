"""The options with which `compare` and `identify` read their screens."""

from argparse import ArgumentParser

from riscos_compat import InputError
from riscos_compat.vdu import MODES

from ..evidence.screens import Manner, Screen
from ..view.options import Given, refuse_unused
from ..view.settings import Settings
from . import options


def add_manner(parser: ArgumentParser) -> None:
    options.add(parser, "mode", help="of a stream or a source that sets no mode (default 27)")
    options.add(parser, "palette", help="of such a stream or source (default desktop)")


def manner_of(given: Given, sprite: str | None) -> Manner:
    return Manner(MODES[given.get("mode", Settings.mode)], given.get("palette", "desktop"), sprite)


def check_manner_was_used(given: Given, screens: list[Screen], sprites: list[str]) -> None:
    if not any(screen.kind == "stream" for screen in screens):
        refuse_unused(given, ("mode", "palette"), "without a VDU stream")
    shown = {screen.sprite.lower() for screen in screens if screen.sprite}
    if sprites and shown.isdisjoint(name.lower() for name in sprites):
        raise InputError(f"no file has a sprite {sprites[0]!r}; correct --sprite, or leave it out")
