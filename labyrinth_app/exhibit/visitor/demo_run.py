"""The 1995 program itself, in a text window, with a panel from which a visitor works it."""

from typing import NamedTuple

from riscos_compat import ButtonDown, Key
from riscos_compat.pascal import Tab, Writeln
from riscos_compat.pen import Colour
from riscos_compat.vdu import Rect, codes
from riscos_compat.xlib import Seed

from ...model import Maze, solve
from ...original import Ask_Size, Labyrinth, Lines, tMaze, tResult, tScreen, tSearch, tStep
from ...pictures import Board, SearchFilm
from ...view.player import COMMANDS, Command, Player, watchable_rate
from ...view.widgets import show_picture
from ..screen.canvas import board_of
from ..screen.places import CAPTION, COUNTERS, FOOTER, HEADER, LEGEND, PANEL, VERDICT
from ..stage import Stage
from .keypad import Keypad
from .screen_keys import ScreenKey, ScreenKeys, panel_key

# The program has the full height, since it prints a title above its field and five rows below.
_TEXT_WINDOW = codes.text_window(1, 59, 51, 1)
_COLUMNS, _RESULT_ROW = 51, 53
_FIELD = Rect.sized(6, 20, 408, 408)
_MESSAGES = Rect.sized(8, 432, 408, 48)  # the rows under the field

_LEGEND = LEGEND.placed(y=CAPTION.y0 + 8)
_COUNTERS = COUNTERS.placed(y=146)
_VERDICT = VERDICT.placed(y=240)
_CONTROLS = Rect.sized(PANEL.x0, 296, PANEL.width, 158)
_STEPPING = Command.STEP, Command.BACK
_OFFERED = Command.TOGGLE, *_STEPPING


class _Search(NamedTuple):
    film: SearchFilm
    player: Player
    board: Board


