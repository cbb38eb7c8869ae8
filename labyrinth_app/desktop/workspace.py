"""The maze windows that are open, the inspector that follows them, and where each goes."""

import math
from collections.abc import Callable, Mapping

from riscos_compat.vdu import Rect
from riscos_compat.wimp import Menu, Wimp, Window

from .document import Document
from .inspector import Inspector
from .maze_window import MazeWindow
from .questions import Questions
from .saving import Saving

GAP = 6  # points between windows
MOST_WINDOWS = 12

_FURNITURE = 22  # points that the inspector's scroll bar and frame add to its width
_STAGGER = 21  # points by which a window is set off from the one before
_STAGGERED = 4  # windows, after which that starts again


class Workspace:
    """It owns the maze windows. `make_menu` gives the menu of one."""

    def __init__(
        self,
        wimp: Wimp,
        words: Mapping[str, str],
        questions: Questions,
        saving: Saving,
        make_menu: Callable[[MazeWindow], Menu],
    ) -> None:
        self._wimp = wimp
        self._words = words
        self._questions = questions
        self._saving = saving
        self._make_menu = make_menu
        self.windows: list[MazeWindow] = []
        self._tiles: dict[MazeWindow, Rect] = {}  # where those that share the screen were put
        self.inspector = Inspector(words, self.switch_inspector)

    @property
    def documents(self) -> list[Document]:
        return list(dict.fromkeys(window.document for window in self.windows))

    def windows_of(self, document: Document) -> list[MazeWindow]:
        return [window for window in self.windows if window.document is document]

    def show_inspector(self) -> None:
        """At first on the right, and later where it was left. Windows that share the screen make way."""
        room = self._wimp.room.inset(GAP, GAP)
        place = room._replace(x0=room.x1 + 1 - self._inspector_width)
        if self._tiled and self.inspector.outline.x0 > room.width // 2:
            beside = self._wimp.room._replace(x1=self.inspector.outline.x0 - 1)
            self._tile(self._tiled, beside.inset(GAP // 2, GAP // 2), columns=1)
        self._wimp.open(self.inspector, None if self.inspector.wimp else place)

    def switch_inspector(self) -> None:
        """Change its view, and so its width. Maze windows that stood right beside it still do."""
        self.show_inspector()
        before = self.inspector.outline
        self.inspector.switch_view()
        self._wimp.open(self.inspector, before._replace(x0=before.x1 + 1 - self._inspector_width))
        self.inspector.keep_within(self._wimp.screen)
        shift = self.inspector.outline.x0 - before.x0
        for window in self.windows:
            if window.outline.x1 + 1 + GAP == before.x0:
                window.place_outline(window.outline._replace(x1=window.outline.x1 + shift))

    def open(self, document: Document, show: str) -> bool:
        if len(self.windows) >= MOST_WINDOWS:
            self._wimp.report(self._words["too_many"].format(most=MOST_WINDOWS))
            return False
        document.shows.append(show)
        window = MazeWindow(self, self._wimp, self._words, document, show)
        if not document.watchers:
            document.watchers.append(self.inspector.refresh)
        document.watchers.append(window.refresh)
        self._wimp.open(window, self._place_after(len(self.windows) % _STAGGERED))
        self.windows.append(window)
        self.choose(window)
        return True

    def choose(self, window: MazeWindow) -> None:
        if self._wimp.focus is not window:
            self._wimp.give_focus(window)
            self.inspector.follow(window)

    def follow(self, document: Document) -> None:
        for window in self.windows_of(document):
            window.follow()

    def point_at(self, window: MazeWindow | None) -> None:
        self.inspector.point_at(window)

    def menu_of(self, window: MazeWindow) -> Menu:
        return self._make_menu(window)

    def save_box_of(self, window: MazeWindow) -> Window:
        return self._saving.box(window, "maze")

    def next_maze(self, document: Document) -> None:
        self._questions.replace(document, document.next_maze)

    def switch(self, window: MazeWindow, show: str) -> None:
        shows = window.document.shows
        shows[shows.index(window.show)] = show
        window.show = show
        window.document.player.seek(0, plays_on=True)

    def compare(self, window: MazeWindow, show: str) -> None:
        """Open another window on the same maze, and start all its windows again."""
        if self.open(window.document, show):
            self.share_the_screen(self.windows_of(window.document))
            player = window.document.player
            player.seek(0, plays_on=player.is_playing)

    def share_the_screen(self, windows: list[MazeWindow]) -> None:
        """Two windows share its width. A third and a fourth go beneath."""
        self._tile(windows, self._wimp.room.inset(GAP // 2, GAP // 2), columns=2)

    def bring_forward(self, window: MazeWindow) -> None:
        """To a place where the titles of the others still show."""
        self._wimp.open(window, self._place_after(min(len(self.windows), _STAGGERED)))
        self.choose(window)

    def keep_a_focus(self) -> None:
        """When the window that had it has closed, the maze in front gets it."""
        back_to_front = [window for window in self._wimp.windows if isinstance(window, MazeWindow)]
        if back_to_front and not self._wimp.focus:
            self.choose(back_to_front[-1])

    def close(self, window: MazeWindow) -> None:
        document = window.document
        is_its_last = len(document.shows) == 1
        if is_its_last and not self._questions.may_discard(document):
            return
        self._wimp.close_menus()
        self._wimp.close(window)
        self.windows.remove(window)
        document.shows.remove(window.show)
        document.watchers.remove(window.refresh)
        document.changed()
        self.inspector.follow(None)
        self.inspector.point_at(None)
        self._wimp.give_focus(None)
        others = self.windows_of(document)
        if len(others) == 1:  # which need share the screen no longer
            self._wimp.open(others[0], self._place_after(0))
        if heirs := others or self.windows:
            self.choose(heirs[-1])

    @property
    def _inspector_width(self) -> int:
        return self.inspector.least_size[0] + _FURNITURE

    def _place_after(self, others: int) -> Rect:
        room = self._wimp.room.inset(GAP, GAP)
        shift = _STAGGER * others
        return Rect(room.x0 + shift, room.y0 + shift, room.x1 - self._inspector_width - GAP, room.y1)

    @property
    def _tiled(self) -> list[MazeWindow]:
        """Those that share the screen, unless the user has moved or closed one."""
        is_untouched = all(window.wimp and window.outline == tile for window, tile in self._tiles.items())
        return list(self._tiles) if is_untouched else []

    def _tile(self, windows: list[MazeWindow], room: Rect, columns: int) -> None:
        rows = min(math.ceil(len(windows) / columns), 2)
        first = room.placed(width=room.width // columns, height=room.height // rows)
        for number, window in enumerate(windows):
            row, column = divmod(number, columns)
            tile = first.moved(column * first.width, row % rows * first.height)
            self._wimp.open(window, tile.inset(GAP // 2, GAP // 2))
        self._tiles = {window: window.outline for window in windows}
