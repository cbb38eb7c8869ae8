"""Finds the exhibit's enlarged text in a picture, from the font alone."""

import re

import numpy as np

from labyrinth_app.exhibit.screen.canvas import BODY, LARGE, WIDE
from labyrinth_app.messages import LANGUAGES, messages
from riscos_compat.vdu import GLYPHS

from . import has_colour

WORDS = {language: messages(language)["exhibit"] for language in LANGUAGES}
BLACK, WHITE, NAVY, YELLOW = (0, 0, 0), (255, 255, 255), (0, 0x44, 0x99), (0xEE, 0xEE, 0)


def find(picture, text, colour=BLACK, style=BODY, *, lowest=False):
    """The middle of the text's topmost or lowest place in an RGB picture, or None."""
    glyphs = np.unpackbits(np.array([list(GLYPHS[ord(character)]) for character in text], np.uint8).T, axis=1)
    glyphs = glyphs.repeat(style.down, axis=0).repeat(style.across, axis=1)
    height, width = glyphs.shape
    ink = has_colour(picture, colour)
    telling_row = np.abs(np.diff(glyphs.astype(int))).sum(axis=1).argmax()  # has the most strokes
    matches = re.finditer(b"(?=%s)" % glyphs[telling_row].tobytes(), ink.tobytes())
    places = [divmod(match.start(), ink.shape[1]) for match in matches]
    for row, x in reversed(places) if lowest else places:
        y = row - telling_row
        if y >= 0 and np.array_equal(ink[y : y + height, x : x + width], glyphs):
            return x + width // 2, int(y) + height // 2
    return None


def is_attracting(picture, language="en", invitation="invitation"):
    return bool(find(picture[450:], WORDS[language][invitation], style=LARGE))


def has_heading(picture, key, language="en"):
    return any(find(picture[:40], WORDS[language][key], WHITE, style) for style in (LARGE, WIDE))


def has_count(picture, key, value, language="en"):
    """The figure stands beside its label, with a blank before it."""
    panel = picture[:, 420:]
    _, y = find(panel, WORDS[language][key] + " ", lowest=True)  # a caption may use the same words
    return bool(find(panel[y - 14 : y + 14], f" {value}", NAVY, LARGE))
