"""The frame that all screens share: a heading, the board for the maze, the panel beside it, and a footer."""

from collections.abc import Mapping

from riscos_compat import Machine
from riscos_compat.vdu import MODES, Rect, codes

from ..mazes import Round
from ..messages import LANGUAGES, messages
from ..original.drawing import tColour, tColours
from ..view.layout import Field, demo_colours
from .canvas import CENTRE, LARGE, MODE, PIXEL, RIGHT, Canvas, Colour, in_os_units
from .config import Config
from .places import BOARD, CAPTION, COUNTERS, FOOTER, HEADER, LEGEND, PANEL, VERDICT, rows
from .playlist import Playlists

ENDS = {"start": Colour.GREEN, "goal": Colour.RED}

_COUNTER_INTERVAL = 0.125  # seconds; figures that change faster cannot be read
_FIGURES = 80  # pixels, for five digits


class Stage:
    """Where a method takes a `key`, that is one of `words`."""

    def __init__(self, machine: Machine, config: Config) -> None:
        self.machine, self.config, self.language = machine, config, config.language
        self.canvas = Canvas(machine)
        self.profile, self.order = config.profile, config.profile.search_order
        self.playlists = Playlists(config.sizes, config.profile)
        self.field = Field(in_os_units(BOARD.inset(6, 6)), PIXEL, PIXEL, demo_colours(MODES[MODE], "desktop"))
        self.colours_1995 = self._colours_1995()
        self._places: dict[str, Rect] = {}
        self._pending: dict[str, int] = {}
        self._counted_at = 0.0

    @property
    def words(self) -> dict[str, str]:
        return messages(self.language)["exhibit"]

    @property
    def next_language(self) -> str:
        return LANGUAGES[(LANGUAGES.index(self.language) + 1) % len(LANGUAGES)]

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
            self.machine.write(bytes([codes.PALETTE, number, number, 0, 0, 0]))
        return colours._replace(paper=tColour(Colour.BLACK), wall=tColour(Colour.WHITE))

    def clear(self, colour: Colour) -> None:
        self._pending.clear()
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
        self.canvas.text(CAPTION, text, Colour.BLACK)

    def legend(self, colours: Mapping[str, int], area: Rect = LEGEND) -> None:
        self._section(area)
        for row, (key, colour) in zip(rows(area, 18), colours.items(), strict=False):
            self.canvas.card(row.placed(width=16, height=15), colour)
            self.canvas.text(row.placed(x=row.x0 + 24, width=row.width - 24), self.words[key], Colour.BLACK)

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
            self.canvas.label(self._places[key], str(min(value, 99999)), Colour.NAVY, LARGE, RIGHT)

    def verdict(self, text: str, colour: Colour = Colour.NAVY, area: Rect = VERDICT) -> None:
        self.show_counts()
        self.canvas.fill(area, colour)
        write = self.canvas.label if len(text) <= CAPTION.width // 8 else self.canvas.text
        write(area.inset(10, 9), text, Colour.WHITE, align=CENTRE)

    def origin(self, pick: Round) -> None:
        """All that it takes to make the same maze at home."""
        text = self.words["origin"].format(seed=pick.seed, size=pick.maze.size)
        self.canvas.label(FOOTER.inset(10, 0), text, Colour.WHITE)

    def invite(self) -> None:
        self.canvas.label(FOOTER.inset(10, 0), self.words["invitation"], Colour.YELLOW, align=RIGHT)

    def hold(self, seconds: float) -> None:
        self.show_counts()
        self.machine.wait(seconds)

    def _section(self, area: Rect) -> None:
        self.canvas.fill(area, Colour.CREAM)
        self.canvas.fill(area.placed(y=area.y0 - 7, height=1), Colour.GREY)
