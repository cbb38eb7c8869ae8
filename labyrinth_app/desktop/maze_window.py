"""A window on a document, under one solver."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from riscos_compat import Key
from riscos_compat.vdu import Rect
from riscos_compat.wimp import Click, Drag, Menu, Pen, Point, Window

from ..mazes import Cell
from ..view.films import Board, Film
from . import editing, explaining, menus, toolbar
from .document import Document

if TYPE_CHECKING:
    from .application import Application

_MARGIN, _LARGEST_PITCH = 7, 64
_KEYS: dict[str, str] = {
    Key.HOME: "start",
    Key.LEFT: "back",
    " ": "play",
    Key.RIGHT: "forward",
    Key.COPY: "end",
    "-": "slower",
    **dict.fromkeys("+=", "faster"),
    Key.DOWN: "zoom_out",
    Key.UP: "zoom_in",
    **dict.fromkeys((Key.F8, "u"), "undo"),
    **dict.fromkeys((Key.F10, "m"), "menu"),
}


class MazeWindow(Window):
    """The maze fills the window until it is zoomed."""

    elastic = True
    least_size = (toolbar.LEAST_WIDTH, toolbar.HEIGHT + 60)
    toolbar_height = toolbar.HEIGHT

    def __init__(self, application: "Application", document: Document, show: str) -> None:
        self.application, self.document, self.show = application, document, show
        self.pointed_cell: Cell | None = None
        self._pitch: int | None = None
        self._words, self._grain = application.words, max(application.wimp.grain)
        actions: dict[str, Callable[[], object]] = {
            "start": lambda: self._go_to(0),
            "back": lambda: self._go_to(document.step - 1),
            "play": document.play_or_pause,
            "forward": lambda: self._go_to(document.step + 1),
            "end": lambda: self._go_to(document.length),
            "slower": lambda: document.hurry(-1),
            "faster": lambda: document.hurry(1),
            "zoom_out": lambda: self.zoom(1 / 1.5),
            "zoom_in": lambda: self.zoom(1.5),
            "undo": document.undo,
            "menu": self._open_menu,
        }
        self.controls = toolbar.Toolbar(
            document, self._words, actions, lambda: explaining.counts(*self.scene, self._words)
        )
        super().__init__("", Rect.sized(0, 0, *self.least_size), toolbar=self.controls.icons)
        self.resized()
        self.refresh()

    @property
    def scene(self) -> tuple[Film, int]:
        film = self.document.film(self.show)
        return film, min(self.document.step, film.length)

    def refresh(self) -> None:
        document = self.document
        if self.board.size != document.maze.size:
            self.pointed_cell = None
            self.zoom(None)
        name = document.name or self._words["maze_title"].format(
            size=document.maze.size, round=document.round.number
        )
        self.title = f"{self._words.get(self.show, self.show)}: {name}" + " *" * document.is_modified
        self.controls.refresh()
        self.invalidate()

    def zoom(self, factor: float | None) -> None:
        """About the current cell. With no factor, or out as far as that, the maze fits the window again."""
        pitch, grain = self.board.pitch, self._grain
        if factor:
            pitch += (round(pitch * (factor - 1) / grain) or (1 if factor > 1 else -1)) * grain
        self._pitch = min(pitch, _LARGEST_PITCH) if factor and pitch > self._fitting_pitch else None
        self.resized()
        if cell := self._pitch and self.scene[0].cell(self.scene[1]):
            x, y, *_ = self.board.inside(cell)
            self.scroll_by(
                x - self.visible.x0 - self.area.width // 2,
                y - self.visible.y0 - (self.area.height + toolbar.HEIGHT) // 2,
            )

    def follow(self) -> None:
        if cell := self.scene[0].cell(self.scene[1]):
            self.reveal(self.board.inside(cell).inset(-_MARGIN, -_MARGIN))

    def resized(self) -> None:
        size, pitch = self.document.maze.size, max(self._pitch or 0, self._fitting_pitch)
        side = size * pitch + self._grain
        width, height = (
            max(self.area.width, side + 2 * _MARGIN),
            max(self.area.height - toolbar.HEIGHT, side + 2 * _MARGIN),
        )
        self.board = Board(
            size, pitch, ((width - side) // 2, toolbar.HEIGHT + (height - side) // 2), self._grain
        )
        self.extent = width, height + toolbar.HEIGHT
        self.controls.lay_out(self.area.width)
        self.scroll_by(0, 0)
        self.invalidate()

    def redraw(self, pen: Pen) -> None:
        self.board.draw(pen, *self.scene)

    def clicked(self, click: Click) -> Drag | None:
        return editing.press(self.document, self.board, click, self.to_work)

    def touched(self) -> None:
        self.application.choose(self)

    def menu(self, at: Point) -> Menu:
        return menus.maze_menu(self)

    def pressed(self, key: str) -> bool:
        document, key = self.document, key if isinstance(key, Key) else key.lower()
        tenth = max(document.length // 10, 1)
        others: dict[str, Callable[[], object]] = {
            Key.PAGE_UP: lambda: self._go_to(document.step - tenth),
            Key.PAGE_DOWN: lambda: self._go_to(document.step + tenth),
            "n": lambda: self.application.replace(document, document.next_maze),
            "i": self.application.show_inspector,
            Key.F3: lambda: self.application.wimp.open_menu(
                self.application.saving.box(self, "maze"), self._menu_place
            ),
        }
        if action := self.controls.buttons[_KEYS[key]].action if key in _KEYS else others.get(key):
            action()
        return bool(action)

    def pointed(self, at: Point | None) -> str:
        place = self.board.place(at) if at else (-1.0, -1.0)
        if (cell := editing.cell_at(place, self.board.size)) != self.pointed_cell:
            self.pointed_cell = cell
            self.application.inspector.point_at(self if cell else None)
        end = editing.end_at(self.document, self.board, place) if cell else None
        return self._words[f"help_{end}_cell" if end else "help_field"]

    def close_requested(self) -> None:
        self.application.close(self)

    @property
    def _fitting_pitch(self) -> int:
        side = min(self.area.width, self.area.height - toolbar.HEIGHT) - 2 * _MARGIN
        return Board.fitting_pitch(self.document.maze.size, side, self._grain)

    @property
    def _menu_place(self) -> Point:
        return self.area.x1 - 24, min(self.area.y0 + 52, self.application.wimp.room.y1)

    def _go_to(self, step: int) -> None:
        self.document.go_to(step)
        self.application.follow(self.document)

    def _open_menu(self) -> None:
        self.application.wimp.open_menu(menus.maze_menu(self), self._menu_place)
