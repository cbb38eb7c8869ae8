"""The frame that all screens share: a heading, the board for the maze, the panel beside it, and a footer."""

from collections.abc import Callable, Mapping
from datetime import date, datetime

from riscos_compat import Machine
from riscos_compat.vdu import MODES, Rect, codes
from riscos_compat.wimp import Colour

from ..formats.usage_log import UsageLog
from ..mazes import Maze, Round
from ..original.drawing import Corner, Inside, tColour, tColours, tGrid
from ..view.layout import Field, demo_colours
from .canvas import BODY, CENTRE, LARGE, MODE, PIXEL, RIGHT, Canvas, in_os_units, in_pixels
from .config import Config
from .controls import Controls
from .places import BOARD, CAPTION, COUNTERS, FOOTER, HEADER, LEGEND, PANEL, VERDICT, rows
from .playlist import Playlists
from .texts import Language, Text

ENDS = {"start": Colour.GREEN, "goal": Colour.RED}

_COUNTER_INTERVAL = 0.125  # seconds; figures that change faster cannot be read
_FIGURES = 80  # pixels, for five large digits or ten small ones
_SMALL_CELL = 12 * PIXEL  # below it, start and goal get a ring


class Stage:
    """Where a method takes a `key`, that is one of `words`. `clock` gives the local time."""

    def __init__(
        self, machine: Machine, config: Config, clock: Callable[[], datetime] = datetime.now
    ) -> None:
        self.machine, self.config, self.clock, self.language = machine, config, clock, config.languages[0]
        machine.host = self.controls = Controls(machine.host, config.keys)
        self.canvas = Canvas(machine)
        self.profile, self.order = config.profile, config.profile.search_order
        self.playlists = Playlists(config.sizes, config.profile)
        self.largest_size = self.playlists.largest
        self.usage = UsageLog(config.usage_log, (each.code for each in config.languages))
        self.field = Field(in_os_units(BOARD.inset(6, 6)), PIXEL, PIXEL, demo_colours(MODES[MODE], "desktop"))
        self.colours_1995 = self._colours_1995()
        self._places: dict[str, Rect] = {}
        self._pending: dict[str, int] = {}
        self._rings: list[tuple[Rect, Rect, int]] = []
        self._counted_at = 0.0
        self._today: date | None = None
        self._margins: dict[str, int] = {}  # the best of the day, by level

    @property
    def words(self) -> dict[str, Text]:
        return self.language.texts["exhibit"]

    @property
    def other_languages(self) -> list[Language]:
        place = (offered := self.config.languages).index(self.language)
        return offered[place + 1 :] + offered[:place]

    def has(self, *inputs: str) -> bool:
        return self.config.input in ("all", *inputs)

    def for_the_input(self, key: str) -> str:
        return self.words.get(f"{key}_{self.config.input}", self.words[key])

    def is_open(self) -> bool:
        return self.config.hours.is_open(self.clock())

    def note_the_day(self) -> None:
        if (today := self.clock().date()) != self._today:
            self._today, self._margins = today, {}
            self.usage.add(today)

    def best_today(self, level: str) -> int:
        return self._margins.get(level, 0)

    def finish_walk(self, level: str, margin: int) -> None:
        """By so many steps fewer than the search."""
        self.note_the_day()
        self._margins[level] = max(margin, self.best_today(level))
        self.usage.add(self.clock().date(), walks_finished=1, walks_won=margin > 0)

    def spot(self, grid: tGrid | None, maze: Maze | None = None) -> None:
        """Keep rings round the ends, where the cells are too small to be found from a distance."""
        self._rings = []
        if grid and maze and grid.pitch < _SMALL_CELL:
            field = in_pixels((*Corner(grid, 0, 0), *Corner(grid, grid.size, grid.size)))
            ends = (maze.start, grid.colours.start), (maze.goal, grid.colours.goal)
            self._rings = [
                (field, in_pixels(Inside(grid, cell, 0)).inset(-11, -11), ink.number) for cell, ink in ends
            ]

    @property
    def search_legend(self) -> dict[str, int]:
        return {key: getattr(self.colours_1995, key).number for key in ("start", "goal", "trail", "failed")}

    def field_1995(self, area: Rect) -> Field:
        """Where the 1995 search is shown as the profile's build drew it."""
        return Field(in_os_units(area), PIXEL, PIXEL, self.colours_1995, self.profile.trail == "blocks")

    def _colours_1995(self) -> tColours:
        colours = demo_colours(MODES[MODE], self.profile.palette)
        if self.profile.palette == "desktop":
            return colours
        for number, _ in colours[2:]:
            self.machine.write(codes.basic_palette(number, number))  # in place of greys that are not used
        return colours._replace(paper=tColour(Colour.BLACK), wall=tColour(Colour.WHITE))

    def clear(self, colour: Colour) -> None:
        self._pending.clear()
        self.spot(None)
        self.canvas.reset(colour)
        self.canvas.fill(FOOTER, Colour.BLACK)

    def open(self, key: str) -> None:
        self.clear(Colour.WHITE)
        self.heading(key)
        self.canvas.fill(PANEL, Colour.CREAM)

    def heading(self, key: str, area: Rect = HEADER) -> None:
        self.canvas.fill(area, Colour.NAVY)
        self.canvas.label(area.inset(10, 0).placed(y=area.y0 + 2), self.words[key], Colour.WHITE, LARGE)

    def caption(self, text: str) -> None:
        self.canvas.write(CAPTION, text, Colour.BLACK)

    def legend(self, colours: Mapping[str, int], area: Rect = LEGEND) -> None:
        self._section(area)
        for row, (key, colour) in zip(rows(area, 18), colours.items(), strict=False):
            self.canvas.card(row.placed(width=16, height=15), colour)
            self.canvas.write(row.placed(x=row.x0 + 24, width=row.width - 24), self.words[key], Colour.BLACK)

    def counters(self, *keys: str, area: Rect = COUNTERS) -> None:
        """Label the counters, which stay blank until `count` gives them a value."""
        self._pending.clear()
        self._section(area)
        for row, key in zip(rows(area, 30), keys, strict=False):
            self.canvas.label(row.placed(width=row.width - _FIGURES), self.words[key], Colour.BLACK)
            self._places[key] = row.placed(x=row.x0 + row.width - _FIGURES, width=_FIGURES)

    def count(self, **values: int) -> None:
        self._pending |= values
        if self.machine.now >= self._counted_at + _COUNTER_INTERVAL:
            self.show_counts()

    def show_counts(self) -> None:
        self._counted_at = self.machine.now
        while self._pending:
            key, value = self._pending.popitem()
            self.canvas.fill(self._places[key], Colour.CREAM)
            figure = str(value) if value < 10**10 else "..."
            self.canvas.label(
                self._places[key], figure, Colour.NAVY, LARGE if len(figure) <= 5 else BODY, RIGHT
            )
        for field, ring, colour in self._rings:
            self.canvas.within(field).frame(ring, colour, 4)

    def verdict(self, text: str, colour: Colour = Colour.NAVY, area: Rect = VERDICT) -> None:
        self.show_counts()
        self.machine.host.echo(f"{' '.join(text.split())}\n")  # for a screen reader
        self.canvas.fill(area, colour)
        self.canvas.label(area.inset(10, 0), text, Colour.WHITE, align=CENTRE)

    def origin(self, pick: Round) -> None:
        """All that it takes to make the same maze at home."""
        text = self.words["origin"].format(seed=pick.seed, size=pick.maze.size)
        self.canvas.label(FOOTER.inset(10, 0), text, Colour.WHITE)

    def invite(self) -> None:
        self.canvas.label(FOOTER.inset(10, 0), self.for_the_input("invitation"), Colour.YELLOW, align=RIGHT)

    def hold(self, seconds: float) -> None:
        self.show_counts()
        self.machine.wait(seconds)

    def _section(self, area: Rect) -> None:
        self.canvas.fill(area, Colour.CREAM)
        self.canvas.fill(area.placed(y=area.y0 - 7, height=1), Colour.GREY)
