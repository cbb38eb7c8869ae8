"""Where things stand on the exhibit's screen."""

from riscos_compat.vdu import Rect

HEADER = Rect.sized(0, 0, 640, 38)
FOOTER = Rect.sized(0, 454, 640, 26)
CREDIT = Rect.sized(8, 436, 624, 18)  # under a card
BOARD = Rect.sized(0, 38, 420, 416)
FIELD = BOARD.inset(6, 6)  # has room for 100 cells of 4 pixels
PANEL = Rect.sized(420, 38, 220, 416)
HOURGLASS = (621, 17)  # in the header, while no visitor needs the pointer

# Down the panel.
CAPTION = Rect.sized(430, 48, 200, 142)
LEGEND = Rect.sized(430, 203, 200, 90)
COUNTERS = Rect.sized(430, 303, 200, 90)
VERDICT = Rect.sized(420, 402, 220, 52)
