"""Other ways in which `Init_Priority` may have ranked the directions. The program itself needs none."""

from typing import NamedTuple

from .search import prioDown, prioLeft, prioRight, prioUp, tPrioTab


class tOrder(NamedTuple):
    """What the help file leaves open about the table. The defaults are the port's choice."""

    first_axis: str = "longer, x on ties"
    last_retreat: str = "first axis"
    level_x: str = "right"  # counts as towards the goal where that is straight above or below
    level_y: str = "up"

    def Init_Priority(self, ax: int, ay: int, fx: int, fy: int) -> tPrioTab:
        dx, dy = fx - ax, fy - ay
        isRightwards = dx > 0 or (dx == 0 and self.level_x == "right")
        isUpwards = dy > 0 or (dy == 0 and self.level_y == "up")
        alongX = (prioRight, prioLeft) if isRightwards else (prioLeft, prioRight)
        alongY = (prioUp, prioDown) if isUpwards else (prioDown, prioUp)
        isXFirst = {
            "longer, x on ties": abs(dx) >= abs(dy),
            "longer, y on ties": abs(dx) > abs(dy),
            "x unless level": dx != 0,
        }.get(self.first_axis, dy == 0)
        (first, firstAway), (second, secondAway) = (alongX, alongY) if isXFirst else (alongY, alongX)
        if self.last_retreat == "first axis":
            return first, second, secondAway, firstAway
        return first, second, firstAway, secondAway


ourOrder = tOrder()
