"""Where the exhibit shows a maze, and in whose look: its own, or that of the profile's build."""

import math
from dataclasses import replace

from riscos_compat.vdu import Rect, codes

from ...model import Profile
from ...original import tColour
from ...pictures.appearance import Appearance, as_on_the_desktop, colour_numbers
from ...view.layout import Arena
from ...view.placement import PLACING
from .canvas import PIXEL, in_os_units
from .places import FIELD

_UNUSED_GREYS = 1, 2, 4, 6  # which are also the numbers of the BBC Micro's red, green, blue and cyan


class Looks:
    """`own` is the look of the exhibit's own scenes, which take only the style of a build's trail.

    `palette` has the commands that put a build's colours in the place of greys that the exhibit never uses.
    """

    def __init__(self, profile: Profile) -> None:
        self._build = replace(profile, **{key: getattr(Profile, key) for key in PLACING})
        self.own = Appearance(trail_style=profile.trail)
        self.palette = b""
        colours = []
        for number in colour_numbers(profile):
            if profile.palette == "bbc" and number in _UNUSED_GREYS:
                self.palette += codes.basic_palette(number, number)
                colours.append(tColour(number))
            else:
                colours.append(tColour(as_on_the_desktop(number, profile.palette)))
        self._inks = tuple(colours)
        self.of_the_build = Appearance.of(profile, [ink.number for ink in colours])

    def arena(self, area: Rect = FIELD) -> Arena:
        """Where the program draws in the build's look, with room for its frames."""
        reach = math.ceil(self.of_the_build.reach / PIXEL)
        return Arena(in_os_units(area.inset(reach, reach)), PIXEL, PIXEL, self._inks, self._build)

    @property
    def legend_of_the_build(self) -> dict[str, int]:
        return {role: getattr(self.of_the_build, role) for role in ("start", "goal", "trail", "failed")}
