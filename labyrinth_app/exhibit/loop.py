"""The attract loop, and the changes between it, the visitors' screens and the hours of rest."""

import logging
from collections.abc import Callable, Iterable
from contextlib import suppress

from riscos_compat import ButtonDown, Key, Unwind
from riscos_compat.pen import Colour

from .scenes.catalogue import show_scene
from .settings.texts import Language
from .stage import Stage
from .visitor.menu import visit

_TURNS: dict[str, int] = {Key.LEFT: -1, Key.RIGHT: 1}

_log = logging.getLogger(__name__)


class _VisitorCame(Unwind):
    pass


class _LanguageChosen(Unwind):
    pass


class _TimeIsUp(Unwind):
    """The visitor has left, or the gallery closes."""


def exhibit(stage: Stage, scenes: Iterable[str]) -> bool:
    """Show the scenes, and receive the visitors who interrupt them. False if all scenes fail in a row."""
    failed: set[str] = set()
    languages, loop_length = stage.config.languages, len(stage.config.scenes)
    scenes_left = 0  # until the first language returns
    for number, scene in enumerate(scenes):
        if _has_rested(stage) or scenes_left <= 0:
            stage.language = languages[0]
        if stage.config.input == "none":
            stage.language = languages[number // loop_length % len(languages)]
        scenes_left -= 1
        language = stage.language
        try:
            try:
                _attract(stage, scene)
                failed.clear()
            except _VisitorCame:
                _receive(stage)
                scenes_left = loop_length
        except _TimeIsUp:
            scenes_left = 0
        except Exception as error:
            _log.error("the scene %s failed and is skipped: %r", scene, error)
            failed.add(scene)
            if failed == set(stage.config.scenes):
                _log.error("every scene has failed, so the exhibit ends")
                return False
        else:
            if stage.language is not language:
                scenes_left = loop_length
    return True


def _has_rested(stage: Stage) -> bool:
    """Wait for the opening hours."""
    was_closed = not stage.is_open()
    if was_closed:
        stage.canvas.reset(Colour.BLACK, border=Colour.BLACK)
        stage.machine.next_frame()
        while not stage.is_open():
            stage.machine.rest(1)
    stage.scores.note_the_day()
    return was_closed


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
    """Show a scene until somebody comes. In another language it is played again, unseen, up to its place."""
    machine = stage.machine
    began = machine.now
    while True:
        with suppress(_LanguageChosen):
            _show_until_a_press(stage, scene)
            return
        stage.playlists.repeat(scene)
        machine.rewind(began)


def _show_until_a_press(stage: Stage, scene: str) -> None:
    keep_time = _timekeeper(stage, has_visitor=False)

    def watch() -> None:
        press = stage.controls.take_the_press()
        if press and stage.config.input != "none":
            language = _language_asked_by(press, stage)
            if not language:
                raise _VisitorCame
            if language is not stage.language:
                stage.language = language
                raise _LanguageChosen
        stage.machine.input.flush()  # a program's questions are answered by the settings alone
        keep_time()

    stage.machine.input.flush()
    stage.controls.take_the_press()
    with stage.machine.each_frame(watch):
        show_scene(stage, scene)


def _language_asked_by(press: str | ButtonDown, stage: Stage) -> Language | None:
    """By its sign, or by Left and Right, which go through them in turn."""
    languages = stage.config.languages
    if isinstance(press, ButtonDown):
        code = stage.frame.language_at((press.x, press.y))
        return next((each for each in languages if each.code == code), None)
    if press not in _TURNS or not stage.frame.has_signs:
        return None
    return languages[(languages.index(stage.language) + _TURNS[press]) % len(languages)]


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
        controls.let_the_gesture_pass()
    except Exception as error:
        _log.error("a visitor's screen failed, so the attract loop returns: %r", error)
    finally:
        controls.shows_pointer = False
        counts = {"seconds": round(controls.last_use - began), f"language_{stage.language.code}": 1}
        stage.scores.log.add(day, **counts)
