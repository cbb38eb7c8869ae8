"""The colours and shapes in which a maze is drawn."""

from collections.abc import Sequence
from dataclasses import dataclass

from riscos_compat.pen import Colour

from ..model import Profile
from ..original import markerMargin, tColours, trailMargin
from .surface import Margin

# Paper, wall, start, goal, trail and failed stretches: two readings of "the standard palette".
_USUAL_COLOURS = {"desktop": (0, 7, 10, 11, 8, 15), "bbc": (0, 7, 2, 1, 4, 6)}
# The desktop's nearest colour to each of the BBC Micro's. It has no magenta.
_LIKE_THE_BBCS = (
    *(Colour.BLACK, Colour.RED, Colour.GREEN, Colour.YELLOW),
    *(Colour.NAVY, Colour.ORANGE, Colour.SKY, Colour.WHITE),
)


@dataclass(frozen=True)
class Appearance:
    """The defaults are the demo's, in the desktop's palette."""

    paper: int = Colour.WHITE
    wall: int = Colour.BLACK
    start: int = Colour.GREEN
    goal: int = Colour.RED
    trail: int = Colour.NAVY
    failed: int = Colour.SKY
    trail_style: str = "lines"  # one of a profile's
    trail_margin: Margin = trailMargin
    mark_margin: Margin = markerMargin
    has_hollow_marks: bool = False
    has_marks_on_top: bool = True
    frame: int | None = None  # by default the walls' colour
    frames: tuple[int, ...] = Profile.frames
    wall_inset: tuple[int, int] = Profile.wall_inset

    @classmethod
    def of(cls, profile: Profile, colours: Sequence[int] | None = None) -> "Appearance":
        """A build's look: in those seven colours, or else in the desktop's nearest to its own."""
        own = [as_on_the_desktop(number, profile.palette) for number in colour_numbers(profile)]
        paper, wall, start, goal, trail, failed, frame = colours or own
        return cls(
            *(paper, wall, start, goal, trail, failed),
            trail_style=profile.trail,
            trail_margin=profile.trail_box or trailMargin,
            mark_margin=profile.mark_box or markerMargin,
            has_hollow_marks=profile.marks == "outlined",
            has_marks_on_top=profile.marks_on_top,
            frame=frame,
            frames=profile.frames,
            wall_inset=profile.wall_inset,
        )

    @property
    def reach(self) -> int:
        """How many OS units the frames take beyond the field."""
        return max(self.frames, default=0)


def colour_numbers(profile: Profile) -> list[int]:
    """In the build's own palette: those of `tColours` in its order, and then the frames'."""
    chosen = [getattr(profile, f"{role}_colour") for role in tColours._fields]
    usual = _USUAL_COLOURS[profile.palette]
    numbers = [usual[place] if number is None else number for place, number in enumerate(chosen)]
    _, wall, *_ = numbers
    return [*numbers, wall if profile.frame_colour is None else profile.frame_colour]


def as_on_the_desktop(number: int, palette: str) -> int:
    return number if palette == "desktop" else _LIKE_THE_BBCS[number % len(_LIKE_THE_BBCS)]
