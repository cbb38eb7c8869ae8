"""Shows one of a curator's cards."""

from collections.abc import Iterable

import numpy as np

from riscos_compat.pen import CENTRE, Colour
from riscos_compat.vdu import Rect, codes

from ..screen.canvas import RGB, WIDE
from ..screen.places import CREDIT, PANEL
from ..settings import card_picture
from ..settings.card_picture import CardPicture
from ..settings.cards import Card, picture_room
from ..stage import Stage

AIRY = 24  # pixels from line to line of wide text

_LOOKING, _SHORTEST = 3.0, 8.0  # seconds
_READING_SPEED = 15  # characters a second
_TEXT_ALONE = Rect.sized(16, 58, 608, 376)
_TEXT_BESIDE = PANEL.inset(10, 10).moved(0, -6)  # clear of the credit


def reading_time(versions: Iterable[str]) -> float:
    """That of the longest, so that a scene stands at the same place in each language."""
    return max(_LOOKING + max(map(len, versions)) / _READING_SPEED, _SHORTEST)


def show_card(stage: Stage, card: Card) -> None:
    title = card.title.get(stage.language.code, "")
    text = card.text.get(stage.language.code, "")
    stage.frame.open_card(title, Colour.BLACK if card.picture else Colour.CREAM)
    stage.invite()
    credit = card.credit.get(stage.language.code, "")
    stage.canvas.write(CREDIT, credit, Colour.WHITE if card.picture else Colour.BLACK)
    if card.picture:
        stage.canvas.write(_TEXT_BESIDE, text, Colour.WHITE, drop=CENTRE)
        room = picture_room(has_title=bool(title), has_text=bool(text), has_credit=bool(credit))
        _add_picture(stage, card.picture, room)
    else:
        stage.canvas.write(_TEXT_ALONE, text, Colour.BLACK, WIDE, drop=CENTRE, spacing=AIRY)
    offered = [language.code for language in stage.config.languages]
    stage.hold(
        card.seconds or reading_time(card.title.get(code, "") + card.text.get(code, "") for code in offered)
    )


def _add_picture(stage: Stage, picture: CardPicture, room: Rect) -> None:
    """Change to the picture's mode and palette, and carry over what is on the screen."""
    machine = stage.machine
    values = np.zeros(len(RGB), np.uint8)
    for colour in card_picture.LETTERING:
        values[colour] = picture.value_of(colour)
    lettering = values[machine.vdu.pixels]
    palette = [codes.palette(entry, *guns) for entry, guns in enumerate(picture.palette())]
    commands = codes.mode(card_picture.MODE), codes.cursor(False), codes.border(*RGB[Colour.NAVY]), *palette
    machine.write(b"".join(commands), is_timed=False)
    stage.canvas.sprite(0, 0, lettering, is_masked=False)
    height, width = picture.pixels.shape
    left = room.x0 + (room.width - width) // 2
    top = room.y0 + (room.height - height) // 2
    stage.canvas.sprite(left, top, picture.pixels, is_masked=False)
