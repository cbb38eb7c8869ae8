"""The panel beside the maze: a caption, a legend, counters and a verdict."""

from collections.abc import Callable, Mapping

from riscos_compat import Machine
from riscos_compat.pen import CENTRE, RIGHT, Colour
from riscos_compat.vdu import Rect

from ...model import Maze
from ...pictures import Appearance, Board
from ...view.widgets import draw_legend, swatch
from .canvas import BODY, LARGE, Canvas
from .places import CAPTION, COUNTERS, LEGEND, VERDICT

_COUNTER_INTERVAL = 0.125  # seconds; figures that change faster cannot be read
_COUNTER_ROW, _LEGEND_ROW, _SWATCH = 30, 18, 15  # heights
_FIGURES = 80  # pixels, for five large digits or ten small ones
_LARGE_DIGITS, _SMALL_DIGITS = 5, 10
_RULE_ABOVE = 7  # pixels from a section to the line over it
_SMALL_CELL = 12  # pixels; below it, start and goal get a ring
_RING_GAP, _RING = 11, 4


class Panel:
    """Where a method takes a `key`, that is one of those of `words()`, in the visitor's language."""

    def __init__(self, machine: Machine, canvas: Canvas, words: Callable[[], Mapping[str, str]]) -> None:
        self._machine = machine
        self._canvas = canvas
        self._words = words
        self._places: dict[str, Rect] = {}  # of each counter's figure
        self._pending: dict[str, int] = {}  # figures that are not shown yet
        self._counted_at = 0.0
        self._ringed: tuple[Board, Maze, Appearance] | None = None

    def forget(self) -> None:
        """The screen has been cleared."""
        self._pending.clear()
        self.stop_ringing()

    def caption(self, text: str) -> None:
        self._canvas.write(CAPTION, text, Colour.BLACK)

    def legend(self, colours: Mapping[str, int], area: Rect = LEGEND) -> None:
        self._section(area)
        entries = [(swatch(colour, _SWATCH), self._words()[key]) for key, colour in colours.items()]
        draw_legend(self._canvas, area.placed(height=_LEGEND_ROW), entries)

    def counters(self, *keys: str, area: Rect = COUNTERS) -> None:
        """Label the counters, which stay blank until `count` gives them a value."""
        self._pending.clear()
        self._section(area)
        for number, key in enumerate(keys):
            row = area.placed(y=area.y0 + number * _COUNTER_ROW, height=_COUNTER_ROW)
            self._canvas.label(row._replace(x1=row.x1 - _FIGURES), self._words()[key], Colour.BLACK)
            self._places[key] = row._replace(x0=row.x1 + 1 - _FIGURES)

    def count(self, **values: int) -> None:
        """Set counters. They are shown soon, or by `show_counts`."""
        self._pending |= values
        if self._machine.now >= self._counted_at + _COUNTER_INTERVAL:
            self.show_counts()

    def show_counts(self) -> None:
        self._counted_at = self._machine.now
        while self._pending:
            key, value = self._pending.popitem()
            figure = str(value) if len(str(value)) <= _SMALL_DIGITS else "..."
            style = LARGE if len(figure) <= _LARGE_DIGITS else BODY
            self._canvas.fill(self._places[key], Colour.CREAM)
            self._canvas.label(self._places[key], figure, Colour.NAVY, style, RIGHT)
        self.draw_rings()

    def verdict(self, text: str, colour: Colour = Colour.NAVY, area: Rect = VERDICT) -> None:
        self.show_counts()
        self._machine.host.echo(f"{' '.join(text.split())}\n")  # for a screen reader
        self._canvas.fill(area, colour)
        self._canvas.label(area.inset(4, 0), text, Colour.WHITE, align=CENTRE)

    def ring_the_ends(self, board: Board, maze: Maze, appearance: Appearance) -> None:
        """Keep rings round ends that are too small to be found from a distance. They go with the counts."""
        self._ringed = (board, maze, appearance) if board.pitch < _SMALL_CELL else None

    def stop_ringing(self) -> None:
        self._ringed = None

    def draw_rings(self) -> None:
        if not self._ringed:
            return
        board, maze, appearance = self._ringed
        for cell, colour in (maze.start, appearance.start), (maze.goal, appearance.goal):
            ring = board.inside(cell).inset(-_RING_GAP, -_RING_GAP)
            self._canvas.within(board.box).frame(ring, colour, _RING)

    def _section(self, area: Rect) -> None:
        self._canvas.fill(area, Colour.CREAM)
        self._canvas.fill(area.placed(y=area.y0 - _RULE_ABOVE, height=1), Colour.GREY)
