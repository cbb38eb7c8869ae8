"""A picture's back ends against the 1995 program's own drawing."""

import re
from xml.etree import ElementTree

import numpy as np
import pytest

from labyrinth_app.exhibit.screen.canvas import board_of
from labyrinth_app.mazes import Profile, Source, generate, solve
from labyrinth_app.original import Search
from labyrinth_app.pictures import Appearance, MazePicture, PenSurface, SearchFilm
from labyrinth_app.pictures.svg import SvgSurface
from labyrinth_app.view.layout import demo_arena
from labyrinth_app.view.widgets import show_picture
from riscos_compat import Machine, Vdu
from riscos_compat.pen import CENTRE, LEFT, RIGHT, Pen
from riscos_compat.vdu import MODES, Rect
from support.teacher import Teacher
from support.wimp import lines_of


def by_plots(pen, board, picture):
    picture.draw(PenSurface(pen, board))


@pytest.mark.parametrize("draw", [by_plots, show_picture])
@pytest.mark.parametrize("trail", ["lines", "blocks"])
@pytest.mark.parametrize("size", [3, 9, 20, 70])
def test_each_step_has_the_pixels_of_the_1995_program(draw, trail, size):
    maze = generate(size)
    arena = demo_arena(MODES[27], "desktop", Profile(trail=trail))
    grid, drawing = arena.grid(size), arena.drawing
    film = SearchFilm(solve(maze), Appearance.of(arena.build))
    wanted = {*range(0, film.length, film.length // 12 + 1), film.length}
    theirs, steps = {}, iter(range(1, film.length + 1))

    def stretch(one, other, failed):
        drawing.Draw_Stretch(grid, pascal, one, other, failed)
        if (step := next(steps)) in wanted:
            theirs[step] = machine.vdu.pixels.copy()

    with Machine(headless=True, palette="desktop") as machine:
        pascal = maze.to_pascal()
        drawing.Draw_Lab(grid, pascal)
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


def test_a_wave_shows_the_cell_that_it_has_just_reached():
    film = SearchFilm(solve(generate(20), "shortest"), Appearance())
    searched, _ = film.picture(3).ways
    assert searched.targets.tolist() == [list(move.target) for move in film.trace.moves[:3]]


def test_in_svg_the_goal_is_a_square_in_the_middle_of_its_cell():
    MazePicture(generate(20)).draw(surface := SvgSurface(0.1))  # whose goal is (6, 6), so in row 13
    goal = ElementTree.fromstring(surface.elements[-1])
    middle = [float(goal.get(axis)) + float(goal.get("width")) / 2 for axis in "xy"]
    assert middle == pytest.approx([6.5, 13.5], abs=0.01)


@pytest.mark.parametrize("ends", ["random", "farthest"])
def test_a_sheets_caption_says_how_to_make_it_again(labyrinth, tmp_path, ends):
    labyrinth(f"export a.svg --maze kruskal --size 9 --seed 7 --ends {ends}")
    (caption,) = re.findall(">(9 × 9 · kruskal .*?)<", (tmp_path / "a.svg").read_text("utf-8"))
    assert ("7" in caption, "farthest" in caption) == (True, ends == "farthest")


@pytest.mark.parametrize(("align", "left"), [(LEFT, 10), (CENTRE, 52), (RIGHT, 94)])
def test_text_is_aligned_in_its_box_and_lets_the_ground_show(align, left):
    boxed, placed = Machine(headless=True), Machine(headless=True)
    for machine in boxed, placed:
        Pen(machine).fill(Rect(0, 0, 200, 50), 12)
    Pen(boxed).text_box(Rect.sized(10, 10, 100, 20), ["ab"], align=align)
    Pen(placed).text(left, 10, "ab")
    assert np.array_equal(boxed.vdu.pixels, placed.vdu.pixels)
    assert np.unique(boxed.vdu.pixels[:50, :200]).tolist() == [7, 12]


@pytest.mark.parametrize("mode", [27, 31])
def test_the_desktop_draws_a_profiles_frames_and_insets(tmp_path, mode):
    profile = Profile(frames=(20,), frame_colour=14, wall_inset=(0, 4), wall_colour=13)
    teacher = Teacher(tmp_path, mode, size=8, source=Source(profile=profile))
    teacher.application.workspace.inspector.close_requested()
    left, top = teacher.at(0, 8)
    right, bottom = teacher.at(8, 0)
    assert (teacher.pixels[lines_of((left - 10, top - 10, right + 10, bottom + 10))] == 14).all()
    x, y = next(
        cell for cell in np.ndindex(7, 8) if generate(8).w[cell[0]][cell[1]] == 2
    )  # a wall on its right
    column, row = teacher.at(x + 1, y + 0.5)
    assert teacher.pixels[row, column - 3 : column + 1].tolist() == [0, 13, 0, 0]
