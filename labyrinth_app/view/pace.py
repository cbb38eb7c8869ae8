"""Holds a running search back to a player's position, for drawing that is done live."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

from riscos_compat import Event, Machine

from .player import COMMANDS, Command, Live, Player

# A search that is running cannot go back.
_LIVE_COMMANDS = Command.TOGGLE, Command.STEP, Command.FASTER, Command.SLOWER


class Pace:
    """`rate` is in moves a second. Without one, a move takes as long as an ARM2 draws it.

    `show_pause` is told when a pause begins and ends.
    """

    def __init__(
        self, machine: Machine, rate: float | None, show_pause: Callable[[bool], None] = lambda paused: None
    ) -> None:
        self.machine = machine
        self.player = Player(Live(), rate or 1.0)  # which without a rate is a factor on the machine's speed
        self._has_rate = rate is not None
        self._show_pause = show_pause
        self._shows_pause = False
        self._passed = 0  # moves
        self._awaited_rate = self.player.rate

    def control(self, event: Event) -> Event | None:
        """A filter for the input, which takes out the player's keys."""
        command = COMMANDS.get(event)
        if command is None or command not in _LIVE_COMMANDS:
            return event
        if self.player.is_playing:  # it is told how far the search has come only when that matters
            self.player.seek(self._passed, plays_on=True)
        self.player.obey(command)
        if command in (Command.FASTER, Command.SLOWER) and not self._has_rate:
            self.machine.speed = self.player.rate
        elif command is Command.SLOWER:
            self.machine.speed = "arm2"  # which is no longer "max"
        return None

    def resume(self) -> None:
        """End any pause, and forget the steps that were asked for ahead."""
        self.player.seek(self._passed, plays_on=True)
        self._tell_of_pause()

    def drawing(self) -> AbstractContextManager[None]:
        """Put the moves inside this, so that drawing them does not add to their time."""
        return self.machine.untimed() if self._has_rate else nullcontext()

    def after_move(self) -> None:
        """Wait until the player lets the next move through. Escape ends the wait, and stays pending."""
        machine, player = self.machine, self.player
        while not machine.input.escape:
            if self._shows_pause == player.is_playing:
                self._tell_of_pause()
            if player.is_playing:
                self._awaited_rate = player.rate
                if self._has_rate:
                    machine.wait(1 / player.rate, self._is_disturbed)
                if self._is_disturbed():
                    continue
            elif player.position <= self._passed:  # no step is due
                machine.next_frame()
                continue
            self._passed += 1
            return

    def _is_disturbed(self) -> bool:
        return (
            not self.player.is_playing or self.player.rate != self._awaited_rate or self.machine.input.escape
        )

    def _tell_of_pause(self) -> None:
        is_paused = not self.player.is_playing
        if is_paused != self._shows_pause:
            self._shows_pause = is_paused
            self._show_pause(is_paused)


@contextmanager
def commands_paced(machine: Machine, speed: float | str | None) -> Iterator[None]:
    """For drawing in which no moves can be told apart, a number as the speed counts VDU commands a second."""
    if not isinstance(speed, float):
        yield
        return
    with machine.untimed(), machine.each_command(lambda command: machine.wait(1 / speed)):
        yield
