"""The Pascal text of `Possible`, and the line of it that is lit."""

from itertools import groupby, islice, pairwise
from pathlib import Path

import numpy as np
import pytest

from labyrinth_app.mazes import Kind, rounds, solve
from labyrinth_app.view.listing import LINES, moment_at, moments
from riscos_compat import Key
from riscos_compat.pen import Colour
from support.lettering import find
from support.picks import first_pick
from support.teacher import Teacher
from support.visitor import Visitor
from support.wimp import middle

DRAWING = {Kind.FORWARD: "darkBlue", Kind.BACK: "lightBlue"}


def lit_line(pixels):
    """In pixels that begin with the text's top left corner."""
    (line,) = np.flatnonzero(pixels[: 16 * len(LINES) : 16, 1] == Colour.ORANGE)
    return LINES[line]


def test_the_text_is_that_of_our_reconstruction():
    whole = (Path(__file__).parents[2] / "original_notes/Labyrinth.pas").read_text("utf-8")
    assert (LINES[0][:17], LINES[-1], "\n".join(LINES) in whole) == ("Function Possible", "End;", True)


@pytest.mark.parametrize("maze", [each.maze for each in islice(rounds(7), 25)])
def test_the_line_that_draws_is_lit_for_each_move_and_only_then(maze):
    trace = solve(maze)
    every = list(moments(trace))
    drawing = [moment for moment in every if "Draw_Stretch" in LINES[moment.line]]
    assert drawing == [now for before, now in pairwise(every) if now.step != before.step]
    assert drawing == [moment_at(trace, number + 1) for number in range(trace.length)]
    for (kind, origin, target), moment in zip(trace.moves, drawing, strict=True):
        assert DRAWING[kind] in LINES[moment.line]
        assert (moment.here, moment.there) == ((origin, target) if kind is Kind.FORWARD else (target, origin))
    assert sum("visited + 1" in LINES[moment.line] for moment in every) == trace.visited
    assert sum("pathLength + 1" in LINES[moment.line] for moment in every) == (trace.path_length or 0)
    assert (every[-1].level, every[-1].found) == (1, trace.outcome == "found")


def test_the_scene_lights_each_moves_line_as_its_stretch_is_drawn(labyrinth):
    trace = solve(first_pick("listing").maze)
    seen = []

    def steps(visitor):
        while not visitor.bells:
            pixels = visitor.display.vdu.pixels
            seen.append((lit_line(pixels[38:]), int((pixels[100:280, 436:] == Colour.SKY).sum())))
            yield 0.1

    Path("c.toml").write_text('scenes = "listing"')
    assert labyrinth("exhibit --config c.toml", host=Visitor(steps)) == (0, "", "")
    stays = [(*look, len(list(looks))) for look, looks in groupby(seen)]
    drawn = [(line, pale > before) for (_, before, _), (line, pale, _) in pairwise(stays) if "Draw_" in line]
    for move, (line, has_paled) in zip(trace.moves, drawn, strict=True):
        assert (DRAWING[move.kind] in line, has_paled) == (True, move.kind is Kind.BACK)
    assert min(looks for *_, looks in stays) >= 4  # so each line stays for half a second or more


def test_the_inspector_follows_steps_and_the_slider_and_gives_its_room_back(tmp_path):
    teacher = Teacher(tmp_path)
    inspector = teacher.application.workspace.inspector
    teacher.do(Key.HOME)
    before = teacher.pixels.copy()
    teacher.click(middle(inspector.on_screen(inspector.toolbar[-2])))
    assert teacher.window.outline.x1 < inspector.outline.x0
    slider = teacher.window.on_screen(teacher.window.controls.slider)
    kinds = set()
    for x in range(slider.x0 + 20, slider.x1, 40):
        teacher.click((x, slider.y0 + 8))
        teacher.do(Key.RIGHT)
        kind, origin, target = teacher.window.film.trace.moves[teacher.window.step - 1]
        kinds.add(kind)
        assert DRAWING[kind] in lit_line(teacher.pixels[inspector.area.y0 + 80 :, inspector.area.x0 :])
        ax, ay = origin if kind is Kind.FORWARD else target
        assert find(teacher.picture[:110, 340:], f"ax, ay = {ax}, {ay} ")
    assert kinds == set(DRAWING)
    teacher.assert_fresh()
    teacher.do("l", Key.HOME)
    assert np.array_equal(teacher.pixels[:520], before[:520])
    teacher.do("l")
    teacher.menu("Solver", "Shortest path")
    assert find(teacher.picture, "Only backtracking runs this text.")
