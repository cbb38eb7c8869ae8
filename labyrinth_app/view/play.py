"""The 1995 program on a machine, as some settings would have it."""

from collections.abc import Callable

from riscos_compat import ButtonDown, Event, Key, Machine
from riscos_compat.pascal import Tab, Write
from riscos_compat.xlib import Seed

from ..formats.reports import Report
from ..mazes import Maze, Round, Trace
from ..mazes.profile import filled_by_the_program
from ..original.lab import tMaze
from ..original.program import Ask_Another, Ask_Size, Labyrinth, Lines, tScreen
from ..original.search import tStep
from .growth import grown_maze
from .layout import demo_screen, set_colours
from .pace import Pace, watchable_rate
from .searching import crash_past, show_search
from .settings import Settings

DEFAULT_SIZE = 20

_HOLD = 2.0  # seconds for which a result stays up when nobody is asked
_SPEED_KEYS = {"+": 2.0, "=": 2.0, "-": 0.5}


def hold_until_input(machine: Machine) -> None:
    machine.input.flush()
    machine.next_event(str | ButtonDown)


class Demo:
    """`finished` is told of each result. If nobody is `watching`, only the questions wait for a key."""

    def __init__(
        self,
        machine: Machine,
        settings: Settings,
        finished: Callable[[Report], None] = lambda report: None,
        *,
        watching: bool = True,
    ) -> None:
        self._machine, self._settings, self._finished, self._watching = machine, settings, finished, watching
        self._screen = demo_screen(machine.vdu.mode, settings.palette, settings.language, settings.source)
        speed = settings.speed
        rate = (lambda size: speed) if isinstance(speed, int | float) else watchable_rate
        self._pace = Pace(machine, None if speed == "arm2" else rate, self._show_pause)
        self._stepped_to_the_end = False
        self.round: Round | None = None
        self.report: Report | None = None  # of the latest search, which may be unfinished

    def play(self) -> None:
        seed = self._settings.source.first_seed()
        Labyrinth(self._screen, seed, seed.value, self._size, self._make, self._search, self._another)

    def _control(self, event: Event) -> Event | None:
        if event == Key.RIGHT:
            self._pace.step()
        elif event == " ":
            self._pace.toggle()
        elif event in _SPEED_KEYS:
            self._pace.hurry(_SPEED_KEYS[str(event)])
        else:
            return event
        return None

    def _show_pause(self, paused: bool) -> None:
        text = Lines(self._screen, "paused")
        with self._machine.untimed():
            Tab(0, self._screen.resultRow)
            Write(text if paused else "".join(" " if each.isprintable() else each for each in text))

    def _size(self, screen: tScreen) -> int:
        try:
            return self._settings.size or Ask_Size(screen)
        except EOFError:
            return min(DEFAULT_SIZE, screen.largest)

    def _make(self, size: int, seed: Seed) -> tMaze:
        number = self.round.number + 1 if self.round else 1
        self.round = Round(
            number, None if self._settings.source.given else seed.value, self._made(size, seed)
        )
        return self.round.maze.to_pascal()

    def _made(self, size: int, seed: Seed) -> Maze:
        source = self._settings.source
        if source.kind == "original":
            return source.placed(source.build.maze(size, seed, filled_by_the_program))
        if source.kind == "kruskal":
            colours = set_colours(self._machine.vdu.mode, self._settings.palette)
            with self._machine.input.filtered(self._control):
                return grown_maze(self._screen.Grid(size), seed, colours, self._pace, placed=source.placed)
        return source.maze(size, seed)

    def _search(self, maze: tMaze, step: tStep) -> Trace:
        assert self.round
        solver, order = self._settings.solver, self._settings.source.build.search_order
        with self._machine.input.filtered(self._control):
            trace = show_search(self.round.maze, solver, order, step, self._pace, self._moved)
        self._stepped_to_the_end = self._pace.paused
        self._pace.resume()
        return trace

    def _moved(self, trace: Trace) -> None:
        if self.round and not trace.moves:
            self.report = Report(self._settings.source.kind, self.round, trace)
        if self._settings.stack_limit:
            crash_past(self._settings.stack_limit, trace, self._machine, self._until_escape)

    def _until_escape(self) -> None:
        if not self._watching:
            self._machine.wait(_HOLD)  # for the sake of a recording
        while self._watching and not self._machine.input.acknowledge_escape():
            self._machine.next_frame()

    def _another(self, screen: tScreen) -> bool:
        """A step that comes after the last one is not taken for a no."""
        late = [Key.RIGHT] if self._stepped_to_the_end else []
        with self._machine.input.filtered(lambda event: None if event in late else event):
            return self._goes_on(screen)

    def _goes_on(self, screen: tScreen) -> bool:
        """With a number of rounds there is no question, but Escape still ends the program."""
        assert self.report
        self._finished(self.report)
        machine, rounds = self._machine, self._settings.rounds
        if not self._watching:
            machine.wait(_HOLD)  # in virtual time only, for the sake of a recording
        if not rounds:
            return Ask_Another(screen)
        more = self.report.round.number < rounds
        if self._watching and more:
            machine.wait(_HOLD, lambda: machine.input.escape)
        elif self._watching:
            hold_until_input(machine)
        return more and not machine.input.acknowledge_escape()
