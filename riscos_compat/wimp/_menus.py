"""A menu as a task describes it, and as a window."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ..pen import LETTER, Colour, Pen, Point, Sprite
from ..vdu import Rect
from . import _art
from ._furniture import Furniture
from ._icons import Writable
from ._presses import Action
from ._window import MenuLike, Window

MARGIN = 12  # on either side of the items, for a tick and an arrow

_ROW = 22
_GAP = 12  # round a dotted line
_TEXT_INSET = 3
_SPARE_LETTERS = 4  # in a writable item
_MOST_LETTERS = 20  # that can be typed into one
_DASH, _DASH_PITCH = 4, 8


@dataclass
class Item:
    """With `entered` it is writable, and that gets its text. `ticked` and `shaded` may be functions."""

    text: str
    action: Action | None = None
    submenu: "Menu | Window | Callable[[], Menu | Window] | None" = None
    ticked: bool | Callable[[], bool] = False
    shaded: bool | Callable[[], bool] = False
    dotted: bool = False  # a separator follows
    entered: Callable[[str], object] | None = None
    help: str = ""

    @property
    def is_ticked(self) -> bool:
        return self.ticked() if callable(self.ticked) else self.ticked

    @property
    def is_shaded(self) -> bool:
        return self.shaded() if callable(self.shaded) else self.shaded


@dataclass
class Menu:
    title: str
    items: Sequence[Item]
    width: int | None = None  # of an item


class MenuWindow(Window):
    """`rows` has the box of each item, and `lit` the number of the one that is chosen."""

    def __init__(self, menu: MenuLike, screen: Rect) -> None:
        self.items: Sequence[Item] = menu.items
        self.rows: list[Rect] = []
        self.lit: int | None = None
        title_width = LETTER * len(menu.title) + 2
        longest = max(
            (len(item.text) + (_SPARE_LETTERS if item.entered else 0) for item in self.items), default=0
        )
        width = menu.width or max(LETTER * (longest + 1), title_width - 2 * MARGIN)
        height = 0
        for item in self.items:
            self.rows.append(Rect.sized(MARGIN, height, width, _ROW))
            height += _ROW + _GAP if item.dotted else _ROW
        self.fields = {
            number: Writable(self.rows[number], item.text, room=_MOST_LETTERS, bordered=False)
            for number, item in enumerate(self.items)
            if item.entered
        }
        furniture = Furniture.TITLE if menu.title else Furniture.NONE
        if height + _ROW > screen.height:
            furniture |= Furniture.V_SCROLL
        area = Rect.sized(0, 0, max(width + 2 * MARGIN, title_width), max(height, 1))
        super().__init__(menu.title, area, None, furniture, icons=self.fields.values())

    @property
    def lit_item(self) -> Item | None:
        return None if self.lit is None else self.items[self.lit]

    def number_at(self, point: Point) -> int | None:
        if not self.area.holds(point):
            return None
        _, y = self.to_work(point)
        return next((number for number, row in enumerate(self.rows) if row.y0 <= y <= row.y1), None)

    def redraw(self, pen: Pen) -> None:
        for number, (item, row) in enumerate(zip(self.items, self.rows, strict=True)):
            self._draw_item(pen, item, row, is_lit=number == self.lit)

    def pointed(self, at: Point | None) -> str:
        return self.lit_item.help if self.lit_item else ""

    def _draw_item(self, pen: Pen, item: Item, row: Rect, *, is_lit: bool) -> None:
        is_shaded = item.is_shaded
        top = row.y0 + _TEXT_INSET

        def mark(x: int, sprite: Sprite) -> None:
            pen.sprite(x, top, _art.shaded(sprite) if is_shaded else sprite)

        if not item.entered:  # whose field draws itself
            ink = Colour.SILVER if is_shaded else Colour.BLACK
            if is_lit and not is_shaded:
                pen.fill(row, Colour.BLACK)
                ink = Colour.WHITE
            pen.text(row.x0 + _TEXT_INSET, top, item.text, ink)
        if item.is_ticked:
            mark(1, _art.TICK)
        if item.submenu:
            mark(self.extent[0] - MARGIN + 2, _art.ARROW)
        if item.dotted:
            for x in range(0, self.extent[0], _DASH_PITCH):
                pen.fill(Rect.sized(x, row.y1 + _GAP // 2, _DASH, 1), Colour.BLACK)
