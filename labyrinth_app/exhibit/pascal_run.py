"""Gives the whole machine to a curator's Pascal program."""

import logging
from functools import cache

from riscos_compat import InputError

from .controls import Answerer
from .settings.programs import OwnProgram
from .stage import Stage

_log = logging.getLogger(__name__)


def run_program(stage: Stage, program: OwnProgram, answer: Answerer) -> bool:
    """Until it ends, or `answer` raises EOFError. False after Escape. An error of its own only ends it."""
    from riscos_compat.iso_pascal import Ending  # which the page has only where there is a program

    machine, profile = stage.machine, program.profile
    stage.frame.forget()
    machine.restart_screen(profile.mode, profile.palette)
    try:
        with stage.controls.answered_by(answer):
            return program.translated.run(profile.first_seed()) is not Ending.ESCAPE
    except InputError as error:
        _tell_of(str(error))
        return True
    finally:
        machine.display.hourglass_smash()


@cache  # so that it is said once
def _tell_of(error: str) -> None:
    _log.error("%s", error)
