"""The numbered screen modes of RISC OS 3.10."""

from dataclasses import dataclass, replace

from ..errors import InputError, checked_whole


@dataclass(frozen=True, slots=True)
class Mode:
    """A pixel is 2**x_eigen by 2**y_eigen OS units."""

    number: int
    width: int
    height: int
    x_eigen: int
    y_eigen: int
    cell_height: int
    bits: int

    @property
    def colours(self) -> int:
        return 1 << self.bits

    @property
    def columns(self) -> int:
        return self.width // 8

    @property
    def rows(self) -> int:
        return self.height // self.cell_height

    @property
    def has_graphics(self) -> bool:
        return self.number not in (3, 6, 7)

    @property
    def has_gaps(self) -> bool:
        """Two colours, and a third value that shows the border between the lines of text."""
        return self.number in (3, 6)

    @property
    def inks(self) -> int:
        """How many colours a program can choose from."""
        return 2 if self.has_gaps else self.colours

    @property
    def doubles_pixels(self) -> bool:
        """Whether real screen memory, and so a sprite, holds each pixel twice."""
        return self.number in (2, 4, 5, 10)

    @property
    def frame_rate(self) -> int:
        """Measured in modes 12, 20 and 27. The other VGA modes follow 27, and the rest 12."""
        return 60 if self.height == 480 else 50

    @property
    def pixel_shape(self) -> tuple[int, int]:
        """A pixel's width and height, in lowest terms."""
        least = min(self.x_eigen, self.y_eigen)
        return 1 << (self.x_eigen - least), 1 << (self.y_eigen - least)

    @property
    def true_size(self) -> tuple[int, int]:
        """The smallest picture of square pixels that shows the screen in its true aspect."""
        across, down = self.pixel_shape
        return self.width * across, self.height * down


# Width, height, the two eigen factors and the text cell's height: the modes of 1, 2, 4 and 8 bits a pixel.
_FAMILIES = {
    (160, 256, 3, 2, 8): (None, 5, 2, 10),
    (320, 256, 2, 2, 8): (4, 1, 9, 13),
    (640, 256, 1, 2, 8): (0, 8, 12, 15),
    (640, 250, 1, 2, 10): (None, 11, 14, None),
    (320, 250, 2, 2, 10): (None, 6, 7, None),
    (1056, 256, 1, 2, 8): (None, None, 16, 24),
    (1056, 250, 1, 2, 10): (None, None, 17, None),
    (640, 512, 1, 1, 8): (18, 19, 20, 21),
    (768, 288, 0, 1, 8): (None, None, 22, None),
    (1152, 896, 1, 1, 16): (23, None, None, None),
    (640, 480, 1, 1, 8): (25, 26, 27, 28),
    (800, 600, 1, 1, 8): (29, 30, 31, None),
    (768, 288, 1, 2, 8): (33, 34, 35, 36),
    (896, 352, 1, 2, 8): (37, 38, 39, 40),
    (640, 352, 1, 2, 8): (41, 42, 43, None),
    (640, 200, 1, 2, 8): (44, 45, 46, None),
}

MODES = {
    number: Mode(number, *geometry, bits)
    for geometry, numbers in _FAMILIES.items()
    for number, bits in zip(numbers, (1, 2, 4, 8), strict=True)
    if number is not None
}
MODES[3] = replace(MODES[11], number=3)


def find_mode(number: int) -> Mode:
    """Mode n + 128, the shadow bank of mode n, draws like it."""
    number = checked_whole("the mode", number)
    if not 0 <= number <= 255 or number % 128 not in MODES:
        raise InputError(f"there is no screen mode {number}; the modes are 0 to 31 and 33 to 46")
    return MODES[number % 128]
