"""Where things stand on the exhibit's screen."""

from .canvas import Area

HEADER = Area(0, 0, 640, 38)
FOOTER = Area(0, 454, 640, 26)
BOARD = Area(0, 38, 420, 416)  # has room for 100 cells of 4 pixels
PANEL = Area(420, 38, 220, 416)
HOURGLASS = (621, 17)  # in the header, while no visitor needs the pointer

# Down the panel.
CAPTION = Area(430, 48, 200, 142)
LEGEND = Area(430, 203, 200, 90)
COUNTERS = Area(430, 303, 200, 90)
VERDICT = Area(420, 402, 220, 52)


def rows(area: Area, height: int) -> list[Area]:
    return [area._replace(y=y, height=height) for y in range(area.y, area.y + area.height, height)]
