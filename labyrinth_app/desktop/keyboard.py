"""What the mouse does to windows and walls, done by keys. Two of these jobs give the arrows another use."""

from collections.abc import Callable, Mapping

from riscos_compat import Key
from riscos_compat.wimp import Point, Wimp, Window

from ..model import Side
from .maze_window import MazeWindow

_ARROWS: dict[str, Side] = {Key.UP: Side.UP, Key.RIGHT: Side.RIGHT, Key.DOWN: Side.DOWN, Key.LEFT: Side.LEFT}
_LEAVING = Key.ESCAPE, Key.RETURN
_MOVE, _SCROLL = 16, 48  # points for each press


class Keyboard:
    """`tell` shows a text on the help line, and reads it to a screen reader."""

    def __init__(self, wimp: Wimp, words: Mapping[str, str], tell: Callable[[str], None]) -> None:
        self._wimp = wimp
        self._words = words
        self._tell = tell
        self._arranged: Window | None = None
        self._edited: MazeWindow | None = None

    def pressed(self, key: str) -> bool:
        """Gives False for a key that is the focused window's."""
        key = key if isinstance(key, Key) else key.lower()
        window = self._wimp.focus
        self.notice_the_focus()
        if key in (Key.TAB, "w"):
            self._next_window()
        elif not window:
            return False
        elif (self._arranged or self._edited) and key in _LEAVING:
            self._leave()
        elif self._edited and self._edit(self._edited, key):
            pass
        elif self._arranged and key in _ARROWS:
            self._arrange(window, _ARROWS[key])
        elif key in _ARROWS and self._has_shift:
            window.scroll_by(*_on_screen(_ARROWS[key], _SCROLL))
        else:
            return self._begin(window, key)
        return True

    def notice_the_focus(self) -> None:
        """A job ends when its window loses the focus."""
        if (self._arranged or self._edited) not in (None, self._wimp.focus):
            self._leave()

    @property
    def _has_shift(self) -> bool:
        return Key.SHIFT in self._wimp.modifiers

    def _begin(self, window: Window, key: str) -> bool:
        if key == "x":
            window.close_requested()
        elif key == "a":
            self._leave()
            self._arranged = window
            self._tell(self._words["help_arranging"])
        elif key == "e" and isinstance(window, MazeWindow) and window.is_editable:
            self._leave()
            self._edited = window
            window.put_cursor(window.document.maze.start)
            self._tell(self._words["help_editing"])
        return key in ("x", "a", "e")

    def _leave(self) -> None:
        if self._edited:
            self._edited.put_cursor(None)
        if self._edited or self._arranged:
            self._tell("")
        self._arranged = self._edited = None

    def _next_window(self) -> None:
        """The one at the back comes to the front, so that each has its turn."""
        wimp = self._wimp
        window = next((each for each in wimp.windows if each is not wimp.focus), None)
        if window:
            wimp.open(window)
            window.touched()
            wimp.give_focus(window)
            self.notice_the_focus()

    def _arrange(self, window: Window, side: Side) -> None:
        right, down = _on_screen(side, _MOVE)
        area = window.area
        if self._has_shift:
            window.untoggled = None
            window.place(area._replace(x1=area.x1 + right, y1=area.y1 + down))
        else:
            window.place(area.moved(right, down))
        window.keep_within(self._wimp.screen)

    def _edit(self, window: MazeWindow, key: str) -> bool:
        document, cell = window.document, window.cursor
        if not (cell and window.is_editable):  # it shows another maze by now
            self._leave()
            return False
        maze = document.maze
        if key in _ARROWS:
            side = _ARROWS[key]
            barrier = maze.barrier(cell, side)
            if barrier != "edge" and self._has_shift:
                document.edit(maze.with_wall(cell, side, standing=not barrier), maze)
            elif barrier != "edge":
                window.put_cursor(side.of(cell))
        elif key in ("s", "g") and cell not in (maze.start, maze.goal):
            document.edit(maze.with_ends(start=cell) if key == "s" else maze.with_ends(goal=cell), maze)
        return key in (*_ARROWS, "s", "g")


def _on_screen(side: Side, distance: int) -> Point:
    """To the right and down."""
    right, up = side.of((0, 0))
    return right * distance, -up * distance
