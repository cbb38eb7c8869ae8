"""The 1995 program itself, in a text window, with a panel from which a visitor works it."""

from riscos_compat._events import Key
from riscos_compat.xlib import Seed

from .._show.pace import Pace, watchable_rate
from .._show.wording import wording
from ..original.lab import Init_Maze, tMaze
from ..original.program import Labyrinth, tProcedures, tScreen
from ..original.search import Search, tSearch
from .buttons import Button, Buttons, panel_button
from .canvas import LARGE, Area, Colour
from .places import CAPTION, COUNTERS, FOOTER, HEADER, LEGEND, PANEL, VERDICT
from .stage import SEARCH_LEGEND, Stage

_ARROWS = (Key.UP, Key.RIGHT, Key.DOWN, Key.LEFT)

# The program has the full height, since it prints a title above its field and five rows below.
_TEXT_WINDOW = bytes([28, 1, 59, 51, 1])
_COLUMNS, _RESULT_ROW = 51, 53
_FIELD = Area(6, 20, 408, 408)
_CONTROLS = Area(PANEL.x, 328, PANEL.width, 126)


class OwnRun:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._machine, self._words = stage, stage.machine, stage.words
        self._buttons = Buttons(stage)
        self._paused = False

    def run(self) -> None:
        """Every visitor starts from seed 49631, as every start of the program did."""
        stage = self._stage
        stage.canvas.reset(Colour.WHITE)
        stage.heading("program", HEADER._replace(x=PANEL.x, width=PANEL.width))
        self._show_keypad()
        self._machine.vdu.write(_TEXT_WINDOW)
        screen = tScreen(stage.field_in(_FIELD), _COLUMNS, _RESULT_ROW)
        pace = Pace(self._machine, lambda size: watchable_rate(size) * stage.config.pace)
        procedures = tProcedures(self._make, pace.solver(Search), self._moved, self._finished)
        with self._buttons.working():
            Labyrinth(screen, wording(stage.language), Seed(), None, procedures)

    def _clear_panel(self) -> None:
        self._stage.canvas.fill(PANEL._replace(height=PANEL.height + FOOTER.height), Colour.CREAM)

    def _show_keypad(self) -> None:
        self._clear_panel()
        self._stage.caption(self._words["size_help"])

        def place(number: int) -> Area:
            return Area(430 + 68 * (number % 3), 176 + 58 * (number // 3), 64, 52)

        digits = {**dict(enumerate("123456789")), 10: "0"}
        self._buttons.show(
            *(Button(place(number), digit, digit, LARGE) for number, digit in digits.items()),
            Button(place(9), self._words["delete"], Key.DELETE),
            Button(place(11), "OK", Key.RETURN, LARGE),
            panel_button(0, self._words["to_menu"], Key.ESCAPE),
        )

    def _show_controls(self, **keys: str) -> None:
        self._stage.canvas.fill(_CONTROLS, Colour.CREAM)
        from_the_bottom = enumerate(reversed(keys.items()))
        self._buttons.show(
            *(panel_button(place, self._words[of], key) for place, (of, key) in from_the_bottom)
        )

    def _set_paused(self, paused: bool) -> None:
        self._paused = paused
        if paused:
            self._show_controls(step=Key.RIGHT, resume=" ", stop=Key.ESCAPE)
        else:
            self._show_controls(pause=" ", stop=Key.ESCAPE)

    def _make(self, size: int, seed: Seed) -> tMaze:
        stage = self._stage
        self._clear_panel()
        stage.legend(SEARCH_LEGEND, LEGEND._replace(y=CAPTION.y + 8))
        stage.counters("seed", "visited", "length", area=COUNTERS._replace(y=146))
        stage.count(seed=seed.value, visited=1, length=0)
        stage.show_counts()
        self._buttons.ignored = ()
        self._set_paused(False)
        return Init_Maze(size, seed)

    def _moved(self, search: tSearch) -> None:
        """Escape stays pending, for the program to see."""
        machine = self._machine
        self._stage.count(visited=search.visited, length=len(search.path) - 1)
        while not machine.escape and (machine.events or self._paused):
            self._stage.show_counts()
            if not machine.events:
                machine.next_frame()
            elif (event := machine.events.popleft()) == " ":
                self._set_paused(not self._paused)
            elif event in _ARROWS and self._paused:
                return

    def _finished(self, maze: tMaze, search: tSearch) -> None:
        self._stage.verdict(self._words[search.outcome], area=VERDICT._replace(y=260))
        self._show_controls(another="y", to_menu=Key.ESCAPE)
        # OS_Confirm would take a step or a pause that comes too late for a no.
        self._machine.events.clear()
        self._buttons.ignored = (" ", *_ARROWS)
