"""Files that are made from a screen or loaded into one. Pillow is imported only when it is needed."""

from ._atomic import replacing
from ._font_file import read_font
from ._marks import RECORDING_MARK, SCREENSHOT_MARK, has_mark, mark_of
from ._names import check_ending, check_outputs
from ._picture import decode_picture
from ._recorder import RECORDING_LIMIT, RECORDING_SUFFIXES, check_recording, recording
from ._screenshot import SCREENSHOT_SUFFIXES, png_bytes, save_screenshot
from ._spool import spooling
from ._sprite import DecodedSprite as Sprite
from ._sprite import decode_sprite, encode_sprite, looks_like_sprite, sprite_names

__all__ = [
    "RECORDING_LIMIT",
    "RECORDING_MARK",
    "RECORDING_SUFFIXES",
    "SCREENSHOT_MARK",
    "SCREENSHOT_SUFFIXES",
    "Sprite",
    "check_ending",
    "check_outputs",
    "check_recording",
    "decode_picture",
    "decode_sprite",
    "encode_sprite",
    "has_mark",
    "looks_like_sprite",
    "mark_of",
    "png_bytes",
    "read_font",
    "recording",
    "replacing",
    "save_screenshot",
    "spooling",
    "sprite_names",
]
