"""The icon bar."""

from collections.abc import Callable
from dataclasses import dataclass

from ..pen import CENTRE, LETTER, Colour, Pen, Point, Sprite
from ..vdu import Rect
from ._furniture import Furniture
from ._icons import TEXT_HEIGHT, Icon
from ._presses import Action, Click
from ._window import MenuLike, Window

HEIGHT = 67

_GAP = 8
_SPRITE = 34  # the side of an icon's picture
_LABEL = TEXT_HEIGHT + 2  # the room for a text under it


@dataclass(eq=False)
class BarIcon(Icon):
    """A sprite of up to 34 by 34 points, over its `text`. The bar sets its box."""

    box: Rect = Rect(0, 0, 0, 0)  # noqa: RUF009
    picture: Sprite | None = None
    action: Action | None = None
    menu: Callable[[], MenuLike] | None = None

    def draw(self, pen: Pen) -> None:
        bottom = self.box.y1 + 1
        if self.picture is not None:
            rows = len(self.picture)
            top = bottom - rows - (_LABEL if self.text else 0)
            pen.centred(self.box.placed(y=top, height=rows), self.picture)
        pen.text_box(self.box.placed(y=bottom - TEXT_HEIGHT), [self.text], align=CENTRE)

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
        """Devices go on the left, and applications on the right."""
        width = max(_SPRITE, LETTER * len(icon.text))
        if is_device:
            x = self.free.x0
            self.free = self.free._replace(x0=x + width + _GAP)
        else:
            x = self.free.x1 + 1 - width
            self.free = self.free._replace(x1=x - 1 - _GAP)
        icon.box = (
            Rect.sized(x, 10, width, _SPRITE + _LABEL) if icon.text else Rect.sized(x, 20, width, _SPRITE)
        )
        self.icons = [*self.icons, icon]

    def menu(self, at: Point) -> MenuLike | None:
        icon = next((each for each in self.icons if each.box.holds(at)), None)
        return icon.menu() if isinstance(icon, BarIcon) and icon.menu else None
