"""The 1995 program on a machine, as some settings would have it."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial

from riscos_compat import ButtonDown, Event, Machine
from riscos_compat.pascal import Default_Windows, Escape, Page, Tab, Write
from riscos_compat.vdu import codes
from riscos_compat.xlib import Bell, Cursor_Off, Hourglass_Off, Hourglass_On, Seed

from ..formats.reports import Report
from ..model import Maze, Round, Trace
from ..model.kruskal import maze_from, wall_costs
from ..original import Ask_Another, Ask_Size, Labyrinth, Lines, tMaze, tScreen, tStep
from .layout import demo_screen, set_colours, text_window
from .live_drawing import grow
from .pace import Pace
from .player import COMMANDS, Command, watchable_rate
from .searching import crash_past, show_search
from .settings import DEFAULT_SIZE, Settings

_HOLD = 2.0  # seconds for which a result stays up when nobody is asked


def hold_until_input(machine: Machine) -> None:
    machine.input.flush()
    machine.next_event(str | ButtonDown)


def stand_still(machine: Machine, *, watching: bool) -> None:
    """For as long as a crash lasts: until Escape, if somebody is watching."""
    if not watching:
        machine.wait(_HOLD)  # for the sake of a recording
        return
    while not machine.input.acknowledge_escape():
        machine.next_frame()


class Demo:
    """`finished` is told of each result. If nobody is `watching`, only the questions wait for a key.

    `words` replace some of the language's.
    """

    _size: int  # as it was typed
    _pace: Pace  # from when the size is known

    def __init__(
        self,
        machine: Machine,
        settings: Settings,
        finished: Callable[[Report], None] = lambda report: None,
        *,
        watching: bool = True,
        words: Mapping[str, str] | None = None,
    ) -> None:
        self._machine = machine
        self._settings = settings
        self._source = settings.source
        self._build = settings.source.build
        self._finished = finished
        self._watching = watching
        self._screen = demo_screen(
            machine.vdu.mode, settings.palette, settings.language, settings.source, words
        )
        self._text_window = text_window(machine.vdu.mode, self._build)
        self._stepped_to_the_end = False
        self.begun: tuple[int, int] | None = None  # the size and the seed of the latest maze, made or not
        self.round: Round | None = None
        self.report: Report | None = None  # of the latest search, which may be unfinished

    def play(self) -> None:
        seed = self._source.first_seed()
        procedures = self._ask_size, self._make, self._search, self._ask_another, self._next_size
        Labyrinth(self._screen, seed, seed.value, *procedures)

    # The procedures that the program is given

    def _ask_size(self, screen: tScreen) -> int:
        """The question has the whole screen."""
        try:
            self._size = self._settings.size or Ask_Size(
                screen._replace(columns=self._machine.vdu.mode.columns)
            )
        except EOFError:
            self._size = min(max(DEFAULT_SIZE, screen.smallest), screen.largest)
        self._pace = Pace(self._machine, self._rate(self._size), self._show_pause)
        self._make_room()
        return self._size

    def _next_size(self, size: int) -> int:
        self._make_room()
        return self._size

    def _make(self, size: int, seed: Seed) -> tMaze:
        number = self.round.number + 1 if self.round else 1
        first_value = None if self._source.given else seed.value
        self.begun = self._size, seed.value
        self.round = Round(number, first_value, self._next_maze(size, seed))
        return self.round.maze.to_pascal()

    def _search(self, maze: tMaze, draw: tStep) -> Trace:
        assert self.round
        solver, order = self._settings.solver, self._build.search_order
        with self._machine.input.filtered(self._pace.control), self._hourglass_as_the_build_has_it():
            trace = show_search(self.round.maze, solver, order, draw, self._pace, self._moved)
        if self._build.bell == "always" and trace.outcome != "found":
            Bell()
        self._stepped_to_the_end = not self._pace.player.is_playing
        self._pace.resume()
        return trace

    def _ask_another(self, screen: tScreen) -> bool:
        assert self.report
        with self._machine.input.filtered(self._without_late_steps):
            self._finished(self.report)
            if not self._watching:
                self._machine.wait(_HOLD)  # in virtual time only, for the sake of a recording
            if self._build.after_escape == "end" and self.report.trace.outcome == "escape":
                return False
            if self._settings.rounds:
                goes_on = self._goes_on(has_more=self.report.round.number < self._settings.rounds)
            else:
                goes_on = Ask_Another(screen)
        is_size_asked = self._build.size_asked == "each maze" and not self._settings.size
        return self._gets_another_size(screen) if goes_on and is_size_asked else goes_on

    # Their parts

    def _make_room(self) -> None:
        """Where the field has a room of its own, clear the screen and keep the texts beside it."""
        if self._text_window:
            left, top, right, bottom = self._text_window
            Default_Windows()
            Page()
            self._machine.write(codes.text_window(left, bottom, right, top))

    def _gets_another_size(self, screen: tScreen) -> bool:
        Default_Windows()
        Page()
        try:
            self._ask_size(screen)
        except Escape:
            return False
        finally:
            Cursor_Off()
        return True

    @contextmanager
    def _hourglass_as_the_build_has_it(self) -> Iterator[None]:
        if self._build.hourglass == "throughout":
            yield
            return
        Hourglass_Off()
        try:
            yield
        finally:
            Hourglass_On()  # for the program to turn off

    def _rate(self, size: int) -> float | None:
        speed = self._settings.speed
        if speed == "arm2":
            return None
        return speed if isinstance(speed, int | float) else watchable_rate(size)

    def _show_pause(self, is_paused: bool) -> None:
        text = Lines(self._screen, "paused")
        blanks = "".join(" " if each.isprintable() else each for each in text)
        with self._machine.untimed():
            Tab(0, self._screen.resultRow)
            Write(text if is_paused else blanks)
        self._machine.host.echo(
            "\n" if is_paused else self._screen.words["resumed"] + "\n"
        )  # for a screen reader

    def _next_maze(self, size: int, seed: Seed) -> Maze:
        source = self._source
        if source.kind == "original":
            return source.placed(self._build.maze_of_the_program(size, seed))
        if source.kind == "kruskal":
            colours = set_colours(self._machine.vdu.mode, self._settings.palette)
            costs = wall_costs(size, seed)
            maze = source.placed(maze_from(size, costs, seed))
            with self._machine.input.filtered(self._pace.control):
                grow(self._screen.Grid(size), maze, costs, colours, self._pace)
            return maze
        return source.maze(size, seed)

    def _moved(self, trace: Trace) -> None:
        if self.round and not trace.moves:
            self.report = Report(self._source.kind, self.round, trace, self._settings.provenance)
        if self._settings.stack_limit:
            wait = partial(stand_still, self._machine, watching=self._watching)
            crash_past(self._settings.stack_limit, trace, self._machine, wait)

    def _without_late_steps(self, event: Event) -> Event | None:
        """A step that comes after the last one is not taken for a no."""
        is_late = self._stepped_to_the_end and COMMANDS.get(event) is Command.STEP
        return None if is_late else event

    def _goes_on(self, *, has_more: bool) -> bool:
        """With a number of rounds there is no question, but Escape still ends the program."""
        machine = self._machine
        if self._watching and has_more:
            machine.wait(_HOLD, lambda: machine.input.escape)
        elif self._watching:
            hold_until_input(machine)
        return has_more and not machine.input.acknowledge_escape()
