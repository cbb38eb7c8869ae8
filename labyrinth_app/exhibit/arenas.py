"""Where the exhibit shows a maze, and in whose colours: its own, or those of the profile's build."""

from riscos_compat import Machine
from riscos_compat.pen import Colour
from riscos_compat.vdu import MODES, Rect, codes

from ..mazes import Profile
from ..original import tColour, tColours, tGrid
from ..pictures import Appearance
from ..view.layout import Arena, demo_colours
from .canvas import MODE, PIXEL, in_os_units
from .places import FIELD


class Arenas:
    def __init__(self, machine: Machine, profile: Profile) -> None:
        self._has_blocks = profile.trail == "blocks"
        self._colours_1995 = demo_colours(MODES[MODE], profile.palette)
        if profile.palette != "desktop":
            self._colours_1995 = _beside_the_desktops(machine, self._colours_1995)
        self.own = self._arena(FIELD, demo_colours(MODES[MODE], "desktop"))

    def of_1995(self, area: Rect = FIELD) -> Arena:
        return self._arena(area, self._colours_1995)

    @property
    def legend_of_1995(self) -> dict[str, int]:
        _, _, start, goal, trail, failed = self._colours_1995
        return {"start": start.number, "goal": goal.number, "trail": trail.number, "failed": failed.number}

    def _arena(self, area: Rect, colours: tColours) -> Arena:
        return Arena(in_os_units(area), PIXEL, PIXEL, colours, self._has_blocks)


def appearance_of(grid: tGrid) -> Appearance:
    """How the 1995 program draws on that grid."""
    paper, wall, start, goal, trail, failed = (colour.number for colour in grid.colours)
    return Appearance(paper, wall, start, goal, trail, failed, grid.blocks)


def _beside_the_desktops(machine: Machine, colours: tColours) -> tColours:
    """Put the BBC Micro's colours into the palette, in place of greys that the exhibit does not use."""
    for colour in colours.start, colours.goal, colours.trail, colours.failed:
        machine.write(codes.basic_palette(colour.number, colour.number))
    return colours._replace(paper=tColour(Colour.BLACK), wall=tColour(Colour.WHITE))
