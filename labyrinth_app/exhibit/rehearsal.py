"""Begins every scene and every race unseen, to find those that cannot play with some settings."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from riscos_compat import Machine, Unwind
from riscos_compat.hosts import Host

from ..values import spelt
from .scenes.catalogue import SCENES, show_scene
from .screen.canvas import MODE
from .settings.config import Config
from .stage import Stage
from .visitor.race import LEVELS, race


def faults_in_rehearsal(config: Config) -> Iterator[str]:
    """Each is begun once for each of its sizes. By its first frame it has picked and laid out its maze."""
    with Machine(MODE, host=Host()) as machine, machine.each_frame(_cut):
        stage = Stage(machine, replace(config, usage_log=None))
        for scene in dict.fromkeys(each for each in config.scenes if each in SCENES or each in config.cards):
            showings = len(config.sizes.get(scene, [None]))
            if cause := _failure(partial(show_scene, stage, scene), showings):
                yield f'the scene {spelt(scene)} cannot play: {cause}; leave it out of "scenes"'
        for level in LEVELS:
            if cause := _failure(partial(race, stage, level), len(config.sizes["walk"])):
                yield f"the race {spelt(stage.words[level])} cannot be run: {cause}"


def _cut() -> None:
    raise Unwind


def _failure(play: Callable[[], None], times: int) -> str | None:
    try:
        for _ in range(times):
            with suppress(Unwind):
                play()
    except ValueError as error:  # which is also what a text without room raises
        return str(error)
    return None
