"""A window: its state, how it is drawn, and the methods that a task overrides."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from ..vdu import Rect
from . import _art, _furniture
from ._furniture import Furniture
from ._icons import Click, Drag, Icon, centred
from ._pen import Colour, Pen, Point

if TYPE_CHECKING:
    from ._menus import Menu
    from ._wimp import Wimp

_LOOKS = "title", "has_focus", "extent", "_former"  # fields that show in the furniture alone


class Window:
    """`area` is the part of the screen where the work area shows. Setting a field redraws what it changes.

    Icons and `redraw` count from the top left of the `extent`. The toolbar's icons stay put over that.
    """

    elastic = False  # if so, resizing does not stop at the extent, which `resized` then sets
    least_size = (0, 0)
    toolbar_height = 0
    help = ""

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
        self.wimp: Wimp | None = None  # while it is open
        self.title, self.area, self.furniture, self.paper = title, area, furniture, paper
        self.extent, self.scroll = extent or (area.width, area.height), (0, 0)
        self.has_focus = False
        self._former: tuple[Rect, int] | None = None  # place and depth before it was toggled
        self.icons, self.toolbar = list(icons), list(toolbar)

    # For the task to override

    def redraw(self, pen: Pen) -> None:
        """Draw `pen.area` of the work area, over the paper and under the icons."""

    def clicked(self, click: Click) -> Drag | None:
        """SELECT or ADJUST where there is no icon."""
        return None

    def touched(self) -> None:
        """Any button has been pressed anywhere on it. This is the time to take the focus."""

    def menu(self, at: Point) -> "Menu | None":
        return None

    def pressed(self, key: str) -> bool:
        """A key, while this has the focus. False passes it on."""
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

    def __setattr__(self, name: str, value: object) -> None:
        before = vars(self).get(name)
        if name in ("icons", "toolbar"):
            for icon in value:  # type: ignore[attr-defined]
                vars(icon)["window"] = self
        if not (wimp := vars(self).get("wimp")) or name not in (
            *_LOOKS,
            "area",
            "scroll",
            "paper",
            "icons",
            "toolbar",
        ):
            vars(self)[name] = value
        elif before != value:
            wimp.invalidate(self.outline._replace(y1=self.area.y0) if name == "title" else self.outline)
            vars(self)[name] = value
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
        tools = Furniture.BACK, Furniture.CLOSE, Furniture.TOGGLE
        beside = self.outline.x1 - self.area.x1 - 1
        width = (
            sum(_furniture.TOOL for tool in tools if tool in self.furniture) + 8 * min(len(self.title), 6) + 2
        )
        least = (
            max(self.least_size[0], width - beside, 49 * (Furniture.H_SCROLL in self.furniture)),
            max(self.least_size[1], 49 * (Furniture.V_SCROLL in self.furniture)),
        )
        if (
            Furniture.SIZE in self.furniture
            and (Furniture.V_SCROLL | Furniture.H_SCROLL) not in self.furniture
        ):
            least = least[0], least[1] + _furniture.TOOL  # a lone bar gives up that much
        sizes = zip((area.width, area.height), least, self.extent, strict=True)
        width, height = (
            max(size, low) if self.elastic else min(max(size, low), most) for size, low, most in sizes
        )
        has_grown = (width, height) != (self.area.width, self.area.height)
        self.area = area.placed(width=width, height=height)
        if has_grown:
            self.resized()
        self.scroll_by(0, 0)

    def scroll_by(self, right: int, down: int) -> None:
        (x, y), (width, height) = self.scroll, self.extent
        self.scroll = (
            max(min(x + right, width - self.area.width), 0),
            max(min(y + down, height - self.area.height), 0),
        )

    def reveal(self, box: Rect) -> None:
        """Scroll as little as it takes to show that part of the extent."""
        shown = self.visible._replace(y0=self.visible.y0 + self.toolbar_height)
        self.scroll_by(
            min(box.x0 - shown.x0, 0) or max(box.x1 - shown.x1, 0),
            min(box.y0 - shown.y0, 0) or max(box.y1 - shown.y1, 0),
        )

    def to_work(self, point: Point) -> Point:
        """From the screen's terms."""
        x, y = self._origin(is_fixed=False)
        return point[0] - x, point[1] - y

    def on_screen(self, icon: Icon) -> Rect:
        return icon.box.moved(*self._origin(is_fixed=icon in self.toolbar))

    def icon_at(self, point: Point) -> Icon | None:
        icons = self.toolbar if self.is_in_toolbar(point) else self.icons
        x, y = self._origin(is_fixed=icons is self.toolbar)
        return next((icon for icon in reversed(icons) if icon.box.holds((point[0] - x, point[1] - y))), None)

    def is_in_toolbar(self, point: Point) -> bool:
        return point[1] < self.area.y0 + self.toolbar_height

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

    # Drawing

    def paint(self, pen: Pen) -> None:
        """All of it, with a pen of the screen."""
        bar = self.area.placed(height=self.toolbar_height)
        work = pen.within(self.area._replace(y0=bar.y1 + 1), self._origin(is_fixed=False))
        if work.area.area:
            work.fill(work.area, self.paper)
            self.redraw(work)
            _draw_icons(work, self.icons)
        if (fixed := pen.within(bar.within(self.area), self.area[:2])).area.area:
            fixed.fill(fixed.area, Colour.PALE)
            _draw_icons(fixed, self.toolbar)
            pen.within(self.area).fill(bar._replace(y0=bar.y1), Colour.BLACK)
        if self.area.inset(*pen.grain).within(pen.area) != pen.area:
            self._paint_furniture(pen)

    def _paint_furniture(self, pen: Pen) -> None:
        pen.frame(self.area.inset(-1, -1), Colour.BLACK)
        tools = Colour.CREAM if self.has_focus else Colour.SILVER
        for name, box in self.parts.items():
            if (part := pen.within(box)).area.area:
                shades = {"well": Colour.GREY, "slider": Colour.PALE, "corner": Colour.SILVER}
                part.card(box, shades.get(name.rpartition("_")[2], tools))
                if name == "title":
                    x = max((box.x0 + box.x1 + 1 - 8 * len(self.title)) // 2, box.x0 + 2)
                    part.within(box.inset(1, 1)).text(x, box.y0 + 3, self.title)
                elif name in _art.TOOLS:
                    is_full = self._former or (
                        not self.elastic and self.extent == (self.area.width, self.area.height)
                    )
                    centred(part, box, _art.TOOLS["full" if name == "toggle" and is_full else name])


def _draw_icons(pen: Pen, icons: list[Icon]) -> None:
    for icon in icons:
        if icon.box.within(pen.area).area:
            icon.draw(pen.within(icon.box))
