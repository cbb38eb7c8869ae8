"""The attract loop, and the changes between it, the visitors' screens and the hours of rest."""

import logging
from collections.abc import Callable, Iterable

from riscos_compat import Unwind
from riscos_compat.pen import Colour

from .scenes.catalogue import show_scene
from .stage import Stage
from .visitor.menu import visit

_log = logging.getLogger(__name__)


class _VisitorCame(Unwind):
    pass


class _TimeIsUp(Unwind):
    """The visitor has left, or the gallery closes."""


def exhibit(stage: Stage, scenes: Iterable[str]) -> bool:
    """Show the scenes, and receive the visitors who interrupt them. False if all scenes fail in a row."""
    failed: set[str] = set()
    for scene in scenes:
        _rest(stage)
        try:
            try:
                _attract(stage, scene)
                failed.clear()
            except _VisitorCame:
                _receive(stage)
        except _TimeIsUp:
            stage.language = stage.config.languages[0]
        except Exception as error:
            _log.error("the scene %s failed and is skipped: %r", scene, error)
            failed.add(scene)
            if failed == set(stage.config.scenes):
                _log.error("every scene has failed, so the exhibit ends")
                return False
    return True


def _rest(stage: Stage) -> None:
    if not stage.is_open():
        stage.canvas.reset(Colour.BLACK, border=Colour.BLACK)
        stage.machine.next_frame()
        while not stage.is_open():
            stage.machine.rest(1)
    stage.scores.note_the_day()


def _timekeeper(stage: Stage, *, has_visitor: bool) -> Callable[[], None]:
    """A callback for each frame, which ends a scene at closing time or when its visitor has left."""
    machine = stage.machine
    looked_at_the_clock = machine.now

    def watch() -> None:
        nonlocal looked_at_the_clock
        if has_visitor and machine.now - stage.controls.last_use >= stage.config.idle_seconds:
            raise _TimeIsUp
        if machine.now >= looked_at_the_clock + 1:
            looked_at_the_clock = machine.now
            if not stage.is_open():
                raise _TimeIsUp

    return watch


def _attract(stage: Stage, scene: str) -> None:
    """Show a scene until somebody comes. A visitor who has chosen a language may have stayed to watch."""
    last_use = stage.controls.last_use
    keep_time = _timekeeper(stage, has_visitor=stage.language is not stage.config.languages[0])

    def watch() -> None:
        if stage.controls.last_use != last_use:
            raise _VisitorCame
        keep_time()

    stage.machine.input.flush()
    with stage.machine.each_frame(watch):
        show_scene(stage, scene)


def _receive(stage: Stage) -> None:
    """Serve a visitor. A visit lasts from its first press to its last, and counts for its last language."""
    controls = stage.controls
    began = controls.last_use
    day = stage.clock().date()
    stage.machine.input.flush()
    controls.may_type = False  # the press that woke it does no more
    stage.scores.log.add(day, visits=1)
    controls.shows_pointer = stage.has("mouse")
    try:
        with stage.machine.each_frame(_timekeeper(stage, has_visitor=True)):
            visit(stage)
    except Exception as error:
        _log.error("a visitor's screen failed, so the attract loop returns: %r", error)
    finally:
        controls.shows_pointer = False
        counts = {"seconds": round(controls.last_use - began), f"language_{stage.language.code}": 1}
        stage.scores.log.add(day, **counts)
