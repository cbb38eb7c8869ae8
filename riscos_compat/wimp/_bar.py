"""The icon bar."""

from collections.abc import Callable
from dataclasses import dataclass

from ..vdu import Rect
from ._furniture import Furniture
from ._icons import Action, Click, Icon
from ._menus import Menu
from ._pen import Colour, Pen, Point, Sprite
from ._window import Window

HEIGHT = 67
_GAP = 8


@dataclass(eq=False)
class BarIcon(Icon):
    """A sprite of up to 34 by 34 points, over its `text`. The bar sets its box."""

    box: Rect = Rect(0, 0, 0, 0)  # noqa: RUF009
    picture: Sprite | None = None
    action: Action | None = None
    menu: Callable[[], Menu] | None = None

    def draw(self, pen: Pen) -> None:
        box = self.box
        if self.picture is not None:
            rows, columns = self.picture.shape
            pen.sprite(
                box.x0 + (box.width - columns) // 2, box.y1 + 1 - rows - 18 * bool(self.text), self.picture
            )
        pen.text(box.x0 + (box.width - 8 * len(self.text)) // 2, box.y1 - 15, self.text)

    def clicked(self, click: Click) -> None:
        if self.action and not click.is_double:
            self.action()


class IconBar(Window):
    """`free` is the part between the devices and the applications."""

    def __init__(self, screen: Rect) -> None:
        area = screen._replace(y0=screen.y1 + 1 - HEIGHT).inset(1, 1)
        super().__init__("", area, None, Furniture.NONE, paper=Colour.PALE)
        self.free = area.placed(0, 0).inset(_GAP, 0)

    def add(self, icon: BarIcon, *, is_device: bool = False) -> None:
        width = max(34, 8 * len(icon.text))
        x = self.free.x0 if is_device else self.free.x1 + 1 - width
        icon.box = Rect(x, 10, x + width - 1, 61) if icon.text else Rect.sized(x, 20, width, 34)
        self.free = (
            self.free._replace(x0=x + width + _GAP) if is_device else self.free._replace(x1=x - 1 - _GAP)
        )
        self.icons = [*self.icons, icon]

    def menu(self, at: Point) -> Menu | None:
        icon = next((each for each in self.icons if each.box.holds(at)), None)
        return icon.menu() if isinstance(icon, BarIcon) and icon.menu else None
