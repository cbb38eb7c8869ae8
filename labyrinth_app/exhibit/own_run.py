"""The 1995 program itself, in a text window, with a panel from which a visitor works it."""

from riscos_compat import Event, Key
from riscos_compat.vdu import Rect, codes
from riscos_compat.xlib import Seed

from ..mazes import Maze, Source, Trace
from ..mazes.profile import filled_by_the_program
from ..original.lab import tMaze
from ..original.program import Ask_Size, Labyrinth, tScreen
from ..original.search import tStep
from ..view.layout import demo_words
from ..view.pace import Pace, watchable_rate
from ..view.searching import show_search
from .buttons import Button, Buttons, panel_button
from .canvas import LARGE, Colour
from .places import CAPTION, COUNTERS, FOOTER, HEADER, LEGEND, PANEL, VERDICT
from .stage import Stage

_ARROWS = (Key.UP, Key.RIGHT, Key.DOWN, Key.LEFT)

# The program has the full height, since it prints a title above its field and five rows below.
_TEXT_WINDOW = codes.text_window(1, 59, 51, 1)
_COLUMNS, _RESULT_ROW = 51, 53
_FIELD = Rect.sized(6, 20, 408, 408)
_CONTROLS = Rect.sized(PANEL.x0, 328, PANEL.width, 126)


class OwnRun:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._machine, self._words = stage, stage.machine, stage.words
        self._buttons = Buttons(stage)
        self._pace = Pace(
            stage.machine, lambda size: watchable_rate(size) * stage.config.pace, self._show_pause
        )

    def run(self) -> None:
        """Every visitor starts from the same seed, as every start of the program did."""
        stage, seed = self._stage, self._stage.profile.first_seed()
        screen = stage.field_1995(_FIELD).screen(demo_words(stage.language, Source()), _COLUMNS, _RESULT_ROW)
        with self._buttons.working():
            Labyrinth(screen, seed, seed.value, self._ask_size, self._make, self._search)

    def _ask_size(self, screen: tScreen) -> int:
        """The program has just cleared the whole screen."""
        self._stage.heading("program", HEADER.placed(x=PANEL.x0, width=PANEL.width))
        self._show_keypad()
        self._machine.write(_TEXT_WINDOW)
        return Ask_Size(screen)

    def _clear_panel(self) -> None:
        self._stage.canvas.fill(PANEL.placed(height=PANEL.height + FOOTER.height), Colour.CREAM)

    def _show_keypad(self) -> None:
        self._clear_panel()
        self._stage.caption(self._words["size_help"])

        def place(number: int) -> Rect:
            return Rect.sized(430 + 68 * (number % 3), 176 + 58 * (number // 3), 64, 52)

        digits = {**dict(enumerate("123456789")), 10: "0"}
        self._buttons.show(
            *(Button(place(number), digit, digit, LARGE) for number, digit in digits.items()),
            Button(place(9), self._words["delete"], Key.DELETE),
            Button(place(11), self._words["ok"], Key.RETURN, LARGE),
            panel_button(0, self._words["to_menu"], Key.ESCAPE),
        )

    def _show_controls(self, **keys: str) -> None:
        self._stage.canvas.fill(_CONTROLS, Colour.CREAM)
        from_the_bottom = enumerate(reversed(keys.items()))
        self._buttons.show(
            *(panel_button(place, self._words[of], key) for place, (of, key) in from_the_bottom)
        )

    def _show_pause(self, paused: bool) -> None:
        self._stage.show_counts()
        if paused:
            self._show_controls(step=Key.RIGHT, resume=" ", stop=Key.ESCAPE)
        else:
            self._show_controls(pause=" ", stop=Key.ESCAPE)

    def _make(self, size: int, seed: Seed) -> tMaze:
        stage = self._stage
        self._clear_panel()
        stage.legend(stage.search_legend, LEGEND.placed(y=CAPTION.y0 + 8))
        stage.counters("seed", "visited", "length", area=COUNTERS.placed(y=146))
        stage.count(seed=seed.value, visited=1, length=0)
        stage.show_counts()
        self._buttons.ignored = ()
        self._show_pause(False)
        return stage.profile.maze(size, seed, filled_by_the_program).to_pascal()

    def _control(self, event: Event) -> Event | None:
        if event == Key.ESCAPE:
            return event
        if event == " ":
            self._pace.toggle()
        elif event in _ARROWS and self._pace.paused:
            self._pace.step()
        return None

    def _moved(self, trace: Trace) -> None:
        self._stage.count(visited=trace.visited, length=len(trace.trail) - 1)
        if self._pace.paused:
            self._stage.show_counts()

    def _search(self, maze: tMaze, step: tStep) -> Trace:
        with self._machine.input.filtered(self._control), self._buttons.working():
            trace = show_search(
                Maze.from_pascal(maze), "possible", self._stage.order, step, self._pace, self._moved
            )
        self._pace.resume()
        self._stage.verdict(self._words[trace.outcome], area=VERDICT.placed(y=260))
        self._show_controls(another="y", to_menu=Key.ESCAPE)
        self._buttons.ignored = (" ", *_ARROWS)  # OS_Confirm would take a late step or pause for a no
        return trace
