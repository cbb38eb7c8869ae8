"""What a maze looks like at any step, described once, and the back ends that put it down."""

from .appearance import Appearance
from .board import Board
from .films import Film, GrowthFilm, SearchFilm
from .maze_picture import MazePicture, trail_through
from .pixels import PenSurface, PlotSurface, Raster
from .svg import SvgSurface
from .ways import Way
