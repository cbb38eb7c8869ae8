"""What runs in the browser: the page's address takes the place of the command line."""

import json
from argparse import ArgumentTypeError
from collections.abc import Callable
from dataclasses import replace
from itertools import cycle
from pathlib import Path
from tempfile import mkdtemp
from typing import Any
from urllib.parse import parse_qsl

from riscos_compat import Dropped, Event, InputError, Machine, Unwind
from riscos_compat.hosts import Bridge, Browser

from ..mazes import GENERATORS, SOLVERS, Source, load_maze, load_profile
from ..messages import LANGUAGES
from ..original.lab import maxSize, minSize
from ..values import Value
from ..view.play import Demo
from ..view.settings import Settings
from .options import speed_of, whole_number

SHOWS = "demo", "desktop", "exhibit"
BAKED = Path(__file__).parents[2] / "baked"  # the museum's files, which `labyrinth web` puts there

_NUMBERS: dict[str, Callable[[str], Any]] = {
    "size": whole_number(minSize, maxSize),
    "seed": whole_number(0),
    "speed": speed_of,
}
_CHOICES = {"show": SHOWS, "maze": GENERATORS, "solver": SOLVERS, "language": LANGUAGES}


def main(bridge: Bridge, address: str) -> None:
    folder = Path(mkdtemp(), "Downloads")
    folder.mkdir()
    while True:
        host = Browser(bridge, folder)
        try:
            given = _values(address)
            bridge.send("running", json.dumps(address))
            _show(given, host, bridge, folder)
        except InputError as error:
            bridge.send("refusal", json.dumps(str(error)))
        else:
            bridge.send("ended", json.dumps(host.address is None))
        address = host.await_address()


def _values(address: str) -> dict[str, Any]:
    """Other names are passed over, since services add their own to links."""
    given: dict[str, Any] = {}
    for name, text in parse_qsl(address.removeprefix("?")):
        if name in _CHOICES:
            given[name] = Value(name, text).choice(_CHOICES[name])
        elif name in _NUMBERS:
            try:
                given[name] = _NUMBERS[name](text[:40])
            except ArgumentTypeError as error:
                raise InputError(f"{name}: {error}") from None
    return given


def _show(given: dict[str, Any], host: Browser, bridge: Bridge, folder: Path) -> None:
    profile = load_profile(BAKED / "profile.json") if (BAKED / "profile.json").exists() else None
    museum = (
        json.loads((BAKED / "exhibit.json").read_text("utf-8")) if (BAKED / "exhibit.json").exists() else None
    )
    show, kind = given.pop("show", "demo" if museum is None else "exhibit"), given.pop("maze", "original")
    source = Source(kind, given.pop("seed", None), profile if kind == "original" else None)
    settings = Settings(source=source, **given)
    if show == "demo":
        _demo(settings, host, bridge)
    elif show == "desktop":
        from ..desktop.application import Application

        def saved(path: Path) -> None:
            bridge.send("download", json.dumps(path.name), path.read_bytes())

        with Machine(31, host=host) as machine:
            Application(machine, settings, folder, saved=saved).run()
    else:
        from ..exhibit.config import config_from
        from ..exhibit.loop import exhibit
        from ..exhibit.stage import Stage

        config = config_from(
            (museum or {"languages": list(LANGUAGES)})
            | {key: given[key] for key in given.keys() & {"language"}},
            BAKED,
        )
        with Machine(host=host) as machine:
            exhibit(Stage(machine, replace(config, profile=profile or config.profile)), cycle(config.scenes))


def _demo(settings: Settings, host: Browser, bridge: Bridge) -> None:
    """A maze that is dropped on it is searched next."""
    dropped: list[Path] = []

    def watch(event: Event) -> Event:
        if isinstance(event, Dropped):
            dropped.append(event.path)
            raise Unwind
        return event

    while True:
        speed = "max" if settings.speed == "max" else "arm2"
        with (
            Machine(host=host, palette=settings.palette, speed=speed) as machine,
            machine.input.filtered(watch),
        ):
            Demo(machine, settings, lambda report: bridge.send("result", json.dumps(report.result()))).play()
        if not dropped:
            return
        maze = load_maze(dropped.pop())
        settings = replace(
            settings, size=maze.size, source=Source("file", None, settings.source.profile, maze)
        )
