"""Pictures that are drawn move by move through xLib, for the 1995 program and beside it."""

from collections.abc import Callable, Sequence

from riscos_compat.xlib import Hourglass_Percentage

from ..model import Cell, Maze
from ..model.kruskal import Costs
from ..original import Draw_Lab, tColour, tDrawing, tGrid, tMaze
from ..pictures import Appearance, Board, GrowthFilm, MazePicture, PlotSurface, Way
from .pace import Pace


def drawing_in(appearance: Appearance, surface_for: Callable[[tGrid], PlotSurface]) -> tDrawing:
    """The program's two procedures, for a look that is not the port's own."""
    picture: MazePicture
    surface: PlotSurface

    def draw_lab(grid: tGrid, maze: tMaze) -> None:
        nonlocal picture, surface
        picture = MazePicture(Maze.from_pascal(maze), appearance)
        surface = surface_for(grid)
        picture.draw_walls(surface)
        picture.draw_over(surface)

    def draw_stretch(grid: tGrid, maze: tMaze, one: Cell, other: Cell, failed: bool) -> None:
        colour = appearance.failed if failed else appearance.trail
        way = Way.of([(one, other)], colour, appearance.trail_margin, appearance.trail_style)
        picture.draw_stretch(surface, way)

    return tDrawing(draw_lab, draw_stretch)


def grow(grid: tGrid, maze: Maze, costs: Costs, set_colours: Sequence[tColour], pace: Pace) -> None:
    """Show how a Kruskal maze was made. Escape cuts that short, and stays pending for the search."""
    paper, wall, *for_sets = range(2 + len(set_colours))
    surface = PlotSurface(Board.of_grid(grid), [grid.colours.paper, grid.colours.wall, *set_colours])
    film = GrowthFilm(maze, Appearance(paper, wall), costs, for_sets)
    with pace.drawing():
        film.picture(0).draw_walls(surface)
        for step in range(1, film.length + 1):
            film.change(step).draw_over(surface)
            Hourglass_Percentage(100 * step // maze.size**2)
            pace.after_move()
            if pace.machine.input.escape:
                break
    with pace.machine.untimed():  # in one frame, so that the walls never blink
        surface.clear(paper)
        Draw_Lab(grid, maze.to_pascal())
