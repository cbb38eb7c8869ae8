"""A picture's back ends against the 1995 program's own drawing."""

from dataclasses import replace

import numpy as np
import pytest

from labyrinth_app.exhibit.arenas import appearance_of
from labyrinth_app.exhibit.canvas import board_of
from labyrinth_app.mazes import generate, solve
from labyrinth_app.original import Draw_Lab, Draw_Markers, Draw_Stretch, Search
from labyrinth_app.pictures import SearchFilm, VduSurface
from labyrinth_app.view.layout import demo_arena
from labyrinth_app.view.widgets import show_picture
from riscos_compat import Machine, Vdu
from riscos_compat.pen import Pen
from riscos_compat.vdu import MODES, Rect


def by_plots(pen, board, picture):
    picture.draw(VduSurface(pen, board))


@pytest.mark.parametrize("draw", [by_plots, show_picture])
@pytest.mark.parametrize("blocks", [False, True])
@pytest.mark.parametrize("size", [3, 9, 20, 100])
def test_each_step_has_the_pixels_of_the_1995_program(draw, blocks, size):
    maze = generate(size)
    grid = replace(demo_arena(MODES[27], "desktop"), blocks=blocks).grid(size)
    film = SearchFilm(solve(maze), appearance_of(grid))
    wanted = {*range(0, film.length, film.length // 12 + 1), film.length}
    theirs, steps = {}, iter(range(1, film.length + 1))

    def stretch(one, other, failed):
        Draw_Stretch(grid, pascal, one, other, failed)
        if (step := next(steps)) in wanted:
            theirs[step] = machine.vdu.pixels.copy()

    with Machine(headless=True, palette="desktop") as machine:
        pascal = maze.to_pascal()
        Draw_Lab(grid, pascal)
        Draw_Markers(grid, pascal)
        theirs[0] = machine.vdu.pixels.copy()
        Search(pascal, stretch)
    assert theirs.keys() == wanted
    for step, pixels in theirs.items():
        ours = Machine(headless=True, palette="desktop")
        draw(Pen(ours), board_of(grid), film.picture(step))
        assert np.argwhere(ours.vdu.pixels != pixels)[:3].tolist() == [], step


@pytest.mark.parametrize("mode", [12, 27])
def test_what_a_pen_draws_is_in_the_spool(tmp_path, mode):
    with Machine(mode, headless=True) as machine, machine.spooling(tmp_path / "spool"):
        pen = Pen(machine)
        pen.fill(Rect(10, 10, 200, 60), 11)
        pen.text(20, 20, "Spooled", 9)
    vdu = Vdu(mode)
    vdu.write((tmp_path / "spool").read_bytes())
    assert (machine.vdu.pixels == 9).any()
    assert np.array_equal(vdu.pixels, machine.vdu.pixels)
