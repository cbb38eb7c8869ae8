"""The demo's colours and layout in a given mode."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from riscos_compat import InputError
from riscos_compat.vdu import MODES, Mode, Rect, codes, find_mode, standard_palette, tinted_value

from ..messages import messages
from ..model import Profile, Source
from ..model.maze import LARGEST_ON_SCREEN
from ..model.profile_keys import COLOURS, DEMO_MODES, SHAPES
from ..original import ourDrawing, tColour, tColours, tDrawing, tGrid, tScreen
from ..pictures import Appearance, Board, PlotSurface
from ..pictures.appearance import colour_numbers
from ..pictures.films import SET_COLOURS
from .live_drawing import drawing_in
from .placement import PLACING, board_in, room_for_text
from .settings import Settings

_SET_COLOURS: dict[str, Sequence[int]] = {"desktop": SET_COLOURS, "bbc": range(1, 7)}
_TINTED_COLOURS = [tColour(number, tint) for number in range(64) for tint in (0, 64, 128, 192)]

_GAP = 3  # pixels between text and field
_NEVER_OVER_A_FIELD = "welcome", "ask_size", "bad_size", "resumed"
_ANY_LENGTH = 1000  # columns
_ROWS_OF_A_TITLE = 2  # in a text window beside the field


@dataclass(frozen=True)
class Arena:
    """The part of the screen that a maze may use, and the size of a pixel there, in OS units.

    `build` is the profile that gives the shapes and the sizes.
    """

    area: Rect
    px: int
    py: int
    inks: tuple[tColour, ...]  # in the order of `colour_numbers`
    build: Profile = field(default_factory=Profile)

    @property
    def colours(self) -> tColours:
        return tColours(*self.inks[:-1])

    @property
    def largest(self) -> int:
        """The largest size to type that has room. A cell needs a pixel for its wall and one for the trail."""
        width, height = self.build.cell or (2 * self.px, 2 * self.py)
        if self.build.has_ours(PLACING):
            width = height = 2 * self._grain
        cells = min((self._room.width - 1) // width, (self._room.height - 1) // height)
        return min(self.build.typed_size(cells), self.build.sizes[1])

    def grid(self, size: int) -> tGrid:
        """Square cells of whole pixels, in the middle of the area."""
        pitch = self._side // size // self._grain * self._grain
        x0 = (self.area.x0 + self.area.x1 - pitch * size) // 2 // self.px * self.px
        y0 = (self.area.y0 + self.area.y1 - pitch * size) // 2 // self.py * self.py
        return tGrid(size, x0, y0, pitch, self.px, self.py, self.colours)

    def surface(self, grid: tGrid) -> PlotSurface:
        is_ours = self.build.has_ours(PLACING)
        return PlotSurface(
            Board.of_grid(grid) if is_ours else board_in(self._room, self.build, grid), self.inks
        )

    @property
    def look(self) -> Appearance:
        """For that surface."""
        return Appearance.of(self.build, range(len(self.inks)))

    @property
    def drawing(self) -> tDrawing:
        is_ours = self.build.has_ours([*SHAPES, "frame_colour"])
        return ourDrawing if is_ours else drawing_in(self.look, self.surface)

    def screen(self, words: Mapping[str, str], columns: int, result_row: int) -> tScreen:
        """The program's sizes are those that are typed."""

        def grid(typed: int) -> tGrid:
            return self.grid(self.build.field_size(typed))

        smallest = self.build.sizes[0]
        return tScreen(words, columns, result_row, self.colours, self.largest, grid, self.drawing, smallest)

    @cached_property
    def _room(self) -> Rect:
        """Unless the build has a room of its own, the largest square in the middle of the area."""
        area = self.area
        if self.build.room:
            return area
        return area.inset((area.width - 1 - self._side) // 2, (area.height - 1 - self._side) // 2)

    @property
    def _side(self) -> int:
        return min(self.area.width, self.area.height) - 1

    @property
    def _grain(self) -> int:
        """The side of the smallest square of whole pixels."""
        return max(self.px, self.py)


def demo_colours(mode: Mode, palette: str) -> tColours:
    return demo_arena(mode, palette).colours


def set_colours(mode: Mode, palette: str) -> list[tColour]:
    """The colours for the sets of a growing Kruskal maze."""
    return _nearest_colours(mode, palette, _SET_COLOURS[palette])


def demo_arena(mode: Mode, palette: str, build: Profile | None = None) -> Arena:
    """The numbers of a build's colours count only in its own palette."""
    if mode.number not in DEMO_MODES:
        lack = f"only {mode.colours} colours" if mode.has_graphics else "no graphics"
        suitable = ", ".join(map(str, DEMO_MODES))
        raise InputError(f"mode {mode.number} has {lack}; the demo works in modes {suitable}")
    build = build or Profile()
    if build.palette != palette:
        build = replace(build, palette=palette, **dict.fromkeys(COLOURS))  # type: ignore[arg-type]
    inks = tuple(_nearest_colours(mode, palette, colour_numbers(build)))
    return Arena(_area(mode, build), 1 << mode.x_eigen, 1 << mode.y_eigen, inks, build)


def text_window(mode: Mode, build: Profile) -> Rect | None:
    """Where the texts of a round go, in columns and rows, if the build's own room leaves any."""
    if not build.room:
        return None
    gap = max(build.frames, default=0)
    return room_for_text(mode, _area(mode, build).inset(-gap, -gap))


def demo_screen(
    mode: Mode, palette: str, language: str, source: Source, own_words: Mapping[str, str] | None = None
) -> tScreen:
    build = source.build
    words = messages(language)["demo"] | dict(own_words or {})
    if source.kind == "original":  # of whose mazes many have no path
        words = words | {"no-path": words["often_no_path"]}
    words = words | dict(build.texts or {})
    arena = demo_arena(mode, palette, _for_any_size(build) if source.given else build)
    window = text_window(mode, build)
    if window:
        return arena.screen(words, window.width, min(_ROWS_OF_A_TITLE, window.height - 1))
    if build.room:
        unseen = {key: _unseen(text) for key, text in words.items() if key not in _NEVER_OVER_A_FIELD}
        return arena.screen(words | unseen, _ANY_LENGTH, 0)
    return arena.screen(words, mode.columns, _result_row(mode))


def _unseen(text: str) -> str:
    """Where the field leaves no room, a text still reaches the terminal and a screen reader."""
    return chr(codes.DISABLE) + text + chr(codes.ENABLE)


def check_room(settings: Settings, largest: int | None = None) -> None:
    """Refuse a maze or an end that has no room on the screen: by default, on the demo's."""
    source = settings.source
    build = _for_any_size(source.build) if source.given else source.build
    largest = largest or demo_arena(find_mode(settings.mode), settings.palette, build).largest
    size = settings.size or largest
    least, greatest = build.sizes
    if size > LARGEST_ON_SCREEN:
        limit = f"a screen shows up to {LARGEST_ON_SCREEN}"
        raise InputError(f"{settings.maze_file} has size {size}, but {limit}; use `export`")
    if largest < least:
        raise InputError(f"the profile's field has no room for its smallest size, {least}")
    if settings.size and not least <= size <= greatest:
        raise InputError(f"the profile's build has no size {size}; choose from {least} to {greatest}")
    if size > largest and not build.has_ours(PLACING):
        raise InputError(f"the profile's field has no room for size {size}; choose {largest} or less")
    if size > largest:
        raise InputError(
            f"mode {settings.mode} has no room for size {size}; it shows sizes 2 to {largest}, "
            f"and modes 12, 20 and 27 show all up to {LARGEST_ON_SCREEN}"
        )
    for end in source.start, source.goal:
        if end and max(end) >= build.field_size(size):
            raise InputError(f"the cell {end} is outside a field of size {build.field_size(size)}")


def _for_any_size(build: Profile) -> Profile:
    """Without the rules for a size that is typed, which a maze from a file does not have."""
    rules = "shown", "smallest_size", "largest_size", "filled_to", "ends_among"
    return replace(build, **{key: getattr(Profile, key) for key in rules})


def _area(mode: Mode, build: Profile) -> Rect:
    px, py = 1 << mode.x_eigen, 1 << mode.y_eigen
    if not build.room:
        bottom = mode.height - _result_row(mode) * mode.cell_height + _GAP
        top = mode.height - 1 - mode.cell_height - _GAP
        return Rect(0, bottom * py, (mode.width - 1) * px, top * py)
    x, y, width, height = build.room
    if x + width > mode.width * px or y + height > mode.height * py:
        raise InputError(
            f'the profile\'s "room" reaches beyond mode {mode.number}, which has {mode.width * px} by '
            f"{mode.height * py} OS units; change one of the two"
        )
    return Rect(x, y, x + width, y + height)


def shades(mode: Mode, palette: str) -> NDArray[np.uint8]:
    """[number, gun]: how the demo shows each of the 16 colours in that mode."""
    colours = _nearest_colours(mode, palette, range(16))
    values = [number if tint is None else tinted_value(number, tint) for number, tint in colours]
    return standard_palette(mode, palette)[0, values]


def _nearest_colours(mode: Mode, palette: str, numbers: Sequence[int]) -> list[tColour]:
    """Colours of the 16-colour palette, or in a 256-colour mode the nearest colours and tints to them."""
    if mode.colours == 16:
        return [tColour(int(number)) for number in numbers]
    wanted = standard_palette(MODES[27], palette)[0]
    values = [tinted_value(number, tint or 0) for number, tint in _TINTED_COLOURS]
    shown = standard_palette(mode, palette)[0, values].astype(int)
    return [_TINTED_COLOURS[np.square(shown - wanted[number]).sum(axis=1).argmin()] for number in numbers]


def _result_row(mode: Mode) -> int:
    """The first text row under the field. Then come the result, the question and the line feed after it."""
    if mode.columns >= 80:
        rows_of_a_message = 1
    elif mode.columns >= 40:
        rows_of_a_message = 2
    else:
        rows_of_a_message = 5
    return mode.rows - 2 * rows_of_a_message - 1
