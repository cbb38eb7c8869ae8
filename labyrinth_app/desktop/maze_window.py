"""A window on a document, under one solver."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Protocol

from riscos_compat import Key
from riscos_compat.vdu import Rect
from riscos_compat.wimp import Click, Colour, Drag, Menu, Pen, Point, Wimp, Window

from ..model import Cell
from ..pictures import Board, Film
from ..pictures.board import fitting_pitch
from ..view.player import COMMANDS, Command
from ..view.widgets import in_points
from . import editing, explaining, toolbar
from .boards import draw_step
from .document import GROWTH, Document

_MARGIN = 7  # points round the maze
_LARGEST_PITCH = 64
_ZOOM = 1.5
_CURSOR_GAP, _CURSOR = 5, 3  # points: how far the keyboard's cursor reaches beyond its cell, and its line
_MENU_FROM_THE_CORNER = 24, 52  # points to the left of the top right one, and down
_BUTTONS = {
    "start": Command.START,
    "back": Command.BACK,
    "play": Command.TOGGLE,
    "forward": Command.STEP,
    "end": Command.END,
    "slower": Command.SLOWER,
    "faster": Command.FASTER,
}
_STAYING = Command.TOGGLE, Command.SLOWER, Command.FASTER  # after which the view does not follow the search


class Owner(Protocol):
    """What a maze window leaves to the workspace."""

    def choose(self, window: "MazeWindow") -> None: ...
    def close(self, window: "MazeWindow") -> None: ...
    def follow(self, document: Document) -> None: ...
    def point_at(self, window: "MazeWindow | None") -> None: ...
    def menu_of(self, window: "MazeWindow") -> Menu: ...
    def save_box_of(self, window: "MazeWindow") -> Window: ...
    def next_maze(self, document: Document) -> None: ...
    def show_inspector(self) -> None: ...
    def switch_inspector(self) -> None: ...


class MazeWindow(Window):
    """The maze fills the window until it is zoomed."""

    elastic = True
    least_size = (toolbar.LEAST_WIDTH, toolbar.HEIGHT + 60)
    toolbar_height = toolbar.HEIGHT

    def __init__(
        self, owner: Owner, wimp: Wimp, words: Mapping[str, str], document: Document, show: str
    ) -> None:
        self.document = document
        self.show = show
        self.pointed_cell: Cell | None = None
        self.cursor: Cell | None = None  # while it is edited by keys
        self._owner = owner
        self._desktop = wimp
        self._words = words
        self._grain = max(wimp.grain)
        self._zoomed_pitch: int | None = None
        self._margin = _MARGIN + in_points(document.appearance.reach)
        actions: dict[str, Callable[[], object]] = {
            **{name: partial(self._obey, command) for name, command in _BUTTONS.items()},
            "zoom_out": lambda: self.zoom(1 / _ZOOM),
            "zoom_in": lambda: self.zoom(_ZOOM),
            "undo": document.undo,
            "menu": lambda: self._open_menu(owner.menu_of(self)),
        }
        self._keys: dict[str, Callable[[], object]] = {
            Key.DOWN: actions["zoom_out"],
            Key.UP: actions["zoom_in"],
            **dict.fromkeys((Key.F8, "u"), actions["undo"]),
            **dict.fromkeys((Key.F10, "m"), actions["menu"]),
            Key.F3: lambda: self._open_menu(owner.save_box_of(self)),
            "n": lambda: owner.next_maze(document),
            "i": owner.show_inspector,
            "l": owner.switch_inspector,
        }
        self.controls = toolbar.Toolbar(
            document, words, actions, self._counts, partial(owner.follow, document)
        )
        super().__init__("", Rect.sized(0, 0, *self.least_size), toolbar=self.controls.icons)
        self.resized()
        self.refresh()

    @property
    def film(self) -> Film:
        return self.document.film(self.show)

    @property
    def step(self) -> int:
        """Another window of the document may have a longer film, and this one then waits at its end."""
        return min(self.document.player.position, self.film.length)

    @property
    def is_editable(self) -> bool:
        """A maze that is shown growing does not show the walls that an edit would change."""
        return self.show != GROWTH

    def put_cursor(self, cell: Cell | None) -> None:
        """The inspector tells of its cell, as of one that is pointed at."""
        self.cursor = self.pointed_cell = cell
        self._owner.point_at(self if cell else None)
        if cell:
            self.reveal(self.board.inside(cell).inset(-_MARGIN, -_MARGIN))
        self.invalidate()

    def refresh(self) -> None:
        document = self.document
        if self.board.size != document.maze.size:
            self.cursor = self.pointed_cell = None
            self.zoom(None)
        unnamed = self._words["maze_title"].format(size=document.maze.size, round=document.round.number)
        title = f"{self._words.get(self.show, self.show)}: {document.name or unnamed}"
        self.title = f"{title} *" if document.is_modified else title
        self.controls.refresh()
        self.invalidate()

    def zoom(self, factor: float | None) -> None:
        """Zoom about the current cell. With no factor, or out as far as that, the maze fits the window."""
        self._zoomed_pitch = None
        if factor:
            least_change = 1 if factor > 1 else -1
            grains = round(self.board.pitch * (factor - 1) / self._grain) or least_change
            pitch = self.board.pitch + grains * self._grain
            if pitch > self._fitting_pitch:
                self._zoomed_pitch = min(pitch, _LARGEST_PITCH)
        self.resized()
        if self._zoomed_pitch and (cell := self.film.cell(self.step)):
            box = self.board.inside(cell)
            middle_x = self.visible.x0 + self.area.width // 2
            middle_y = self.visible.y0 + (self.area.height + toolbar.HEIGHT) // 2
            self.scroll_by(box.x0 - middle_x, box.y0 - middle_y)

    def follow(self) -> None:
        """Keep the current cell in view, or else the cursor if there is one."""
        if cell := self.cursor or self.film.cell(self.step):
            self.reveal(self.board.inside(cell).inset(-_MARGIN, -_MARGIN))

    # What the window manager calls

    def resized(self) -> None:
        size = self.document.maze.size
        pitch = max(self._zoomed_pitch or 0, self._fitting_pitch)
        side = size * pitch + self._grain
        width = max(self.area.width, side + 2 * self._margin)
        height = max(self.area.height - toolbar.HEIGHT, side + 2 * self._margin)
        corner = (width - side) // 2, toolbar.HEIGHT + (height - side) // 2
        self.board = Board.in_points(size, pitch, corner, grain=self._grain)
        self.extent = width, height + toolbar.HEIGHT
        self.controls.lay_out(self.area.width)
        self.scroll_by(0, 0)
        self.invalidate()

    def redraw(self, pen: Pen) -> None:
        draw_step(pen, self.board, self.film, self.step)
        if self.cursor:
            pen.frame(self.board.inside(self.cursor).inset(-_CURSOR_GAP, -_CURSOR_GAP), Colour.OLIVE, _CURSOR)

    def clicked(self, click: Click) -> Drag | None:
        return editing.press(self.document, self.board, click, self.to_work) if self.is_editable else None

    def touched(self) -> None:
        self._owner.choose(self)

    def menu(self, at: Point) -> Menu:
        return self._owner.menu_of(self)

    def pressed(self, key: str) -> bool:
        key = key if isinstance(key, Key) else key.lower()
        if key in COMMANDS:
            self._obey(COMMANDS[key])
        elif key in self._keys:
            self._keys[key]()
        return key in COMMANDS or key in self._keys

    def pointed(self, at: Point | None) -> str:
        cell = editing.cell_at(self.board.place(at), self.board.size) if at else None
        if cell != self.pointed_cell:
            self.pointed_cell = cell
            self._owner.point_at(self if cell else None)
        if not self.is_editable:
            return self._words["help_growth"]
        end = editing.end_at(self.document, self.board, self.board.place(at)) if at and cell else None
        return self._words[f"help_{end}_cell" if end else "help_field"]

    def close_requested(self) -> None:
        self._owner.close(self)

    @property
    def _fitting_pitch(self) -> int:
        side = min(self.area.width, self.area.height - toolbar.HEIGHT) - 2 * self._margin
        return fitting_pitch(self.document.maze.size, side, self._grain)

    def _counts(self) -> str:
        return explaining.counts(self.film, self.step, self._words)

    def _obey(self, command: Command) -> None:
        player = self.document.player
        was_playing = player.is_playing
        player.obey(command)
        if player.is_playing != was_playing:  # for a screen reader
            self._desktop.machine.host.echo(self._words["resumed" if player.is_playing else "paused"] + "\n")
        if command not in _STAYING:
            self._owner.follow(self.document)

    def _open_menu(self, menu: Menu | Window) -> None:
        left, down = _MENU_FROM_THE_CORNER
        self._desktop.open_menu(menu, (self.area.x1 - left, min(self.area.y0 + down, self._desktop.room.y1)))
