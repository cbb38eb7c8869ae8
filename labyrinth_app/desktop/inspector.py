"""The window that looks into the search. It shows one of two panes: the stack, or the Pascal text."""

from collections.abc import Callable, Mapping

from riscos_compat.vdu import Rect
from riscos_compat.wimp import Furniture, Menu, Pen, Point, Window

from .listing_pane import ListingPane
from .maze_window import MazeWindow
from .stack_pane import StackPane

_LEAST_ROOM = 40  # under a pane's toolbar


class Inspector(Window):
    """It follows the maze window that was last touched.

    `switch` is called when the user asks for the other pane.
    """

    elastic = True
    toolbar_height = StackPane.toolbar_height
    least_size = (StackPane.width, toolbar_height + _LEAST_ROOM)

    def __init__(self, words: Mapping[str, str], switch: Callable[[], None]) -> None:
        self._stack = StackPane(words, switch)
        self._listing = ListingPane(words, switch)
        self._pane: StackPane | ListingPane = self._stack
        self._subject: MazeWindow | None = None
        self._is_stale = True
        self.help = self._pane.help
        super().__init__(
            words["inspector"],
            Rect.sized(0, 0, *self.least_size),
            furniture=Furniture.ALL & ~Furniture.H_SCROLL,
            toolbar=self._pane.toolbar,
        )

    def switch_view(self) -> None:
        """Change to the other pane. That changes its least width."""
        pane = self._listing if self._pane is self._stack else self._stack
        self._pane = pane
        self.toolbar = pane.toolbar
        self.toolbar_height = pane.toolbar_height
        self.help = pane.help
        self.least_size = pane.width, pane.toolbar_height + _LEAST_ROOM
        self.scroll = 0, 0
        self.refresh()

    def follow(self, subject: MazeWindow | None) -> None:
        self._subject = subject
        self.refresh()

    def point_at(self, window: MazeWindow | None) -> None:
        """Tell of the cell that is pointed at in that window."""
        self._stack.pointed = window
        readout = self._stack.cell
        if readout in self.toolbar:
            self.invalidate_icon(readout, readout.box)

    def refresh(self) -> None:
        self._is_stale = True

    def settle(self) -> None:
        """Catch up with the subject. This waits until a redraw, since it may need a search."""
        if not self._is_stale:
            return
        self._is_stale = False
        self._pane.follow(self._subject)
        self.resized()
        if self._pane.lit_box:
            self.reveal(self._pane.lit_box)
        self.invalidate()

    def resized(self) -> None:
        self.extent = self.area.width, max(self._pane.height, self.area.height)
        self.scroll_by(0, 0)

    def redraw(self, pen: Pen) -> None:
        self._pane.draw(pen)

    def menu(self, at: Point) -> Menu | None:
        return self._subject.menu(at) if self._subject else None

    def pressed(self, key: str) -> bool:
        """It has the focus only if that was given to it by a key. The search can still be worked then."""
        return bool(self._subject and self._subject.pressed(key))
