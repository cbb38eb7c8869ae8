"""The 1995 program itself, in a text window, with a panel from which a visitor works it."""

from dataclasses import replace

from riscos_compat import ButtonDown, Event, Key
from riscos_compat.pascal import Writeln
from riscos_compat.vdu import Rect, codes
from riscos_compat.wimp import Colour
from riscos_compat.xlib import Seed

from ..mazes import Kind, Maze, Trace, solve
from ..mazes.profile import filled_by_the_program
from ..original.drawing import Draw_Stretch
from ..original.lab import tMaze
from ..original.program import Ask_Size, Labyrinth, Lines, tScreen
from ..original.search import tResult, tSearch, tStep
from ..view.pace import watchable_rate
from .buttons import Button, Buttons, panel_button
from .canvas import LARGE
from .places import CAPTION, COUNTERS, FOOTER, HEADER, LEGEND, PANEL, VERDICT
from .stage import Stage

# The program has the full height, since it prints a title above its field and five rows below.
_TEXT_WINDOW = codes.text_window(1, 59, 51, 1)
_COLUMNS, _RESULT_ROW = 51, 53
_FIELD = Rect.sized(6, 20, 408, 408)
_CONTROLS = Rect.sized(PANEL.x0, 296, PANEL.width, 158)


class OwnRun:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._machine, self._words = stage, stage.machine, stage.words
        self._field = stage.field_1995(_FIELD)

    def run(self) -> None:
        """Every visitor starts from the same seed, as every start of the program did."""
        stage, seed, words = self._stage, self._stage.profile.first_seed(), self._stage.language.texts["demo"]
        words = words | {"no-path": words["often_no_path"]}
        if stage.config.input != "all":
            words |= {"escape": self._words["stopped"], "ask_another": self._words["ask_another"]}
        screen = self._field.screen(words, _COLUMNS, _RESULT_ROW)
        screen = screen._replace(largest=stage.largest_size)
        Labyrinth(screen, seed, seed.value, self._ask_size, self._make, self._search, self._ask_another)

    def _clear_panel(self) -> None:
        self._stage.canvas.fill(PANEL.placed(height=PANEL.height + FOOTER.height), Colour.CREAM)

    def _ask_size(self, screen: tScreen) -> int:
        """The program has just cleared the whole screen."""
        stage = self._stage
        stage.heading("program", HEADER.placed(x=PANEL.x0, width=PANEL.width))
        self._clear_panel()
        stage.caption(self._words["size_help"])

        def place(number: int) -> Rect:
            return Rect.sized(430 + 68 * (number % 3), 176 + 57 * (number // 3), 64, 51)

        digits = {**dict(enumerate("123456789")), 10: "0"}
        keypad = Buttons(
            stage,
            *(Button(place(number), digit, digit, LARGE) for number, digit in digits.items()),
            Button(place(9), self._words["delete"], Key.DELETE),
            Button(place(11), self._words["ok"], Key.RETURN, LARGE),
            panel_button(stage, 0, "to_menu", Key.ESCAPE),
            focus="2",
        )

        def typed(event: Event) -> Event | None:
            if isinstance(event, str) and event.isdigit():  # on a keyboard, so Return must now mean OK
                keypad.move_focus(Key.RETURN)
            return keypad.meant(event)

        self._machine.write(_TEXT_WINDOW)
        with self._machine.input.filtered(typed):
            return Ask_Size(screen)

    def _make(self, size: int, seed: Seed) -> tMaze:
        stage = self._stage
        self._clear_panel()
        stage.legend(stage.search_legend, LEGEND.placed(y=CAPTION.y0 + 8))
        stage.counters("seed", "visited", "length", area=COUNTERS.placed(y=146))
        stage.count(seed=seed.value, visited=1, length=0)
        stage.show_counts()
        self._controls(is_paused=False)
        return stage.profile.maze(size, seed, filled_by_the_program).to_pascal()

    def _controls(self, *, is_paused: bool) -> Buttons:
        stage = self._stage
        stage.canvas.fill(_CONTROLS, Colour.CREAM)
        return Buttons(
            stage,
            panel_button(stage, 2, "back", Key.LEFT, half=0),
            panel_button(stage, 2, "step", Key.RIGHT, half=1),
            panel_button(stage, 1, "resume" if is_paused else "pause", " "),
            panel_button(stage, 0, "stop", Key.ESCAPE),
            focus=" ",
        )

    def _search(self, maze: tMaze, step: tStep) -> tResult:
        """It is played from its trace, so that it can go backwards."""
        stage, machine, grid = self._stage, self._machine, self._field.grid(maze.lab.size)
        trace = solve(Maze.from_pascal(maze), order=stage.order)
        rubber = replace(grid, colours=grid.colours._replace(trail=grid.colours.paper))
        rate = watchable_rate(grid.size) * stage.config.pace / machine.vdu.mode.frame_rate
        buttons, is_paused, shown, wanted = self._controls(is_paused=False), False, 0, 0.0
        stage.spot(grid, trace.maze)
        while shown < len(trace.moves):
            key = (event := machine.input.take(str | ButtonDown)) and buttons.meant(event)
            if key == Key.ESCAPE:
                return self._ended(tSearch(outcome="escape", visited=trace.step(shown).visited))
            if key in (" ", Key.LEFT, Key.RIGHT):
                is_paused = key != " " or not is_paused
                buttons, wanted = (
                    self._controls(is_paused=is_paused),
                    max(shown + (key == Key.RIGHT) - (key == Key.LEFT), 0),
                )
            elif not event:
                machine.next_frame()
                wanted += rate * (not is_paused)
            before, shown = shown, min(int(wanted), len(trace.moves))
            with machine.untimed():
                for kind, a, b in trace.moves[before:shown]:
                    Draw_Stretch(grid, maze, *((b, a) if kind is Kind.BACK else (a, b)), kind is Kind.BACK)
                for kind, a, b in trace.moves[shown:before]:
                    Draw_Stretch(*((grid, maze, b, a) if kind is Kind.BACK else (rubber, maze, a, b)), False)
            if key or shown != before:
                self._count(trace, shown, at_once=is_paused)
        return self._ended(trace)

    def _count(self, trace: Trace, number: int, *, at_once: bool) -> None:
        self._stage.count(visited=(step := trace.step(number)).visited, length=step.depth - 1)
        if at_once:
            self._stage.show_counts()

    def _ended(self, result: tResult) -> tResult:
        self._stage.verdict(self._words[result.outcome], area=VERDICT.placed(y=240))
        self._stage.spot(None)
        return result

    def _ask_another(self, screen: tScreen) -> bool:
        stage = self._stage
        Writeln(Lines(screen, "ask_another"))
        stage.canvas.fill(_CONTROLS, Colour.CREAM)
        self._machine.input.flush()
        buttons = Buttons(
            stage,
            panel_button(stage, 1, "another", "y"),
            panel_button(stage, 0, "to_menu", Key.ESCAPE),
            focus="y",
        )
        while True:  # as in 1995 any other letter means no, but a late pause or a stray click means nothing
            event = self._machine.next_event(str | ButtonDown)
            if event != " " and isinstance(key := buttons.meant(event), str):
                return key == "y"
