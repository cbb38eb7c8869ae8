"""The attract loop, and the changes between it and the visitors' screens."""

import logging
from collections.abc import Iterable

from riscos_compat import Unwind

from .menu import visit
from .places import HOURGLASS
from .scenes import SCENES
from .stage import Stage

_log = logging.getLogger(__name__)


class _VisitorCame(Unwind):
    pass


class _VisitorLeft(Unwind):
    pass


def exhibit(stage: Stage, scenes: Iterable[str]) -> bool:
    """Show the scenes, and receive the visitors who interrupt them. False if all scenes fail in a row."""
    failed: set[str] = set()
    stage.machine.display.pointer_at = HOURGLASS
    for scene in scenes:
        try:
            try:
                _attract(stage, scene)
                failed.clear()
            except _VisitorCame:
                _receive(stage)
        except _VisitorLeft:
            stage.language = stage.config.language
        except Exception as error:
            _log.error("the scene %s failed and is skipped: %r", scene, error)
            failed.add(scene)
            if failed == set(stage.config.scenes):
                _log.error("every scene has failed, so the exhibit ends")
                return False
    return True


def _watch_the_idle_time(stage: Stage) -> None:
    if stage.machine.now - stage.machine.last_input >= stage.config.idle_seconds:
        raise _VisitorLeft


def _attract(stage: Stage, scene: str) -> None:
    """The pointer is off, and the hourglass keeps to its place whatever the mouse does."""
    machine, display = stage.machine, stage.machine.display
    machine.input.flush()
    last_input, mouse = machine.last_input, display.pointer_at

    def watch() -> None:
        nonlocal mouse
        if display.pointer_at != HOURGLASS:
            mouse, display.pointer_at = display.pointer_at, HOURGLASS
        if machine.last_input != last_input:
            raise _VisitorCame
        if stage.language != stage.config.language:  # a visitor chose it, and stayed to watch
            _watch_the_idle_time(stage)

    display.pointer_on, display.pointer_at = False, HOURGLASS
    try:
        with machine.each_frame(watch):
            SCENES[scene](stage)
    finally:
        display.pointer_on, display.pointer_at = True, mouse


def _receive(stage: Stage) -> None:
    stage.machine.input.flush()
    try:
        with stage.machine.each_frame(lambda: _watch_the_idle_time(stage)):
            visit(stage)
    except Exception as error:
        _log.error("a visitor's screen failed, so the attract loop returns: %r", error)
