"""The scene in which a curator's Pascal program plays by itself."""

from contextlib import suppress

from riscos_compat import Key, Unwind
from riscos_compat.pen import CENTRE, Colour
from riscos_compat.vdu import Rect

from ..pascal_run import run_program
from ..screen.canvas import WIDE
from ..settings.programs import OwnProgram
from ..stage import Stage

_TITLE = Rect.sized(16, 190, 608, 60)
_TITLE_TIME, _TITLE_SHARE = 4.0, 0.2  # seconds, and the most that it may take of the scene
_BEFORE_A_LINE, _BEFORE_A_KEY = 1.5, 4.0  # seconds to read a question, and to look at a result


class _TimeIsUp(Unwind):
    pass


def show_program(stage: Stage, program: OwnProgram) -> None:
    machine = stage.machine
    end = machine.now + program.seconds
    answers = iter(program.answers)

    def answer(is_a_line: bool) -> str:
        typed = next(answers, None)
        if typed is None:
            raise EOFError
        machine.wait(_BEFORE_A_LINE if is_a_line else _BEFORE_A_KEY)
        return typed + Key.RETURN if is_a_line else typed[:1] or Key.RETURN

    def keep_time() -> None:
        if machine.now >= end:
            raise _TimeIsUp

    if program.title:
        stage.frame.clear(Colour.NAVY)
        stage.canvas.label(_TITLE, program.title[stage.language.code], Colour.WHITE, WIDE, CENTRE)
        stage.invite()
        stage.hold(min(_TITLE_TIME, _TITLE_SHARE * program.seconds))
    with suppress(_TimeIsUp), machine.each_frame(keep_time):
        run_program(stage, program, answer)
    machine.wait(max(end - machine.now, 0))
