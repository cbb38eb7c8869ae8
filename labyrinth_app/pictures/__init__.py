"""What a maze looks like at any step, described once, and three back ends that put it down."""

from .films import Film, GrowthFilm, SearchFilm
from .maze_picture import Appearance, MazePicture, Way
from .pixels import Board, Raster, VduSurface
from .svg import SvgSurface

__all__ = [
    "Appearance",
    "Board",
    "Film",
    "GrowthFilm",
    "MazePicture",
    "Raster",
    "SearchFilm",
    "SvgSurface",
    "VduSurface",
    "Way",
]
