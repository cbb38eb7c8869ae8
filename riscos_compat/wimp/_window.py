"""A window: its state, how it is drawn, and the methods that a task overrides."""

from collections.abc import Iterable, Sequence
from typing import Any, Protocol

from ..pen import LETTER, Colour, Pen, Point
from ..vdu import Rect
from . import _art, _furniture
from ._furniture import TOOL, Furniture
from ._icons import Icon, Writable
from ._presses import Click, Drag

# The fields whose change shows on the screen.
_SHOWN = {"title", "has_focus", "extent", "untoggled", "area", "scroll", "paper", "icons", "toolbar"}
_SHADES = {"well": Colour.GREY, "slider": Colour.PALE, "corner": Colour.SILVER}
_SHORTEST_SCROLL_BAR = 49
_TITLE_LETTERS = 6  # that a window always has room for


class Manager(Protocol):
    """What a window needs of the window manager."""

    def invalidate(self, area: Rect | None = None) -> None: ...
    def close(self, window: "Window") -> None: ...
    def give_focus(self, window: "Window | None") -> None: ...
    def set_caret(self, field: Writable | None, place: int | None = None) -> None: ...


class MenuLike(Protocol):
    """A `Menu`, as far as a window knows it. Its items can lead to windows in their turn."""

    title: str
    items: Sequence[Any]
    width: int | None