class DemoRun:
    _search_shown: _Search  # the latest
    _verdict: str  # on it

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._machine = stage.machine
        self._words = stage.words
        self._arena = stage.looks.arena(_FIELD)

    def run(self) -> None:
        """Every visitor starts from the same seed, as every start of the program did."""
        stage = self._stage
        words = dict(stage.language.texts["demo"])
        words["no-path"] = words["often_no_path"]
        words["escape"] = self._words["stopped"]  # in place of texts that name keys and mouse buttons
        words["ask_another"] = self._words["ask_another"]
        screen = self._arena.screen(words, _COLUMNS, _RESULT_ROW)
        seed = stage.profile.first_seed()
        Labyrinth(screen, seed, seed.value, self._ask_size, self._make, self._search, self._ask_another)

    # The four procedures that the program is given

    def _ask_size(self, screen: tScreen) -> int:
        """The program has just cleared the whole screen."""
        stage = self._stage
        stage.controls.let_the_gesture_pass()
        stage.frame.heading("program", HEADER.placed(x=PANEL.x0, width=PANEL.width))
        self._clear_panel()
        stage.panel.caption(self._words["size_help"])
        keypad = Keypad(stage)
        self._machine.write(_TEXT_WINDOW)
        with self._machine.input.filtered(keypad.meant):
            return Ask_Size(screen)

    def _make(self, size: int, seed: Seed) -> tMaze:
        stage = self._stage
        stage.controls.let_the_gesture_pass()
        self._clear_panel()
        stage.panel.legend(stage.looks.legend_of_the_build, _LEGEND)
        stage.panel.counters("seed", "visited", "length", area=_COUNTERS)
        stage.panel.count(seed=seed.value, visited=1, length=0)
        stage.panel.show_counts()
        self._controls(is_playing=True)
        return stage.profile.maze_of_the_program(size, seed).to_pascal()

    def _search(self, maze: tMaze, draw: tStep) -> tResult:
        """It is played from its trace, so that it can go backwards."""
        stage = self._stage
        grid = self._arena.grid(maze.lab.size)
        film = SearchFilm(solve(Maze.from_pascal(maze), order=stage.order), stage.looks.of_the_build)
        player = Player(film, watchable_rate(grid.size) * stage.config.pace)
        board = board_of(grid)
        self._search_shown = _Search(film, player, board)
        stage.panel.ring_the_ends(board, film.maze, film.appearance)
        self._play()
        player.pause()
        result: tResult = film.trace
        if player.position < film.length:
            result = tSearch(outcome="escape", visited=film.step(player.position).visited)
        self._verdict = self._words[result.outcome]
        stage.panel.verdict(self._verdict, area=_VERDICT)
        return result

    def _ask_another(self, screen: tScreen) -> bool:
        """Until the visitor answers, the search can still be stepped through."""
        stage = self._stage
        player = self._search_shown.player
        ended_at = player.position
        if ended_at == player.length:
            stage.controls.let_the_eye_follow()
        else:
            stage.controls.let_the_gesture_pass()
        Writeln(Lines(screen, "ask_another"))
        stage.canvas.fill(_CONTROLS, Colour.CREAM)
        self._machine.input.flush()
        answers = panel_key(stage, 1, "another", "y"), panel_key(stage, 0, "to_menu", Key.ESCAPE)
        keys = ScreenKeys(stage, *self._stepping_keys(), *answers, focus="y")
        while True:  # as in 1995 any other letter means no, but a late pause or a stray click means nothing
            event = self._machine.next_event(str | ButtonDown)
            key = None if event == " " else keys.meant(event)
            if COMMANDS.get(key) in _STEPPING:
                player.obey(COMMANDS[key])
                self._show()
                stage.canvas.fill(_VERDICT, Colour.CREAM)
                if player.position == player.length > ended_at:  # it was stopped, and has been stepped on
                    ended_at = player.length
                    self._tell_the_outcome(screen)
                if player.position == ended_at:
                    stage.panel.verdict(self._verdict, area=_VERDICT)
            elif isinstance(key, str):
                stage.panel.stop_ringing()
                return key == "y"

    # Their parts

    def _tell_the_outcome(self, screen: tScreen) -> None:
        """In place of what the program has said of the search that was stopped."""
        trace = self._search_shown.film.trace
        self._verdict = self._words[trace.outcome]
        self._stage.canvas.fill(_MESSAGES, screen.colours.paper.number)
        Tab(0, screen.resultRow)
        Writeln(Lines(screen, trace.outcome, length=trace.path_length, visited=trace.visited))
        Writeln(Lines(screen, "ask_another"))

    def _play(self) -> None:
        """Up to the end, or to Escape."""
        machine = self._machine
        film, player, _ = self._search_shown
        keys = self._controls(is_playing=True)
        while player.position < film.length:
            shown = player.position
            event = machine.input.take(str | ButtonDown)
            key = keys.meant(event) if event else None
            if key == Key.ESCAPE:
                return
            if COMMANDS.get(key) in _OFFERED:
                player.obey(COMMANDS[key])
                keys = self._controls(is_playing=player.is_playing)
                if key == " ":  # for a screen reader
                    announcement = "resumed" if player.is_playing else "paused"
                    machine.host.echo(self._stage.language.texts["page"][announcement] + "\n")
            elif not event:
                machine.next_frame()
                player.pass_time(1 / machine.vdu.mode.frame_rate)
            if key or player.position != shown:
                self._show()

    def _show(self) -> None:
        film, player, board = self._search_shown
        panel = self._stage.panel
        step = film.step(player.position)
        show_picture(self._stage.canvas, board, film.picture(player.position))
        panel.draw_rings()
        panel.count(visited=step.visited, length=step.depth - 1)
        if not player.is_playing:
            panel.show_counts()

    def _clear_panel(self) -> None:
        self._stage.canvas.fill(PANEL.placed(height=PANEL.height + FOOTER.height), Colour.CREAM)

    def _controls(self, *, is_playing: bool) -> ScreenKeys:
        stage = self._stage
        stage.canvas.fill(_CONTROLS, Colour.CREAM)
        return ScreenKeys(
            stage,
            *self._stepping_keys(),
            panel_key(stage, 1, "pause" if is_playing else "resume", " "),
            panel_key(stage, 0, "stop", Key.ESCAPE),
            focus=" ",
        )

    def _stepping_keys(self) -> tuple[ScreenKey, ScreenKey]:
        stage = self._stage
        return panel_key(stage, 2, "back", Key.LEFT, half=0), panel_key(stage, 2, "step", Key.RIGHT, half=1)
