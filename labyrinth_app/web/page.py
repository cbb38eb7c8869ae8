"""What runs in the browser: the page's address takes the place of the command line."""

import json
from contextlib import chdir
from dataclasses import replace
from functools import cached_property
from itertools import cycle
from pathlib import Path
from typing import TYPE_CHECKING, Any

from riscos_compat import InputError, Key, Machine
from riscos_compat.hosts import Bridge

from ..mazes import load_profile
from ..messages import LANGUAGES
from ..model import Profile, Source
from ..values import sentences_of
from ..view.demo import Demo, hold_until_input
from ..view.layout import check_room
from ..view.options import settings_from
from ..view.pace import commands_paced
from ..view.settings import Settings
from .host import PageHost
from .links import BadValueError, Link, fragment_of, link_to_seed, read_link

# The desktop and the exhibit are imported when they are chosen, so that the demo starts sooner.
if TYPE_CHECKING:
    from ..exhibit.settings.config import Config

# A browser keeps Escape for itself. The first of these that a museum has no other use for takes its place.
_IN_PLACE_OF_ESCAPE = "mqxzabcdefghijkl"
SOURCE = "source.zip"  # a site's own Pascal program
_PROFILE = "profile.json"


def main(bridge: Bridge, address: str, baked: Path, kept: Path, is_a_tablet: bool) -> None:
    """`baked` has a museum's files, and `kept` those that the page has kept for its visitor."""
    folder = kept / "Downloads"
    folder.mkdir(parents=True, exist_ok=True)
    host = PageHost(bridge, folder, is_a_tablet=is_a_tablet)
    page = Page(host, baked)
    while True:
        try:
            page.show(address)
        except InputError as error:
            host.send(
                "refusal",
                {
                    "cause": "\n".join(sentences_of(error)),
                    "name": error.name if isinstance(error, BadValueError) else None,
                },
            )
        else:
            if host.address is None:
                host.send("ended")
        host.forget_the_front_end()
        address = host.await_address()


class Page:
    def __init__(self, host: PageHost, baked: Path) -> None:
        self._host = host
        self._baked = baked
        self._is_museums = (baked / "exhibit.json").exists()
        self._is_first = True

    def show(self, address: str) -> None:
        self._host.send("seeds", (self._profile or Profile()).modulus - 1)
        link = self._link(address)
        settings = self._settings(link)
        show = link.options.get("show", "exhibit" if self._is_museums else "demo")
        is_reload, self._is_first = self._is_first, False
        if show == "demo":
            check_room(settings)
        if show == "pascal":
            self._pascal(settings)
            return
        self._host.send("running")
        if show == "demo":
            self._demo(settings, link.options.get("language"))
        elif show == "desktop":
            from .on_the_desktop import show_desktop

            show_desktop(self._host, settings, self._settings_at, is_reload=is_reload)
        else:
            self._exhibit(link.options.get("language"))

    @cached_property
    def _profile(self) -> Profile | None:
        path = self._baked / _PROFILE
        return load_profile(path) if path.exists() else None

    @cached_property
    def _config(self) -> "Config":
        from ..exhibit.settings.card_picture import read_packed
        from ..exhibit.settings_file import config_from

        given: dict[str, Any] = {"languages": list(LANGUAGES)}
        if self._is_museums:
            given = json.loads((self._baked / "exhibit.json").read_bytes())
        if given.get("programs"):
            self._host.load_the_translator()
        config = config_from(given, self._baked, read_packed)
        return replace(config, profile=self._profile or config.profile)

    def _link(self, address: str) -> Link:
        languages = [each.code for each in self._config.languages] if self._is_museums else LANGUAGES
        return read_link(address, languages)

    def _settings_at(self, address: str) -> Settings:
        return self._settings(self._link(address))

    def _settings(self, link: Link) -> Settings:
        given = dict(link.options)
        seed = given.pop("seed", None)
        language = given.pop(
            "language", self._config.languages[0].code if self._is_museums else Settings.language
        )
        settings = settings_from(given, language=language if language in LANGUAGES else Settings.language)
        if link.maze:
            source = Source("file", None, self._profile, link.maze)
            settings = replace(settings, size=link.maze.size, source=source, rounds=1)
        else:
            settings = replace(settings, source=self._sequence(settings.source.kind, seed))
        name = _PROFILE if settings.source.profile else None
        return replace(settings, mode=settings.source.build.mode, profile_name=name)

    def _sequence(self, kind: str, seed: int | None) -> Source:
        try:
            source = Source(kind, seed, self._profile if kind == "original" else None)
            source.first_seed()
        except InputError as error:
            raise BadValueError("seed", error) from None
        return source

    def _demo(self, settings: Settings, language: str | None) -> None:
        host = self._host
        words = None
        if self._is_museums:
            words = _with_first(self._config, language).languages[0].texts["demo"]
        source = settings.source
        first_link: dict[str, object] = {"fragment": fragment_of(source.given)} if source.given else {}

        def describe() -> dict[str, object]:
            link = link_to_seed(source, *demo.begun) if demo.begun and not source.given else first_link
            asks_nothing: dict[str, object] = {"awaits": None} if source.given else {}
            return {"program": "demo", "link": link, **asks_nothing}

        with Machine(
            settings.mode, host=host, palette=settings.palette, speed=settings.machine_speed
        ) as machine:
            demo = Demo(machine, settings, lambda report: host.send("result", report.result()), words=words)
            host.describe = describe
            demo.play()

    def _pascal(self, settings: Settings) -> None:
        """The source that was opened last, or else the site's own."""
        host = self._host
        path = host.opened_source or self._baked / SOURCE
        if not path.exists():
            raise InputError("this site has no Pascal source; open one, or drop it on the page")
        host.load_the_translator()
        from riscos_compat.iso_pascal import Ending

        from ..formats.pascal_source import read_source

        build = self._profile or Profile()
        with chdir(path.parent):  # so that a fault names the file without a folder
            program = read_source(Path(path.name)).translated()
        host.send("running")
        host.describe = lambda: {"program": "pascal"}
        with Machine(build.mode, host=host, palette=build.palette, speed=settings.machine_speed) as machine:
            with commands_paced(machine, settings.speed):
                ending = program.run(build.first_seed())
            if ending is Ending.ITS_OWN:
                hold_until_input(machine)

    def _exhibit(self, language: str | None) -> None:
        from ..exhibit.bests_file import BestsFile
        from ..exhibit.loop import exhibit
        from ..exhibit.stage import Stage

        config = _with_first(self._config, language)
        bests = BestsFile(self._host.folder.with_name("exhibit") / "bests.json", self._host.keep)
        back_key = next(key for key in _IN_PLACE_OF_ESCAPE if key not in config.keys)
        if config.input == "all" and self._host.is_a_tablet:
            config = replace(config, input="touch")
        config = replace(config, keys=config.keys | {back_key: Key.ESCAPE})
        with Machine(host=self._host) as machine:
            stage = Stage(machine, config, bests=bests)
            self._host.describe = lambda: {
                "program": "exhibit",
                "awaits": None,
                "language": stage.language.code,
            }
            exhibit(stage, cycle(config.scenes))


def _with_first(config: "Config", language: str | None) -> "Config":
    return replace(config, languages=sorted(config.languages, key=lambda each: each.code != language))