class Window:
    """`area` is the part of the screen where the work area shows. Setting a field redraws what it changes.

    Icons and `redraw` count from the top left of the `extent`. The toolbar's icons stay put over that.
    """

    elastic = False  # if so, resizing does not stop at the extent, which `resized` then sets
    least_size = (0, 0)
    toolbar_height = 0
    help = ""
    wimp: Manager | None = None  # while it is open

    def __init__(
        self,
        title: str,
        area: Rect,
        extent: Point | None = None,
        furniture: Furniture = Furniture.ALL,
        *,
        paper: int = Colour.WHITE,
        icons: Iterable[Icon] = (),
        toolbar: Iterable[Icon] = (),
    ) -> None:
        self.title = title
        self.area = area
        self.extent = extent or (area.width, area.height)
        self.furniture = furniture
        self.paper = paper
        self.icons = list(icons)
        self.toolbar = list(toolbar)
        self.scroll = (0, 0)
        self.has_focus = False
        self.untoggled: tuple[Rect, int] | None = None  # its place and depth before it was made large

    # For the task to override

    def redraw(self, pen: Pen) -> None:
        """Draw `pen.area` of the work area, over the paper and under the icons."""

    def clicked(self, click: Click) -> Drag | None:
        """SELECT or ADJUST has been pressed where there is no icon."""
        return None

    def touched(self) -> None:
        """Any button has been pressed anywhere on it. This is the time to take the focus."""

    def menu(self, at: Point) -> MenuLike | None:
        return None

    def pressed(self, key: str) -> bool:
        """A key has been pressed while this has the focus. False passes it on."""
        return False

    def pointed(self, at: Point | None) -> str:
        """The pointer is over the work area, or has left it. Gives the help for that place."""
        return self.help

    def resized(self) -> None:
        pass

    def close_requested(self) -> None:
        if self.wimp:
            self.wimp.close(self)

    # State

    def __setattr__(self, name: str, value: Any) -> None:
        if name in ("icons", "toolbar"):
            for icon in value:
                icon.window = self
        wimp = self.wimp
        if not wimp or name not in _SHOWN:
            super().__setattr__(name, value)
        elif getattr(self, name) != value:
            wimp.invalidate(self.outline._replace(y1=self.area.y0) if name == "title" else self.outline)
            super().__setattr__(name, value)
            if name == "area":
                wimp.invalidate(self.outline)

    @property
    def outline(self) -> Rect:
        return _furniture.outline(self.area, self.furniture)

    @property
    def parts(self) -> dict[str, Rect]:
        return _furniture.parts(self.area, self.furniture, self.extent, self.scroll)

    @property
    def all_icons(self) -> list[Icon]:
        return self.icons + self.toolbar

    @property
    def visible(self) -> Rect:
        """The part of the extent that shows."""
        return self.area.placed(*self.scroll)

    def place(self, area: Rect) -> None:
        """Move and resize it, within its extent and its least size."""
        least_width, least_height = self._least()
        width = max(area.width, least_width)
        height = max(area.height, least_height)
        if not self.elastic:
            width = min(width, self.extent[0])
            height = min(height, self.extent[1])
        is_resized = (width, height) != (self.area.width, self.area.height)
        self.area = area.placed(width=width, height=height)
        if is_resized:
            self.resized()
        self.scroll_by(0, 0)

    def place_outline(self, outline: Rect) -> None:
        """Place it so that it fills a rectangle, with its furniture."""
        edges = zip(outline, self.area, self.outline, strict=True)
        self.place(Rect(*(wanted + inner - outer for wanted, inner, outer in edges)))

    def keep_within(self, room: Rect) -> None:
        whole = self.outline
        width = min(whole.width, room.width)
        height = min(whole.height, room.height)
        x = max(min(whole.x0, room.x1 + 1 - width), room.x0)
        y = max(min(whole.y0, room.y1 + 1 - height), room.y0)
        self.place_outline(Rect.sized(x, y, width, height))

    def scroll_by(self, right: int, down: int) -> None:
        x = min(self.scroll[0] + right, self.extent[0] - self.area.width)
        y = min(self.scroll[1] + down, self.extent[1] - self.area.height)
        self.scroll = max(x, 0), max(y, 0)

    def reveal(self, box: Rect) -> None:
        """Scroll as little as it takes to show that part of the extent."""
        shown = self.visible._replace(y0=self.visible.y0 + self.toolbar_height)
        right = min(box.x0 - shown.x0, 0) or max(box.x1 - shown.x1, 0)
        down = min(box.y0 - shown.y0, 0) or max(box.y1 - shown.y1, 0)
        self.scroll_by(right, down)

    def to_work(self, point: Point) -> Point:
        """A point of the screen, as one of the extent."""
        x, y = self._origin(is_fixed=False)
        return point[0] - x, point[1] - y

    def on_screen(self, icon: Icon) -> Rect:
        return icon.box.moved(*self._origin(is_fixed=icon in self.toolbar))

    def icon_at(self, point: Point) -> Icon | None:
        is_fixed = self.is_in_toolbar(point)
        x, y = self._origin(is_fixed=is_fixed)
        for icon in reversed(self.toolbar if is_fixed else self.icons):
            if icon.box.holds((point[0] - x, point[1] - y)):
                return icon
        return None

    def is_in_toolbar(self, point: Point) -> bool:
        return point[1] < self.area.y0 + self.toolbar_height

    def take_caret(self, field: Writable, place: int) -> None:
        if self.wimp:
            self.wimp.set_caret(field, place)

    def invalidate(self, box: Rect | None = None) -> None:
        """Have that part of the extent redrawn, or all that shows."""
        if self.wimp:
            below = self.area._replace(y0=self.area.y0 + self.toolbar_height)
            self.wimp.invalidate(below.within(box.moved(*self._origin(is_fixed=False))) if box else below)

    def invalidate_icon(self, icon: Icon, box: Rect) -> None:
        if self.wimp:
            self.wimp.invalidate(self.area.within(box.moved(*self._origin(is_fixed=icon in self.toolbar))))

    def _origin(self, *, is_fixed: bool) -> Point:
        x, y = (0, 0) if is_fixed else self.scroll
        return self.area.x0 - x, self.area.y0 - y

    def _least(self) -> Point:
        """The smallest work area that leaves room for the furniture."""
        furniture = self.furniture
        tools = [tool for tool in (Furniture.BACK, Furniture.CLOSE, Furniture.TOGGLE) if tool in furniture]
        title_bar = TOOL * len(tools) + LETTER * min(len(self.title), _TITLE_LETTERS) + 2
        scroll_bar = self.outline.x1 - self.area.x1 - 1
        width = max(self.least_size[0], title_bar - scroll_bar)
        height = self.least_size[1]
        if Furniture.H_SCROLL in furniture:
            width = max(width, _SHORTEST_SCROLL_BAR)
        if Furniture.V_SCROLL in furniture:
            height = max(height, _SHORTEST_SCROLL_BAR)
        if Furniture.SIZE in furniture and (Furniture.V_SCROLL | Furniture.H_SCROLL) not in furniture:
            height += TOOL  # a lone bar gives up that much
        return width, height

    # Drawing

    def paint(self, pen: Pen) -> None:
        """Draw all of it, with a pen of the screen."""
        bar = self.area.placed(height=self.toolbar_height)
        work = pen.within(self.area._replace(y0=bar.y1 + 1), self._origin(is_fixed=False))
        if work.area.area:
            work.fill(work.area, self.paper)
            self.redraw(work)
            _draw_icons(work, self.icons)
        fixed = pen.within(bar.within(self.area), self._origin(is_fixed=True))
        if fixed.area.area:
            fixed.fill(fixed.area, Colour.PALE)
            _draw_icons(fixed, self.toolbar)
            pen.within(self.area).fill(bar._replace(y0=bar.y1), Colour.BLACK)
        is_well_inside = self.area.inset(*pen.grain).within(pen.area) == pen.area
        if not is_well_inside:
            self._paint_furniture(pen)

    def _paint_furniture(self, pen: Pen) -> None:
        pen.frame(self.area.inset(-1, -1), Colour.BLACK)
        for name, box in self.parts.items():
            part = pen.within(box)
            if part.area.area:
                self._paint_part(part, name, box)

    def _paint_part(self, pen: Pen, name: str, box: Rect) -> None:
        kind = name.rpartition("_")[2]
        pen.card(box, _SHADES.get(kind, Colour.CREAM if self.has_focus else Colour.SILVER))
        if name == "title":
            x = max(box.x0 + (box.width - LETTER * len(self.title)) // 2, box.x0 + 2)
            pen.within(box.inset(1, 1)).text(x, box.y0 + 3, self.title)
        elif name in _art.TOOLS:
            shows_all = not self.elastic and self.extent == (self.area.width, self.area.height)
            is_full = name == "toggle" and (self.untoggled or shows_all)
            pen.centred(box, _art.TOOLS["full" if is_full else name])


def _draw_icons(pen: Pen, icons: list[Icon]) -> None:
    for icon in icons:
        if icon.box.within(pen.area).area:
            icon.draw(pen.within(icon.box))
